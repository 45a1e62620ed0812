"""Puts many inputs through one llvm-mc process, and gives each input its own part of the output."""

import os
import re
import subprocess
from dataclasses import dataclass
from itertools import repeat
from typing import NamedTuple

from .targets import Target

DIAGNOSTIC = re.compile(r"^<stdin>:(\d+):(\d+: .*)", re.MULTILINE)
DEPARTURE = re.compile(r"(\d+): note: departs from LLVM: (.*)")
ENVIRONMENT = os.environ | {"LLVM_DISABLE_SYMBOLIZATION": "1", "RUST_BACKTRACE": "0"}
TIMEOUT_SECONDS = 60
LINES_PER_INPUT = 3


class Answer(NamedTuple):
    output: str
    diagnostics: str = ""
    """Lines of `COLUMN: error: MESSAGE`."""
    crash: str = ""
    departure: tuple[int, str] | None = None
    """The column and name of the first one that `--show-departures` declares."""

    @property
    def is_refusal(self) -> bool:
        return ": error: " in self.diagnostics

    def __str__(self) -> str:
        parts = f"{self.output}\n{self.diagnostics}{self.crash}\n{self.departure or ''}".strip().splitlines()
        return " | ".join(" ".join(part.split()) for part in parts if part) or "nothing"


def encoding_of(answer: Answer) -> bytes:
    """The first instruction's bytes, or none if it has a fixup."""
    match = re.search(r"encoding: \[([0-9a-fx,]+)\]", answer.output)
    return bytes.fromhex(match[1].replace("0x", "").replace(",", "")) if match else b""


def text_of(answer: Answer) -> str:
    """The listing without its encodings."""
    return re.sub(r" *;.*", "", answer.output)


def listed(encoding: bytes) -> str:
    """The bytes as the disassembler reads them."""
    return "0x" + encoding.hex(",").replace(",", ",0x") if encoding else ""


@dataclass(frozen=True)
class Direction:
    """How to frame inputs, so that output and diagnostics can be traced back to them."""

    options: tuple[str, ...]
    prelude: str
    marker: str
    """A line before each input. `printed_marker` finds its trace in the output."""
    printed_marker: re.Pattern[str]
    probe: str
    """A line that draws a diagnostic and nothing else."""

    def frame(self, inputs: list[str], gap: str) -> str:
        # The gap is what a parser swallows when it recovers from an error by skipping a line too many.
        body = "".join([f"{self.marker.format(number)}\n{text}\n{gap}\n" for number, text in enumerate(inputs)])
        return f"{self.prelude}{body}{self.marker.format(len(inputs))}\n"

    def diagnostics(self, stderr: str) -> list[tuple[int, int, str]]:
        """For each one: the number of its input, its line in that input's frame, and its text."""
        first_line = self.prelude.count("\n") + 1
        return [(*divmod(int(line) - first_line, LINES_PER_INPUT), text) for line, text in DIAGNOSTIC.findall(stderr)]


ASSEMBLE = Direction((), "three = 3\nlarge = 0x12345678\n", "input{}:", re.compile(r"input\d+:\n"), "?")
DISASSEMBLE = Direction(
    ("-disassemble",),
    "",
    "[0xff,0x00,0x00,0x80,0x1d,0x3e,0x5c,0x7a]",
    re.compile(r"\ts_add\w+ s0, 0x7a5c3e1d, s0 .*\n"),
    "[0x00]",
)


@dataclass(frozen=True)
class Tool:
    command: tuple[str, ...]
    crash_limit: int | None = None
    """After this many crashes the rest of a batch gets no answer."""

    def answer(self, target: Target, direction: Direction, inputs: list[str]) -> list[Answer]:
        answers: list[Answer] = []
        crashes = 0
        while len(answers) < len(inputs) and crashes != self.crash_limit:
            answers += self.run(target, direction, inputs[len(answers) :])[0]
            if rest := inputs[len(answers) :]:
                answers += self.up_to_crash(target, direction, rest)
                crashes += 1
        return answers

    def answer_one(self, target: Target, direction: Direction, text: str) -> Answer:
        answers, crash = self.run(target, direction, [text])
        return Answer("", crash=crash) if crash else answers[0]

    def up_to_crash(self, target: Target, direction: Direction, inputs: list[str]) -> list[Answer]:
        """Answers at least one of the inputs, of which an early one is known to crash the tool."""
        # A crash loses buffered output, but llvm-mc does not buffer diagnostics: probes show how far it got.
        stderr = self.start(target, direction, direction.frame(inputs, direction.probe))[1]
        passed = max((number + 1 for number, line, _ in direction.diagnostics(stderr) if line == 2), default=0)
        answers = self.run(target, direction, inputs[:passed])[0] if passed else []
        # Where that proves wrong or tells nothing, gallop and bisect.
        width = 1
        while window := inputs[len(answers) : len(answers) + width]:
            found, crash = self.run(target, direction, window)
            if crash and len(window) == 1:
                return [*answers, Answer("", crash=crash)]
            answers += found
            width = max(len(window) // 4, 1) if crash else width * 2
        return answers

    def run(self, target: Target, direction: Direction, inputs: list[str]) -> tuple[list[Answer], str]:
        """The answers that are complete, and why the others are missing."""
        stdout, stderr, crash = self.start(target, direction, direction.frame(inputs, ""))
        outputs = [output.strip("\n") for output in direction.printed_marker.split(stdout)[1:-1]]
        if not crash and len(outputs) != len(inputs):
            outputs, crash = [], f"lost its place: {stderr[:200]}"
        diagnostics = [""] * len(outputs)
        departures: list[tuple[int, str] | None] = [None] * len(outputs)
        for number, line, text in direction.diagnostics(stderr):
            if not 0 <= number < len(outputs):
                continue
            if note := DEPARTURE.fullmatch(text):
                departures[number] = departures[number] or (int(note[1]), note[2])
            else:
                diagnostics[number] += f"{text}\n" if line == 1 else f"line {line - 1:+}, {text}\n"
        return list(map(Answer, outputs, diagnostics, repeat(""), departures)), crash

    def start(self, target: Target, direction: Direction, source: str) -> tuple[str, str, str]:
        command = [*self.command, "-triple=amdgcn", *str(target).split(), "-show-encoding", *direction.options]
        try:
            result = subprocess.run(
                command,
                input=source.encode(),
                capture_output=True,
                env=ENVIRONMENT,
                timeout=TIMEOUT_SECONDS,
                check=False,
            )
        except subprocess.TimeoutExpired:
            return "", "", "hangs"
        stdout, stderr = result.stdout.decode(errors="replace"), result.stderr.decode(errors="replace")
        panic = re.search(r"panicked at (.*\n.*)|LLVM ERROR: .*", stderr) if result.returncode else None
        crash = panic[0] if panic else "" if result.returncode in (0, 1) else f"exit status {result.returncode}"
        return stdout, stderr, crash
