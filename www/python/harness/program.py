"""A pupil's program, and running any part of it within the limits."""

import ast
import random
import signal
import sys
from collections.abc import Callable
from dataclasses import dataclass
from types import ModuleType

from .errors import PROGRAM_FILE, SeenEnough, TimeIsUp, describe_error
from .terminal import Terminal

# Deeper than any Life program needs, and shallow enough for the small stack of a worker in Safari.
RECURSION_LIMIT = 400
# Enough for the harness to describe an error after the program has used up all memory.
SPARE_BYTES = 2_000_000


@dataclass
class Limits:
    seconds: float
    output_bytes: int
    # The worker's timer. It sends SIGINT again and again once the seconds have passed. None turns it off.
    set_timer: Callable[[float | None], None]


@dataclass
class Outcome:
    value: object = None
    printed: str = ""
    was_cut: bool = False
    error: dict | None = None


class Program:
    """One source, with a namespace of its own."""

    def __init__(self, source: str, limits: Limits, module_name: str = "program") -> None:
        self.source = source.removeprefix("\ufeff")
        self.limits = limits
        self.is_running = False
        self.spare = b""
        # A real module, because dataclasses look their module up by its name.
        sys.modules[module_name] = ModuleType(module_name)
        self.namespace = vars(sys.modules[module_name])

    def run_top_level(self, rewrite: Callable[[ast.Module], ast.Module] | None = None) -> Outcome:
        def run() -> None:
            tree = rewrite(ast.parse(self.source, PROGRAM_FILE)) if rewrite else self.source
            code = compile(tree, PROGRAM_FILE, "exec", dont_inherit=True)
            try:
                exec(code, self.namespace)
            except SystemExit:
                pass

        # A random board is then the same in every run, so a verdict can be repeated.
        random.seed(0)
        return self.run(run, is_brief=True)

    def function(self, name: str) -> Callable:
        if name not in self.namespace:
            raise NameError(f"name '{name}' is not defined")
        return self.namespace[name]

    def run(self, work: Callable[[], object], is_brief: bool = False) -> Outcome:
        """Runs work that may enter the pupil's code."""
        terminal = Terminal(self.limits.output_bytes, is_brief, self.source)
        terminal.install()
        signal.signal(signal.SIGINT, self.on_time_up)
        sys.setrecursionlimit(RECURSION_LIMIT)
        self.spare = self.spare or bytes(SPARE_BYTES)
        outcome = Outcome()
        self.limits.set_timer(self.limits.seconds)
        try:
            try:
                self.is_running = True
                outcome.value = work()
            finally:
                self.is_running = False
        except SeenEnough:
            outcome.was_cut = True
        except BaseException as error:
            self.spare = b""
            outcome.error = describe_error(error)
        self.limits.set_timer(None)
        outcome.printed = terminal.printed()
        return outcome

    def on_time_up(self, *_details: object) -> None:
        if self.is_running:
            raise TimeIsUp
