"""Follows the lists of a traced call, and puts all other values into short texts."""

from collections import Counter, defaultdict, deque
from dataclasses import dataclass
from itertools import islice
from operator import is_

from .log import Log

# A longer list is no row of a board, and is only named.
MAX_LIST_LENGTH = 5000
MAX_SHOWN_ITEMS = 12
MAX_TEXT_LENGTH = 120

SIMPLE_TYPES = {int, bool, float, str, range, type(None)}
BRACKETS = {tuple: "()", list: "[]", deque: "[]", set: "{}", frozenset: "{}"}
DICTIONARY_TYPES = {dict, Counter, defaultdict}
CONTAINER_TYPES = BRACKETS.keys() | DICTIONARY_TYPES


def text_of(value: object, depth: int = 0) -> str:
    """Like `repr`, but short, and it never runs a pupil's `__repr__`."""
    kind = type(value)
    if kind is int and value.bit_length() > 4 * MAX_TEXT_LENGTH:
        return "…"
    if kind in SIMPLE_TYPES:
        text = repr(value[:MAX_TEXT_LENGTH] if kind is str else value)
    elif kind not in CONTAINER_TYPES:
        text = f"<{kind.__name__}>"
    elif depth > 1:
        text = "…"
    elif kind is set and not value:
        text = "set()"
    else:
        text = items_text(value, depth + 1)
    return text if len(text) <= MAX_TEXT_LENGTH else f"{text[:MAX_TEXT_LENGTH]}…"


def items_text(container: object, depth: int) -> str:
    if type(container) in DICTIONARY_TYPES:
        pairs = islice(container.items(), MAX_SHOWN_ITEMS)
        items = [f"{text_of(key, depth)}: {text_of(item, depth)}" for key, item in pairs]
    else:
        items = [text_of(item, depth) for item in islice(container, MAX_SHOWN_ITEMS)]
    if len(container) > MAX_SHOWN_ITEMS:
        items.append("…")
    opening, closing = BRACKETS.get(type(container), "{}")
    return opening + ", ".join(items) + closing


@dataclass(slots=True)
class Followed:
    """A list of the program. Holding it keeps its `id` from being given to another."""

    number: int
    items: list
    # Its items, as the log last had them.
    logged: list


class Heap:
    def __init__(self, log: Log) -> None:
        self.log = log
        self.by_id: dict[int, Followed] = {}
        self.count = 0

    def encode(self, value: object) -> int | str:
        """A list is logged as its number, and anything else as its text."""
        return self.follow(value).number if is_followable(value) else text_of(value)

    def follow(self, items: list) -> Followed:
        followed = self.by_id.get(id(items))
        if not followed:
            followed = self.by_id[id(items)] = Followed(self.count, items, [])
            self.count += 1
            self.log_whole(followed)
        return followed

    def replace(self, draft: list, items: list) -> None:
        """The finished list of a comprehension takes over the number of the draft that stood for it."""
        followed = self.by_id.pop(id(draft))
        followed.items = items
        self.by_id[id(items)] = followed

    def log_whole(self, followed: Followed) -> None:
        followed.logged = followed.items[:MAX_LIST_LENGTH]
        self.log.contents(followed.number, [self.encode(item) for item in followed.logged])

    def log_item(self, followed: Followed, index: int, row_index: int | None = None) -> None:
        item = followed.items[index]
        followed.logged[index : index + 1] = [item]
        self.log.write(followed.number, index, self.encode(item), row_index)

    def log_changes(self, followed: Followed) -> None:
        """Catches up with what methods such as `append` and `pop` have done."""
        added = min(len(followed.items), MAX_LIST_LENGTH) - len(followed.logged)
        if added not in (0, 1) or not all(map(is_, followed.items, followed.logged)):
            self.log_whole(followed)
        elif added == 1:
            self.log_item(followed, len(followed.logged))


def is_followable(value: object) -> bool:
    return type(value) is list and len(value) <= MAX_LIST_LENGTH
