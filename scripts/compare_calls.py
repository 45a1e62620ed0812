#!/usr/bin/env python3
"""Give every llvm-mc call of some tests to `amdlit mc` and to llvm-mc, and compare what they print.

The tests run once with llvm-mc behind a recorder, so calls in round trips and on split files count too.
"""

import argparse
import difflib
import os
import pickle
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from compare import known_differences
from compare.faults import departs_rightly
from compare.targets import Target
from compare.tool import ASSEMBLE, DISASSEMBLE, Tool

ROOT = Path(__file__).resolve().parent.parent
RECORDER = """#!/bin/sh
[ "$1" = --version ] && exec {tool} "$@"
call=$(mktemp {folder}/call.XXXXXXXX)
printf '%s\\0' "$PWD" "$@" >"$call"
cat >"$call.stdin"
{tool} "$@" <"$call.stdin" >"$call.stdout" 2>"$call.stderr"
status=$?
echo $status >"$call.status"
cat "$call.stdout"
cat "$call.stderr" >&2
exit $status
"""
ENVIRONMENT = os.environ | {"LLVM_DISABLE_SYMBOLIZATION": "1"}
DEPARTURE = re.compile(r"^(.*):(\d+):\d+: note: departs from LLVM: ", re.MULTILINE)
UNSUPPORTED = b"is not supported by this assembler"


class Call(NamedTuple):
    folder: str
    args: tuple[str, ...]
    stdin: bytes

    def __str__(self) -> str:
        args = [Path(arg).name if arg.startswith("/") else arg for arg in self.args]
        first_line = self.stdin.decode(errors="replace").strip().partition("\n")[0]
        return shlex.join(args) + (f" < {first_line[:60]!r}" if self.stdin else "")


class Answer(NamedTuple):
    status: int
    stdout: bytes
    stderr: bytes


def answer(command: list[str], call: Call) -> Answer:
    result = subprocess.run(
        [*command, *call.args], input=call.stdin, cwd=call.folder, capture_output=True, env=ENVIRONMENT, check=False
    )
    return Answer(result.returncode, result.stdout, result.stderr)


def read_call(path: Path, llvm_mc: str) -> tuple[Call, Answer]:
    """The recorded call and its answer, with an output file turned into standard output."""
    folder, *written = path.read_text().split("\0")[:-1]
    args = [
        "-" if before == "-o" else re.sub("^--?o=.*", "-o=-", arg)
        for before, arg in zip(["", *written], written, strict=False)
    ]
    parts = [Path(f"{path}.{part}") for part in ("stdin", "stdout", "stderr", "status")]
    stdin, stdout, stderr, status = (part.read_bytes() for part in parts)
    for part in (path, *parts):
        part.unlink()
    call = Call(folder, tuple(args), stdin)
    # The recorder's shell adds its own words to a crash.
    is_whole = args == written and int(status) < 128
    return call, Answer(int(status), stdout, stderr) if is_whole else answer([llvm_mc], call)


def record(options: argparse.Namespace, folder: Path) -> dict[Call, Answer]:
    """Each call that the tests make, with llvm-mc's answer."""
    saved = folder / "answers.pickle"
    if saved.exists():
        answers: dict[Call, Answer] = pickle.loads(saved.read_bytes())
        return answers
    folder.mkdir(parents=True, exist_ok=True)
    recorder = folder / "llvm-mc"
    recorder.write_text(RECORDER.format(tool=shlex.quote(options.llvm_mc), folder=shlex.quote(str(folder))))
    recorder.chmod(0o755)
    run = [options.ours, *options.tests, f"--tool=llvm-mc={recorder}", "--keep-temp", "--ignore-fail", "-q"]
    # Only the calls matter here, so nothing is checked.
    run += [f"--llvm={options.llvm}", f"-j{options.jobs}", "--tool=FileCheck=true"]
    run += [f"--path={Path(options.llvm_mc).parent}"] if "/" in options.llvm_mc else []
    subprocess.run(run, env=ENVIRONMENT | {"TMPDIR": str(folder)}, capture_output=True, check=False)
    with ThreadPoolExecutor(options.jobs) as pool:
        answers = dict(sorted(pool.map(lambda path: read_call(path, options.llvm_mc), folder.glob("call.????????"))))
    saved.write_bytes(pickle.dumps(answers))
    return answers


def differs_only_by_departures(call: Call, llvm_mc: list[str], ours: list[str]) -> bool:
    """Whether each line that we declare gets the promised answer, and the call agrees without those lines."""
    ours_declaring = (*ours, "--show-departures")
    places = DEPARTURE.findall(answer(list(ours_declaring), call).stderr.decode(errors="replace"))
    names = {name for name, _ in places}
    options = dict(re.findall(r"-(mcpu|mattr)[= ](\S+)", " ".join(call.args)))
    if len(names) != 1 or "mcpu" not in options:
        return False
    (name,) = names
    lines = (call.stdin if name == "<stdin>" else Path(call.folder, name).read_bytes()).split(b"\n")
    target = Target(options["mcpu"], 0, options.get("mattr", ""))
    direction = DISASSEMBLE if any(arg.endswith("-disassemble") for arg in call.args) else ASSEMBLE
    for index in {int(number) - 1 for _, number in places}:
        text, lines[index] = lines[index].decode(), b""
        answers = (Tool(tuple(command)).answer_one(target, direction, text) for command in (llvm_mc, ours_declaring))
        if not departs_rightly(text, *answers):
            return False
    rest = Call(call.folder, tuple(arg for arg in call.args if arg != name), b"\n".join(lines))
    return answer(llvm_mc, rest) == answer(ours, rest)


def differing_lines(llvm: Answer, ours: Answer) -> list[str]:
    lines = [f"-exit status {llvm.status}", f"+exit status {ours.status}"] if llvm.status != ours.status else []
    for streams in ((llvm.stdout, ours.stdout), (llvm.stderr, ours.stderr)):
        before, after = (stream.decode(errors="backslashreplace").splitlines() for stream in streams)
        if len(before) == len(after):
            pairs = [(old, new) for old, new in zip(before, after, strict=True) if old != new]
            lines += [line for old, new in pairs for line in (f"-{old}", f"+{new}")]
        elif len(before) + len(after) < 2000:
            lines += [line for line in difflib.unified_diff(before, after, n=0) if line[:2] not in ("--", "++", "@@")]
        else:
            # An exact diff takes minutes on long listings.
            old, new = set(before), set(after)
            lines += [f"-{line}" for line in before if line not in new] + [
                f"+{line}" for line in after if line not in old
            ]
    return lines or ["(the order of lines, or their ends)"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("tests", nargs="+", metavar="FOLDER")
    add("--llvm", default="22", metavar="RELEASE")
    add("--llvm-mc", metavar="PATH", help="default: llvm-mc-RELEASE")
    add("--ours", default=f"{ROOT}/target/release/amdlit", type=os.path.abspath, metavar="PATH")
    add("--record", type=Path, metavar="FOLDER", help="keep llvm-mc's answers here, or reuse those that it holds")
    add("--match", default="", metavar="REGEX", help="only calls in which this is found")
    add("--calls", type=int, default=40, help="how many differing calls to show")
    add("--lines", type=int, default=4, help="how many lines to show for each")
    known_differences.add_options(parser)
    add("-j", "--jobs", type=int, default=1)
    options = parser.parse_args()
    options.llvm_mc = options.llvm_mc or f"llvm-mc-{options.llvm}"

    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(options.jobs) as pool:
        expected = record(options, (options.record or Path(scratch)).resolve())
        calls = [call for call in expected if re.search(options.match, str(call))]
        command = [options.ours, "mc", f"--llvm={options.llvm}"]
        answers = pool.map(lambda call: answer(command, call), calls)
        differences: list[str] = []
        unsupported = departing = 0
        for call, ours in zip(calls, answers, strict=True):
            llvm = expected[call]
            # A faulty object reaches standard output only because the output file was turned into that.
            if llvm.status and llvm.stdout.startswith(b"\x7fELF"):
                llvm = llvm._replace(stdout=b"")
            # An abort's status and stack dump are no behaviour to match; its message is.
            if llvm.status < 0 and ours.status and ours.stderr and llvm.stderr.startswith(ours.stderr):
                continue
            if ours != llvm and UNSUPPORTED in ours.stderr:
                unsupported += 1
            elif ours != llvm and differs_only_by_departures(call, [options.llvm_mc], command):
                departing += 1
            elif ours != llvm:
                differences.append(str(call))
                if len(differences) <= options.calls:
                    lines = differing_lines(llvm, ours)
                    print(
                        f"{call} ({len(lines)} lines)", *(f"  {line:.200}" for line in lines[: options.lines]), sep="\n"
                    )
    print(f"{len(differences)} of {len(calls)} calls differ")
    print(f"{departing} more differ only by departures, and {unsupported} need what the built-in refuses by name")
    passes = known_differences.are_all_known(differences, options) if options.known else not differences
    return 0 if passes and calls else 1


if __name__ == "__main__":
    sys.exit(main())
