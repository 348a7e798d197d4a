//! A pair of brackets that is still open.

use super::rows::Rows;

/// An open bracket and what has been seen inside it.
#[derive(Default)]
pub(super) struct Group<'a> {
    pub open: usize,
    /// The word before the bracket, as in `vec!` or `asList`.
    pub name: &'a str,
    /// Where the text after the latest inner group begins.
    pub gap_start: usize,
    pub has_groups: bool,
    pub rows: Rows<'a>,
    /// Holds grids or statements, so it is not a grid itself.
    pub is_code: bool,
    /// Something between the rows that is not a row, and its offset.
    pub stray: Option<(&'a str, usize)>,
}

impl<'a> Group<'a> {
    /// Looks at the text from the latest inner group up to `end`. Words that lead up to a group,
    /// like `new int` or `vec!`, belong to it.
    pub fn inspect_gap(&mut self, text: &'a str, end: usize, leads_to_group: bool) {
        let gap = &text[self.gap_start..end];
        let is_square = text.as_bytes()[self.open] == b'[';
        self.is_code |=
            gap.contains('=') || (!is_square && (gap.contains(';') || gap.replace("::", "").contains(':')));
        let mut offset = self.gap_start;
        let mut pieces = gap.split(',').peekable();
        while let Some(piece) = pieces.next() {
            let bare = piece.trim_matches(|c: char| {
                c.is_whitespace() || matches!(c, '"' | '\'' | '\\' | '+' | '&' | '@' | '|')
            });
            let is_lead = leads_to_group
                && pieces.peek().is_none()
                && bare.starts_with(|c: char| c.is_alphabetic() || matches!(c, '<' | '>'));
            let is_suffix = offset == self.gap_start
                && bare.strip_prefix('.').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
            if !bare.is_empty() && bare != ";" && !is_lead && !is_suffix && self.stray.is_none() {
                self.stray = Some((bare, offset + piece.len() - piece.trim_start().len()));
            }
            offset += piece.len() + 1;
        }
    }
}
