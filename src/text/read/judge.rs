//! A judge's input: perhaps a number of cases, then each grid after its size.

use super::lines::Line;
use super::{MAX_GRIDS, ReadError, Reading};
use crate::dungeon::Size;
use crate::text::words::count;
use crate::{Dungeon, Position};

/// How a case gives its size.
#[derive(Clone, Copy, PartialEq)]
enum Header {
    RowsColumns,
    ColumnsRows,
    OnTwoLines,
    Square,
}

/// Why a reading failed, and whether it had gone far enough to be what the user meant.
struct Failure {
    error: ReadError,
    convincing: bool,
}

/// `None` if the lines do not look like a judge's.
pub(super) fn read(lines: &[&Line]) -> Option<Result<Vec<Reading>, ReadError>> {
    if let [line] = lines {
        return all_on_one_line(line).map(|reading| Ok(vec![reading]));
    }
    let mut complaint = None;
    for header in [Header::RowsColumns, Header::OnTwoLines, Header::Square, Header::ColumnsRows] {
        for counted in [false, true] {
            match cases(lines, header, counted) {
                Some(Ok(readings)) => return Some(Ok(readings)),
                Some(Err(failure)) if failure.convincing && complaint.is_none() => {
                    complaint = Some(failure.error);
                }
                _ => {}
            }
        }
    }
    complaint.map(Err)
}

/// A line of exactly `N` positive numbers.
fn counts<const N: usize>(line: &Line) -> Option<[usize; N]> {
    let cells: [_; N] = line.cells[..line.width()].try_into().ok()?;
    let values = cells.map(|cell| cell.unwrap_or(0).max(0) as usize);
    values.iter().all(|&value| value > 0).then_some(values)
}

fn all_on_one_line(line: &Line) -> Option<Reading> {
    let [Ok(rows @ 2..), Ok(cols @ 2..), rest @ ..] = line.cells.as_slice() else { return None };
    let size =
        Dungeon::check_size(*rows as usize, *cols as usize).ok().filter(|size| size.rooms() == rest.len())?;
    let rooms = rest.iter().copied().collect::<Result<_, _>>().ok()?;
    let dungeon = Dungeon::new(rooms, size.cols).ok()?;
    Some(Reading::new("Judge input", dungeon).with_note("the first two numbers are the size"))
}

fn cases(mut lines: &[&Line], header: Header, counted: bool) -> Option<Result<Vec<Reading>, Failure>> {
    let promised = if counted { Some(counts::<1>(lines.split_off_first()?)?[0]) } else { None };
    // Some judges end the input with zeros.
    let is_end =
        |lines: &[&Line]| lines.is_empty() || matches!(lines, [last] if last.cells == [Ok(0), Ok(0)]);
    let mut dungeons = Vec::new();
    let mut has_answers = false;
    while dungeons.is_empty() || !is_end(lines) {
        has_answers = are_answers(lines, &dungeons);
        if has_answers {
            break;
        }
        let before = lines;
        let Some(size) = size(&mut lines, header) else {
            let error = ReadError(format!(
                "Line {} is more than the size before it promises.",
                before.first()?.number
            ));
            let convincing = header == Header::RowsColumns
                && dungeons.last().is_some_and(|last: &Dungeon| last.columns() != 2);
            return Some(Err(Failure { error, convincing }));
        };
        match grid(&mut lines, size, before[0].number) {
            Ok(dungeon) if dungeons.len() <= MAX_GRIDS => dungeons.push(dungeon),
            Ok(_) => {
                return Some(Err(Failure { error: ReadError::too_many_grids(), convincing: size.cols > 2 }));
            }
            Err(failure) => {
                let is_later_case = counted && header == Header::RowsColumns && !dungeons.is_empty();
                let convincing = is_later_case || (failure.convincing && header != Header::ColumnsRows);
                return Some(Err(Failure { convincing, ..failure }));
            }
        }
    }
    if let Some(promised) = promised.filter(|&promised| promised != dungeons.len()) {
        let error = ReadError(format!(
            "The first line promises {} but the text holds {}.",
            count(promised, "case"),
            dungeons.len()
        ));
        return Some(Err(Failure { error, convincing: header == Header::RowsColumns }));
    }
    let several = dungeons.len() > 1;
    let reading = |(index, dungeon)| {
        let name = if several { format!("Case {}", index + 1) } else { "Judge input, after its size".into() };
        let mut reading = Reading::new(&name, dungeon);
        if header == Header::ColumnsRows {
            reading.note("the size gives columns before rows");
        }
        if has_answers {
            reading.note("left out what follows, as the expected output");
        }
        reading
    };
    Some(Ok(dungeons.into_iter().enumerate().map(reading).collect()))
}

/// One health for each case, where it cannot be one more row.
fn are_answers(lines: &[&Line], dungeons: &[Dungeon]) -> bool {
    lines.len() == dungeons.len()
        && dungeons.last().is_some_and(|last| last.columns() > 1)
        && lines.iter().all(|line| counts::<1>(line).is_some())
}

fn size(lines: &mut &[&Line], header: Header) -> Option<Size> {
    let first = lines.split_off_first()?;
    let [rows, cols] = match header {
        Header::RowsColumns => counts(first)?,
        Header::ColumnsRows => {
            counts(first).filter(|&[cols, rows]| cols != 2 && rows > 1).map(|[cols, rows]| [rows, cols])?
        }
        Header::OnTwoLines => [counts::<1>(first)?[0], counts::<1>(lines.split_off_first()?)?[0]],
        Header::Square => counts(first).map(|[side]| [side, side])?,
    };
    // A column of plain numbers is not a series of sizes.
    (cols > 1 || header == Header::RowsColumns).then_some(Size::new(rows, cols))
}

fn grid(lines: &mut &[&Line], size: Size, header_line: usize) -> Result<Dungeon, Failure> {
    let first_width = lines.first().map_or(0, |line| line.width());
    let convincing =
        size.cols != 2 && (first_width == size.cols || lines.len() == size.rows && size.rows > 1);
    let fail = |error: ReadError| Failure { error, convincing };
    Dungeon::check_size(size.rows, size.cols).map_err(|error| fail(error.into()))?;
    let on_one_line = first_width == size.rooms();
    let promise =
        format!("The size on line {header_line} promises {} of {}", count(size.rows, "row"), size.cols);
    let Some(taken) = lines.split_off(..if on_one_line { 1 } else { size.rows }) else {
        let follow = if lines.len() == 1 { "follows" } else { "follow" };
        return Err(fail(ReadError(format!("{promise}, but {} {follow}.", count(lines.len(), "row")))));
    };
    let mut rooms = Vec::new();
    for (row, line) in taken.iter().enumerate() {
        if !on_one_line && line.width() != size.cols {
            return Err(fail(ReadError(format!(
                "{promise}, but row {} has {}.",
                row + 1,
                count(line.width(), "value")
            ))));
        }
        for (index, cell) in line.cells[..line.width()].iter().enumerate() {
            let at: Position = size.position(rooms.len());
            rooms.push(cell.map_err(|error| fail(ReadError(error.describe_at(line.piece(index), at))))?);
        }
    }
    Dungeon::new(rooms, size.cols).map_err(|error| fail(error.into()))
}
