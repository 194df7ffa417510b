"""Usage: tracer.py PROGRAM leetcode|plain [ARGUMENT...]

Runs an instrumented copy of a Python program, and ends its record however the program ends.
"""

from __future__ import annotations

import ast
import atexit
import builtins
import json
import os
import sys
import threading
import time
import tokenize
import traceback
from types import CodeType, ModuleType

import leetcode
from hooks import Hooks
from instrumenter import Instrumenter


def instrumented(path: str, hooks: Hooks) -> CodeType:
    with tokenize.open(path) as file:
        source = file.read()
    tree = ast.parse(source, path)
    instrumenter = Instrumenter(source)
    tree.body = instrumenter.block(tree.body)
    hooks.pending.extend(f"s {json.dumps(site)}\n" for site in instrumenter.sites)
    code: CodeType = compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)
    return code


def keep_flushing(hooks: Hooks) -> None:
    """A program that hangs is killed, with no chance to say where it was."""
    while True:
        time.sleep(0.1)
        hooks.pending.append(f"a {hooks.last_site}\n")
        hooks.flush()


def finish(hooks: Hooks) -> None:
    hooks.pending.append(f"a {hooks.last_site}\nx\n")
    hooks.flush()


def main() -> None:
    path, is_leetcode = sys.argv[1], sys.argv[2:3] == ["leetcode"]
    hooks = Hooks()
    code = instrumented(path, hooks)
    setattr(builtins, "_ninefold", hooks)
    sys.argv = [path] + sys.argv[3:]
    sys.path[0] = os.path.dirname(path)
    # The program may have modules of these names beside it.
    for name in ("hooks", "instrumenter", "leetcode"):
        del sys.modules[name]
    # Room for the hooks' own frames.
    sys.setrecursionlimit(sys.getrecursionlimit() + 30)

    threading.Thread(target=keep_flushing, args=[hooks], daemon=True).start()
    atexit.register(finish, hooks)
    exit_at_once = os._exit

    def finish_and_exit(status: int) -> None:
        finish(hooks)
        exit_at_once(status)
    setattr(os, "_exit", finish_and_exit)

    try:
        if is_leetcode:
            leetcode.run(code)
        else:
            module = ModuleType("__main__")
            module.__file__ = path
            sys.modules["__main__"] = module
            exec(code, vars(module))
    except Exception as error:
        frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
        for frame in [frame for frame in frames if frame.f_code.co_filename == path][-1:]:
            hooks.note_variables(frame)
        raise


if __name__ == "__main__":
    main()
