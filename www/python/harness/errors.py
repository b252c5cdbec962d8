"""The ways in which a pupil's code can end early, and how each is told to the page."""

import traceback

# The name under which a pupil's source is compiled. It tells their frames from all others.
PROGRAM_FILE = "<program>"
MAX_TEXT_LENGTH = 300


# These are no kind of Exception, so that a pupil's `except Exception` lets them through.
class TimeIsUp(BaseException):
    """The call has used its time."""


class TooMuchOutput(BaseException):
    """The call has printed more than it may."""


class SeenEnough(BaseException):
    """Nothing is wrong, but the harness needs no more of this run."""


LIMIT_KINDS = {TimeIsUp: "time", TooMuchOutput: "output", MemoryError: "memory"}


def describe_error(error: BaseException) -> dict:
    """The error as plain data, in the shape of `errorSchema` in replies.ts."""
    line = last_program_line(error)
    if kind := LIMIT_KINDS.get(type(error)):
        return {"kind": kind, "name": "", "message": "", "line": line, "column": None}
    name = type(error).__name__[:MAX_TEXT_LENGTH]
    if isinstance(error, SyntaxError) and (error.filename == PROGRAM_FILE or line is None):
        column = max(error.offset, 1) if error.offset else None
        return {"kind": "syntax", "name": name, "message": error.msg[:MAX_TEXT_LENGTH], "line": error.lineno, "column": column}
    return {"kind": "exception", "name": name, "message": message_of(error), "line": line, "column": None}


def last_program_line(error: BaseException) -> int | None:
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == PROGRAM_FILE]
    return lines[-1] if lines else None


def message_of(error: BaseException) -> str:
    """Python's own words, with its "Did you mean" for a misspelt name."""
    report = traceback.TracebackException.from_exception(error, limit=0)
    return str(report)[:MAX_TEXT_LENGTH]
