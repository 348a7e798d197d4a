//! A call or a return, in words.

use super::{Calls, Kind};
use crate::algorithms::Frame;
use crate::algorithms::arithmetic::Arithmetic;
use crate::picture::{Line, LineStyle};
use crate::text::words::{count, number};
use crate::{Dungeon, Move, Route};

impl Calls {
    pub(super) fn describe(&self, dungeon: &Dungeon) -> Frame {
        let event = self.log[self.played - 1];
        let at = self.latest;
        let need = i64::from(self.needs[self.size.index(at)]);
        let asking = |sentence| {
            // The lit line is the caller's, and so are its variables.
            let caller = self.stack.iter().rev().nth(1).filter(|_| event.kind != Kind::CacheHit);
            let frame = Frame::new(if self.step == 0 { "start" } else { event.via.word() }, sentence);
            Frame { written: Some(at), ..frame.writing(*caller.unwrap_or(&at), std::iter::empty()) }
        };
        let mut frame = match event.kind {
            _ if self.step as usize == self.log.len() => {
                let calls = self.visits.iter().map(|&visits| visits as usize).sum();
                let sentence = format!(
                    "The answer is {}. The function made {}. It calculated a need {} for {}.",
                    number(need),
                    count(calls, "call"),
                    count(self.log.len() - calls, "time"),
                    count(self.size.rooms(), "room")
                );
                Frame::new("answer", sentence).with("health", need)
            }
            Kind::FirstCall => {
                asking(format!("What does room {at} need? This is the first call for this room."))
            }
            Kind::RepeatedCall => {
                let visits = number(self.visits[self.size.index(at)]);
                asking(format!(
                    "What does room {at} need? This is visit {visits}. The need was calculated before, but it was not stored."
                ))
            }
            Kind::CacheHit => Frame {
                tag: "cached",
                ..asking(format!(
                    "Room {at} is in the cache. Its need, {}, is returned with no more calls.",
                    number(need)
                ))
            }
            .with("cache[r][c]", need),
            Kind::Return => {
                let [right, down] = Move::BOTH
                    .map(|direction| self.size.neighbour(at, direction).and_then(|next| self.known(next)));
                let sentence = Arithmetic { room: dungeon.room(at), right, down }.sentence();
                let ending = if self.cached { "stores and returns" } else { "returns" };
                let tag = if at == self.size.last() { "princess" } else { "return" };
                let mut frame = Frame::new(tag, format!("{sentence} Room {at} {ending} {}.", number(need)))
                    .working_out(at, self.size);
                for (name, need) in [("right", right), ("down", down)] {
                    if let Some(need) = need {
                        frame = frame.with(name, need.into());
                    }
                }
                frame
            }
        };
        let path = Route::through(dungeon, 0, &self.stack);
        frame.lines.push(Line::owned(path, LineStyle::Other, "unfinished calls (the stack)"));
        frame.tree = Some(self.tree());
        frame
    }
}
