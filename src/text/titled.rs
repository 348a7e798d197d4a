//! A text in which each grid stands under a title.

use super::number::parse_room;
use crate::{Dungeon, read};

/// A line of words, such as `Example 2:` or `# A trap`.
fn title_in(line: &str) -> Option<&str> {
    let numbers = line.split([' ', '\t', ',', ';', '|']).filter(|word| parse_room(word).is_ok()).count();
    let is_title = line.contains(char::is_alphabetic) && !line.contains(['[', '{', '|', '\t']) && numbers < 2;
    is_title.then(|| line.trim_matches(|c: char| c.is_whitespace() || "#/*:=-".contains(c)))
}

/// `None` unless there are several titles, and one dungeon can be read under each.
pub(crate) fn titled_dungeons(text: &str) -> Option<Vec<(&str, Dungeon)>> {
    let mut sections: Vec<(&str, String)> = Vec::new();
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        match title_in(line) {
            Some(title) => {
                // Of several lines of words, the last is nearest to the grid.
                sections.pop_if(|(_, body)| body.is_empty());
                sections.push((title, String::new()));
            }
            None => sections.last_mut()?.1.extend([line, "\n"]),
        }
    }
    sections.pop_if(|(_, body)| body.is_empty());
    let dungeon = |(title, body): (_, String)| Some((title, read(&body).ok()?.swap_remove(0).dungeon));
    sections.into_iter().map(dungeon).collect::<Option<Vec<_>>>().filter(|found| found.len() > 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_grid_keeps_its_title() {
        let text = "Week 3\n\n# Warm-up\n-1 2\n3 -4\n\nExample 2:\n[[0, -5]]\n// A trap\n1,-3\n0,-2\nThe end";
        let found = titled_dungeons(text).unwrap();
        let shown: Vec<_> = found.iter().map(|(title, dungeon)| (*title, dungeon.rooms())).collect();
        assert_eq!(
            shown,
            [("Warm-up", &[-1, 2, 3, -4][..]), ("Example 2", &[0, -5]), ("A trap", &[1, -3, 0, -2])]
        );
        assert_eq!(titled_dungeons("1 2\nOnly one\n3 4"), None);
    }
}
