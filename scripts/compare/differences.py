"""Puts the same inputs to `amdlit mc` and to llvm-mc, and reports those whose answers differ."""

import argparse
import re
import resource
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from . import known_differences
from .faults import departs_rightly
from .targets import Target
from .tool import Answer, Direction, Tool

ROOT = Path(__file__).resolve().parents[2]
RISKY = re.compile("crashes|reserved")


class Case(NamedTuple):
    target: Target
    text: str
    llvm: Answer
    ours: Answer

    def __str__(self) -> str:
        return f"{self.target}: {self.text} => {self.ours}"


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--llvm", default="23", metavar="RELEASE")
    add("--llvm-mc", metavar="PATH", help="default: llvm-mc-RELEASE")
    add("--ours", default=f"{ROOT}/target/release/amdlit", metavar="PATH")
    add("--show", type=int, default=20, help="how many differences to show")
    known_differences.add_options(parser)
    add("-j", "--jobs", type=int, default=1)


class Tools:
    def __init__(self, options: argparse.Namespace) -> None:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        self.llvm = Tool((options.llvm_mc or f"llvm-mc-{options.llvm}",))
        self.ours = Tool((options.ours, "mc", f"--llvm={options.llvm}", "--show-departures"), crash_limit=3)

    def cases(self, target: Target, direction: Direction, inputs: list[str]) -> list[Case]:
        inputs = list(dict.fromkeys(inputs))
        # Ours are cut short if it crashes again and again.
        ours = dict(zip(inputs, self.ours.answer(target, direction, inputs), strict=False))
        # A crash costs a whole batch, so the inputs that may crash LLVM go one by one.
        risky = {text for text, answer in ours.items() if answer.departure and RISKY.search(answer.departure[1])}
        safe = [text for text in ours if text not in risky]
        llvm = dict(zip(safe, self.llvm.answer(target, direction, safe), strict=True))
        llvm |= {text: self.llvm.answer_one(target, direction, text) for text in risky}
        return [Case(target, text, llvm[text], answer) for text, answer in ours.items()]


@dataclass
class Tally:
    """Counts inputs by their kind."""

    totals: Counter[str] = field(default_factory=Counter)
    departures: Counter[str] = field(default_factory=Counter)
    differences: list[tuple[str, Case]] = field(default_factory=list)

    def add(self, kind: str, case: Case) -> None:
        if case.llvm == case.ours and not case.ours.crash:
            self.totals[kind] += 1
        elif case.ours.departure and departs_rightly(case.text, case.llvm, case.ours):
            self.departures[case.ours.departure[1]] += 1
        else:
            self.add_difference(kind, case)

    def add_difference(self, kind: str, case: Case) -> None:
        self.totals[kind] += 1
        self.differences.append((kind, case))

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.totals + other.totals, self.departures + other.departures, self.differences + other.differences
        )

    def report(self, options: argparse.Namespace) -> bool:
        """Prints the counts. Returns whether just the known inputs differ, and amdlit never crashed."""
        for kind, case in self.differences[: options.show]:
            print(f"[{kind}] {case.target}: {case.text}\n  LLVM: {case.llvm!s:.240}\n  ours: {case.ours!s:.240}")
        misses = Counter(kind for kind, _ in self.differences)
        for kind, total in sorted(self.totals.items()):
            print(f"{kind}: {misses[kind]:,} of {total:,} differ")
        print(f"{self.departures.total():,} more meet a departure, and get the answer that it promises")
        for name, count in self.departures.most_common():
            print(f"{count:>9,} {name}")
        found = [str(case) for _, case in self.differences]
        is_as_known = known_differences.are_all_known(found, options) if options.known else not found
        return is_as_known and not any(case.ours.crash for _, case in self.differences)
