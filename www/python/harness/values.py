"""Turns what a pupil's function gave into data that JSON can hold."""

import math

MAX_DEPTH = 4
# Twice what the judge's largest batch needs. A runaway result is refused, and not sent to the page.
MAX_ITEMS = 2_000_000
MAX_TEXT_LENGTH = 10_000
MAX_WHOLE_NUMBER = 2**53
CELL_VALUES = {0, 1}
CELL_TYPES = {int, bool}


class Allowance:
    """How many more items and characters one reply may hold."""

    def __init__(self) -> None:
        self.left = MAX_ITEMS

    def spend(self, count: int) -> None:
        self.left -= count
        if self.left < 0:
            raise MemoryError


def to_plain(value: object, allowance: Allowance, depth: int = 0) -> object:
    if isinstance(value, (list, tuple)) and depth < MAX_DEPTH:
        allowance.spend(len(value))
        # Play sends a whole board many times a second, so a row of cells is not converted one by one.
        if set(map(type, value)) <= CELL_TYPES and set(value) <= CELL_VALUES:
            return list(value)
        return [to_plain(item, allowance, depth + 1) for item in value]
    if isinstance(value, str):
        allowance.spend(min(len(value), MAX_TEXT_LENGTH))
        return value[:MAX_TEXT_LENGTH]
    if value is None or is_plain_number(value):
        return value
    return {"type": type(value).__name__}


def is_plain_number(value: object) -> bool:
    if isinstance(value, int):
        return abs(value) < MAX_WHOLE_NUMBER
    return isinstance(value, float) and math.isfinite(value)


def result_of(returned: object, arguments: list) -> object:
    """A function that returns nothing has changed its first argument in place."""
    return arguments[0] if returned is None and arguments else returned


def is_grid(value: object) -> bool:
    return type(value) is list and len(value) > 0 and all(type(row) is list for row in value)
