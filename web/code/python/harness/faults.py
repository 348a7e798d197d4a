"""Describes what went wrong in the terms of `Fault` in protocol.d.ts."""

from collections.abc import Sequence
from typing import TypedDict

FILENAME = "solution.py"
LONGEST_MESSAGE = 500
PYTHON_2_NAMES = {"xrange", "raw_input", "unicode", "long", "maxint", "iteritems", "itervalues", "has_key"}


class Fault(TypedDict):
    name: str
    message: str
    line: int | None


class Unsupported(BaseException):
    """The code has used what this runner lacks. An `except Exception` must not hide that."""


class NoEntry(Exception):
    """The function to call is not defined."""


def innermost_line(error: BaseException) -> int | None:
    innermost = None
    step = error.__traceback__
    while step is not None:
        if step.tb_frame.f_code.co_filename == FILENAME:
            innermost = step
        step = step.tb_next
    return None if innermost is None else innermost.tb_lineno


def message_of(error: BaseException) -> str:
    try:
        return str(error)[:LONGEST_MESSAGE]
    except BaseException:
        return ""


def compile_fault(error: Exception) -> Fault:
    if isinstance(error, SyntaxError):
        return Fault(name="CompileError", message=error.msg, line=error.lineno or None)
    return Fault(name="CompileError", message=message_of(error), line=None)


def fault_of(error: BaseException, missing_stars: Sequence[str]) -> Fault:
    """`missing_stars` are the missing modules of `from … import *`, which might have had any name."""
    name = type(error).__name__
    message = message_of(error)
    if isinstance(error, RecursionError):
        name = "StackOverflow"
    elif isinstance(error, MemoryError):
        name = "OutOfMemory"
    elif isinstance(error, EOFError):
        name = "EndOfInput"
    elif isinstance(error, ModuleNotFoundError) and error.name:
        name, message = "Unsupported", error.name
    elif type(error) in (NameError, AttributeError) and error.name in PYTHON_2_NAMES:
        name, message = "Unsupported", "Python 2"
    elif type(error) is NameError and missing_stars:
        name, message = "Unsupported", missing_stars[0]
    return Fault(name=name, message=message, line=innermost_line(error))


def release(error: BaseException | None) -> None:
    """Frees a traceback one frame at a time. Python would recurse, and overflow the browser's stack."""
    steps = []
    while error is not None and error.__traceback__ is not None:
        step = error.__traceback__
        error.__traceback__ = None
        while step is not None:
            steps.append(step)
            step = step.tb_next
        error = error.__context__
    for step in steps:
        step.tb_next = None
    # Each frame holds its caller, so the innermost goes first.
    while steps:
        step = steps.pop()
