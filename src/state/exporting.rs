//! Starting and following a text export.

use super::effect::{Job, Ticket};
use super::export::{Export, NO_FILE};
use super::text_export::{Destination, Numbers, TextExport};
use super::{Notice, Reveal, State};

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
    use crate::Dungeon;
    use crate::dungeon::Size;
    use crate::state::effect::Effect;
    use crate::state::{Action, Event};
    use crate::text::write::Format;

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
