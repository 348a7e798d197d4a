"""What stands between a learner's code and its lists, dictionaries and functions, to note each use."""

from collections.abc import Callable, Iterable
from types import CodeType, FunctionType
from typing import Any

from faults import FILENAME
from tables import SEQUENCES, Key

# A container, an index or key, and the list and index by which the code last got the container.
type Access = tuple[Any, Any, tuple[Any, int] | None]

MOST_WRAPPERS = 5
# Importing these from `inspect` would slow the start.
CO_VARARGS = 0x04
CO_GENERATOR = 0x20
CO_COROUTINE = 0x80


class Accesses:
    """Those of a statement that has not yet finished."""

    def __init__(self) -> None:
        self.reads: list[Access] = []
        self.writes: list[Access] = []


class Watched:
    """Takes the place of a list or a dictionary for one subscript or one call of a method."""

    def __init__(
        self, container: Any, accesses: Accesses, parents: dict[int, Any], touched: set[int]
    ) -> None:
        self.container = container
        self.accesses = accesses
        self.parents = parents
        self.touched = touched
        self.parent = parents.get(id(container))
        if self.parent:
            grid, number = self.parent
            if number >= len(grid) or grid[number] is not container:
                self.parent = None

    def note(self, into: list[Access], index: Any) -> None:
        if isinstance(self.container, dict):
            into.append((self.container, index, None))
        elif isinstance(index, int):
            into.append((self.container, index % len(self.container), self.parent))

    def __getitem__(self, index: Any) -> Any:
        container = self.container
        value = container[index]
        if isinstance(value, SEQUENCES) and type(container) is list and type(index) is int:
            # Rows may be one shared list, so only this tells which of them the code named.
            self.parents[id(value)] = container, index % len(container)
        self.note(self.accesses.reads, index)
        return value

    def __setitem__(self, index: Any, value: Any) -> None:
        self.container[index] = value
        self.touched.add(id(self.container))
        if type(index) is slice and isinstance(self.container, SEQUENCES):
            if isinstance(value, (*SEQUENCES, tuple)):
                for each in range(*index.indices(len(self.container)))[: len(value)]:
                    self.note(self.accesses.writes, each)
        else:
            self.note(self.accesses.writes, index)

    def __delitem__(self, index: Any) -> None:
        del self.container[index]
        self.touched.add(id(self.container))

    def method(self, method: Any) -> Callable[..., Any]:
        def call(*arguments: Any, **keywords: Any) -> Any:
            size = len(self.container)
            result = method(*arguments, **keywords)
            self.touched.add(id(self.container))
            name = method.__name__
            if name == "append":
                self.note(self.accesses.writes, size)
            elif name == "setdefault" and len(self.container) > size:
                self.note(self.accesses.writes, arguments[0])
            elif name in ("get", "setdefault"):
                self.note(self.accesses.reads, arguments[0])
            return result

        return call


def learners_function(function: object) -> FunctionType | None:
    """Looks through wrappers such as that of `@cache`."""
    for _ in range(MOST_WRAPPERS):
        if type(function) is not FunctionType:
            return None
        if function.__code__.co_filename == FILENAME:
            return None if function.__code__.co_flags & (CO_GENERATOR | CO_COROUTINE) else function
        function = getattr(function, "__wrapped__", None)
    return None


def whole_numbers(values: Iterable[object]) -> Key:
    """Those of a tuple count too, for `go((i, j))` and `*arguments`."""
    numbers = []
    for value in values:
        if type(value) is int:
            numbers.append(value)
        elif isinstance(value, tuple):
            numbers += [item for item in value if type(item) is int]
    return tuple(numbers)


def key_inside(code: CodeType, variables: dict[str, Any]) -> Key:
    """The key of a call, from the variables that it starts with."""
    names = code.co_varnames[: code.co_argcount]
    values = [variables[name] for name in names]
    if code.co_flags & CO_VARARGS:
        values += variables[code.co_varnames[code.co_argcount + code.co_kwonlyargcount]]
    return whole_numbers(values)


def key_outside(function: FunctionType, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Key:
    """The same key from the caller's side, as a cache may answer without running the function."""
    code = function.__code__
    names = code.co_varnames[: code.co_argcount]
    named = dict(zip(reversed(names), reversed(function.__defaults__ or ()))) | keywords
    return whole_numbers([*arguments, *(named.get(name) for name in names[len(arguments) :])])
