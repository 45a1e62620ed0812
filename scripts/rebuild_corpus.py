#!/usr/bin/env python3
"""Rebuild the checks in corpus/ from LLVM's llvm-mc, for the tests of one release.

All checks are removed, and `amdlit update` writes them anew from that assembler's output, so no expected value
comes from amdlit's own. The tests of every form are left to draw_forms.py.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CHECK = re.compile(r"^(?://|#) (?!RUN:)[A-Z][A-Z0-9-]*:.*\n", re.MULTILINE)
OLDEST = "22"
"""Its tests lie in corpus/ itself, and those of a later release in corpus/llvm-RELEASE/."""
LEFT_OUT = ["output", "forms", "llvm-[0-9]*"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and exit 1 if a file would change")
    parser.add_argument("--build", type=Path, default=ROOT / "target/release", help="where cargo put amdlit")
    parser.add_argument("--llvm", default=OLDEST, metavar="RELEASE")
    parser.add_argument("--llvm-mc", metavar="PATH", help="default: llvm-mc-RELEASE")
    options = parser.parse_args()
    name = options.llvm_mc or f"llvm-mc-{options.llvm}"
    llvm = shutil.which(name) or sys.exit(f"{name} is not installed")
    corpus = ROOT / "corpus" if options.llvm == OLDEST else ROOT / f"corpus/llvm-{options.llvm}"

    # The work is done in a copy, so that a failure leaves the corpus as it was.
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "corpus")
        shutil.copytree(corpus, copy, ignore=shutil.ignore_patterns(*LEFT_OUT))
        for test in [*copy.rglob("*.s"), *copy.rglob("*.txt")]:
            test.write_text(CHECK.sub("", test.read_text()))
        command = [options.build / "amdlit", "update", copy, f"--llvm={options.llvm}", f"--tool=llvm-mc={llvm}"]
        update = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
        print(re.sub(r"(?m)^.* added, 0 removed\n", "", update.stdout), end="")
        if update.returncode:
            return update.returncode
        if options.check:
            excluded = [f"--exclude={pattern}" for pattern in LEFT_OUT]
            return subprocess.run(["diff", "-ru", *excluded, corpus, copy], check=False).returncode
        shutil.copytree(copy, corpus, dirs_exist_ok=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
