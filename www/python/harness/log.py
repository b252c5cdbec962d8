"""The record of a traced call. `traceSchema` in trace/log.ts describes each table."""

from dataclasses import dataclass

from .errors import SeenEnough

# Bounds the memory of a call that copies a whole board in every step.
MAX_LOGGED_ITEMS = 2_000_000


@dataclass(slots=True)
class Round:
    """One pass through the body of a loop."""

    loop: int
    first_step: int
    # Its place in the table. Only a round that is about a cell gets one.
    number: int | None = None


class Log:
    def __init__(self, max_steps: int) -> None:
        self.max_steps = max_steps
        self.logged_items = 0
        self.steps: list[tuple] = []
        self.scopes: list[tuple] = []
        self.variables: list[tuple] = []
        self.changes: list[tuple] = []
        self.reads: list[tuple] = []
        self.aims: list[tuple] = []
        self.slices: list[tuple] = []
        self.rounds: list[list] = []
        # The rounds that have begun and not ended, by their loop. The innermost is the last.
        self.open_rounds: dict[object, Round] = {}

    @property
    def now(self) -> int:
        return max(len(self.steps) - 1, 0)

    def step(self, lines: tuple[int, int], scope: int) -> None:
        if len(self.steps) >= self.max_steps or self.logged_items + len(self.reads) > MAX_LOGGED_ITEMS:
            raise SeenEnough
        self.steps.append((*lines, scope))

    def scope(self, name: str, caller: int | None) -> int:
        self.scopes.append((name, caller))
        return len(self.scopes) - 1

    def variable(self, scope: int, name: str, value: int | str | None) -> None:
        self.variables.append((self.now, scope, name, value))

    def contents(self, list_number: int, values: list) -> None:
        self.logged_items += len(values) + 1
        self.changes.append((self.now, list_number, values))

    def write(self, list_number: int, index: int, value: int | str, row_index: int | None) -> None:
        self.changes.append((self.now, list_number, index, value, row_index, self.innermost_round()))

    def read(self, list_number: int, index: int, written_index: int, value: str, row_index: int | None) -> None:
        self.reads.append((self.now, list_number, index, written_index, value, row_index))

    def aim(self, list_number: int, index: int, row_index: int | None, is_pair: bool) -> None:
        if (number := self.innermost_round()) is not None:
            self.aims.append((list_number, index, row_index, number, is_pair))

    def slice(self, list_number: int, source: int, start: int, stride: int) -> None:
        self.slices.append((list_number, source, start, stride))

    def begin_round(self, key: object, loop: int, first_step: int) -> None:
        self.end_round(key)
        self.open_rounds[key] = Round(loop, first_step)

    def end_round(self, key: object) -> None:
        ended = self.open_rounds.pop(key, None)
        if ended and ended.number is not None:
            self.rounds[ended.number][2] = self.now

    def innermost_round(self) -> int | None:
        if not self.open_rounds:
            return None
        innermost = next(reversed(self.open_rounds.values()))
        if innermost.number is None:
            innermost.number = len(self.rounds)
            self.rounds.append([innermost.loop, innermost.first_step, self.now])
        return innermost.number

    def tables(self) -> dict:
        for key in list(self.open_rounds):
            self.end_round(key)
        names = "steps", "scopes", "variables", "changes", "reads", "aims", "slices", "rounds"
        return {name: getattr(self, name) for name in names}
