"""Follows the variables of one running function, or the global ones."""

from collections.abc import Mapping
from types import ModuleType

from .heap import CONTAINER_TYPES, SIMPLE_TYPES, Heap, is_followable, text_of
from .targets import attributes_of

PLAIN_TYPES = SIMPLE_TYPES | CONTAINER_TYPES
MISSING = object()


class Scope:
    def __init__(self, number: int, heap: Heap) -> None:
        self.number = number
        self.heap = heap
        # The lines of its latest step, to which it comes back after a call.
        self.lines = (0, 0)
        # Values with no name of the pupil's: what is returned, and the lists that comprehensions are making.
        self.unnamed: dict[str, object] = {}
        # For a variable such as `above = grid[r - 1]`, the index by which its row was taken.
        self.row_indices: dict[str, int | None] = {}
        self.values: dict[str, object] = {}
        self.logged: dict[str, int | str | None] = {}
        self.lengths: dict[str, int] = {}

    def log_changes(self, variables: Mapping[str, object], rows_taken: dict[int, int], changed: set[int]) -> None:
        """`rows_taken` and `changed` tell, by `id`, what the step did to rows and to dictionaries."""
        values = {**variables, **self.unnamed}
        if not PLAIN_TYPES.issuperset(map(type, values.values())):
            for name, value in list(values.items()):
                values.update({f"{name}.{key}": item for key, item in attributes_of(value).items()})
        earlier, self.values = self.values, values
        for name, value in values.items():
            is_same = earlier.get(name, MISSING) is value
            if is_same and type(value) in SIMPLE_TYPES:
                continue
            if is_followable(value):
                followed = self.heap.follow(value)
                self.heap.log_changes(followed)
                if not is_same:
                    self.row_indices[name] = rows_taken.get(id(value))
                    self.log(name, followed.number)
            elif type(value) in CONTAINER_TYPES:
                if not is_same or id(value) in changed or self.lengths.get(name) != len(value):
                    self.lengths[name] = len(value)
                    self.log(name, text_of(value))
            elif not is_same:
                self.log(name, text_of(value) if is_worth_showing(value) else None)
        for name in earlier.keys() - values.keys():
            self.log(name, None)

    def row_index_of(self, row: list) -> int | None:
        """The index by which a row was taken, if a variable holds it."""
        return next((self.row_indices.get(name) for name, value in self.values.items() if value is row), None)

    def log(self, name: str, value: int | str | None) -> None:
        # Python's own names begin like this.
        if self.logged.get(name) != value and not name.startswith(("__", ".")):
            self.logged[name] = value
            self.heap.log.variable(self.number, name, value)


def is_worth_showing(value: object) -> bool:
    return not callable(value) and type(value) is not ModuleType and not attributes_of(value)
