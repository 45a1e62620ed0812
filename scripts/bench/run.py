#!/usr/bin/env python3
"""Measure amdlit beside LLVM 22's tools, on inputs drawn from a fresh seed.

Prints a Markdown table, and exits with 1 if an output differs or a figure misses its bound.
Build as docs/performance.md says, and keep the machine idle.
"""

import argparse
import os
import random
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import conform
import failures
import filecheck
import instructions
import outside
import suites
from measure import Bench

ROOT = Path(__file__).resolve().parents[2]
GROUPS = ["lit", "outside", "mc", "library", "filecheck", "scaling", "failures", "conform", "commands"]


def measure_filecheck(bench: Bench) -> None:
    for row in filecheck.ROWS:
        args = row.prepare(bench.folder, bench.seed)
        bench.compare(row.name, row.floor, [bench.amdlit, "filecheck", *args], [bench.llvm / "FileCheck", *args])


def parse_args() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tests", type=Path, help="the MC folder of LLVM 22's tests")
    parser.add_argument("--llvm-bin", type=Path, required=True, help="the folder of LLVM 22's tools")
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=GROUPS, help="groups of rows")
    parser.add_argument("--gpus", nargs="+", default=instructions.GPUS, help="for the mc and conform rows")
    parser.add_argument("--seed", type=int, default=random.randrange(2**32))
    parser.add_argument("--repeats", type=int, default=3, help="take the best of this many runs")
    parser.add_argument("-j", "--workers", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--cpu-time", action="store_true", help="for a busy machine")
    parser.add_argument("--release", type=Path, help="a build of amdlit 0.1.0 with its examples, to compare with too")
    parser.add_argument("--keep", type=Path, help="leave the inputs in this new folder")
    parser.add_argument("--amdlit", type=Path, default=ROOT / "target/release/amdlit")
    return parser.parse_args()


def main() -> int:
    args = parse_args()
    groups: dict[str, Callable[[Bench], None]] = {
        "lit": suites.measure_against_lit,
        "outside": outside.measure,
        "mc": lambda bench: instructions.measure(bench, args.gpus),
        "library": instructions.measure_library,
        "filecheck": measure_filecheck,
        "scaling": suites.measure_scaling,
        "failures": failures.measure,
        "conform": lambda bench: conform.measure(bench, args.gpus),
        "commands": suites.measure_commands,
    }
    print(f"Seed {args.seed}, {args.workers} workers, {'CPU' if args.cpu_time else 'wall-clock'} time.\n")
    print("| Work | Measured | Bound | Result |\n|---|---|---|---|")
    if args.keep:
        args.keep.mkdir()
    with tempfile.TemporaryDirectory() as temporary:
        bench = Bench(
            amdlit=args.amdlit.resolve(),
            release=args.release and args.release.resolve(),
            llvm=args.llvm_bin.absolute(),
            tests=args.tests,
            folder=(args.keep or Path(temporary)).resolve(),
            seed=args.seed,
            repeats=args.repeats,
            workers=args.workers,
            counts_cpu_time=args.cpu_time,
        )
        for group in args.only:
            groups[group](bench)
    return 1 if bench.misses else 0


if __name__ == "__main__":
    sys.exit(main())
