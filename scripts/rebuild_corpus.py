#!/usr/bin/env python3
"""Rebuild every check in corpus/ from LLVM's llvm-mc.

All checks are removed, and `amdlit update` writes them anew from that assembler's output, so no expected value
comes from amdlit's own.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CHECK = re.compile(r"^(?://|#) (?!RUN:)[A-Z][A-Z0-9-]*:.*\n", re.MULTILINE)

TARGETS = {
    "gfx6": ["gfx600"],
    "gfx7": ["gfx700"],
    "gfx8": ["gfx803", "gfx810"],
    "gfx9": ["gfx900", "gfx906", "gfx908", "gfx90a", "gfx942", "gfx950"],
    "gfx10": ["gfx1010", "gfx1011", "gfx1030"],
    "gfx11": ["gfx1100", "gfx1150", "gfx1150 -real-true16"],
    "gfx12": ["gfx1200 +real-true16", "gfx1200 -real-true16"],
    "gfx1250": ["gfx1250 +real-true16", "gfx1250 -real-true16", "gfx1251 +real-true16"],
}
"""Between them, the targets of a generation have all its forms. Each form is tested on the first that has it."""


def run_lines(generation: str, gpu: str, attributes: list[str]) -> list[str]:
    """Assembles, and where llvm-mc can, disassembles the bytes again and expects the same."""
    tool = " ".join(["llvm-mc -triple=amdgcn", f"-mcpu={gpu}", *(f"-mattr={name}" for name in attributes), "-show-encoding"])
    check = f"FileCheck --check-prefix={gpu.upper()} %s"
    lines = [f"// RUN: {tool} %s | {check}"]
    if generation not in ("gfx6", "gfx7"):
        lines.append(f"// RUN: {tool} %s | %extract-encodings | {tool} -disassemble | {check}")
    return lines


def write_forms(folder: Path, sampler: Path) -> None:
    """Writes a test without checks for each family and target."""
    shutil.rmtree(folder, ignore_errors=True)
    for generation, targets in TARGETS.items():
        seen: set[tuple[str, str]] = set()
        for target in targets:
            gpu, *attributes = target.split()
            families: dict[str, list[str]] = defaultdict(list)
            for line in subprocess.check_output([sampler, gpu, *attributes], text=True).splitlines():
                family, form, statement, _ = line.split("\t")
                if (family, form) not in seen:
                    seen.add((family, form))
                    families[family].append(statement)
            for family, statements in families.items():
                scope = "" if target == targets[0] else f" that no other test of {generation} has"
                title = f"// Each {family.upper()} form of {gpu}{scope}. Written by scripts/rebuild_corpus.py --forms."
                path = folder / family / f"{gpu}{'-fake16' * ('-real-true16' in attributes)}.s"
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text("\n\n".join([title, "\n".join(run_lines(generation, gpu, attributes)), *statements]) + "\n")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and exit 1 if a file would change")
    parser.add_argument("--forms", action="store_true", help="first draw corpus/forms/ anew from the instruction set")
    parser.add_argument("--build", type=Path, default=ROOT / "target/release", help="where cargo put amdlit and its examples")
    parser.add_argument("--llvm", default="llvm-mc-22")
    options = parser.parse_args()
    llvm = shutil.which(options.llvm) or sys.exit(f"{options.llvm} is not installed")

    # The work is done in a copy, so that a failure leaves the corpus as it was.
    with tempfile.TemporaryDirectory() as scratch:
        corpus, copy = ROOT / "corpus", Path(scratch, "corpus")
        shutil.copytree(corpus, copy)
        if options.forms:
            write_forms(copy / "forms", options.build / "examples/sample_forms")
        for test in [*copy.rglob("*.s"), *copy.rglob("*.txt")]:
            test.write_text(CHECK.sub("", test.read_text()))
        command = [options.build / "amdlit", "update", copy, f"--tool=llvm-mc={llvm}"]
        update = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
        print(re.sub(r"(?m)^.* added, 0 removed\n", "", update.stdout), end="")
        if update.returncode:
            return update.returncode
        if options.check:
            return subprocess.run(["diff", "-ru", corpus, copy], check=False).returncode
        if options.forms:
            shutil.rmtree(corpus / "forms", ignore_errors=True)
        shutil.copytree(copy, corpus, dirs_exist_ok=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
