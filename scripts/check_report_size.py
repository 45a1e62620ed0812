#!/usr/bin/env python3
"""Hold the reports of a run with very many mismatches to their limits of size and memory."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

MEGABYTE = 1_000_000
FILE_LIMITS = {"report.html": 10, "junit.xml": 5, "results.json.gz": 15}
MEMORY_LIMIT = 200


def peak_memory(command: list[str | Path]) -> float:
    """Run a command whose gate fails, and return the most memory that it took, in MB."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) != 1:
        sys.exit(f"expected tests to fail in {command}")
    return usage.ru_maxrss * 1024 / MEGABYTE


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tests", type=Path, help="LLVM 23's AMDGPU MC tests, which are run as LLVM 22")
    parser.add_argument("--amdlit", type=Path, default=Path("target/release/amdlit"))
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        page, junit, results = (Path(scratch, name) for name in FILE_LIMITS)
        files: list[str | Path] = ["--html", page, "--xunit-xml-output", junit]
        run = peak_memory([args.amdlit, args.tests, "--llvm=22", "-j2", *files, "-o", results])
        report = peak_memory([args.amdlit, "report", results, *files])
        figures = [(name, Path(scratch, name).stat().st_size / MEGABYTE, most) for name, most in FILE_LIMITS.items()]
    figures += [("memory of the run", run, MEMORY_LIMIT), ("memory of `report`", report, MEMORY_LIMIT)]
    for name, size, most in figures:
        print(f"{name}: {size:.1f} MB (at most {most})")
    return 0 if all(size < most for _, size, most in figures) else 1


if __name__ == "__main__":
    sys.exit(main())
