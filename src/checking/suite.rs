//! The dungeons that code is tested on: small ones first, and all within `LeetCode`'s limits.

use strum::VariantArray;

use crate::Dungeon;
use crate::dungeon::Size;
use crate::dungeon::random::Dice;
use crate::teaching::search;

pub(crate) const LARGEST_SIDE: usize = 200;
pub(crate) const LARGEST_ROOM: i32 = 1_000;

/// Time limits for one call. They are generous, so that correct code passes on a slow phone.
pub(crate) const SMALL_LIMIT_MS: u32 = 2_000;
pub(crate) const LARGE_LIMIT_MS: u32 = 10_000;

/// In the order of testing. An exponential solution can finish all before `Growing`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Kind {
    Tiny,
    Shapes,
    Traps,
    Random,
    Strong,
    Corridors,
    Growing,
    Large,
}

impl Kind {
    pub fn describe(self) -> &'static str {
        match self {
            Self::Tiny => "Up to 2×2, with zeros and ties",
            Self::Shapes => "Every shape up to 6×6",
            Self::Traps => "Built to catch code that keeps only one route to a room",
            Self::Random => "Random, up to 4×4",
            Self::Strong => "With rooms of up to ±1,000",
            Self::Corridors => "Long corridors",
            Self::Growing => "Squares of 8×8 and larger",
            Self::Large => "Large, up to the judge’s limit",
        }
    }

    pub fn limit_ms(self) -> u32 {
        match self {
            Self::Corridors | Self::Large => LARGE_LIMIT_MS,
            _ => SMALL_LIMIT_MS,
        }
    }

    pub fn cases(self) -> Vec<Case> {
        match self {
            Self::Tiny => tiny().into_iter().map(Case::Rooms).collect(),
            Self::Shapes => shapes(6, &[(-2, 2), (-9, 6), (-9, -1), (0, 9), (-1, 0)]),
            Self::Traps => search::traps().into_iter().map(Case::Rooms).collect(),
            Self::Random => search::trials().take(1_200).map(Case::Rooms).collect(),
            Self::Strong => shapes(5, &[(-1_000, 1_000), (-1_000, 300), (-1_000, -900), (-100, 60)]),
            Self::Corridors => corridors(),
            Self::Growing => squares(&[8, 10, 12, 14, 16, 20, 24], &[MIXED, (0, 0), (-1, -1), (1, 1)]),
            Self::Large => large(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Case {
    Rooms(Dungeon),
    Pattern(Pattern),
}

impl Case {
    pub fn dungeon(&self) -> Dungeon {
        match self {
            Self::Rooms(dungeon) => dungeon.clone(),
            Self::Pattern(pattern) => pattern.dungeon(),
        }
    }

    pub fn size(&self) -> Size {
        match self {
            Self::Rooms(dungeon) => dungeon.size(),
            Self::Pattern(pattern) => pattern.size,
        }
    }

    /// The lowest and highest room that it is drawn from.
    pub fn range(&self) -> Option<Range> {
        match self {
            Self::Rooms(_) => None,
            Self::Pattern(pattern) => Some(pattern.range),
        }
    }
}

pub(crate) type Range = (i32, i32);

pub(super) const MIXED: Range = (-30, 20);

/// A dungeon that any language can make in a few lines, so that a file of tests need not hold its rooms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pattern {
    pub size: Size,
    pub range: Range,
    /// From 1 to 2³¹ − 2.
    pub seed: u32,
}

impl Pattern {
    pub fn new(size: Size, range: Range) -> Self {
        let mut dice = Dice::new((size.rows * 1_000 + size.cols) as u32 ^ (range.0.unsigned_abs() << 20));
        Self { size, range, seed: dice.between(1, 2_000_000_000) as u32 }
    }

    /// In reading order, by the Park–Miller generator.
    pub fn dungeon(self) -> Dungeon {
        let (low, high) = self.range;
        let mut state = i64::from(self.seed);
        Dungeon::from_fn(self.size, |_| {
            state = state * 48_271 % 2_147_483_647;
            low + (state % i64::from(high - low + 1)) as i32
        })
    }
}

pub(super) fn pattern(rows: usize, cols: usize, range: Range) -> Case {
    Case::Pattern(Pattern::new(Size::new(rows, cols), range))
}

/// Every dungeon of this size with these values.
pub(super) fn every(size: Size, values: &[i32]) -> impl Iterator<Item = Dungeon> {
    (0..values.len().pow(size.rooms() as u32)).map(move |mut digits| {
        Dungeon::from_fn(size, |_| {
            let value = values[digits % values.len()];
            digits /= values.len();
            value
        })
    })
}

fn tiny() -> Vec<Dungeon> {
    every(Size::new(1, 1), &[0, -1, 1, -2, 2, -5, 5])
        .chain(every(Size::new(1, 2), &[0, -1, 1, -2, 2]))
        .chain(every(Size::new(2, 1), &[0, -1, 1, -2, 2]))
        .chain(every(Size::new(2, 2), &[0, -1, 1]))
        .collect()
}

/// The smallest first.
pub(super) fn sizes_up_to(longest: usize) -> Vec<Size> {
    let mut sizes: Vec<Size> =
        Size::new(longest, longest).area().positions().map(|at| Size::new(at.row + 1, at.col + 1)).collect();
    sizes.sort_by_key(|size| size.rooms());
    sizes
}

pub(super) fn shapes(longest: usize, ranges: &[Range]) -> Vec<Case> {
    let of_size = |size: Size| ranges.iter().map(move |&range| pattern(size.rows, size.cols, range));
    sizes_up_to(longest).into_iter().flat_map(of_size).collect()
}

fn corridors() -> Vec<Case> {
    let sizes = [(1, 12), (1, 40), (2, 12), (1, LARGEST_SIDE), (2, LARGEST_SIDE)];
    let ranges = [(-LARGEST_ROOM, -LARGEST_ROOM), MIXED, (LARGEST_ROOM, LARGEST_ROOM)];
    let both_ways =
        |(short, long)| ranges.map(|range| [pattern(short, long, range), pattern(long, short, range)]);
    sizes.into_iter().flat_map(both_ways).flatten().collect()
}

pub(super) fn squares(sides: &[usize], ranges: &[Range]) -> Vec<Case> {
    sides.iter().flat_map(|&side| ranges.iter().map(move |&range| pattern(side, side, range))).collect()
}

fn large() -> Vec<Case> {
    let (demons, orbs) = ((-LARGEST_ROOM, -LARGEST_ROOM), (LARGEST_ROOM, LARGEST_ROOM));
    let strong = (-LARGEST_ROOM, LARGEST_ROOM);
    let mut cases = squares(&[50, 100], &[MIXED, strong, demons]);
    cases.extend([pattern(30, LARGEST_SIDE, strong), pattern(LARGEST_SIDE, 30, strong)]);
    cases.extend(squares(&[LARGEST_SIDE], &[MIXED, strong, demons, (0, 0), orbs]));
    cases
}
