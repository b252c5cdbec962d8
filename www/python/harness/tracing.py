"""Traces one call of a pupil's function."""

import builtins

from .program import Program
from .recorder import Recorder
from .rewrite import RECORDER, Rewriter
from .values import Allowance, result_of, to_plain


def trace(program: Program, name: str, arguments: list, max_steps: int) -> dict:
    """Loads the program, rewritten, and calls the function. The answer has the shape of `traceSchema`."""
    rewriter = Rewriter()
    recorder = Recorder(rewriter.targets, program.namespace, max_steps)
    setattr(builtins, RECORDER, recorder)
    try:
        loaded = program.run_top_level(rewriter.rewrite)
        given = recorder.start(arguments[0] if arguments else None)
        outcome = program.run(lambda: program.function(name)(*arguments))
        error = outcome.error if name in program.namespace else loaded.error or outcome.error
        has_ended = not error and not outcome.was_cut
        result = recorder.finish(result_of(outcome.value, arguments) if has_ended else None)
    finally:
        delattr(builtins, RECORDER)
        program.namespace.clear()
    return {
        **recorder.log.tables(),
        "given": given,
        "result": result,
        "returned": to_plain(outcome.value, Allowance()),
        "wasCut": outcome.was_cut,
        **({"error": error} if error else {}),
    }
