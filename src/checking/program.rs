//! A learner's source with the way to call it, and running it on dungeons.

use std::rc::Rc;

use super::faults;
use super::judge_io::Form;
use super::runner::{Call, Ending, Fault, Halt, Inputs, Options, Reply, Request, Runner};
use crate::Dungeon;
use crate::dungeon::Problem;
use crate::source::{Entry, Language};

/// More than this in one request would hold the page while it is sent and read.
const MOST_DUNGEONS: usize = 400;
const MOST_ROOMS: usize = 40_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Program {
    pub language: Language,
    pub source: Rc<str>,
    pub entry: Entry,
    /// How a whole program reads and prints.
    pub form: Form,
    pub problem: Problem,
}

/// Why the code gave no results.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum NotRun {
    Halted(Halt),
    /// It does not compile or load, or it needs something that is not here.
    Refused(Fault),
}

impl From<Halt> for NotRun {
    fn from(halt: Halt) -> Self {
        Self::Halted(halt)
    }
}

impl Program {
    pub fn new(language: Language, source: Rc<str>, entry: Entry) -> Self {
        Self { language, source, entry, form: Form::default(), problem: Problem::Dungeon }
    }

    pub(super) fn inputs(&self, dungeons: &[Dungeon]) -> Inputs {
        match self.entry {
            Entry::Function(_) => Inputs::Dungeons(dungeons.to_vec()),
            Entry::Program => {
                Inputs::Texts(dungeons.iter().map(|dungeon| self.form.input.write(dungeon)).collect())
            }
        }
    }

    pub(super) fn request(&self, dungeons: &[Dungeon], options: Options) -> Request {
        let inputs = self.inputs(dungeons);
        Request {
            language: self.language,
            source: self.source.clone(),
            entry: self.entry.clone(),
            inputs,
            options,
        }
    }

    /// A whole program's result is what it printed.
    pub(super) fn calls_in(&self, reply: Reply) -> Result<Vec<Call>, NotRun> {
        let mut calls = match reply {
            Reply::Ran(calls) => calls,
            Reply::Refused(fault) => return Err(NotRun::Refused(fault)),
        };
        for call in &mut calls {
            match &mut call.ending {
                Ending::Returned(value) if self.entry == Entry::Program => {
                    *value = self.form.output.read(&call.printed);
                }
                Ending::Crashed(fault) if faults::lacking(fault, self.language).is_some() => {
                    return Err(NotRun::Refused(fault.clone()));
                }
                _ => {}
            }
        }
        Ok(calls)
    }

    /// One request: the calls for the first dungeon, and for as many more as the runner got to.
    pub(super) async fn run_some(
        &self,
        runner: &mut impl Runner,
        dungeons: &[Dungeon],
        options: Options,
    ) -> Result<Vec<Call>, NotRun> {
        let mut rooms = 0;
        let fitting = dungeons.iter().take(MOST_DUNGEONS).take_while(|dungeon| {
            rooms += dungeon.rooms().len();
            rooms <= MOST_ROOMS
        });
        let batch = &dungeons[..fitting.count().max(1)];
        let reply = runner.run(vec![self.request(batch, options)]).await?.pop();
        let calls = reply.map_or(Ok(Vec::new()), |reply| self.calls_in(reply))?;
        if calls.is_empty() || calls.len() > batch.len() {
            return Err(Halt::Broken("The runner's reply did not fit the request.".into()).into());
        }
        Ok(calls)
    }

    /// A call for each dungeon, up to the first that runs out of time.
    pub(super) async fn run_all(
        &self,
        runner: &mut impl Runner,
        dungeons: &[Dungeon],
        options: Options,
    ) -> Result<Vec<Call>, NotRun> {
        let mut calls: Vec<Call> = Vec::new();
        while calls.len() < dungeons.len() && !calls.last().is_some_and(|call| call.ending.is_timeout()) {
            calls.extend(self.run_some(runner, &dungeons[calls.len()..], options).await?);
        }
        Ok(calls)
    }

    /// One call on a fresh load, with what it printed.
    pub async fn run_on(
        &self,
        runner: &mut impl Runner,
        dungeon: &Dungeon,
        limit_ms: u32,
    ) -> Result<Call, NotRun> {
        let options = Options { keep_printed: true, ..Options::alone(limit_ms) };
        Ok(self.run_some(runner, std::slice::from_ref(dungeon), options).await?.remove(0))
    }
}
