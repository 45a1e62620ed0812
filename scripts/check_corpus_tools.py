#!/usr/bin/env python3
"""Hold `amdlit update` and `amdlit export` against LLVM's tests and LLVM's tools.

keep     In a copy of the instruction tests, update may add lines but change none.
rebuild  With their checks stripped, update must rebuild 95% of them so that the real lit passes,
         and then find nothing more to do.
export   A sample of the exported vectors must agree with llvm-mc.
"""

import argparse
import json
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

RUN_LIT = Path(__file__).with_name("run_lit.py")
NOT_ABOUT_INSTRUCTIONS = re.compile(
    rb"RUN:.*(llvm-obj|llvm-read|yaml2obj|show-inst|filetype=obj)|XFAIL|\.amdhsa_|\.amdgpu_|\.amd_"
)
Vector = dict[str, Any]


def instruction_tests(folder: Path, count: int | None, seed: int) -> list[Path]:
    paths = sorted(path for path in folder.rglob("*") if path.suffix in (".s", ".txt"))
    paths = [path for path in paths if not NOT_ABOUT_INSTRUCTIONS.search(path.read_bytes())]
    return paths if count is None else random.Random(seed).sample(paths, count)


def strip_checks(text: bytes) -> bytes:
    lists = re.findall(rb"check-prefix(?:es)?[= ]\"?([\w,-]+)", text)
    prefixes = b"|".join({b"CHECK", *b",".join(lists).split(b",")} - {b""})
    suffix = rb"(-(NEXT|SAME|NOT|DAG|LABEL|EMPTY|COUNT-\d+))?"
    return re.sub(rb"(?m)^[ \t]*[/#;]+[ \t]*(%s)%s:.*\n?" % (prefixes, suffix), b"", text)


def update(amdlit: list[str], folder: Path) -> dict[str, bytes]:
    start = time.perf_counter()
    result = subprocess.run(
        [amdlit[0], "update", *amdlit[1:], folder],
        capture_output=True,
        text=True,
        check=False,
    )
    print(f"  {result.stdout.splitlines()[-1]}, in {time.perf_counter() - start:.1f} s")
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def check_keep(amdlit: list[str], tests: list[Path], folder: Path) -> bool:
    for test in tests:
        shutil.copyfile(test, folder / test.name)
    updated = update(amdlit, folder)
    changed = []
    for test in tests:
        new_lines = iter(updated[test.name].splitlines())
        if not all(line in new_lines for line in test.read_bytes().splitlines()):
            changed.append(test.name)
    print(f"  lines were changed or removed in {len(changed)} files", *changed)
    return not changed


def check_rebuild(amdlit: list[str], tests: list[Path], folder: Path, llvm_bin: Path) -> bool:
    for test in tests:
        (folder / test.name).write_bytes(strip_checks(test.read_bytes()))
    is_stable = update(amdlit, folder) == update(amdlit, folder)
    lit = subprocess.run([RUN_LIT, folder, "--llvm-bin", llvm_bin], capture_output=True, text=True, check=False)
    passed = len(re.findall(r"(?m)^PASS: ", lit.stdout))
    print(f"  lit passes {passed} of {len(tests)}; a second update changes {'nothing' if is_stable else 'files'}")
    return is_stable and passed >= 0.95 * len(tests)


def disagreements(llvm_mc: str, vectors: list[Vector]) -> Iterator[Vector]:
    """Runs vectors of one GPU and mode together, and alone where that leaves a doubt."""
    first = vectors[0]
    disassembles = first["direction"] == "disassemble"
    lines = [f"[{','.join(map(hex, v['bytes']))}]" if disassembles else v["text"] for v in vectors]
    command = [
        llvm_mc,
        "-triple=amdgcn",
        f"-mcpu={first['gpu']}",
        f"-mattr={','.join(first['features'])}",
    ]
    command += ["-show-encoding", f"-{first['direction']}"]
    result = subprocess.run(
        command,
        input="\n".join(lines) + "\n",
        capture_output=True,
        text=True,
        check=False,
    )
    diagnostics = defaultdict(list)
    for line, column, severity, message in re.findall(r"(?m)^<stdin>:(\d+):(\d+): (\w+): (.*)", result.stderr):
        diagnostics[int(line)].append((int(column), severity, message))
    listings = iter(re.findall(r"(?m)^\s*(.*?)\s*; encoding: \[(.*)\]", result.stdout))

    for number, vector in enumerate(vectors, 1):
        is_refused = any(
            severity == "error" or message == "invalid instruction encoding"
            for _, severity, message in diagnostics[number]
        )
        text, encoding = ("", "") if is_refused else next(listings, ("", ""))
        text = " ".join(text.split())
        agrees = True
        if wanted := vector.get("diagnostic"):
            agrees = any(
                (severity, column) == (wanted["severity"], wanted.get("column", column))
                and message.startswith(wanted["message"])
                for column, severity, message in diagnostics[number]
            )
        if disassembles:
            agrees &= vector.get("text", text) == text
        elif "bytes" in vector:
            agrees &= encoding == ",".join(f"{byte:#04x}" for byte in vector["bytes"])
            agrees &= vector.get("printed", text) == text
        if not agrees:
            yield from ([vector] if len(vectors) == 1 else disagreements(llvm_mc, [vector]))


def check_export(amdlit: list[str], tests: list[Path], options: argparse.Namespace) -> bool:
    result = subprocess.run([amdlit[0], "export", *amdlit[1:], *tests], capture_output=True, check=True)
    lines = result.stdout.splitlines()
    sample = random.Random(options.seed).sample(lines, min(options.vectors, len(lines)))
    groups = defaultdict(list)
    for vector in map(json.loads, sample):
        groups[vector["gpu"], vector["direction"], *vector["features"]].append(vector)
    wrong = [vector for group in groups.values() for vector in disagreements(options.llvm_mc, group)]
    print(
        f"  {len(wrong)} of {len(sample)} sampled from {len(lines)} vectors disagree",
        *wrong[:20],
        sep="\n  ",
    )
    return bool(sample) and not wrong


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--only", nargs="+", choices=["keep", "rebuild", "export"])
    parser.add_argument("--amdlit", default="target/release/amdlit")
    parser.add_argument("folder", type=Path, help="the MC folder of LLVM 22's tests")
    parser.add_argument("--llvm-bin", type=Path, required=True, help="the folder of LLVM 22's tools")
    parser.add_argument(
        "--outside",
        action="store_true",
        help="give amdlit LLVM's assembler for its own",
    )
    parser.add_argument("--tests", type=int, help="take a sample of this many tests")
    parser.add_argument("--vectors", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    options.llvm_mc = str(options.llvm_bin / "llvm-mc")
    amdlit = [
        options.amdlit,
        *[f"--tool=llvm-mc={options.llvm_mc}"] * options.outside,
    ]
    tests = instruction_tests(options.folder, options.tests, options.seed)

    is_good = True
    for name in options.only or ["keep", "rebuild", "export"]:
        print(name, flush=True)
        with tempfile.TemporaryDirectory() as folder:
            if name == "export":
                is_good &= check_export(amdlit, tests, options)
            elif name == "keep":
                is_good &= check_keep(amdlit, tests, Path(folder))
            else:
                is_good &= check_rebuild(amdlit, tests, Path(folder), options.llvm_bin)
    return 0 if is_good else 1


if __name__ == "__main__":
    sys.exit(main())
