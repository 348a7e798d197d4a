//! A runner that calls a Rust function in place of the learner's code.

use std::task::{Context, Poll, Waker};

use crate::Dungeon;
use crate::checking::record::Record;
use crate::checking::runner::{
    Call, Ending, Fault, Halt, Inputs, Progress, Reply, Request, Runner, Runtime, TraceRequest, Value,
};
use crate::source::Language;

/// Like a real runner, it ends a request early now and then.
const MOST_CALLS: usize = 150;

/// It is given the dungeon, and those of the earlier calls since the source was loaded.
type Function = Box<dyn Fn(&Dungeon, &[Dungeon]) -> Ending>;
/// What it prints for an input, or `None` if it cannot read it.
type WholeProgram = Box<dyn Fn(&str) -> Option<String>>;

pub struct StandIn {
    function: Function,
    program: WholeProgram,
    pub tracing: Box<dyn Fn(&Dungeon) -> Record>,
    pub runtime: Runtime,
    pub requests: usize,
}

pub fn gives(number: i64) -> Ending {
    Ending::Returned(Value { text: number.to_string(), number: Some(number) })
}

/// A stand-in never waits.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    match std::pin::pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(outcome) => outcome,
        Poll::Pending => panic!("the checker waited for something other than its runner"),
    }
}

impl StandIn {
    pub fn new(function: impl Fn(&Dungeon, &[Dungeon]) -> Ending + 'static) -> Self {
        Self {
            function: Box::new(function),
            program: Box::new(|_| None),
            tracing: Box::new(|_| Record::default()),
            runtime: Runtime::Stored,
            requests: 0,
        }
    }

    pub fn of_program(program: impl Fn(&str) -> Option<String> + 'static) -> Self {
        Self { program: Box::new(program), ..Self::new(|_, _| unreachable!()) }
    }

    fn call(&self, request: &Request, index: usize) -> Option<Call> {
        let call = |ending, steps, printed| Call { ending, ms: Some(0.1), steps, printed };
        Some(match &request.inputs {
            Inputs::Dungeons(dungeons) => {
                let dungeon = dungeons.get(index)?;
                let earlier = if request.options.isolated { &[] } else { &dungeons[..index] };
                let steps = request.options.count_steps.then_some(dungeon.rooms().len() as u64);
                call((self.function)(dungeon, earlier), steps, String::new())
            }
            Inputs::Texts(texts) => {
                let printed = (self.program)(texts.get(index)?);
                let ending = match printed {
                    Some(_) => Ending::Returned(Value::new(String::new(), None)),
                    None => Ending::Crashed(Fault {
                        name: "EndOfInput".into(),
                        message: String::new(),
                        line: None,
                    }),
                };
                call(ending, None, printed.unwrap_or_default())
            }
        })
    }

    fn reply(&self, request: &Request) -> Reply {
        let mut calls: Vec<Call> = (0..MOST_CALLS).map_while(|index| self.call(request, index)).collect();
        if let Some(timeout) = calls.iter().position(|call| call.ending.is_timeout()) {
            calls.truncate(timeout + 1);
        }
        Reply::Ran(calls)
    }
}

impl Runner for StandIn {
    async fn describe(&mut self, _: Language) -> Runtime {
        self.runtime
    }

    async fn run(&mut self, requests: Vec<Request>) -> Result<Vec<Reply>, Halt> {
        self.requests += requests.len();
        Ok(requests.iter().map(|request| self.reply(request)).collect())
    }

    async fn trace(&mut self, request: TraceRequest) -> Result<Result<Record, Fault>, Halt> {
        let Inputs::Dungeons(dungeons) = request.input else { unreachable!() };
        Ok(Ok((self.tracing)(&dungeons[0])))
    }

    fn report(&mut self, _: Progress) {}
}
