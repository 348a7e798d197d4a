//! The recursion, with or without a cache, on a stack of its own: a route is too long for wasm's.
//!
//! The run logs two bytes for each call and return. Every event can be taken back, so seeking
//! plays the log in either direction.

mod frame;
mod tree;

use super::sweep::phases;
use super::{Frame, Run};
use crate::dungeon::{Size, need_before};
use crate::picture::{Scene, Subject};
use crate::{Dungeon, Move, Position};

/// Without a cache it stops here.
const MOST_STEPS: usize = 400_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    FirstCall,
    RepeatedCall,
    CacheHit,
    Return,
}

#[derive(Clone, Copy)]
struct Event {
    kind: Kind,
    /// How the room is reached from its caller.
    via: Move,
}

impl Event {
    /// Plays the event on a stack, and gives the room that it is about.
    fn play(self, stack: &mut Vec<Position>) -> Position {
        match self.kind {
            Kind::FirstCall | Kind::RepeatedCall => self.push_callee(stack),
            Kind::Return => stack.pop().unwrap_or_default(),
            Kind::CacheHit => self.callee(stack),
        }
    }

    /// The opposite of [`Self::play`].
    fn take_back(self, stack: &mut Vec<Position>) -> Position {
        match self.kind {
            Kind::FirstCall | Kind::RepeatedCall => stack.pop().unwrap_or_default(),
            Kind::Return => self.push_callee(stack),
            Kind::CacheHit => self.callee(stack),
        }
    }

    fn callee(self, stack: &[Position]) -> Position {
        stack.last().map_or(Position::START, |caller| caller.after(self.via))
    }

    fn push_callee(self, stack: &mut Vec<Position>) -> Position {
        let callee = self.callee(stack);
        stack.push(callee);
        callee
    }
}

/// A call that the run has not finished.
struct Pending {
    at: Position,
    via: Move,
    /// How many neighbours it has asked.
    asked: usize,
    lowest: Option<u32>,
}

pub(super) struct Calls {
    size: Size,
    cached: bool,
    pending: Vec<Pending>,
    deepest: usize,
    /// What each room returned, or 0. Only with a cache does the run take values from here.
    needs: Vec<u32>,
    log: Vec<Event>,
    /// The step at which each room first returned, or 0.
    returned_at: Vec<u32>,
    /// The moment shown: how much of the log is played, and the stack and visits then.
    played: usize,
    step: u64,
    stack: Vec<Position>,
    visits: Vec<u32>,
    latest: Position,
}

impl Calls {
    pub fn with_cache(size: Size) -> Self {
        Self { cached: true, ..Self::without_cache(size) }
    }

    pub fn without_cache(size: Size) -> Self {
        let per_room = || Vec::with_capacity(size.rooms());
        Self {
            size,
            cached: false,
            pending: vec![Pending { at: Position::START, via: Move::Right, asked: 0, lowest: None }],
            deepest: 1,
            needs: per_room(),
            log: vec![Event { kind: Kind::FirstCall, via: Move::Right }],
            returned_at: per_room(),
            played: 0,
            step: 0,
            stack: Vec::new(),
            visits: per_room(),
            latest: Position::START,
        }
    }

    fn advance(&mut self, dungeon: &Dungeon) {
        let Some(call) = self.pending.last_mut() else { return };
        let Some(&via) = Move::BOTH.get(call.asked) else {
            let index = self.size.index(call.at);
            let via = call.via;
            let need = need_before(dungeon.room(call.at), call.lowest.unwrap_or(1));
            if self.needs[index] == 0 {
                self.returned_at[index] = self.log.len() as u32;
            }
            self.needs[index] = need;
            self.pending.pop();
            self.hand_back(need, Event { kind: Kind::Return, via });
            return;
        };
        call.asked += 1;
        let Some(at) = self.size.neighbour(call.at, via) else { return };
        let known = self.needs[self.size.index(at)];
        if self.cached && known > 0 {
            self.hand_back(known, Event { kind: Kind::CacheHit, via });
            return;
        }
        self.log.push(Event { kind: if known > 0 { Kind::RepeatedCall } else { Kind::FirstCall }, via });
        self.pending.push(Pending { at, via, asked: 0, lowest: None });
        self.deepest = self.deepest.max(self.pending.len());
    }

    fn hand_back(&mut self, need: u32, event: Event) {
        self.log.push(event);
        if let Some(caller) = self.pending.last_mut() {
            caller.lowest = Some(caller.lowest.map_or(need, |lowest| lowest.min(need)));
        }
    }

    fn is_finished(&self) -> bool {
        self.pending.is_empty() || (!self.cached && self.log.len() >= MOST_STEPS)
    }

    fn play_next(&mut self) {
        let event = self.log[self.played];
        self.played += 1;
        self.latest = event.play(&mut self.stack);
        if event.kind != Kind::Return {
            self.visits[self.size.index(self.latest)] += 1;
        }
    }

    fn take_back_latest(&mut self) {
        self.played -= 1;
        let event = self.log[self.played];
        self.latest = event.take_back(&mut self.stack);
        if event.kind != Kind::Return {
            self.visits[self.size.index(self.latest)] -= 1;
        }
    }

    /// A room's need, once it has returned at the step shown.
    fn known(&self, at: Position) -> Option<u32> {
        let index = self.size.index(at);
        (1..=self.step).contains(&self.returned_at[index].into()).then(|| self.needs[index])
    }
}

impl Run for Calls {
    fn work(&mut self, dungeon: &Dungeon, budget: usize) -> bool {
        // Clearing the largest tables at once would be a long task in itself.
        if self.needs.len() < self.size.rooms() {
            let cleared = self.size.rooms().min(self.needs.len() + 4 * budget);
            for table in [&mut self.needs, &mut self.returned_at, &mut self.visits] {
                table.resize(cleared, 0);
            }
            if cleared < self.size.rooms() {
                return false;
            }
        }
        for _ in 0..budget {
            if self.is_finished() {
                break;
            }
            self.advance(dungeon);
        }
        self.is_finished()
    }

    fn steps(&self) -> u64 {
        // A run that is cut short has no step for the answer.
        let events = self.log.len() as u64;
        if self.pending.is_empty() { events } else { events - 1 }
    }

    fn result(&self) -> Option<i64> {
        self.pending.is_empty().then(|| self.needs[0].into())
    }

    fn memory(&self) -> usize {
        self.deepest + if self.cached { self.needs.len() } else { 0 }
    }

    fn seek(&mut self, _: &Dungeon, step: u64, budget: usize) -> bool {
        // The last event is always played forwards, which finds the room that it is about.
        let before = (step as usize).min(self.log.len() - 1);
        for _ in 0..self.played.abs_diff(before).min(budget) {
            if self.played < before {
                self.play_next();
            } else {
                self.take_back_latest();
            }
        }
        let arrived = self.played == before;
        if arrived {
            self.play_next();
            self.step = step;
        }
        arrived
    }

    fn phases(&self) -> Vec<(String, u64)> {
        let starts = [
            ("Down to the princess", 0),
            ("Return, and try the other way", self.size.last().depth() + 1),
            ("The answer", self.log.len()),
        ];
        phases(&starts, self.steps())
    }

    fn step_filling(&self, _: &Dungeon, at: Position) -> Option<u64> {
        Some(self.returned_at[self.size.index(at)].into()).filter(|&step| step > 0)
    }

    fn frame(&self, dungeon: &Dungeon) -> Frame {
        self.describe(dungeon)
    }

    fn show<'a>(&'a self, scene: &mut Scene<'a>) {
        scene.subject = Subject::Table;
        let visits = |at| self.visits[self.size.index(at)];
        scene.figures = Some(Box::new(|at| self.known(at).map(i64::from)));
        scene.figure_meaning = if self.cached { "need, in the cache" } else { "need, as last returned" };
        scene.tallies = Some(Box::new(visits));
        scene.faded = Some(Box::new(move |at| visits(at) == 0));
    }
}
