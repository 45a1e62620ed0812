#!/usr/bin/env python3
"""Compare our llvm-mc with LLVM's on whole programs: directives, macros and objects.

The programs are those of assembler/tests/programs/cases/, each with a comment `llvm-mc OPTIONS` for
every way to run it. Without --record, pieces of them are mutated at random, and exit codes,
output and messages must be equal. A case is a function of the seed and its number.
"""

import argparse
import difflib
import random
import re
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PROGRAMS = ROOT / "assembler" / "tests" / "programs" / "cases"
TOKEN = re.compile(r'"[^"\n]*"|[\w.$\\@]+|\s+|.')
REPLACEMENTS = ["0", "1", "2", "-1", "7", "64", "300", "a", "b", ".", ",", "(", ")", '"x"', "+", "=", " ", ""]
# What we refuse on purpose, as docs/differences-from-llvm.md lists.
DEPARTURES = re.compile(rb"not supported by this assembler|YAML|no relocation can stand for")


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
        done = subprocess.run(command, input=source.encode(), capture_output=True, timeout=10, check=False)
    except subprocess.TimeoutExpired:
        return None
    # LLVM writes out an object that it has found errors in, and we do not.
    is_faulty_object = done.returncode != 0 and done.stdout.startswith(b"\x7fELF")
    output = b"" if is_faulty_object else done.stdout
    outcome = Outcome(done.returncode, output, done.stderr.replace(b"llvm-mc-22", b"llvm-mc"))
    return outcome if done.returncode in (0, 1) else None


def programs() -> list[Path]:
    return sorted(path for path in PROGRAMS.iterdir() if path.suffix in (".s", ".txt"))


def calls(source: str) -> list[str]:
    return re.findall(r"^[;#] llvm-mc (.*)", source, re.MULTILINE)


def recording(path: Path) -> bytes:
    source, text = path.read_text(), b""
    for call in calls(source):
        outcome = run(["llvm-mc-22", *call.split()], source)
        if outcome is None:
            sys.exit(f"{path}: llvm-mc {call} crashes or hangs")
        text += b"=== %s\n%s" % (call.encode(), outcome.text())
    return text


def stale_records(rewrite: bool) -> list[Path]:
    stale = []
    for path in programs():
        record, text = path.with_suffix(".expected"), recording(path)
        if rewrite:
            record.write_bytes(text)
        elif record.read_bytes() != text:
            stale.append(record)
    return stale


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


def difference(seed: str, amdlit: Path) -> str | None:
    rng = random.Random(seed)
    original = rng.choice(programs()).read_text()
    call, source = rng.choice(calls(original)), mutated(original, rng)
    ours, theirs = run([amdlit, "mc", *call.split()], source), run(["llvm-mc-22", *call.split()], source)
    if ours is None:
        return f"we crash or hang on llvm-mc {call}\n{source}"
    if theirs is None or ours == theirs or DEPARTURES.search(ours.messages + theirs.messages):
        return None
    expected, actual = (outcome.text().decode(errors="replace").splitlines() for outcome in (theirs, ours))
    lines = list(difflib.unified_diff(expected, actual, lineterm="", n=0))[2:10]
    changed = [line for line in source.splitlines() if line not in original.splitlines()]
    return "\n".join([f"llvm-mc {call}", *(f"  {line}" for line in changed), *(line[:160] for line in lines)])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--amdlit", type=Path, default=ROOT / "target/release/amdlit")
    parser.add_argument("--record", action="store_true", help="rewrite the .expected files from llvm-mc-22")
    parser.add_argument("--check-records", action="store_true", help="compare them with llvm-mc-22")
    parser.add_argument("--seed", type=int, default=random.randrange(1 << 30))
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--cases", type=int, default=1000)
    parser.add_argument("--floor", type=float, default=100, help="the percentage that must agree")
    args = parser.parse_args()
    if args.record or args.check_records:
        stale = stale_records(rewrite=args.record)
        for path in stale:
            print(f"{path} is not what llvm-mc-22 gives")
        return 1 if stale else 0
    differing = 0
    for number in range(args.first, args.first + args.cases):
        if text := difference(f"{args.seed}/{number}", args.amdlit):
            differing += 1
            print(f"case {number}: {text}", flush=True)
            if text.startswith("we crash"):
                return 1
    agreement = 100 * (1 - differing / args.cases)
    print(f"seed {args.seed}: {differing} of {args.cases} cases differ; {agreement:.2f}% agree")
    return 0 if agreement >= args.floor else 1


if __name__ == "__main__":
    sys.exit(main())
