#!/usr/bin/env python3
"""Compare our llvm-mc with LLVM's on whole programs: directives, macros and objects.

The programs are those of assembler/tests/programs/cases/, each with a comment `llvm-mc OPTIONS` for
every way to run it. Without --record, each is run whole, and then pieces of them are mutated at
random. Exit codes, output and messages must be equal. A case is a function of the seed and its name.
"""

import argparse
import difflib
import os
import random
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
PROGRAMS = ROOT / "assembler" / "tests" / "programs" / "cases"
TOKEN = re.compile(r'"[^"\n]*"|[\w.$\\@]+|\s+|.')
REPLACEMENTS = ["0", "1", "2", "-1", "7", "64", "300", "a", "b", ".", ",", "(", ")", '"x"', "+", "=", " ", ""]
OLDEST = "22"
RELEASE = re.compile(r" *--llvm=(\d+)")
DEPARTURE = re.compile(rb"^([^\n]*:\d+):\d+: note: departs from LLVM: ", re.MULTILINE)
REFUSAL = b"not supported by this assembler"
ENVIRONMENT = os.environ | {"LLVM_DISABLE_SYMBOLIZATION": "1"}


@dataclass(frozen=True)
class Outcome:
    code: int
    output: bytes
    messages: bytes

    def text(self) -> bytes:
        """The form in which `cargo test` finds it: an object is in hexadecimal."""
        output = self.output
        if output.startswith(b"\x7fELF"):
            output = output.hex("\n", -32).encode() + b"\n"
        return b"%s--- messages\n%s--- exit %d\n" % (output, self.messages, self.code)


def run(command: Sequence[str | Path], source: str) -> Outcome | None:
    """`None` if the tool crashes or hangs."""
    try:
        done = subprocess.run(
            command, input=source.encode(), capture_output=True, timeout=5, env=ENVIRONMENT, check=False
        )
    except subprocess.TimeoutExpired:
        return None
    # LLVM writes out an object that it has found errors in, and we do not.
    is_faulty_object = done.returncode != 0 and done.stdout.startswith(b"\x7fELF")
    output = b"" if is_faulty_object else done.stdout
    outcome = Outcome(done.returncode, output, done.stderr.replace(os.fsencode(command[0]), b"llvm-mc"))
    return outcome if done.returncode in (0, 1) else None


def programs() -> list[Path]:
    return sorted(path for path in PROGRAMS.iterdir() if path.suffix in (".s", ".txt"))


def calls(source: str) -> list[str]:
    return re.findall(r"^[;#] llvm-mc (.*)", source, re.MULTILINE)


def stale_calls(path: Path, release: str, llvm_mc: str, rewrite: bool) -> list[str]:
    """Runs the calls that are recorded from this release: those with its `--llvm`, or else the oldest's."""
    source, record = path.read_text(), path.with_suffix(".expected")
    parts = re.split(rb"^=== (.*)\n", record.read_bytes() if record.exists() else b"", flags=re.MULTILINE)
    answers = {call.decode(): text for call, text in zip(parts[1::2], parts[2::2], strict=True)}
    stale = []
    for call in calls(source):
        if (RELEASE.findall(call) or [OLDEST])[0] != release:
            continue
        outcome = run([llvm_mc, *RELEASE.sub("", call).split()], source)
        if outcome is None:
            sys.exit(f"{path}: llvm-mc {call} crashes or hangs")
        if answers.get(call) != outcome.text():
            stale.append(f"{record.name}: {call}")
            answers[call] = outcome.text()
    if rewrite:
        record.write_bytes(b"".join(b"=== %s\n%s" % (call.encode(), answers.get(call, b"")) for call in calls(source)))
    return [] if rewrite else stale


def mutated(source: str, rng: random.Random) -> str:
    lines = source.splitlines(keepends=True)[len(calls(source)) :]
    if rng.random() < 0.6:
        start = rng.randrange(len(lines))
        lines = lines[start : start + rng.randint(1, 12)]
    words = TOKEN.findall("".join(lines))
    for _ in range(rng.randint(1, 2)):
        index = rng.randrange(len(lines))
        tokens = TOKEN.findall(lines[index].rstrip("\n")) or [""]
        place = rng.randrange(len(tokens))
        other = rng.choice(REPLACEMENTS if rng.random() < 0.7 else words)
        tokens[place] = rng.choice([other, other, f"{tokens[place]} {other}"])
        lines[index] = "".join(tokens) + "\n" if rng.random() < 0.85 else rng.choice(["", *lines])
    return "".join(lines)


class Case(NamedTuple):
    name: str
    path: Path
    options: list[str]
    source: str


def cases(seed: int, numbers: range) -> Iterator[Case]:
    """Each program whole, and then its mutations, which do not depend on the other programs."""
    for path in programs():
        source = path.read_text()
        for index, call in enumerate(dict.fromkeys(RELEASE.sub("", call).strip() for call in calls(source))):
            yield Case(f"{path.name}/{index}", path, call.split(), source)
        for number in numbers:
            rng = random.Random(f"{seed}/{path.name}/{number}")
            options = RELEASE.sub("", rng.choice(calls(source))).split()
            yield Case(f"{path.name}:{number}", path, options, mutated(source, rng))


def is_excused(ours: Outcome, command: Sequence[str | Path], source: str) -> bool:
    """Whether we refuse by name, or have an error on the very line for which we declare a departure."""
    noted = run([*command, "--show-departures"], source)
    lines = DEPARTURE.findall(noted.messages if noted else b"")
    is_declared = any(re.search(re.escape(line) + rb":\d+: error: ", ours.messages) for line in lines)
    return ours.code == 1 and (is_declared or REFUSAL in ours.messages)


def compare(case: Case, amdlit: list[str], llvm_mc: str) -> tuple[str, str]:
    """The kind of result, and a description if it is a difference."""
    command = [*amdlit, *case.options]
    ours, theirs = run(command, case.source), run([llvm_mc, *case.options], case.source)
    if ours is None:
        sys.exit(f"case {case.name}: we crash or hang on llvm-mc {' '.join(case.options)}\n{case.source}")
    if ours == theirs:
        return "agree", ""
    if theirs is None:
        return "crash LLVM", ""
    if is_excused(ours, command, case.source):
        return "meet a departure or a refusal by name", ""
    expected, actual = (outcome.text().decode(errors="replace").splitlines() for outcome in (theirs, ours))
    lines = list(difflib.unified_diff(expected, actual, lineterm="", n=0))[2:10]
    original = case.path.read_text().splitlines()
    changed = [f"  {line}" for line in case.source.splitlines() if line not in original]
    return "differ", "\n".join([f"llvm-mc {' '.join(case.options)}", *changed, *(line[:160] for line in lines)])


def known_cases(path: Path | None, release: str) -> set[str]:
    """Each line of the list has a case, the releases in which it differs, and the reason."""
    rows = [line.partition("#")[0].split() for line in path.read_text().splitlines()] if path else []
    return {row[0] for row in rows if row and release in row[1].split(",")}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--amdlit", default=f"{ROOT}/target/release/amdlit")
    parser.add_argument("--llvm", default=OLDEST, metavar="RELEASE")
    parser.add_argument("--llvm-mc", metavar="PATH", help="default: llvm-mc-RELEASE")
    parser.add_argument("--record", action="store_true", help="rewrite the release's part of the .expected files")
    parser.add_argument("--check-records", action="store_true", help="compare that part with llvm-mc")
    parser.add_argument("--seed", type=int, default=random.randrange(1 << 30))
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--cases", type=int, default=30, help="how many mutations of each program")
    parser.add_argument("--known", type=Path, metavar="FILE", help="exactly the cases that must differ")
    args = parser.parse_args()
    llvm_mc = args.llvm_mc or f"llvm-mc-{args.llvm}"
    if args.record or args.check_records:
        stale = [call for path in programs() for call in stale_calls(path, args.llvm, llvm_mc, args.record)]
        for call in stale:
            print(f"{call}: this is not what {llvm_mc} gives")
        return 1 if stale else 0
    known, differing, tally = known_cases(args.known, args.llvm), set(), Counter[str]()
    for case in cases(args.seed, range(args.first, args.first + args.cases)):
        kind, text = compare(case, [args.amdlit, "mc", f"--llvm={args.llvm}"], llvm_mc)
        tally[kind] += 1
        if text:
            differing.add(case.name)
            if case.name not in known:
                print(f"case {case.name}: {text}", flush=True)
    for name in sorted(known - differing):
        print(f"case {name} no longer differs: take it out of {args.known}")
    print(f"LLVM {args.llvm}, seed {args.seed}:", ", ".join(f"{count} {kind}" for kind, count in tally.most_common()))
    return 0 if differing == known else 1


if __name__ == "__main__":
    sys.exit(main())
