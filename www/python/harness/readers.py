"""Python's own functions that read a list item by item, as in `sum(row)` and `enumerate(row)`."""

from collections.abc import Callable

# Each function, and which of its arguments it goes through.
READERS = [
    (all, slice(0, 1)),
    (any, slice(0, 1)),
    (enumerate, slice(0, 1)),
    (filter, slice(1, 2)),
    (map, slice(1, None)),
    (sum, slice(0, 1)),
    (zip, slice(0, None)),
]
READER_NAMES = {function.__name__ for function, _ in READERS}


def with_watched_arguments(function: Callable, watch: Callable[[object], object]) -> Callable:
    """The function, with `watch` applied to what it goes through. A pupil's own `sum` stays as it is."""
    places = next((places for reader, places in READERS if reader is function), None)
    if places is None:
        return function

    def call(*given: object, **named: object) -> object:
        arguments = list(given)
        arguments[places] = map(watch, arguments[places])
        return function(*arguments, **named)

    return call
