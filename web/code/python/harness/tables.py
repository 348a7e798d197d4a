"""The tables of a trace, as trace.d.ts describes them. Each knows what has been said of its entries."""

from array import array
from itertools import chain
from operator import is_
from re import compile as compile_pattern
from typing import Any

from display import is_plain, short_text
from entry import number_of

type Key = tuple[int, ...]
type Record = dict[str, Any]

LONGEST_ENTRY = 24
SEQUENCES = (list, array)
CONTAINERS = (list, array, dict)
KEY_TEXT = compile_pattern(r"[(\[]?(-?\d{1,9})(?:[^\d-]{1,3}?|-)(-?\d{1,9})[)\]]?")
GONE = object()


def key_of(raw: object) -> Key | None:
    """The whole numbers of a dictionary's key, if it is of a kind that can name a room."""
    if type(raw) is int:
        return (raw,)
    if isinstance(raw, tuple) and len(raw) == 2 and type(raw[0]) is type(raw[1]) is int:
        return tuple(raw)
    if type(raw) is str and (found := KEY_TEXT.fullmatch(raw)):
        return int(found[1]), int(found[2])
    return None


def are_same_rows(rows: list[Any], others: list[Any]) -> bool:
    """By identity, as `==` could run a learner's code, and would take `1.0` for `1`."""
    return list(map(len, rows)) == list(map(len, others)) and all(map(is_, chain(*rows), chain(*others)))


class Table:
    kind = ""

    def __init__(self, index: int, name: str, value: Any, side: int) -> None:
        self.index = index
        self.name = name
        # While it is held here, no other object can get its id.
        self.value = value
        self.side = side
        self.lengths: list[int] = []
        self.shares_rows = False
        self.said: dict[Key, str] = {}
        self.seen: dict[Key, list[Any]] = {}
        self.variable_text: str | None = None

    def covers(self, key: Key) -> bool:
        limit = self.side**2 if len(key) == 1 else self.side
        return all(-limit < index < limit for index in key)

    def say(self, key: Key, value: object, changes: list[Record]) -> None:
        text = "" if value is GONE else short_text(value, LONGEST_ENTRY)
        if text != self.said.get(key, ""):
            self.said[key] = text
            self.variable_text = None
            number = number_of(value) if is_plain(value) else None
            changes.append({"table": self.index, "key": key, "text": text, "number": number})

    def compare(self, prefix: Key, values: list[Any], touched: set[int], changes: list[Record]) -> None:
        """Says what is new in one row. `touched` has the ids of lists that may have changed in place."""
        before = self.seen.get(prefix, [])
        is_same = len(values) == len(before) and all(map(is_, values, before))
        if is_same and (not touched or touched.isdisjoint(map(id, values))):
            return
        for index, value in enumerate(values):
            if index >= len(before) or value is not before[index] or id(value) in touched:
                self.say((*prefix, index), value, changes)
        for index in range(len(values), len(before)):
            self.say((*prefix, index), GONE, changes)
        self.seen[prefix] = values


class Row(Table):
    kind = "row"

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.lengths = [len(self.value)]

    def refresh(self, touched: set[int], changes: list[Record]) -> None:
        self.compare((), list(self.value[: self.side**2]), touched, changes)


class Grid(Table):
    kind = "grid"

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.lengths = [len(self.value), max(len(row) for row in self.value if isinstance(row, SEQUENCES))]
        self.rows: list[Any] = []
        self.row_numbers: dict[int, int] = {}
        self.corner: list[Any] = []
        self.find_rows()

    def find_rows(self) -> None:
        self.rows = self.value[:]
        numbered = [(id(row), number) for number, row in enumerate(self.rows) if isinstance(row, SEQUENCES)]
        self.row_numbers = dict(reversed(numbered))
        self.shares_rows |= len(self.row_numbers) < len(numbered)

    def refresh(self, touched: set[int], changes: list[Record]) -> None:
        side = self.side
        rows = self.value[:side]
        has_same_rows = len(self.value) == len(self.rows) and all(map(is_, rows, self.rows))
        if id(self.value) in touched or not has_same_rows:
            self.find_rows()
        others = touched.difference(self.row_numbers)
        corner = [row[:side] if isinstance(row, SEQUENCES) else [] for row in rows]
        before, self.corner = self.corner, corner
        if not others and are_same_rows(corner, before):
            return
        for number, row in enumerate(corner):
            self.compare((number,), list(row), others, changes)
        for number in range(len(rows), len(self.seen)):
            self.compare((number,), [], others, changes)


class Map(Table):
    kind = "map"

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.size = 0
        self.known: set[Any] = set()
        self.keys: dict[Any, Key] = {}
        self.values: dict[Any, Any] = {}

    def refresh(self, touched: set[int], changes: list[Record]) -> None:
        entries = self.value
        if len(entries) != self.size or not self.values.keys() <= dict.keys(entries):
            self.size = len(entries)
            new = dict.keys(entries) - self.known
            self.known |= new
            covered = [(raw, key) for raw in new if (key := key_of(raw)) and self.covers(key)]
            self.keys.update(sorted(covered, key=lambda pair: pair[1]))
        for raw, key in self.keys.items():
            value = dict.get(entries, raw, GONE)
            if value is not self.values.get(raw, GONE) or id(value) in touched:
                self.say(key, value, changes)
                self.values[raw] = value
                if value is GONE:
                    del self.values[raw]


class Calls(Table):
    kind = "calls"


class Tables:
    def __init__(self, side: int) -> None:
        self.side = side
        self.all: list[Table] = []
        self.by_id: dict[int, Table] = {}
        self.grids: list[Grid] = []

    def add(self, kind: type[Table], name: str, value: object) -> Table:
        table = self.by_id[id(value)] = kind(len(self.all), name, value, self.side)
        self.all.append(table)
        if kind is Grid:
            self.grids.append(table)
        return table

    def grid_with(self, row: object) -> Grid | None:
        for grid in self.grids:
            if id(row) in grid.row_numbers:
                return grid
        return None

    def holds_rows(self, value: object) -> bool:
        """A list that is filled with rows one at a time gets its first at one of its ends."""
        if not isinstance(value, list) or not value:
            return False
        return any(isinstance(item, SEQUENCES) for item in value[:1] + value[-2:])

    def find(self, named: list[tuple[str, Any]]) -> list[Table]:
        """The tables among these containers. Grids go first, so that their rows are known as theirs."""
        for name, value in named:
            if type(self.by_id.get(id(value))) is not Grid and self.holds_rows(value):
                self.add(Grid, name, value)
        found = []
        for name, value in named:
            table = self.by_id.get(id(value)) or self.flat_table(name, value) or self.grid_with(value)
            if table:
                found.append(table)
        return found

    def flat_table(self, name: str, value: Any) -> Table | None:
        if isinstance(value, dict):
            return self.add(Map, name, value) if not value or key_of(next(iter(value))) else None
        # An empty list may yet become either a row or a grid.
        return self.add(Row, name, value) if value and not self.grid_with(value) else None

    def calls_of(self, code: Any) -> Table:
        return self.by_id.get(id(code)) or self.add(Calls, f"{code.co_name}()", code)

    def locate(self, container: Any, index: Any, parent: tuple[Any, int] | None) -> tuple[Table, Key] | None:
        """`parent` is the list and the index by which the code last got `container`."""
        table = self.by_id.get(id(container))
        if type(table) is Calls:
            return table, index
        if type(table) is Map:
            key = key_of(index)
            return (table, key) if key else None
        if type(table) is Grid or isinstance(container, dict):
            return None
        if parent and type(grid := self.by_id.get(id(parent[0]))) is Grid:
            return grid, (parent[1], index)
        if grid := self.grid_with(container):
            return grid, (grid.row_numbers[id(container)], index)
        return (table, (index,)) if table else None
