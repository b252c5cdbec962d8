"""Records one call, step by step. The rewritten program calls the methods of `Recorder`; see rewrite.py.

A step is one line being run. All that changes until the next step begins is logged as its work. A line that calls a
function gets a second step when that function has returned.
"""

import ast
import sys
from collections import ChainMap
from collections.abc import Callable, Iterable, Iterator
from types import FrameType
from typing import NamedTuple

from .errors import PROGRAM_FILE
from .heap import DICTIONARY_TYPES, Followed, Heap, is_followable, text_of
from .log import Log
from .readers import with_watched_arguments
from .rewrite import Lines
from .scopes import Scope
from .targets import Target, evaluate, has_index

# The names under which the page finds values that have none. trace/moment.ts has them too.
RETURNED = "<returned>"
DRAFT = "<draft>"


class Read(NamedTuple):
    items: list
    index: int
    item: object
    # The index by which `items` was taken from its grid, if that is known.
    row_index: int | None


class Recorder:
    def __init__(self, targets: list[Target], namespace: dict, max_steps: int) -> None:
        self.targets = targets
        self.namespace = namespace
        self.log = Log(max_steps)
        self.heap = Heap(self.log)
        self.globals = Scope(self.log.scope("", None), self.heap)
        self.mentioned_globals: dict[str, object] = {}
        self.scopes: dict[FrameType, Scope] = {}
        # The lists that each comprehension is making. It makes several at once if its function calls itself.
        self.drafts: dict[int, list[list]] = {}
        self.given: object = None
        # It is off while the program's top level runs.
        self.is_on = False
        # Of the present step: its frame, and by `id` the lists that it used, the rows that it took from a grid with
        # their index, and the dictionaries that it indexed.
        self.frame: FrameType | None = None
        self.used: dict[int, Followed] = {}
        self.rows_taken: dict[int, int] = {}
        self.dictionaries: set[int] = set()
        # What functions such as `zip` have read. A loop claims these for the round that it is about to begin.
        self.waiting_reads: list[Read] = []

    def start(self, given: object) -> int | None:
        """Returns the number of the list that the function is given, if it is one."""
        self.given = given
        self.is_on = True
        return self.number_of(given)

    def finish(self, result: object) -> int | None:
        """Returns the number of the result, if it is a list."""
        self.is_on = False
        self.end_step()
        for followed in list(self.heap.by_id.values()):
            self.heap.log_changes(followed)
        return self.number_of(result)

    def number_of(self, value: object) -> int | None:
        return self.heap.follow(value).number if is_followable(value) else None

    # Steps

    def scope_of(self, frame: FrameType) -> Scope:
        if frame not in self.scopes:
            caller = frame.f_back
            while caller and caller.f_code.co_filename != PROGRAM_FILE:
                caller = caller.f_back
            number = self.log.scope(frame.f_code.co_name, self.scope_of(caller).number if caller else None)
            self.scopes[frame] = Scope(number, self.heap)
            self.scopes[frame].lines = frame.f_lineno, frame.f_lineno
        return self.scopes[frame]

    def log_changes(self) -> None:
        if self.frame:
            self.scopes[self.frame].log_changes(self.frame.f_locals, self.rows_taken, self.dictionaries)
        for followed in self.used.values():
            self.heap.log_changes(followed)

    def end_step(self) -> None:
        self.log_reads(self.claim_reads())
        self.log_changes()
        self.log_globals()
        self.used.clear()
        self.rows_taken.clear()
        self.dictionaries.clear()

    def log_globals(self) -> None:
        """A global is of interest from when a running function first mentions it."""
        for name in self.frame.f_code.co_names if self.frame else ():
            if name in self.namespace and not callable(self.namespace[name]):
                self.mentioned_globals[name] = self.namespace[name]
        if self.mentioned_globals:
            self.globals.log_changes(self.mentioned_globals, self.rows_taken, self.dictionaries)

    def begin_step(self, frame: FrameType, lines: Lines) -> None:
        self.end_step()
        scope = self.scope_of(frame)
        self.log.step(lines, scope.number)
        scope.lines = lines
        self.frame = frame

    def resume(self, frame: FrameType) -> Scope:
        """Goes on with a frame's line, in a new step if another frame has run meanwhile."""
        if frame is not self.frame:
            self.begin_step(frame, self.scope_of(frame).lines)
        return self.scopes[frame]

    def move_to(self, frame: FrameType, lines: Lines) -> None:
        """Begins a step, unless the present one is on these lines."""
        if frame is not self.frame or self.scopes[frame].lines != lines:
            self.begin_step(frame, lines)

    def next_line(self, frame: FrameType, lines: Lines) -> None:
        # After `n = count(...)`, the new value of n belongs to that line, and not to the next.
        if frame in self.scopes:
            self.resume(frame)
        self.begin_step(frame, lines)

    def step(self, lines: Lines) -> None:
        if self.is_on:
            self.next_line(sys._getframe(1), lines)

    def reach(self, lines: Lines) -> None:
        if self.is_on:
            self.move_to(sys._getframe(1), lines)

    def returning(self, value: object) -> object:
        if self.is_on:
            self.resume(sys._getframe(1)).unnamed[RETURNED] = value
        return value

    # Loops

    def each(self, items: Iterable, lines: Lines, loop: int | None) -> Iterable:
        return self.rounds(items, iter(items), lines, loop) if self.is_on else items

    def rounds(self, items: Iterable, iterator: Iterator, lines: Lines, loop: int | None) -> Iterator:
        frame, key = sys._getframe(1), object()
        first_step = self.log.now
        try:
            # `iterator` is asked directly, because a `for` would call its `__iter__` a second time.
            index = 0
            while (item := next(iterator, key)) is not key:
                if self.is_on:
                    reads = self.claim_reads()
                    if is_followable(items) and index < len(items):
                        reads.append(Read(items, index, item, None))
                    (self.begin_step if index else self.move_to)(frame, lines)
                    if loop is not None:
                        self.log.begin_round(key, loop, first_step if index else self.log.now)
                    self.log_reads(reads)
                yield item
                if self.is_on and loop is not None:
                    self.end_round(frame, key)
                first_step = self.log.now + 1
                index += 1
        finally:
            self.log.end_round(key)

    def end_round(self, frame: FrameType, key: object) -> None:
        # What the round's last line did must be logged while the round is still open.
        self.resume(frame)
        self.log_changes()
        self.log.end_round(key)

    def again(self, lines: Lines, loop: int) -> None:
        """Comes before each test of a while loop."""
        if self.is_on:
            frame = sys._getframe(1)
            self.end_round(frame, (frame, loop))
            self.begin_step(frame, lines)
            self.log.begin_round((frame, loop), loop, self.log.now)

    def leave(self, loop: int) -> None:
        self.log.end_round((sys._getframe(1), loop))

    def aim(self, number: int) -> None:
        """Logs which cell the present round may write."""
        if not self.is_on:
            return
        target = self.targets[number]
        variables = ChainMap(sys._getframe(1).f_locals, self.namespace)
        row, column, row_index = evaluate(target.row, variables), evaluate(target.column, variables), None
        if target.is_pair:
            row, row_index = (self.given[row], row) if has_index(self.given, row) else (None, None)
        elif isinstance(target.row, ast.Subscript):
            row_index = evaluate(target.row.slice, variables)
        if has_index(row, column) and is_followable(row):
            row_index = row_index if type(row_index) is int else None
            self.log.aim(self.heap.follow(row).number, column % len(row), row_index, target.is_pair)

    # List comprehensions. Python hides the list until it is finished, so a draft stands for it.

    def begin_list(self, number: int) -> int:
        if self.is_on:
            draft: list = []
            self.drafts.setdefault(number, []).append(draft)
            self.resume(sys._getframe(1)).unnamed[f"{DRAFT}{number}"] = draft
            self.heap.follow(draft)
        return number

    def put(self, number: int, item: object) -> object:
        if self.is_on:
            self.resume(sys._getframe(1))
            self.drafts[number][-1].append(item)
            self.log_changes()
        return item

    def finish_list(self, number: int, items: list, lines: Lines) -> list:
        if self.is_on:
            frame = sys._getframe(1)
            # The comprehension's variables are gone by now. Its last step keeps them, as they were logged.
            self.frame = None
            self.begin_step(frame, lines)
            self.scopes[frame].unnamed.pop(f"{DRAFT}{number}")
            self.heap.replace(self.drafts[number].pop(), items)
        return items

    # Indexing

    def watch(self, value: object, name: str | None) -> object:
        """Takes the value before a pair of square brackets. `name` is that of the variable, if it is one."""
        if not self.is_on:
            return value
        if type(value) in DICTIONARY_TYPES:
            self.dictionaries.add(id(value))
        if not is_followable(value):
            return value
        scope = self.resume(sys._getframe(1))
        return WatchedList(self, value, scope.row_indices.get(name) if name else self.rows_taken.get(id(value)))

    def use(self, items: list) -> Followed:
        followed = self.used[id(items)] = self.heap.follow(items)
        return followed

    def log_reads(self, reads: Iterable[Read]) -> None:
        for items, index, item, row_index in reads:
            followed = self.use(items)
            if is_followable(item):
                self.use(item)
                self.rows_taken[id(item)] = index
            else:
                place = index if index >= 0 else index + len(items)
                self.log.read(followed.number, place, index, text_of(item), row_index)

    # Functions that go through a list

    def reader(self, function: Callable) -> Callable:
        return with_watched_arguments(function, self.watch_items) if self.is_on else function

    def watch_items(self, value: object) -> object:
        """A list that the trace has not met is no row of a grid, and is passed on as it is."""
        if id(value) not in self.heap.by_id:
            return value
        row_index = self.rows_taken.get(id(value))
        if row_index is None and self.frame:
            row_index = self.scopes[self.frame].row_index_of(value)
        return self.items_read(value, row_index)

    def items_read(self, items: list, row_index: int | None) -> Iterator:
        for index, item in enumerate(items):
            if self.is_on:
                self.waiting_reads.append(Read(items, index, item, row_index))
            yield item

    def claim_reads(self) -> list[Read]:
        reads = self.waiting_reads
        self.waiting_reads = []
        return reads


class WatchedList:
    """Stands for a list during one use of square brackets. The pupil's code never gets hold of it."""

    __slots__ = ("recorder", "items", "row_index")

    def __init__(self, recorder: Recorder, items: list, row_index: int | None) -> None:
        self.recorder = recorder
        self.items = items
        self.row_index = row_index

    def __getitem__(self, index: object) -> object:
        recorder, items = self.recorder, self.items
        value = items[index]
        recorder.resume(sys._getframe(1))
        if isinstance(index, int):
            recorder.log_reads([Read(items, int(index), value, self.row_index)])
        elif type(index) is slice:
            indices = range(len(items))[index]
            recorder.log_reads(Read(items, each, items[each], self.row_index) for each in indices)
            recorder.log.slice(recorder.use(value).number, recorder.use(items).number, indices.start, indices.step)
        return value

    def __setitem__(self, index: object, value: object) -> None:
        self.recorder.resume(sys._getframe(1))
        followed = self.recorder.use(self.items)
        self.recorder.heap.log_changes(followed)
        self.items[index] = value
        # Logged even if the value is the same as before, because this is where the cell was decided.
        if isinstance(index, int) and is_followable(self.items):
            self.recorder.heap.log_item(followed, index % len(self.items), self.row_index)

    def __delitem__(self, index: object) -> None:
        self.recorder.use(self.items)
        del self.items[index]
