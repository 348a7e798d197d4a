"""Calls a learner's function on a dungeon, and describes what it gives."""

from collections.abc import Callable
from math import isfinite
from numbers import Number
from types import FunctionType
from typing import Any

from faults import NoEntry
from judge import NAMES

LONGEST_TEXT = 200


def read_grid(rooms_text: str, columns: int) -> list[list[int]]:
    rooms = list(map(int, rooms_text.split(",")))
    return [rooms[start : start + columns] for start in range(0, len(rooms), columns)]


def arguments_for(roles: list[str], grid: list[list[int]]) -> list[Any]:
    rows, columns = len(grid), len(grid[0])
    values = {"grid": grid, "rows": rows, "columns": columns, "row-lengths": [columns] * rows}
    return [values[role] for role in roles]


def find(namespace: dict[str, Any], owner: str | None, name: str) -> Callable[[], Any]:
    """Gives what makes the function ready for one call: a method gets a new instance each time."""
    root = owner or name
    if root not in namespace or namespace[root] is NAMES.get(root):
        raise NoEntry(root)
    found = namespace[root]

    if owner is None:
        if isinstance(found, FunctionType) and found.__code__.co_varnames[:1] == ("self",):
            # Methods that were pasted without their class.
            methods = {key: value for key, value in namespace.items() if isinstance(value, FunctionType)}
            return find({"Solution": type("Solution", (), methods)}, "Solution", name)
        if not callable(found):
            raise NoEntry(name)
        return lambda: found

    if not hasattr(found, name):
        raise NoEntry(name)
    if not isinstance(found, type) or isinstance(vars(found).get(name), (staticmethod, classmethod)):
        return lambda: getattr(found, name)
    return lambda: getattr(found(), name)


def number_of(value: object) -> float | None:
    if isinstance(value, bool) or not isinstance(value, Number):
        return None
    try:
        number = float(value)
    except (OverflowError, TypeError, ValueError):
        return None
    return number if isfinite(number) else None


def text_of(value: object) -> str:
    try:
        text = repr(value)
    except Exception:
        text = f"<{type(value).__name__}>"
    return text if len(text) <= LONGEST_TEXT else text[: LONGEST_TEXT - 1] + "…"


def returned(value: object) -> dict[str, Any]:
    return {"kind": "returned", "text": text_of(value), "number": number_of(value)}
