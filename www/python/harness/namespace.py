"""Tells the page what a pupil's source has defined."""

import dis
import inspect
from types import CodeType, FunctionType

from .errors import PROGRAM_FILE
from .values import is_grid, is_plain_number


def describe_namespace(namespace: dict) -> dict:
    functions = {name: function for name, value in namespace.items() if (function := own_function(value))}
    reads = {name: globals_read(function.__code__) for name, function in functions.items()}
    return {
        "functions": {name: required_parameters(function) for name, function in functions.items()},
        "optionalParameters": {name: optional_parameters(function) for name, function in functions.items()},
        "globalsRead": {name: sorted(reachable(name, reads) & namespace.keys()) for name in functions},
        "numbers": {name: value for name, value in namespace.items() if type(value) is int and is_plain_number(value)},
        "grids": {name: {"rows": len(value), "columns": len(value[0])} for name, value in namespace.items() if is_grid(value)},
    }


def own_function(value: object) -> FunctionType | None:
    """The pupil's function, also behind a decorator such as `functools.cache`."""
    function = inspect.unwrap(value) if callable(value) else None
    return function if isinstance(function, FunctionType) and function.__code__.co_filename == PROGRAM_FILE else None


def required_parameters(function: FunctionType) -> int:
    return function.__code__.co_argcount - optional_parameters(function)


def optional_parameters(function: FunctionType) -> int:
    return len(function.__defaults__ or ())


def globals_read(code: CodeType) -> set[str]:
    names = {step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL"}
    return names.union(*(globals_read(inner) for inner in code.co_consts if isinstance(inner, CodeType)))


def reachable(name: str, reads: dict[str, set[str]]) -> set[str]:
    """The globals that a function reads, and those that the functions among them read."""
    found: set[str] = set()
    waiting = [name]
    while waiting:
        new = reads.get(waiting.pop(), set()) - found
        found |= new
        waiting.extend(new)
    return found
