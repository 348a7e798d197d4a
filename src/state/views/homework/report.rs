//! The results as the teacher uses them: in groups, and as a spreadsheet.

use std::cmp::Reverse;

use super::file::File;
use crate::checking::Mark;
use crate::text::link;
use crate::text::write::Format;

/// Files that fail in the same way.
pub(crate) struct Group<'a> {
    /// The one with the smallest dungeon.
    pub example: &'a Mark,
    pub names: Vec<&'a str>,
}

pub(crate) fn dungeon_text(mark: &Mark) -> String {
    mark.dungeon.as_ref().map(|dungeon| Format::Json.rooms(dungeon).trim().to_owned()).unwrap_or_default()
}

fn is_alike(one: &Mark, other: &Mark) -> bool {
    match (&one.cause, &other.cause) {
        (None, None) => {
            (&one.verdict, &one.dungeon, &one.result) == (&other.verdict, &other.dungeon, &other.result)
        }
        (one, other) => one == other,
    }
}

/// The commonest first. Only failures that have a dungeon are grouped.
pub(crate) fn groups(files: &[File]) -> Vec<Group<'_>> {
    let rooms = |mark: &Mark| mark.dungeon.as_ref().map(|dungeon| dungeon.rooms().len());
    let mut groups: Vec<Group> = Vec::new();
    for file in files {
        let Some(mark) = file.mark.as_ref().filter(|mark| mark.dungeon.is_some()) else { continue };
        match groups.iter_mut().find(|group| is_alike(group.example, mark)) {
            Some(group) => {
                group.names.push(&file.name);
                if rooms(mark) < rooms(group.example) {
                    group.example = mark;
                }
            }
            None => groups.push(Group { example: mark, names: vec![&file.name] }),
        }
    }
    groups.sort_by_cached_key(|group| Reverse(group.names.len()));
    groups
}

impl Group<'_> {
    pub fn title(&self) -> String {
        let Mark { verdict, result, cause, .. } = self.example;
        let gives = result.as_ref().map(|result| format!(": it gives {result}")).unwrap_or_default();
        cause.clone().unwrap_or_else(|| format!("{verdict}{gives}"))
    }

    /// The fragment that puts it on the board.
    pub fn link(&self) -> Option<String> {
        let dungeon = link::readable(self.example.dungeon.as_ref()?);
        Some(match &self.example.mistake {
            Some(id) => format!("{dungeon}&mistake={id}"),
            None => dungeon,
        })
    }
}

/// A spreadsheet takes a cell that starts with a sign for a formula, and one with no letter for a number or a date.
fn cell(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    let is_number = text.starts_with(|c: char| c.is_ascii_digit())
        && !text.contains(|c: char| c.is_alphabetic() && !"eE".contains(c));
    format!("\"{}{}\"", if is_formula || is_number { "'" } else { "" }, text.replace('"', "\"\""))
}

pub(crate) fn csv(files: &[File]) -> String {
    // The byte-order mark makes Excel read it as UTF-8.
    let mut text = String::from("\u{feff}File,Verdict,Smallest failing dungeon,Cause,Details\r\n");
    for file in files {
        let mark =
            file.mark.clone().unwrap_or_else(|| Mark { verdict: "Not checked".into(), ..Mark::default() });
        let cells = [
            &file.name,
            &mark.verdict,
            &dungeon_text(&mark),
            &mark.cause.clone().unwrap_or_default(),
            &mark.message,
        ];
        text += &cells.map(|text| cell(text)).join(",");
        text += "\r\n";
    }
    text
}
