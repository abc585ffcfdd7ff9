"""Runs a reader's Python. `call` takes a request as JSON and gives the reply: see python.ts."""

import json
import linecache
import traceback
from types import SimpleNamespace

FILE = "program.py"


class Refusal(Exception):
    """The other side would not take what it was given."""


def frozen(value):
    return tuple(frozen(each) for each in value) if isinstance(value, (list, tuple)) else value


def searched(ask, start, own_estimate):
    known = {}

    def learn(state, is_goal, estimate):
        state = frozen(state)
        known[state] = (is_goal, estimate)
        return state

    def facts(state):
        state = frozen(state)
        if state not in known:
            learn(*ask("facts", state))
        return known[state]

    return SimpleNamespace(
        start=frozen(start),
        is_goal=lambda state: facts(state)[0],
        estimate=own_estimate or (lambda state: facts(state)[1]),
        successors=lambda state: [(learn(*found), cost) for cost, *found in ask("successors", state)],
    )


def play(ask, source, start, data, fallback):
    linecache.cache[FILE] = (len(source), None, source.splitlines(True), FILE)
    names = {"__name__": "program"}
    exec(compile(source, FILE, "exec"), names)
    estimates = own_estimate = None
    if callable(names.get("estimate")) and data is None:
        width, height, goals = ask("map")
        estimate = names["estimate"]
        cells = ((x, y) for y in range(height) for x in range(width))
        estimates = [min(float(estimate(cell, tuple(goal))) for goal in goals) for cell in cells]

        def own_estimate(state):
            return estimates[state[1] * width + state[0]]

        if "search" not in names:
            names = {}
            exec(fallback, names)
    if not callable(names.get("search")):
        return {}
    problem = searched(ask, start, own_estimate) if data is None else SimpleNamespace(**data)
    return {"ran": {"returned": names["search"](problem), "estimates": estimates}}


def plain(value):
    return list(value) if hasattr(value, "__iter__") else repr(value)


def main(call):
    def ask(*request):
        reply = json.loads(call(json.dumps(request, default=plain)))
        if "refusal" in reply:
            raise Refusal(reply["refusal"])
        return reply.get("value")

    try:
        ending = play(ask, **ask("begin"))
    except BaseException as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE]
        is_syntax = isinstance(error, SyntaxError) and error.filename == FILE
        name = "" if isinstance(error, Refusal) else type(error).__name__ + ": "
        message = name + (error.msg if is_syntax else str(error))
        ending = {"error": message, "line": error.lineno if is_syntax else lines[-1] if lines else None}
    # JSON has no infinity, which is a usual way to say that there is no path.
    call(json.dumps(["end", json.loads(json.dumps(ending, default=plain), parse_constant=lambda _: None)]))
