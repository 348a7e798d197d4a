//! Bringing text in: by paste, from a file, or through the text box.

use super::mistakes::{Inquire, Page};
use super::{Action, Notice, Panel, State, Travel};
use crate::text::write::Layout;
use crate::text::{link, verdict};
use crate::{Dungeon, Reading, read};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Import {
    Paste(String),
    /// A file's text, which is always a whole dungeon.
    File(String),
    /// The text box now holds this.
    Type(String),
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
    /// A plain table goes in at the selection.
    as_range: bool,
    copied: Option<String>,
    /// The revision before the latest range went in.
    before_range: u32,
}

impl Inbox {
    fn fill(&mut self, text: String) {
        (self.readings, self.problem) = match read(&text) {
            Ok(readings) => (readings, None),
            Err(error) => (Vec::new(), Some(error.to_string())),
        };
        self.text = text;
    }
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
                self.inbox.as_range = self.is_editing();
                self.receive(text);
            }
            Import::File(text) => {
                self.inbox.as_range = false;
                self.receive(text);
            }
            Import::Type(text) => {
                self.inbox.as_range = false;
                self.inbox.fill(text);
                self.inbox.problem.take_if(|_| self.inbox.text.trim().is_empty());
            }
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

    fn receive(&mut self, text: String) {
        // Our own range is a table, however much it looks like something else.
        let is_own = self.inbox.copied.as_ref().is_some_and(|copied| copied.lines().eq(text.lines()));
        self.inbox.fill(text);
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
        let notes =
            reading.label.split_once("; ").map(|(_, notes)| format!(" Note: {notes}.")).unwrap_or_default();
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
        let text = match self.editor.paste(&reading.dungeon, &mut self.document) {
            Ok(()) => format!("Pasted {size} at room {}.{notes}", self.editor.cursor),
            Err(error) => format!("The range does not fit here. {error}"),
        };
        self.notify(
            Notice::new(text)
                .offering("Make it the whole dungeon", Action::Import(Import::MakeWhole(reading.dungeon))),
        );
    }
}
