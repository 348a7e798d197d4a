//! What a wrong need says about how it was worked out.

use super::mistakes::{self, Mistake};
use crate::algorithms::arithmetic::Arithmetic;
use crate::text::words::{capital, number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    NoFloor,
    ArrivesWithZero,
    LargerNeighbour,
    WrongSign,
    RoomIgnored,
    ThroughTheWall,
    OutOfOrder,
}

impl Slip {
    pub const ALL: [Self; 7] = [
        Self::NoFloor,
        Self::ArrivesWithZero,
        Self::LargerNeighbour,
        Self::WrongSign,
        Self::RoomIgnored,
        Self::ThroughTheWall,
        Self::OutOfOrder,
    ];

    /// The mistake that explains it.
    pub fn mistake(self) -> &'static Mistake {
        match self {
            Self::NoFloor => &mistakes::NO_FLOOR,
            Self::ArrivesWithZero => &mistakes::ZERO_ALIVE,
            Self::LargerNeighbour => &mistakes::WORSE_NEIGHBOUR,
            Self::WrongSign => &mistakes::WRONG_SIGN,
            Self::RoomIgnored => &mistakes::LAST_ROOM,
            Self::ThroughTheWall => &mistakes::OPEN_EDGES,
            Self::OutOfOrder => &mistakes::WRONG_DIRECTION,
        }
    }

    /// Its name in stored progress.
    pub fn id(self) -> &'static str {
        self.mistake().id
    }

    /// What went wrong, as a sentence.
    pub fn says(self) -> String {
        format!("{}.", capital(self.clause()))
    }

    fn clause(self) -> &'static str {
        match self {
            Self::NoFloor => "you left out the floor of 1",
            Self::ArrivesWithZero => "he would arrive with 0 health",
            Self::LargerNeighbour => "you took the larger neighbour",
            Self::WrongSign => "you added the room instead of subtracting it",
            Self::RoomIgnored => "you left out the room’s own value",
            Self::ThroughTheWall => "you counted a wall as a way out",
            Self::OutOfOrder => "you chose a room before its neighbours",
        }
    }

    /// The need that this slip leads to, where it can happen.
    fn result(self, sum: Arithmetic) -> Option<i64> {
        let room = i64::from(sum.room);
        let next = i64::from(sum.next());
        let floored = |need: i64| need.max(1);
        match self {
            Self::NoFloor => Some(next - room),
            // Either before this room, or after it.
            Self::ArrivesWithZero if next - room <= 1 => Some(0),
            Self::ArrivesWithZero => (next == 1).then_some(-room),
            Self::LargerNeighbour => {
                sum.right.zip(sum.down).map(|(right, down)| floored(i64::from(right.max(down)) - room))
            }
            Self::WrongSign => Some(floored(next + room)),
            Self::RoomIgnored => Some(next),
            Self::ThroughTheWall => (sum.right.is_some() != sum.down.is_some()).then(|| floored(-room)),
            Self::OutOfOrder => None,
        }
    }
}

/// `None` if the need is right. Otherwise the slips that give this number, and what to say.
pub(crate) fn diagnose(sum: Arithmetic, given: i64) -> Option<(Vec<Slip>, String)> {
    let need = i64::from(sum.need());
    if given == need {
        return None;
    }
    let slips: Vec<Slip> = Slip::ALL.into_iter().filter(|slip| slip.result(sum) == Some(given)).collect();
    let consequence = if given < 1 {
        "He must be alive before he enters.".into()
    } else if given < need {
        format!(
            "From {}, this room leaves him {}, and he must have {} after it.",
            number(given),
            number(given + i64::from(sum.room)),
            number(sum.next())
        )
    } else {
        format!("{} would do, but he can manage with less.", number(given))
    };
    let text = match slips[..] {
        [] => consequence,
        [only] => format!("{} {consequence}", only.says()),
        // Where several slips give the number, we cannot know which it was.
        [first, second, ..] => format!("{} Or {}. {consequence}", first.says(), second.clause()),
    };
    Some((slips, text))
}

/// From a nudge to the full sum.
pub(crate) fn hints(sum: Arithmetic) -> [String; 3] {
    [
        "How much health must he have on leaving this room? Then add back what the room takes, or take off what it gives.".into(),
        sum.choice(),
        sum.sentence(),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve;
    use crate::testing::{check, dungeons};

    #[test]
    fn each_slip_gets_its_own_diagnosis() {
        for (room, right, down, given, slip) in [
            (9, Some(4), Some(6), -5, Slip::NoFloor),
            (9, Some(4), Some(6), 0, Slip::ArrivesWithZero),
            (-5, None, None, 5, Slip::ArrivesWithZero),
            (-2, Some(4), Some(7), 9, Slip::LargerNeighbour),
            (-2, Some(5), Some(7), 3, Slip::WrongSign),
            (-2, Some(5), Some(7), 5, Slip::RoomIgnored),
            (-2, Some(5), None, 2, Slip::ThroughTheWall),
        ] {
            let (slips, text) = diagnose(Arithmetic { room, right, down }, given).unwrap();
            assert!(slips == [slip] && text.starts_with(&slip.says()), "{slip:?}: {text}");
        }
    }

    #[test]
    fn only_the_right_need_passes() {
        check(dungeons(4), |dungeon| {
            let solution = solve(&dungeon);
            for at in dungeon.size().area().positions() {
                let passes = |off| {
                    diagnose(Arithmetic::of(&dungeon, &solution, at), i64::from(solution.need(at)) + off)
                        .is_none()
                };
                assert_eq!([-1, 0, 1].map(passes), [false, true, false]);
            }
        });
    }
}
