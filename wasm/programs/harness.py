"""Runs a user's Python. `call` takes a request as JSON and gives the reply: see python.ts, and Instructions in program.ts."""

import inspect
import io
import json
import linecache
import sys
import traceback
from types import CodeType, ModuleType, SimpleNamespace

FILE = "program.py"


class Refusal(Exception):
    """The other side would not take what it was given."""


def frozen(value):
    return tuple(map(frozen, value)) if isinstance(value, (list, tuple)) else value


def plain(value):
    """What JSON can hold of a value: a node's state or coordinates, a number, or a sequence."""
    names = ("state", "position", "pos", "cell", "x", "y", "row", "col", "column", "r", "c", "path")
    fields = {name: getattr(value, name) for name in names if hasattr(value, name)}
    if fields:
        return fields
    if hasattr(value, "__iter__"):
        return list(value)
    return float(value) if hasattr(value, "__float__") else repr(value)


def names_in(code):
    inner = (name for constant in code.co_consts if isinstance(constant, CodeType) for name in names_in(constant))
    return [*code.co_names, *inner]


def functions_of(module):
    for name, value in list(vars(module).items()):
        # A search may come from a file beside the program.
        if not callable(value) or (getattr(value, "__module__", None) != "program" and name != "search"):
            continue
        if inspect.isfunction(inspect.unwrap(value)):
            yield name, value
        elif inspect.isclass(value) and value.__init__ is object.__init__ and value.__new__ is object.__new__:
            for method, function in vars(value).items():
                if inspect.isfunction(function) and not inspect.isabstract(value) and not method.startswith("_"):
                    yield f"{name}.{method}", getattr(value(), method)


def described(name, function):
    parameters = inspect.signature(function).parameters.values()
    required = [each.name for each in parameters if each.default is each.empty and each.kind <= each.POSITIONAL_OR_KEYWORD]
    return {"name": name, "parameters": required, "mentions": names_in(inspect.unwrap(function).__code__)}


class Problem:
    """The states that the other side has sent, by their numbers there."""

    def __init__(self, ask):
        self.ask = ask
        self.numbers, self.moves = {}, {}
        self.states, self.goals, self.estimates = [], [], []

    def fetch(self, *request):
        reply = self.ask(*request)
        states, goals, estimates = reply["states"]
        is_flat = states and not isinstance(states[0][0], list)
        fresh = list(map(tuple, states)) if is_flat else [tuple(map(tuple, state)) for state in states]
        self.numbers.update(zip(fresh, range(len(self.states), len(self.states) + len(fresh))))
        self.states += fresh
        self.goals += goals
        self.estimates += estimates
        return reply["value"]

    def number_of(self, state):
        try:
            return self.numbers[state]
        except (KeyError, TypeError):
            return self.fetch("find", state)

    def for_search(self, start, log, limit):
        number_of, moves, state_at = self.number_of, self.moves, self.states.__getitem__

        def successors(state):
            number = number_of(state)
            if len(log) >= limit["most"]:
                raise Refusal(limit["words"])
            log.append(number)
            if number not in moves:
                moves.update((each[0], each) for each in self.fetch("expand", number, len(log)))
            _, ends, costs = moves[number]
            return list(zip(map(state_at, ends), costs))

        return SimpleNamespace(
            start=frozen(start),
            successors=successors,
            is_goal=lambda state: self.goals[number_of(state)],
            estimate=lambda state: self.estimates[number_of(state)],
        )


def watched(rows, read, most_reads):
    """A grid that notes the cells that are looked at. It can be indexed and measured as a NumPy array is, too."""
    reads = 0

    class Row(list):
        def __getitem__(self, x):
            nonlocal reads
            cell = super().__getitem__(x)
            reads += 1
            if most_reads and reads > most_reads:
                raise Refusal("The program does not end.")
            if isinstance(x, int):
                read[x % len(self), self.y] = None
            return cell

    class Grid(list):
        shape = (len(rows), len(rows[0]))

        def __getitem__(self, at):
            return self[at[0]][at[1]] if isinstance(at, tuple) else super().__getitem__(at)

    grid = Grid(map(Row, rows))
    for y, row in enumerate(grid):
        row.y = y
    return grid


class Run:
    """A method for each type of instruction."""

    def __init__(self, ask, path):
        self.problem = Problem(ask)
        self.path = path
        self.functions = {}

    def load(self, source, **_):
        linecache.cache[FILE] = (len(source), None, source.splitlines(True), FILE)
        # Dataclasses and type hints look their module up by its name.
        module = sys.modules["program"] = ModuleType("program")
        module.__file__ = self.path
        exec(compile(source, FILE, "exec"), vars(module))
        self.functions = dict(functions_of(module))
        return [described(name, function) for name, function in self.functions.items()]

    def search(self, name, limit, start=None, data=None, estimates=None, width=0, **_):
        log = []
        problem = self.problem.for_search(start, log, limit) if data is None else SimpleNamespace(**data)
        if estimates:
            problem.estimate = lambda state: estimates[state[1] * width + state[0]]
        return {"returned": self.functions[name](problem), "log": log}

    def table(self, name, width, height, goals, **_):
        cells = ((x, y) for y in range(height) for x in range(width))
        return [min(float(self.functions[name](cell, tuple(goal))) for goal in goals) for cell in cells]

    def call(self, name, values, sizes, mostReads=None, **_):
        read, variables = {}, vars(sys.modules["program"])
        variables.update({each: size for each, size in sizes.items() if isinstance(variables.get(each), int)})

        def made(grid=None, point=None, isList=False, number=None):
            if grid:
                return watched(grid, read, mostReads)
            return number if point is None else point if isList else tuple(point)

        return {"returned": self.functions[name](*(made(**value) for value in values)), "read": list(read)}


def failure(error):
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE]
    is_syntax = isinstance(error, SyntaxError) and error.filename == FILE
    name = "" if isinstance(error, Refusal) else type(error).__name__ + ": "
    message = name + (error.msg if is_syntax else str(error))
    return {"error": message, "line": error.lineno if is_syntax else lines[-1] if lines else None}


def main(call, path=FILE):
    def ask(*request):
        reply = json.loads(call(json.dumps(request, default=plain)))
        if "refusal" in reply:
            raise Refusal(reply["refusal"])
        return reply

    run, reply, recursion_limit = Run(ask, path), None, sys.getrecursionlimit()
    streams = sys.stdout, sys.stderr
    while instruction := ask("next", reply)["value"]:
        sys.stdout, sys.stderr = (io.StringIO(), io.StringIO()) if instruction.get("isQuiet") else streams
        try:
            value = json.dumps(getattr(run, instruction["type"])(**instruction), default=plain, skipkeys=True)
            # JSON has no infinity, which is a usual way to say that there is no path.
            reply = {"value": json.loads(value, parse_constant=lambda _: None)}
        except BaseException as error:
            reply = failure(error)
    sys.stdout, sys.stderr = streams
    sys.stdout.flush()
    sys.setrecursionlimit(recursion_limit)
