//! Bringing text in: by paste, from a file, or through the text box.

use super::mistakes::{Inquire, Page};
use super::{Action, Notice, Panel, State, Travel};
use crate::text::read::MAX_BYTES;
use crate::text::write::Layout;
use crate::text::{link, verdict};
use crate::{Dungeon, Reading, read};

/// A longer text is read away from the page. Browsers also take seconds to lay one out in a box.
pub(crate) const LONG_TEXT: usize = 300_000;

/// A text's readings, or what is wrong with it.
pub(crate) type Outcome = Result<Vec<Reading>, String>;

pub(crate) fn outcome_of(text: &str) -> Outcome {
    read(text).map_err(|error| error.to_string())
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Import {
    Paste(String),
    /// A file's text, which is always a whole dungeon.
    File(String),
    /// The text box now holds this.
    Type(String),
    /// The long text with this ticket has been read.
    Read(u32, Outcome),
    StopReading,
    /// Takes one of the text box's readings.
    Pick(usize),
    /// Takes back a range just pasted, and opens it as the dungeon instead.
    MakeWhole(Dungeon),
    /// The selection went to the clipboard as this text.
    Copied(String),
}

/// The text box. It keeps its text while closed, so that a faulty paste can be mended.
#[derive(Default)]
pub(crate) struct Inbox {
    pub text: String,
    pub readings: Vec<Reading>,
    pub problem: Option<String>,
    /// The ticket of a long text that is still being read.
    pub waiting: Option<u32>,
    tickets: u32,
    /// The text is only previewed, even if it has just one reading.
    is_typed: bool,
    /// A plain table goes in at the selection.
    as_range: bool,
    copied: Option<String>,
    /// The revision before the latest range went in.
    before_range: u32,
}

impl State {
    /// The selected rooms, as a spreadsheet would copy them.
    pub fn selection_text(&self) -> Option<String> {
        self.is_editing()
            .then(|| Layout::plain("\t", "\n").write(&self.document.dungeon().part(self.editor.selection())))
    }

    pub(super) fn import(&mut self, import: Import) -> Result<(), String> {
        match import {
            Import::Paste(text) => {
                if let Some(fragment) = link::fragment_of(&text) {
                    return self.follow(fragment);
                }
                self.receive(text, self.is_editing(), false);
            }
            Import::File(text) => self.receive(text, false, false),
            Import::Type(text) => self.receive(text, false, true),
            Import::Read(ticket, outcome) => {
                if self.inbox.waiting.take_if(|waiting| *waiting == ticket).is_some() {
                    self.use_outcome(outcome);
                }
            }
            Import::StopReading => (self.inbox.waiting, self.inbox.text) = (None, String::new()),
            Import::Pick(index) => {
                if let Some(reading) = self.inbox.readings.get(index).cloned() {
                    self.place(reading);
                }
            }
            Import::MakeWhole(dungeon) => {
                if self.document.revision() != self.inbox.before_range {
                    self.document.travel(Travel::Undo);
                }
                self.open(dungeon, None);
            }
            Import::Copied(text) => self.inbox.copied = Some(text),
        }
        Ok(())
    }

    fn receive(&mut self, text: String, as_range: bool, is_typed: bool) {
        let inbox = &mut self.inbox;
        (inbox.text, inbox.as_range, inbox.is_typed) = (text, as_range, is_typed);
        (inbox.readings, inbox.problem, inbox.tickets) = (Vec::new(), None, inbox.tickets + 1);
        inbox.waiting = (LONG_TEXT + 1..=MAX_BYTES).contains(&inbox.text.len()).then_some(inbox.tickets);
        if inbox.waiting.is_none() {
            self.use_outcome(outcome_of(&self.inbox.text));
        }
    }

    fn use_outcome(&mut self, outcome: Outcome) {
        match outcome {
            Ok(readings) => self.inbox.readings = readings,
            Err(_) if self.inbox.is_typed && self.inbox.text.trim().is_empty() => {}
            Err(problem) => self.inbox.problem = Some(problem),
        }
        if self.inbox.is_typed {
            return;
        }
        // Our own range is a table, however much it looks like something else.
        let is_own =
            self.inbox.copied.as_ref().is_some_and(|copied| copied.lines().eq(self.inbox.text.lines()));
        if is_own && let Some(table) = self.inbox.readings.iter().position(|reading| reading.is_table) {
            self.inbox.readings = vec![self.inbox.readings.swap_remove(table)];
        }
        if self.inbox.readings.len() != 1 {
            self.panel = Some(Panel::Import);
            return;
        }
        let reading = self.inbox.readings.remove(0);
        self.place(reading);
        self.inbox.text = String::new();
    }

    fn place(&mut self, reading: Reading) {
        let size = reading.dungeon.size();
        let notes = if reading.notes.is_empty() {
            String::new()
        } else {
            format!(" Note: {}.", reading.notes.join("; "))
        };
        if !(reading.is_table && std::mem::take(&mut self.inbox.as_range)) {
            self.open(reading.dungeon, None);
            let notice = Notice::new(format!("Opened the {size} dungeon.{notes}"));
            self.notify(
                match verdict::claimed(&self.inbox.text)
                    .filter(|&claimed| claimed != self.document.answer() && self.reveal.is_none())
                {
                    Some(claimed) => notice.offering(
                        format!("Why is {claimed} wrong?"),
                        Action::Inquire(Inquire::Claim(Some(claimed))),
                    ),
                    None if verdict::gave_no_answer(&self.inbox.text) => {
                        notice.offering("Why did it fail?", Action::Inquire(Inquire::Open(Page::NoAnswer)))
                    }
                    None => notice,
                },
            );
            return;
        }
        self.editor.settle(&mut self.document);
        self.inbox.before_range = self.document.revision();
        let before = self.document.size();
        let text = match self.editor.paste(&reading.dungeon, &mut self.document) {
            Ok(()) if self.document.size() == before => {
                format!("Pasted {size} at room {}.{notes}", self.editor.cursor)
            }
            Ok(()) => format!(
                "Pasted {size} at room {}, and the dungeon grew to {}.{notes}",
                self.editor.cursor,
                self.document.size()
            ),
            Err(error) => format!("The range does not fit here. {error}"),
        };
        self.notify(
            Notice::new(text)
                .offering("Make it the whole dungeon", Action::Import(Import::MakeWhole(reading.dungeon))),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_long_text_that_is_still_wanted_opens() {
        let mut state = State::new(Dungeon::literal(&[&[0]]));
        let paste = |state: &mut State, room: i32| {
            let text = format!("[[{room}]]{}", " ".repeat(LONG_TEXT));
            state.apply(Action::Import(Import::Paste(text.clone())));
            Action::Import(Import::Read(state.inbox.waiting.unwrap(), outcome_of(&text)))
        };
        let (first, second) = (paste(&mut state, 1), paste(&mut state, 2));
        state.apply(first);
        assert_eq!(state.document.dungeon().rooms(), [0]);
        state.apply(second);
        assert_eq!(state.document.dungeon().rooms(), [2]);
        for interruption in
            [Action::Import(Import::StopReading), Action::Open(Dungeon::literal(&[&[2]]), None)]
        {
            let late = paste(&mut state, 3);
            state.apply(interruption);
            state.apply(late);
            assert_eq!(state.document.dungeon().rooms(), [2]);
        }
    }
}
