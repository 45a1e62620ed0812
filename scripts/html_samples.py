"""Make the pages that check_html.py drives."""

import json
import subprocess
from pathlib import Path
from typing import Any

GPUS = [f"gfx{number}" for number in range(1001, 1040)]
FAMILIES = [f"FAMILY{number}" for number in range(24)]
MARKUP = '</script><img src=x onerror="document.title=1"><!--'

RUN = "RUN: llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding"
WRONG = "s_mov_b32 s1, s2\n// CHECK: s_mov_b32 s1, s2 ; encoding: [0x03,0x03,0x81,0xbe]\n"
MISPRINTED = "s_nop 3\n// CHECK: s_nop 0x3\n"
RIGHT = "s_nop 1\n// CHECK: s_nop 1 ; encoding: [0x01,0x00,0x80,0xbf]\n"
SUITE = {
    "known.s": f"// {RUN} %s | FileCheck %s\n{WRONG}\n{MISPRINTED}\n{MISPRINTED}",
    "fixed.s": f"// {RUN} %s | FileCheck %s\n{WRONG}",
    "expected.s": f"// {RUN} %s | FileCheck %s\n// XFAIL: system-linux, true\n{WRONG}",
    "stale.s": f"// {RUN} %s | FileCheck %s\n// XFAIL: *\n{RIGHT}",
    "unsupported.s": "// REQUIRES: a-tool\n// RUN: true\n",
    "passes.s": f"// {RUN} %s | FileCheck %s\n{RIGHT}",
}
CHANGES = {
    "fixed.s": SUITE["passes.s"],
    "new one.txt": f"# {RUN} -mattr=+wavefrontsize64 -disassemble %s | FileCheck %s\n"
    "0x01,0x00,0x80,0xbf\n# CHECK: s_nop 2\n",
}
# The built-in assembler, but for one bit of one instruction's destination.
FAULTY_ASSEMBLER = """#!/bin/sh
amdlit mc "$@" | sed -E '/s_add_u32/ s/0x([0-7])0,0x80]/0x\\11,0x80]/'
"""


def mismatch(number: int, family: str) -> dict[str, Any]:
    text = f"s_load_dword s1, s[2:3], s101 offset:{number}"
    return {
        "kind": "encoding",
        "check_line": 2 * number + 2,
        "source_line": 2 * number + 1,
        "statement": text,
        "expected": f"{text} ; encoding: [0x41,0x00,0x00,0x65]",
        "actual": f"{text} ; encoding: [0x41,0x00,0x00,0x66]",
        "family": family,
        "fields": [
            {"name": "sbase", "high": 23, "low": 0, "expected": "s[2:3]", "actual": "s[2:3]"},
            {"name": "soffset", "high": 31, "low": 24, "expected": "s101", "actual": "s102"},
        ],
    }


def failed_test(path: str, gpu: str, mismatches: list[dict[str, Any]]) -> dict[str, Any]:
    run = {"line": 1, "gpu": gpu, "code": "FAIL", "mismatches": mismatches}
    return {"name": path, "path": path, "code": "FAIL", "elapsed": 0, "runs": [run]}


def large_results() -> dict[str, Any]:
    """100,000 mismatches. The last GPU is the worst, and each GPU has its own order of causes."""
    tests = []
    for rank, gpu in enumerate(GPUS):
        for index in range(rank + 1):
            families = FAMILIES[: 1 + index % len(FAMILIES)] if rank else FAMILIES[-2:] + FAMILIES[-1:]
            mismatches = [mismatch(number, families[number % len(families)]) for number in range(128)]
            tests.append(failed_test(f"t/{gpu}/{index}_vop3.s", gpu, mismatches))
    tests.append(failed_test("t/vop3.s", GPUS[1], [mismatch(number, FAMILIES[0]) for number in range(159)]))
    hostile = dict.fromkeys(["statement", "expected", "actual"], MARKUP)
    tests.append(failed_test(MARKUP, GPUS[1], [{"kind": "text", "source_line": 1, **hostile}]))
    return {"format_version": 1, "tests": tests}


def write_pages(amdlit: Path, folder: Path) -> None:
    """Write large.html, baseline.html, green.html, coverage.html and conform.html into `folder`."""

    def run(*args: str) -> None:
        status = subprocess.run([amdlit, *args], cwd=folder, stdout=subprocess.DEVNULL, check=False).returncode
        if status not in (0, 1):
            raise RuntimeError(f"amdlit {' '.join(args)} exited with {status}")

    def write_tests(tests: dict[str, str]) -> None:
        (folder / "t").mkdir(exist_ok=True)
        for name, text in tests.items():
            (folder / "t" / name).write_text(text)

    (folder / "large.json").write_text(json.dumps(large_results()))
    run("report", "large.json", "--html", "large.html")
    write_tests(SUITE)
    run("t", "--write-baseline", "baseline")
    write_tests(CHANGES)
    run("t", "--baseline", "baseline", "--html", "baseline.html")
    run("t/passes.s", "--html", "green.html")
    run("coverage", "t", "--gpu", "gfx900,gfx1010", "--html", "coverage.html")
    (folder / "faulty-mc").write_text(FAULTY_ASSEMBLER)
    (folder / "faulty-mc").chmod(0o755)
    cases = ["--gpu=gfx900", "--family=sop2", "--direction=assemble"]
    run("conform", *cases, "--tool=llvm-mc=./faulty-mc", "--html", "conform.html")
