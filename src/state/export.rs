//! What the dungeon can be taken away as.

use super::document::Document;
use super::effect::{Job, Ticket};
use super::{Notice, Reveal, State};
use crate::dungeon::{Area, Size};
use crate::text::write::Format;
use crate::{Dungeon, Position, Solution};

pub(crate) const NO_FILE: &str = "The browser could not make the file.";

/// How much is written before the page gets a turn.
const ROOMS_IN_A_PIECE: usize = 40_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Export {
    Rooms(Format),
    Needs(Format),
    Svg,
    Png,
}

impl Export {
    pub fn file_name(self, document: &Document) -> String {
        let (stem, extension) = match self {
            Self::Rooms(format) => ("dungeon", format.extension()),
            Self::Needs(format) => ("needs", format.extension()),
            Self::Svg => ("dungeon", "svg"),
            Self::Png => ("dungeon", "png"),
        };
        format!("{stem}-{}x{}.{extension}", document.size().rows, document.size().cols)
    }

    pub fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }

    /// The text of the top left corner, and whether that is all of it.
    pub fn preview(self, document: &Document) -> Option<(String, bool)> {
        let corner = Area::between(Position::START, document.size().clamp(Position::new(19, 19)));
        let text = match self {
            Self::Rooms(format) => format.rooms(&document.dungeon().part(corner)),
            Self::Needs(format) => format.needs(corner.size(), |at| document.solution().need(at)),
            Self::Svg | Self::Png => return None,
        };
        Some((text, corner.size() == document.size()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    Clipboard,
    /// With its name.
    File(String),
}

#[derive(Clone, Debug, PartialEq)]
enum Numbers {
    Rooms(Dungeon),
    Needs(Solution),
}

/// It holds a copy of the numbers, so edits that are made meanwhile do not get into the text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TextExport {
    pub destination: Destination,
    format: Format,
    size: Size,
    numbers: Numbers,
}

impl TextExport {
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = String> {
        let rows_in_a_piece = ROOMS_IN_A_PIECE / self.size.cols;
        let value = |index: usize| match &self.numbers {
            Numbers::Rooms(dungeon) => i64::from(dungeon.rooms()[index]),
            Numbers::Needs(solution) => i64::from(solution.needs()[index]),
        };
        (0..self.size.rows).step_by(rows_in_a_piece).map(move |first| {
            self.format.rows(self.size, first..self.size.rows.min(first + rows_in_a_piece), &value)
        })
    }
}

/// A text export that is under way.
pub(crate) struct Exporting {
    ticket: Ticket,
    destination: Destination,
    /// 0 for as long as it may turn out to be a single piece.
    pub percent: usize,
}

impl State {
    pub(super) fn export_text(&mut self, export: Export, destination: Destination) {
        let document = &self.workspace().document;
        let (format, numbers) = match export {
            Export::Rooms(format) => (format, Numbers::Rooms(document.dungeon().clone())),
            Export::Needs(format) if self.shows(Reveal::Table) => {
                (format, Numbers::Needs(document.solution().clone()))
            }
            Export::Needs(_) | Export::Svg | Export::Png => return,
        };
        let text = TextExport { destination: destination.clone(), format, size: document.size(), numbers };
        self.stop_exporting();
        let ticket = self.effects.start(Job::WriteText(Box::new(text)));
        self.exporting = Some(Exporting { ticket, destination, percent: 0 });
    }

    pub(super) fn stop_exporting(&mut self) {
        if let Some(exporting) = self.exporting.take() {
            self.effects.cancel(exporting.ticket);
        }
    }

    pub(super) fn take_export_progress(&mut self, ticket: Ticket, percent: usize) {
        if let Some(exporting) = self.exporting.as_mut().filter(|exporting| exporting.ticket == ticket) {
            exporting.percent = percent;
        }
    }

    pub(super) fn end_export(&mut self, ticket: Ticket, has_arrived: bool) {
        let Some(exporting) = self.exporting.take_if(|exporting| exporting.ticket == ticket) else { return };
        match (exporting.destination, has_arrived) {
            (Destination::Clipboard, true) => self.notify(Notice::new("Copied.")),
            (Destination::Clipboard, false) => {
                self.error = Some("The browser did not allow copying. Download the text instead.".into());
            }
            (Destination::File(_), true) => {}
            (Destination::File(_), false) => self.error = Some(NO_FILE.into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::effect::Effect;
    use crate::state::{Action, Event};

    fn start(state: &mut State, export: Export) -> Option<(Ticket, TextExport)> {
        state.apply(Action::ExportText(export, Destination::Clipboard));
        state.take_effects().into_iter().find_map(|effect| match effect {
            Effect::Start(ticket, Job::WriteText(text)) => Some((ticket, *text)),
            _ => None,
        })
    }

    #[test]
    fn the_pieces_make_the_whole_text_of_the_dungeon_as_it_was() {
        let dungeon = Dungeon::from_fn(Size::new(45, 2000), |at| (at.row * 7 + at.col) as i32 % 19 - 9);
        for format in Format::ALL {
            let mut state = State::new(dungeon.clone());
            let (_, text) = start(&mut state, Export::Rooms(format)).unwrap();
            state.apply(Action::Open(Dungeon::literal(&[&[1]]), None));
            assert_eq!(text.pieces().len(), 3);
            assert!(text.pieces().collect::<String>() == format.rooms(&dungeon), "{format:?}");
        }
    }

    #[test]
    fn a_stopped_export_says_nothing_and_hidden_needs_are_not_written() {
        let mut state = State::new(Dungeon::literal(&[&[-3, 5]]));
        let (ticket, text) = start(&mut state, Export::Needs(Format::Csv)).unwrap();
        assert_eq!(text.pieces().collect::<String>(), "4,1\n");
        state.apply(Action::StopExporting);
        assert_eq!(state.take_effects(), [Effect::Cancel(ticket)]);
        state.receive(Event::ExportEnded(ticket, true));
        assert!(state.notices.is_empty());

        state.apply(Action::Reveal(Some(Reveal::Route)));
        assert_eq!(start(&mut state, Export::Needs(Format::Csv)), None);
    }
}
