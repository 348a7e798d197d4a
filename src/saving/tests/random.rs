//! Two tabs do things at random, and anything may crash or be refused between any two steps.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::browser::TABS;
use super::world::{World, flat};
use crate::Dungeon;
use crate::testing::check;

#[derive(Clone, Debug)]
enum Step {
    Edit(usize),
    Reshape(usize),
    OpenNew,
    OpenCopy,
    OpenSaved(usize),
    UndoOpen,
    Name(usize),
    Delete(usize),
    List,
    Reload,
    Crash,
    /// Into the back/forward cache, and out at the tab's next step.
    Hide,
    SetFull(bool),
    Serve,
    Deliver,
    RingTimers,
    Settle,
}

fn steps() -> impl Strategy<Value = Vec<(usize, Step)>> {
    let step = prop_oneof![
        12 => (0..40usize).prop_map(Step::Edit),
        2 => (1..40usize).prop_map(Step::Reshape),
        2 => Just(Step::OpenNew),
        1 => Just(Step::OpenCopy),
        4 => (0..9usize).prop_map(Step::OpenSaved),
        3 => Just(Step::UndoOpen),
        3 => (0..9usize).prop_map(Step::Name),
        1 => (0..9usize).prop_map(Step::Delete),
        2 => Just(Step::List),
        3 => Just(Step::Reload),
        1 => Just(Step::Crash),
        2 => Just(Step::Hide),
        3 => prop::bool::weighted(0.4).prop_map(Step::SetFull),
        12 => Just(Step::Serve),
        16 => Just(Step::Deliver),
        2 => Just(Step::RingTimers),
        5 => Just(Step::Settle),
    ];
    prop::collection::vec((0..TABS, step), 0..120)
}

/// Judges the store by what the users saw and did. Each edit writes a number that no other does.
#[derive(Default)]
struct Judge {
    edits: i32,
    /// Each dungeon that a user made, and the one that it was made from.
    parents: BTreeMap<Vec<i32>, Option<Vec<i32>>>,
    stored: BTreeMap<String, Dungeon>,
    named: BTreeSet<String>,
    /// A user has asked for these to go, and the second set have gone.
    doomed: BTreeSet<String>,
    deleted: BTreeSet<String>,
    /// Work that must be in the store in the end, unless something was deleted.
    owed: Vec<Dungeon>,
}

impl Judge {
    fn descends_from(&self, dungeon: &Dungeon, ancestor: &Dungeon) -> bool {
        let mut line =
            std::iter::successors(Some(dungeon.rooms()), |rooms| self.parents.get(*rooms)?.as_deref());
        line.any(|rooms| rooms == ancestor.rooms())
    }

    fn serve(&mut self, world: &mut World) -> bool {
        let was_served = world.browser.serve();
        let now: BTreeMap<String, Dungeon> = world
            .browser
            .ids()
            .into_iter()
            .map(|id| (id.clone(), world.browser.stored(&id).unwrap()))
            .collect();
        for (id, dungeon) in &now {
            assert!(self.parents.contains_key(dungeon.rooms()), "{id} holds rooms that nobody saw");
            assert!(!self.deleted.contains(id), "{id} came back");
            if world.browser.database.contains_key(&format!("name/{id}")) {
                self.named.insert(id.clone());
            }
        }
        for (id, before) in &self.stored {
            match now.get(id) {
                Some(after) => assert!(self.descends_from(after, before), "{id} lost work that had landed"),
                // A full store may have refused the mark that keeps it deleted.
                None if self.doomed.contains(id) => {
                    if world.browser.database.contains_key(&format!("deleted/{id}")) {
                        self.deleted.insert(id.clone());
                    }
                }
                None => {
                    assert!(!self.named.contains(id), "{id} had a name");
                    assert!(now.values().any(|other| other == before), "{id} was not a copy");
                }
            }
        }
        self.stored = now;
        was_served
    }

    fn settle(&mut self, world: &mut World) {
        while (0..TABS).any(|tab| world.deliver(tab)) || self.serve(world) {}
    }

    /// Makes a dungeon that is unlike all others.
    fn make(&mut self, world: &mut World, tab: usize, step: &Step) -> Dungeon {
        self.edits += 1;
        let mut parent = Some(world.shown(tab).rooms().to_vec());
        match *step {
            Step::Edit(row) => world.edit(tab, row, self.edits),
            Step::Reshape(rows) => world.reshape(tab, flat(rows, 2, self.edits)),
            _ => {
                parent = None;
                world.open_new(tab, flat(35, 1, self.edits));
            }
        }
        self.parents.insert(world.shown(tab).rooms().to_vec(), parent);
        world.shown(tab)
    }
}

fn play(has_locks: bool, steps: Vec<(usize, Step)>) {
    let mut world = World::new(has_locks);
    let mut judge = Judge::default();
    judge.parents.insert(world.shown(0).rooms().to_vec(), None);
    let mut made: [Vec<Dungeon>; TABS] = Default::default();
    for (tab, step) in steps {
        let ids = world.browser.ids();
        let pick = |index: usize| ids.get(index % ids.len().max(1));
        world.on(tab, |page| page.saving.show());
        match step {
            Step::SetFull(is_full) => world.browser.is_full = is_full,
            Step::Serve => _ = judge.serve(&mut world),
            Step::Deliver => _ = world.deliver(tab),
            Step::RingTimers => world.browser.ring_timers(tab),
            Step::Settle => judge.settle(&mut world),
            Step::Crash => {
                made[tab].clear();
                world.crash(tab);
            }
            Step::Reload => {
                judge.owed.append(&mut made[tab]);
                world.reload(tab);
            }
            _ if world.pages[tab].is_starting => {}
            Step::Edit(_) | Step::Reshape(_) | Step::OpenNew => {
                made[tab].push(judge.make(&mut world, tab, &step));
            }
            Step::OpenCopy => world.open_new(tab, world.shown(tab)),
            Step::UndoOpen => world.undo_open(tab),
            Step::List => world.on(tab, |page| page.saving.list()),
            Step::Hide => world.hide(tab),
            Step::OpenSaved(index) | Step::Name(index) | Step::Delete(index) => {
                let Some(id) = pick(index) else { continue };
                match step {
                    Step::OpenSaved(_) => world.open_saved(tab, id),
                    Step::Name(_) => world.on(tab, |page| page.saving.rename(id, "Kept")),
                    _ => {
                        judge.doomed.insert(id.clone());
                        world.on(tab, |page| page.saving.delete(id));
                    }
                }
            }
        }
    }

    judge.settle(&mut world);
    world.browser.is_full = false;
    judge.owed.extend(made.into_iter().flatten());
    for tab in 0..TABS {
        world.browser.ring_timers(tab);
        world.on(tab, |page| page.saving.list());
    }
    judge.settle(&mut world);
    assert!(world.browser.lasting.is_empty(), "a journal is left");
    if judge.doomed.is_empty() {
        for work in &judge.owed {
            assert!(
                judge.stored.values().any(|stored| judge.descends_from(stored, work)),
                "{work:?} was lost"
            );
        }
    }

    // Whatever went before, each tab still saves, and a reload finds its work.
    let last = [0, 1].map(|tab| judge.make(&mut world, tab, &Step::Edit(0)));
    judge.settle(&mut world);
    for tab in 0..TABS {
        world.crash(tab);
    }
    judge.settle(&mut world);
    assert_eq!([0, 1].map(|tab| world.shown(tab)), last);
}

#[test]
fn with_locks_no_work_is_lost_damaged_or_brought_back() {
    check(steps(), |steps| play(true, steps));
}

#[test]
fn without_locks_no_work_is_lost_damaged_or_brought_back() {
    check(steps(), |steps| play(false, steps));
}
