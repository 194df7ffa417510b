"""Usage: leetcode.py PROGRAM

Calls a program's solveSudoku as LeetCode does, for each line of standard input.
"""

from __future__ import annotations

import os
import sys
from types import CodeType, ModuleType
from typing import Any

IMPORTS = """
import bisect, collections, copy, functools, heapq, itertools, math, operator, re, string, sys
from bisect import *
from collections import *
from copy import *
from functools import *
from heapq import *
from itertools import *
from typing import *
from collections import Counter, OrderedDict
"""


def solver_in(names: dict[str, Any]) -> Any:
    for value in [names.get("Solution"), *names.values()]:
        if isinstance(value, type) and hasattr(value, "solveSudoku"):
            return value().solveSudoku
    return names["solveSudoku"]


def run(code: CodeType) -> None:
    lines = sys.stdin.read().split()
    module = sys.modules["solution"] = ModuleType("solution")
    exec(IMPORTS, vars(module))
    exec(code, vars(module))
    with open("output.txt", "w", buffering=1) as answers:
        for line in lines:
            board: list[list[Any]] = [list(line[at:at + 9]) for at in range(0, 81, 9)]
            solver_in(vars(module))(board)
            # A number is not a character, and LeetCode would refuse it.
            cells = [c if isinstance(c, str) else f"<{c}>" for row in board for c in row]
            print("".join(cells), file=answers)


if __name__ == "__main__":
    sys.path[0] = os.path.dirname(sys.argv[1])
    with open(sys.argv[1], "rb") as source:
        run(compile(source.read(), sys.argv[1], "exec", dont_inherit=True))
