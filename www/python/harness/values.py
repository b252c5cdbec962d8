"""Turns what a pupil's function gave into data that JSON can hold."""

import math

MAX_DEPTH = 4
# More than the largest board that a program plays on. A runaway result is refused, and not sent to the page.
MAX_ITEMS = 2_000_000
MAX_TEXT_LENGTH = 10_000
MAX_WHOLE_NUMBER = 2**53
CELL_VALUES = {0, 1}
CELL_TYPES = {int, bool}


def to_plain(value: object) -> object:
    items_left = MAX_ITEMS

    def convert(value: object, depth: int) -> object:
        nonlocal items_left
        if isinstance(value, (list, tuple)) and depth < MAX_DEPTH:
            items_left -= len(value)
            if items_left < 0:
                raise MemoryError
            # Play sends a whole board many times a second, so a row of cells is not converted one by one.
            if set(map(type, value)) <= CELL_TYPES and set(value) <= CELL_VALUES:
                return list(value)
            return [convert(item, depth + 1) for item in value]
        if isinstance(value, str):
            items_left -= min(len(value), MAX_TEXT_LENGTH)
            if items_left < 0:
                raise MemoryError
            return value[:MAX_TEXT_LENGTH]
        if value is None or is_plain_number(value):
            return value
        return {"type": type(value).__name__}

    return convert(value, 0)


def is_plain_number(value: object) -> bool:
    if isinstance(value, int):
        return abs(value) < MAX_WHOLE_NUMBER
    return isinstance(value, float) and math.isfinite(value)


def result_of(returned: object, arguments: list) -> object:
    """A function that returns nothing has changed its first argument in place."""
    return arguments[0] if returned is None and arguments else returned


def is_grid(value: object) -> bool:
    return type(value) is list and len(value) > 0 and all(type(row) is list for row in value)


def shares_rows(value: object) -> bool:
    return is_grid(value) and len(set(map(id, value))) < len(value)
