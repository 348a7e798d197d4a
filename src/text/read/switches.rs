//! Takes out the lines that C's preprocessor would, keeping the others in place.

const MOST_NAMES: usize = 100;

/// An `#if` whose `#endif` has not come yet.
struct Switch {
    is_on: bool,
    /// One of its branches is or was on.
    is_settled: bool,
}

pub(super) fn are_in(text: &str) -> bool {
    text.contains("#endif") || text.contains("# endif")
}

/// A name that the text does not define counts as `unknown`.
pub(super) fn blank(text: &str, unknown: bool) -> String {
    let mut out = String::with_capacity(text.len());
    let mut open: Vec<Switch> = Vec::new();
    let mut defined: Vec<(&str, bool)> = Vec::new();
    for line in text.lines() {
        let directive = line.trim_start().strip_prefix('#').unwrap_or_default();
        let directive = directive.split('/').next().unwrap_or_default();
        let mut words =
            directive.split([' ', '\t', '(', ')', '!']).filter(|word| !matches!(*word, "" | "defined"));
        let (keyword, name) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
        let holds = || {
            let value = match defined.iter().rfind(|(known, _)| *known == name) {
                Some(&(_, value)) => value || directive.contains("def"),
                None => truth(name).unwrap_or(unknown),
            };
            value != (keyword == "ifndef" || directive.contains('!'))
        };
        // An `#if` in lines that are off is off too, so only the innermost need be asked.
        let is_on = open.last().is_none_or(|switch| switch.is_on);
        match (keyword, open.last_mut()) {
            ("if" | "ifdef" | "ifndef", _) if !line.contains("# if ") || truth(name).is_some() => {
                open.push(Switch { is_on: is_on && holds(), is_settled: !is_on || holds() });
            }
            ("elif" | "elseif" | "else", Some(switch)) => {
                switch.is_on = !switch.is_settled && (keyword == "else" || holds());
                switch.is_settled |= switch.is_on;
            }
            ("endif", _) => drop(open.pop()),
            ("define", _) if is_on && defined.len() < MOST_NAMES => {
                defined.push((name, words.next().and_then(truth).unwrap_or(true)));
                out.push_str(line);
            }
            _ if is_on => out.push_str(line),
            _ => {}
        }
        out.push('\n');
    }
    out
}

fn truth(word: &str) -> Option<bool> {
    word.parse::<u32>().map(|number| number > 0).ok().or(word.parse().ok())
}
