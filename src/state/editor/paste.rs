//! A range pasted at the selection.

use super::Editor;
use crate::dungeon::Area;
use crate::state::document::Document;
use crate::state::history::Change;
use crate::{Dungeon, DungeonError, Position};

impl Editor {
    /// Lays `part` over the dungeon at `selection`, as a spreadsheet does: repeated if the
    /// selection is a multiple of it, and growing the dungeon if it must.
    pub fn paste(
        &mut self,
        part: &Dungeon,
        selection: Area,
        document: &mut Document,
    ) -> Result<(), DungeonError> {
        self.settle(document);
        let size = document.size();
        let first = selection.first;
        let repeats = selection.size().rows.is_multiple_of(part.rows())
            && selection.size().cols.is_multiple_of(part.columns());
        let area = if repeats {
            selection
        } else {
            Area::between(first, Position::new(first.row + part.rows() - 1, first.col + part.columns() - 1))
        };
        let value = |at: Position| {
            part.room(Position::new(
                (at.row - first.row) % part.rows(),
                (at.col - first.col) % part.columns(),
            ))
        };
        if size.contains(area.last) {
            document.fill(area, |_, at| value(at));
        } else {
            let grown =
                Dungeon::check_size(size.rows.max(area.last.row + 1), size.cols.max(area.last.col + 1))?;
            let room =
                |at| if area.contains(at) { value(at) } else { document.dungeon().get(at).unwrap_or(0) };
            document.edit(Change::Whole(Dungeon::from_fn(grown, room)));
        }
        self.select(area);
        Ok(())
    }
}
