"""Answers the page's requests. protocol.ts has their shapes, and replies.ts has those of the answers."""

import gc
import json
import warnings
from collections.abc import Callable

from .namespace import describe_namespace
from .program import Limits, Outcome, Program
from .tracing import trace
from .values import Allowance, to_plain

limits: Limits
trace_limits: Limits
trace_steps: int
program: Program


def start(set_timer: Callable[[float | None], None], limits_json: str) -> None:
    global limits, trace_limits, trace_steps, program
    given = json.loads(limits_json)
    limits = Limits(given["seconds"], given["outputBytes"], set_timer)
    trace_limits = Limits(given["traceSeconds"], given["outputBytes"], set_timer)
    trace_steps = given["traceSteps"]
    program = Program("", limits)
    # A warning would land among the boards that the program prints.
    warnings.simplefilter("ignore")


def answer(request_json: str) -> str:
    match json.loads(request_json):
        case {"action": "load", "source": source}:
            reply = load(source)
        case {"action": "call", "name": name, "argumentLists": argument_lists, "times": times}:
            reply = call(name, argument_lists, times)
        case {"action": "run_program", "source": source}:
            reply = run_program(source)
        case {"action": "trace", "source": source, "name": name, "arguments": arguments}:
            reply = trace(Program(source, trace_limits), name, arguments, trace_steps)
            # The recorder and the frames that it kept refer to each other, and may hold most of the memory.
            gc.collect()
    return json.dumps(reply, separators=(",", ":"))


def load(source: str) -> dict:
    global program
    # The last program may have filled the memory.
    program.namespace.clear()
    program = Program(source, limits)
    outcome = program.run_top_level()
    return {**describe_namespace(program.namespace), "wasCut": outcome.was_cut, **report(outcome)}


def run_program(source: str) -> dict:
    whole = Program(source, limits, "__main__")
    outcome = whole.run_top_level()
    whole.namespace.clear()
    return {"wasCut": outcome.was_cut, **report(outcome)}


def call(name: str, argument_lists: list[list], times: int) -> list[dict]:
    calls = []
    # The calls of a batch share one allowance for what is kept of their printing, and one for their results.
    room = limits.output_bytes
    allowance = Allowance()
    for arguments in argument_lists:
        outcome = program.run(lambda: call_in_a_loop(name, arguments, times, allowance))
        outcome.printed = outcome.printed[:room]
        room -= len(outcome.printed)
        result = outcome.value or {"returned": None, "arguments": []}
        calls.append({**result, **report(outcome)})
        if outcome.error and outcome.error["kind"] != "exception":
            break
    return calls


def call_in_a_loop(name: str, arguments: list, times: int, allowance: Allowance) -> dict:
    returned = None
    for _ in range(times):
        # A function that returns no board has changed its argument in place.
        if isinstance(returned, (list, tuple)):
            arguments = [returned]
        returned = program.function(name)(*arguments)
    return {
        "returned": to_plain(returned, allowance),
        "arguments": [to_plain(argument, allowance) for argument in arguments],
    }


def report(outcome: Outcome) -> dict:
    return {"printed": outcome.printed, **({"error": outcome.error} if outcome.error else {})}
