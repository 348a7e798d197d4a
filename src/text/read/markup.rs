//! HTML and LaTeX tables, rewritten as lines of cells between tabs.

use std::borrow::Cow;

use super::error::span_of;
use super::rewritten::Rewritten;

/// Stands between two tables, as a heading would.
pub(super) const NEXT_TABLE: &str = "\nTable:\n";

pub(super) fn as_lines(text: &str) -> Option<Rewritten> {
    if ["<td", "<TD"].iter().any(|tag| text.contains(tag)) {
        Some(html(text, true))
    } else if text.contains("\\begin{")
        || (text.contains('&') && text.contains("\\\\") && !text.contains('['))
    {
        Some(latex(text))
    } else {
        None
    }
}

/// Text copied from a page's source, without its tags.
pub(super) fn without_html(text: &str) -> Option<Rewritten> {
    let is_html = ["</pre>", "</code>", "</p>", "<br"].iter().any(|tag| text.contains(tag));
    is_html.then(|| html(text, false))
}

fn html(text: &str, cells_only: bool) -> Rewritten {
    let mut out = Rewritten::default();
    let mut in_cell = false;
    let mut row_begun = false;
    for (index, part) in text.split('<').enumerate() {
        let (tag, content) = part.split_once('>').filter(|_| index > 0).unwrap_or(("", part));
        let at = span_of(text, content).start;
        let name = tag.split_whitespace().next().unwrap_or_default().trim_end_matches('/');
        match name.to_ascii_lowercase().as_str() {
            "td" | "th" => {
                in_cell = true;
                if row_begun {
                    out.push("\t", at);
                }
                row_begun = true;
            }
            "/td" | "/th" => in_cell = false,
            "tr" => {
                in_cell = false;
                row_begun = false;
                out.push("\n", at);
            }
            "/table" => {
                in_cell = false;
                out.push(NEXT_TABLE, at);
            }
            "br" | "/p" => out.push(if cells_only { " " } else { "\n" }, at),
            _ => {}
        }
        if in_cell {
            out.push(&entities(content).replace(['\n', '\t'], " "), at);
        } else if !cells_only {
            for line in content.split_inclusive('\n') {
                out.push(&entities(line), span_of(text, line).end);
            }
        }
    }
    out
}

fn entities(text: &str) -> Cow<'_, str> {
    const MINUS: [&str; 7] = ["&minus;", "&ndash;", "&#8722;", "&#x2212;", "&#8211;", "&#45;", "&hyphen;"];
    if !text.contains('&') {
        return Cow::Borrowed(text);
    }
    let others = [("&nbsp;", " "), ("&#160;", " "), ("&plus;", "+"), ("&#43;", "+"), ("&quot;", "\"")];
    let pairs = MINUS.into_iter().map(|entity| (entity, "-")).chain(others);
    Cow::Owned(pairs.fold(text.to_owned(), |text, (entity, plain)| text.replace(entity, plain)))
}

fn latex(text: &str) -> Rewritten {
    let mut out = Rewritten::default();
    // Outside an environment, `A =` and captions are not cells.
    let mut inside = !text.contains("\\begin{");
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        rest = &rest[c.len_utf8()..];
        let at = text.len() - rest.len();
        match c {
            '%' => rest = rest.split_once('\n').map_or("", |(_, after)| after),
            '\\' if rest.starts_with('\\') => {
                rest = skip_argument(&rest[1..], '[', ']');
                out.push("\n", at);
            }
            '\\' => {
                let after = rest.trim_start_matches(|c: char| c.is_ascii_alphabetic());
                let command = &rest[..rest.len() - after.len()];
                rest = match command {
                    // Spacing, such as `\,`.
                    "" => after.strip_prefix([',', ';', '!', ' ', '(', ')', '[', ']']).unwrap_or(after),
                    "begin" | "end" => {
                        let name = &after[..after.len() - skip_argument(after, '{', '}').len()];
                        let has_columns = name.contains("tabular") || name.contains("array");
                        inside = command == "begin" && (has_columns || name.contains("matrix"));
                        out.push(NEXT_TABLE, at);
                        let after = skip_argument(skip_argument(after, '{', '}'), '[', ']');
                        if inside && has_columns { skip_argument(after, '{', '}') } else { after }
                    }
                    "cline" | "cellcolor" | "rowcolor" | "color" | "textcolor" | "phantom" => {
                        skip_argument(skip_argument(after, '[', ']'), '{', '}')
                    }
                    "dots" | "cdots" | "vdots" | "ddots" | "ldots" | "frac" | "infty" if inside => {
                        out.push(&text[at - 1..at + command.len()], at);
                        after
                    }
                    _ => after,
                };
            }
            '{' | '}' | '$' => {}
            _ if !inside => {}
            '&' => out.push("\t", at),
            '\n' | '\t' | '~' => out.push(" ", at),
            c => out.push(&text[at - c.len_utf8()..at], at),
        }
    }
    out
}

/// What follows the brackets that `text` begins with, if it does.
fn skip_argument(text: &str, open: char, close: char) -> &str {
    if !text.starts_with(open) {
        return text;
    }
    let mut depth = 0;
    for (offset, c) in text.char_indices() {
        if c == open {
            depth += 1;
        } else if c == close {
            depth -= 1;
        }
        if depth == 0 {
            return &text[offset + 1..];
        }
    }
    ""
}
