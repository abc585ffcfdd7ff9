"""Runs a user's puzzle(grid). `answer` takes a request as JSON and gives the reply: see python-rules.ts."""

import json
import linecache
import re
import sys
import traceback
from itertools import islice
from types import ModuleType

RULES = "rules.py"
MAX_MOVES = 1_000_000
PARTS = ("start", "successors", "is_goal", "estimate", "cell", "draw")


class BadRules(Exception):
    """Its message needs no name before it."""


class Grid:
    def __init__(self, cells):
        self._cells = cells
        self.rows = ["".join(row) for row in cells]
        self.width, self.height = max(map(len, cells), default=0), len(cells)
        self.missing = None

    def at(self, x, y):
        return self._cells[y][x] if 0 <= y < self.height and 0 <= x < len(self._cells[y]) else None

    def find_all(self, symbol):
        return [(x, y) for y, row in enumerate(self._cells) for x, each in enumerate(row) if each == str(symbol)]

    def find(self, symbol):
        for y, row in enumerate(self._cells):
            if str(symbol) in row:
                return row.index(str(symbol)), y
        self.missing = str(symbol)
        return None

    findAll = find_all


def attempt(function, *values):
    try:
        return [function(*values)]
    except BaseException as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == RULES]
        if isinstance(error, SyntaxError) and error.filename == RULES:
            return [None, f"SyntaxError: {error.msg}", error.lineno]
        name = "" if isinstance(error, BadRules) else f"{type(error).__name__}: "
        return [None, name + str(error), lines[-1] if lines else None]


def state_of(value):
    """A tuple cannot be changed, so rules that try are stopped on that very line."""
    return tuple(value) if isinstance(value, list) else value


def sendable(value):
    """NumPy's numbers go as numbers. Anything else goes by its name, and is refused on the other side."""
    return value.tolist() if hasattr(value, "tolist") else {type(value).__name__: repr(value)}


class Rules:
    def open(self, source, path, cells):
        grid = Grid(cells)
        return attempt(self.load, source, path, grid), grid.missing

    def load(self, source, path, grid):
        linecache.cache[RULES] = (len(source), None, source.splitlines(True), RULES)
        module = sys.modules["rules"] = ModuleType("rules")
        module.__file__ = path
        exec(compile(source, RULES, "exec"), vars(module))
        if not callable(getattr(module, "puzzle", None)):
            raise BadRules("There is no function named puzzle. Define puzzle(grid).")
        made = module.puzzle(grid)
        field = made.get if isinstance(made, dict) else lambda name: getattr(made, name, None)
        self.parts = {name: field(name) for name in PARTS}
        self.parts["is_goal"] = self.parts["is_goal"] or field("isGoal")
        lacking = [name for name in PARTS[:3] if self.parts[name] is None]
        if lacking:
            raise BadRules(f"puzzle(grid) must return start, successors and is_goal, and it has no {lacking[0]}.")
        names = re.search(r"def successors\(.*?(\w+)\):\s+\(?([\w, ]+?)(, *\*\w+)?\)? *= *\1\b", source)
        return self.parts["start"], [name for name in PARTS if self.parts[name]], names[2] if names else ""

    def call(self, name, state):
        return attempt(self.parts[name], state_of(state))

    def moves_from(self, state):
        moves = self.parts["successors"](state)
        if moves is None:
            raise BadRules(f"The call successors({state!r}) gave None, expected pairs of a state and a cost.")
        moves = list(islice(moves.items() if isinstance(moves, dict) else moves, MAX_MOVES))
        if len(moves) == MAX_MOVES:
            raise BadRules("One state has a million moves. Does successors ever end?")
        return moves

    def expand(self, states):
        return [self.expansion_of(state_of(state)) for state in states]

    def expansion_of(self, state):
        estimate, moves = self.parts["estimate"], attempt(self.moves_from, state)
        ahead = (moves[0] or []) if estimate else []
        estimates = [attempt(lambda move: estimate(state_of(move[0])), move) for move in ahead]
        return attempt(lambda: bool(self.parts["is_goal"](state))), moves, estimates


rules = Rules()


def answer(line):
    name, *values = json.loads(line)
    reply = json.dumps(getattr(rules, name)(*values), default=sendable, skipkeys=True, separators=(",", ":"))
    if "Infinity" in reply or "NaN" in reply:
        reply = json.dumps(json.loads(reply, parse_constant=lambda word: {"float": word}))
    return reply
