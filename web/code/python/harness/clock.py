"""Ends a learner's code when its time is up, and counts its steps. The worker's alarm arrives as SIGINT."""

from collections.abc import Iterable
from sys import monitoring
from types import CodeType, FrameType
from typing import NoReturn

from faults import FILENAME

COUNTER = 3
STOPPER = 4
JUMP = monitoring.events.JUMP
LINE = monitoring.events.LINE
START = monitoring.events.PY_START
set_local_events = monitoring.set_local_events


class TimeUp(BaseException):
    """Unwinds the learner's code."""


class Clock:
    def __init__(self) -> None:
        self.codes: list[CodeType] = []
        self.steps = 0
        self.is_up = False
        self.line: int | None = None

    def watch(self, codes: Iterable[CodeType], count_steps: bool) -> None:
        self.codes = [inner for code in codes for inner in with_nested(code)]
        self.is_up = False
        self.line = None
        if count_steps:
            for code in self.codes:
                set_local_events(COUNTER, code, JUMP | START)

    def ring(self, line: int | None) -> None:
        self.is_up = True
        self.line = line
        # From now on every line raises, so that a bare `except:` cannot carry on.
        for code in self.codes:
            set_local_events(STOPPER, code, JUMP | LINE)


def with_nested(code: CodeType) -> list[CodeType]:
    codes = [code]
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            codes += with_nested(constant)
    return codes


def on_interrupt(_signal: int, frame: FrameType | None) -> None:
    """Does nothing if only the harness is running. The alarm rings again soon."""
    while frame is not None and frame.f_code.co_filename != FILENAME:
        frame = frame.f_back
    if frame is None:
        return
    if not clock.is_up:
        clock.ring(frame.f_lineno)
    raise TimeUp


def stop(*_event: object) -> NoReturn:
    raise TimeUp


def count_call(_code: CodeType, _offset: int) -> None:
    clock.steps += 1


def count_turn(_code: CodeType, source: int, destination: int) -> None:
    if destination < source:
        clock.steps += 1


clock = Clock()
monitoring.use_tool_id(COUNTER, "steps")
monitoring.register_callback(COUNTER, START, count_call)
monitoring.register_callback(COUNTER, JUMP, count_turn)
monitoring.use_tool_id(STOPPER, "time limit")
monitoring.register_callback(STOPPER, LINE, stop)
monitoring.register_callback(STOPPER, JUMP, stop)
