"""What instrumented Python calls. It writes the record; core/program/record/record_reader.h has the
format and the rule for finding the board."""

from __future__ import annotations

import json
import os
import sys
import threading
from collections import deque
from types import FrameType
from typing import Any, Iterable, Iterator

DIGITS: dict[Any, int] = {key: d for d in range(1, 10) for key in (d, str(d))}
SCALARS = (int, bool, str, float, type(None))
KEYS = (*SCALARS, tuple)
CONTAINERS = (list, tuple, set, frozenset, deque)


def plain(board: Any) -> Any:
    return board.tolist() if type(board).__name__ == "ndarray" and board.size < 500 else board


def values_of(board: Any, first: int) -> list[Any] | None:
    """A board's 81 values. It may have spare rows and columns, and then start at 1."""
    board = plain(board)
    try:
        if isinstance(board, dict):
            return [board[key] for key in sorted(board)] if len(board) == 81 else None
        if not isinstance(board, (list, tuple, str, bytearray)):
            return None
        if len(board) >= 81:
            values = list(board[first:first + 81])
        else:
            values = []
            rows: Any = board[first:first + 9]
            for row in rows:
                values.extend(row[first:first + 9])
    except (TypeError, KeyError):
        return None
    return values if len(values) == 81 else None


def digit_of(value: Any) -> int:
    return DIGITS.get(value, 0) if isinstance(value, (int, str)) else 0


def variables_in(frame: FrameType) -> str:
    """The small values of plain types. Any other would run the program's own code to be shown."""
    shown = []
    for name, value in list(frame.f_locals.items()):
        is_small = type(value) in CONTAINERS and len(value) <= 10 and all(
            type(item) in SCALARS for item in value)
        is_own = name.isidentifier() and not name.startswith("_")
        if is_own and (is_small or type(value) in SCALARS):
            text = repr(value)
            shown += [f"{name} = {text}"] if len(text) <= 50 else []
    depth = 0
    caller: FrameType | None = frame
    while caller:
        depth += caller.f_code is frame.f_code
        caller = caller.f_back
    return json.dumps([frame.f_code.co_name.replace("<module>", ""), depth, shown[:16]])


class Target:
    """Stands for a container in `container[key] = value`, to note who wrote there."""

    def __init__(self, hooks: Hooks, container: Any) -> None:
        self.hooks, self.container = hooks, container

    def __getitem__(self, key: Any) -> Any:
        return self.container[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        self.container[key] = value
        self.hooks.note_change(self.container, key, value)


class Hooks:
    def __init__(self) -> None:
        self.file = open(os.environ["NINEFOLD_RECORD"], "a")
        self.lock = threading.Lock()
        self.pending: deque[str] = deque()
        self.clues = [int(digit) for digit in os.environ["NINEFOLD_CLUES"]]
        self.only_site = int(os.environ["NINEFOLD_SITE"])
        self.events_left = int(os.environ["NINEFOLD_EVENTS"])
        self.event_count = 0
        self.last_site = 0
        self.variables = ""

        self.shown = list(self.clues)
        self.board: Any = None
        self.first = 0
        self.before: list[Any] = []
        self.board_site = -1
        self.is_looking = True
        self.is_copy = False
        # Sites that write something other than the board, which is slow to find out.
        self.other_sites: set[int] = set()

        # For a place in a container: the event of the statement that last changed it. The container
        # is held too, so that its id stays its own.
        self.changes: dict[tuple[int, str, Any], tuple[int, Any]] = {}
        self.statement = 0
        self.last_change_read = 0

    def flush(self) -> None:
        with self.lock:
            self.file.write("".join([self.pending.popleft() for _ in range(len(self.pending))]))
            self.file.flush()

    def note_variables(self, frame: FrameType) -> None:
        variables = variables_in(frame)
        if variables != self.variables:
            self.variables = variables
            self.pending.append(f"v {variables}\n")

    def event(self, site: int, kind: str, link: int = 0, value: int = 0) -> int:
        self.note_variables(sys._getframe(2))
        self.events_left -= 1
        self.event_count += 1
        self.pending.append(f"{kind} {site} {link} {value}\n")
        return self.event_count

    def at(self, site: int) -> None:
        self.last_site = site
        if self.events_left > 0:
            self.statement = self.event(site, "e")

    def test(self, site: int, value: Any) -> Any:
        self.last_site = site
        if self.events_left > 0:
            kind = type(value)
            is_plain = kind in SCALARS + CONTAINERS or kind.__name__.startswith("bool")
            self.event(site, "e", self.last_change_read, int(not is_plain or bool(value)))
            self.last_change_read = 0
        return value

    def loop(self, site: int, values: Iterable[Any]) -> Iterable[Any]:
        self.last_site = site
        if self.events_left <= 0:
            return values
        return self.rounds(site, self.event(site, "b"), iter(values))

    def rounds(self, site: int, run: int, values: Iterator[Any]) -> Iterator[Any]:
        for value in values:
            if self.events_left > 0:
                is_number = type(value) is int and abs(value) < 1 << 30
                self.event(site, "n", run, value if is_number else digit_of(value) or -1)
            yield value
        if self.events_left > 0:
            self.event(site, "l", run)

    def note_change(self, container: Any, key: Any, item: Any) -> None:
        # `in` looks at a dictionary's keys, and at any other container's items.
        for kind, value in (("key", key), ("item", key if isinstance(container, dict) else item)):
            if type(value) in KEYS:
                self.changes[id(container), kind, repr(value)] = self.statement, container

    def note_read(self, container: Any, kind: str, key: Any) -> None:
        if self.events_left > 0 and type(key) in KEYS:
            change = self.changes.get((id(container), kind, repr(key)), (0, None))[0]
            self.last_change_read = max(self.last_change_read, change)
        if self.is_looking and self.events_left > 0 and container is not self.board:
            self.offer(-1, container)

    def target(self, container: Any) -> Any:
        return Target(self, container) if self.events_left > 0 else container

    def method(self, container: Any, name: str) -> Any:
        method = getattr(container, name)
        if self.events_left <= 0 or not isinstance(container, (list, set, deque)):
            return method

        def call(*arguments: Any, **options: Any) -> Any:
            result = method(*arguments, **options)
            item = arguments[-1] if arguments and result is None else result
            self.note_change(container, None, item)
            return result
        return call

    def get(self, container: Any, key: Any) -> Any:
        self.note_read(container, "key", key)
        return container[key]

    def contains(self, item: Any, container: Any) -> bool:
        self.note_read(container, "item", item)
        return item in container

    def adopt(self, board: Any, is_trusted: bool) -> bool:
        for first in (0, 1):
            values = values_of(board, first)
            if values and (self.is_looking or 0 in self.shown) and all(
                digit == clue or (not clue and (is_trusted or digit == shown))
                for digit, clue, shown in zip(map(digit_of, values), self.clues, self.shown)
            ):
                self.pending.append("f\n" if self.board is None else "")
                self.board, self.first, self.before = board, first, values
                self.is_copy = not self.is_looking
                return True
        return False

    def offer(self, site: int, array: Any) -> None:
        if ((array is self.board and not self.is_looking) or site in self.other_sites
                or self.only_site not in (-1, site)):
            return
        # A dictionary of candidates never holds the clues alone.
        is_trusted = site >= 0 and (isinstance(array, dict) or site == self.board_site)
        if not self.adopt(array, is_trusted) and not self.is_looking and site != self.board_site:
            self.other_sites.add(site)

    def look(self, site: int, array: Any) -> None:
        if self.is_looking:
            self.offer(site, array)

    def enter(self, *arguments: Any) -> None:
        """A call may get a board of its own, made whole by its caller."""
        if self.only_site not in (-1, self.last_site) and self.board is not None:
            return
        for argument in arguments:
            if argument is self.board:
                return
            if not isinstance(argument, int) and self.adopt(argument, self.board is not None):
                if list(map(digit_of, self.before)) != self.shown:
                    self.show(self.last_site, range(81))
                return

    def wrote(self, site: int) -> None:
        values = values_of(self.board, self.first)
        if values and values != self.before:
            before, self.before = self.before, values
            changed = [
                cell for cell in range(81)
                if values[cell] is not before[cell]
                and digit_of(values[cell]) != digit_of(before[cell])
            ]
            if changed:
                self.show(site, range(81) if self.is_copy or self.is_looking else changed)

    def show(self, site: int, cells: Iterable[int]) -> None:
        line = f"c\nw {site}" if self.is_copy else f"w {site}"
        for cell in cells:
            digit = digit_of(self.before[cell])
            if digit != self.shown[cell]:
                self.shown[cell] = digit
                line += f" {cell * 10 + digit}"
        self.pending.append(line + "\n")
        self.board_site = site if self.is_looking else self.board_site
        self.is_looking = self.is_copy = False
