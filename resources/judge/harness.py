"""Calls findMinStep for each line ROW HAND, with the names that LeetCode's Python 2 and 3 have."""
import importlib
import os
import sys
import traceback
import types
from typing import Any, Callable, Dict, Optional

MODULES = ("string re datetime collections heapq bisect copy math random statistics itertools "
           "functools operator io sys json typing").split()
OUTPUT = os.dup(1)
Answer = Callable[[str, str], object]


def reply(kind: str, text: str) -> None:
    sys.stdout.flush()
    os.write(OUTPUT, ("\nmarblewise-%s %s\n" % (kind, " ".join(text.split()))).encode(errors="replace"))


def cause_of(error: Exception) -> str:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == "solution.py"]
    place = "solution.py:%s: " % lines[-1] if lines else ""
    return "%s%s: %s" % (place, type(error).__name__, error)


def imported_on_use(module: str, name: str) -> Callable[..., Any]:
    return lambda *values, **named: getattr(importlib.import_module(module), name)(*values, **named)


def answer_among(names: Dict[str, Any]) -> Optional[Answer]:
    """Solution's method, or else that of any class of the file's own, however nested."""
    for name in sorted(names, key=lambda each: each != "Solution"):
        value = names[name]
        if isinstance(value, type) and value.__module__ == "solution":
            if hasattr(value, "findMinStep"):
                return lambda row, hand: value().findMinStep(row, hand)
            if (inner := answer_among(dict(vars(value)))) is not None:
                return inner
    return names.get("findMinStep")


def load() -> Answer:
    names = vars(sys.modules.setdefault("solution", types.ModuleType("solution")))
    for name in MODULES + ["builtins"]:
        exec("from %s import *" % name, names)
    exec("import " + ", ".join(MODULES), names)
    names.update({name: imported_on_use("sortedcontainers", name)
                  for name in ["SortedList", "SortedDict", "SortedSet"]},
                 xrange=range, long=int, unicode=str, unichr=chr)
    vars(sys).update(maxint=sys.maxsize)
    with open(os.path.join(os.path.dirname(__file__), "solution.py"), encoding="utf-8") as file:
        exec(compile(file.read(), "solution.py", "exec"), names)
    return answer_among(names) or sys.exit("solution.py has no method findMinStep.")


def main() -> None:
    sys.setrecursionlimit(5000)
    lines = sys.stdin.readlines()
    try:
        answer = load()
    except Exception as error:
        sys.exit(cause_of(error))
    reply("ready", "")
    for line in lines:
        try:
            reply("answer", repr(answer(*line.split())))
        except Exception as error:
            reply("error", cause_of(error))


main()
