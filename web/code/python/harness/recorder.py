"""Records the steps of a trace. The probes in a learner's code call it."""

from json import dumps
from sys import _getframe, getrecursionlimit, setrecursionlimit
from types import BuiltinMethodType, FrameType, MethodType, ModuleType
from typing import Any

from accesses import Access, Accesses, Watched, key_inside, key_outside, learners_function
from clock import TimeUp, clock
from display import short_text
from faults import innermost_line
from judge import NAMES
from probes import Probes
from tables import CONTAINERS, GONE, Calls, Key, Record, Tables

LONGEST_VARIABLE = 40
SPARE_FRAMES = 100


class Activation(Accesses):
    """A call that is under way, or the top level, which has no frame here."""

    def __init__(self, frame: FrameType | None) -> None:
        super().__init__()
        self.frame = frame
        self.key: Key | None = None
        self.names: dict[str, None] = {}
        self.results: list[tuple[Calls, Key, object]] = []


class Recorder:
    def __init__(self, probes: Probes, most_steps: int, longest_side: int) -> None:
        self.probes = probes
        self.most_steps = most_steps
        self.tables = Tables(longest_side)
        self.steps: list[Record] = []
        self.stack = [Activation(None)]
        self.parents: dict[int, tuple[Any, int]] = {}
        # The ids of containers that may have changed since the last step.
        self.touched: set[int] = set()
        self.namespace: dict[str, Any] = {}
        self.input: object = None
        self.last_error: BaseException | None = None
        self.is_on = False
        self.is_cut = False

    def start(self, namespace: dict[str, Any], grid: object) -> None:
        self.namespace = namespace
        self.input = grid
        self.is_on = True

    def finish(self) -> str:
        self.is_on = False
        tables = [
            {
                "name": table.name,
                "kind": table.kind,
                "lengths": table.lengths,
                "isInput": table.value is self.input,
                "sharesRows": table.shares_rows,
            }
            for table in self.tables.all
        ]
        return dumps({"tables": tables, "steps": self.steps, "isCut": self.is_cut}, check_circular=False)

    def indexed(self, value: Any) -> Any:
        if self.is_on and isinstance(value, CONTAINERS):
            return Watched(value, self.stack[-1], self.parents, self.touched)
        return value

    def called(self, callee: Any) -> Any:
        if not self.is_on:
            return callee
        if type(callee) is BuiltinMethodType and isinstance(callee.__self__, CONTAINERS):
            return self.indexed(callee.__self__).method(callee)
        # A call of a bound method with `*` would recurse on the browser's small stack.
        plain, bound = (callee.__func__, (callee.__self__,)) if type(callee) is MethodType else (callee, ())
        function = learners_function(plain)
        if function is None:
            return callee
        caller = self.stack[-1]

        def call(*arguments: Any, **keywords: Any) -> Any:
            arguments = bound + arguments
            result = plain(*arguments, **keywords)
            key = key_outside(function, arguments, keywords)
            caller.results.append((self.tables.calls_of(function.__code__), key, result))
            caller.reads.append((function.__code__, key, None))
            return result

        return call

    def entered(self) -> Recorder:
        return self

    def __enter__(self) -> None:
        activation = Activation(_getframe(1))
        if self.is_on:
            variables = dict(activation.frame.f_locals)
            if self.probes.is_program or len(self.stack) > 1:
                activation.key = key_inside(activation.frame.f_code, variables)
            else:
                # The first statement may give the dungeon's name to something else.
                self.touched.update(id(table.value) for table in self.tables.find(self.containers(variables)))
        self.stack.append(activation)

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        try:
            if error is not None:
                self.failed(error)
        finally:
            self.stack.pop()

    def failed(self, error: BaseException) -> None:
        """Only the innermost statement gets a step."""
        if error is self.last_error or clock.is_up:
            return
        self.last_error = error
        limit = getrecursionlimit()
        setrecursionlimit(limit + SPARE_FRAMES)
        if line := innermost_line(error):
            self.step(self.probes.statement_starts.get(line, line))
        setrecursionlimit(limit)

    def tested(self, line: int, condition: object) -> bool:
        truth = bool(condition)
        self.step(line)
        return truth

    def returning(self, line: int, result: Any) -> Any:
        activation = self.stack[-1]
        if self.is_on and activation.key is not None:
            code = activation.frame.f_code
            activation.results.append((self.tables.calls_of(code), activation.key, result))
            activation.writes.append((code, activation.key, None))
        self.step(line)
        return result

    def step(self, line: int) -> None:
        if not self.is_on or clock.is_up:
            return
        if len(self.steps) >= self.most_steps:
            self.is_cut = True
            clock.ring(line)
            raise TimeUp
        # Looking at a value may run a method of the learner's, such as `__hash__`.
        self.is_on = False
        try:
            self.steps.append(self.describe(line, self.stack[-1]))
        finally:
            self.is_on = True

    def describe(self, line: int, activation: Activation) -> Record:
        variables = dict(activation.frame.f_locals) if activation.frame else self.own_globals()
        visible = self.tables.find(self.containers(variables))
        reads = self.places(activation.reads)
        writes = self.places(activation.writes)

        # A table that is out of sight and was not touched cannot have changed.
        tables = {table.index: table for table in visible}
        tables |= {place["table"]: self.tables.all[place["table"]] for place in writes}
        for identity in self.touched:
            if table := self.tables.by_id.get(identity):
                table.variable_text = None
                tables[table.index] = table
        changes: list[Record] = []
        for index in sorted(tables):
            if type(tables[index]) is not Calls:
                tables[index].refresh(self.touched, changes)
        for table, key, result in activation.results:
            if table.covers(key):
                table.say(key, result, changes)
        for pending in (activation.reads, activation.writes, activation.results, self.touched):
            pending.clear()
        return {
            "line": line,
            "depth": len(self.stack) - 1,
            "variables": self.shown(activation, variables),
            "reads": reads,
            "writes": writes,
            "changes": changes,
        }

    def own_globals(self) -> dict[str, Any]:
        values = {name: self.namespace[name] for name in self.probes.assigned_names if name in self.namespace}
        return {name: value for name, value in values.items() if value is not NAMES.get(name, GONE)}

    def containers(self, variables: dict[str, Any]) -> list[tuple[str, Any]]:
        named = [*variables.items(), *self.own_globals().items()]
        if "self" in variables:
            for holder in (variables["self"], type(variables["self"])):
                if type(holder).__dictoffset__:
                    attributes = vars(holder).items()
                    named += [(f"self.{name}", value) for name, value in attributes if name[:2] != "__"]
        return [(name, value) for name, value in named if isinstance(value, CONTAINERS)]

    def places(self, accesses: list[Access]) -> list[Record]:
        found = dict.fromkeys(filter(None, [self.tables.locate(*access) for access in accesses]))
        return [{"table": table.index, "key": key} for table, key in found if table.covers(key)]

    def shown(self, activation: Activation, variables: dict[str, Any]) -> list[Record]:
        borrowed = activation.frame.f_code.co_freevars if activation.frame else ()
        activation.names |= dict.fromkeys(variables)
        shown = []
        for name in activation.names:
            if name not in variables or name in borrowed or name == "self":
                continue
            value = variables[name]
            if callable(value) or isinstance(value, ModuleType):
                continue
            if table := self.tables.by_id.get(id(value)):
                text = table.variable_text = table.variable_text or short_text(value, LONGEST_VARIABLE)
            else:
                text = short_text(value, LONGEST_VARIABLE)
            shown.append({"name": name, "text": text})
        return shown
