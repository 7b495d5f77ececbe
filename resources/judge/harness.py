"""Calls Solution.findMinStep for each line ROW HAND, with the names that LeetCode imports."""
import os
import sys
import traceback
import types

MODULES = ("string re datetime collections heapq bisect copy math random statistics itertools "
           "functools operator io sys json typing").split()
OUTPUT = os.dup(1)


def reply(kind, text):
    sys.stdout.flush()
    os.write(OUTPUT, ("\nmarblewise-%s %s\n" % (kind, " ".join(text.split()))).encode(errors="replace"))


def cause_of(error):
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__)
             if frame.filename == "solution.py"]
    place = "solution.py:%d: " % lines[-1] if lines else ""
    return "%s%s: %s" % (place, type(error).__name__, error)


def load():
    module = sys.modules["solution"] = types.ModuleType("solution")
    for name in MODULES + ["builtins"]:
        exec("from %s import *" % name, vars(module))
    exec("import " + ", ".join(MODULES), vars(module))
    with open("solution.py", "rb") as file:
        exec(compile(file.read(), "solution.py", "exec"), vars(module))
    module.Solution.findMinStep  # Fails here if there is none.
    return module.Solution


def main():
    sys.setrecursionlimit(5000)
    lines = sys.stdin.readlines()
    try:
        solution = load()
    except Exception as error:
        sys.exit(cause_of(error))
    reply("ready", "")
    for line in lines:
        try:
            reply("answer", repr(solution().findMinStep(*line.split())))
        except Exception as error:
            reply("error", cause_of(error))


main()
