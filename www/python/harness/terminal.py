"""Stands in for the terminal that a pupil's program expects: printing, sleeping, input and clearing the screen."""

import builtins
import io
import os
import re
import subprocess
import sys
import time

from .errors import PROGRAM_FILE, SeenEnough, TooMuchOutput

# A brief run ends at a pause once it has both paused and printed this much, which is many generations in any style.
ENOUGH_PAUSES = 30
ENOUGH_LINES = 300
# It also ends if it only ever pauses, as a menu does that never gets the answer it wants.
MAX_PAUSES = 20_000


class Terminal(io.TextIOBase):
    """Collects what one call prints. A brief one also ends a program that would go on for ever."""

    encoding = "utf-8"

    def __init__(self, max_bytes: int, is_brief: bool, source: str) -> None:
        self.bytes_left = max_bytes
        self.is_brief = is_brief
        self.source = source
        self.parts: list[str] = []
        self.lines = 0
        self.pauses = 0

    def install(self) -> None:
        sys.stdout = sys.stderr = sys.stdin = self
        builtins.input = self.input
        time.sleep = self.pause
        os.system = subprocess.call = subprocess.run = self.run_command

    def printed(self) -> str:
        return "".join(self.parts)

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self.bytes_left -= len(text.encode(errors="replace"))
        if self.bytes_left < 0:
            raise SeenEnough if self.is_brief else TooMuchOutput
        self.parts.append(text)
        self.lines += text.count("\n")
        return len(text)

    def reconfigure(self, **_settings: object) -> None:
        """Programs written for Windows call this to print Unicode."""

    def pause(self, _seconds: float = 0) -> None:
        self.pauses += 1
        has_shown_enough = self.pauses > ENOUGH_PAUSES and self.lines >= ENOUGH_LINES
        if self.is_brief and (has_shown_enough or self.pauses > MAX_PAUSES):
            raise SeenEnough

    def run_command(self, *_command: object, **_options: object) -> int:
        """There is no shell. The one command that Life programs give clears the screen, so this parts two boards."""
        self.pause()
        self.write("\n")
        return 0

    def input(self, prompt: object = "") -> str:
        self.pause()
        answer = likely_answer(str(prompt), self.calling_line())
        self.write(f"{prompt}{answer}\n")
        return answer

    def readline(self, _size: int = -1) -> str:
        return self.input() + "\n"

    def calling_line(self) -> str:
        frame = sys._getframe()
        while frame and frame.f_code.co_filename != PROGRAM_FILE:
            frame = frame.f_back
        return "".join(self.source.split("\n")[frame.f_lineno - 1 : frame.f_lineno]) if frame else ""


def likely_answer(prompt: str, line: str) -> str:
    """Nobody is there to type, so this gives the answer that most likely lets the program go on."""
    if re.search(r"\bfloat\(", line):
        return "0.3"
    if re.search(r"\bint\(", line) or re.search(r"how many|number|size|rows|columns|width|height", prompt, re.I):
        return "10"
    if re.search(r"\by(es)?\s*(/|or)\s*no?\b", prompt, re.I):
        return "yes" if "yes" in prompt.lower() else "y"
    return ""
