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
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from compare.targets import GFX1250, Target
from compare.tool import ASSEMBLE, DISASSEMBLE, Tool, encoding_of, listed

ROOT = Path(__file__).resolve().parents[1]
CHECK = re.compile(r"^(?://|#) (?!RUN:)[A-Z][A-Z0-9-]*:.*\n", re.MULTILINE)
SEEDS = 40

TARGETS = [
    Target("gfx600", 6),
    Target("gfx700", 7),
    Target("gfx803", 8),
    *(Target(gpu, 9) for gpu in ("gfx900", "gfx906", "gfx908", "gfx90a", "gfx942", "gfx950")),
    *(Target(gpu, 10) for gpu in ("gfx1010", "gfx1011", "gfx1030")),
    *(Target(gpu, 11) for gpu in ("gfx1100", "gfx1150")),
    Target("gfx1200", 12, "+real-true16"),
    *(Target(gpu, GFX1250, "+real-true16") for gpu in ("gfx1250", "gfx1251")),
]
"""Between them, the targets of a generation have all its forms. Each form is tested on the first that has it."""


class Form(NamedTuple):
    family: str
    syntax: str


def draw(sampler: Path, target: Target, seed: int) -> dict[Form, str]:
    lines = subprocess.check_output([sampler, target.gpu, target.attributes, str(seed)], text=True).splitlines()
    return {Form(family, syntax): text for family, syntax, text, _ in (line.split("\t") for line in lines)}


def sound_samples(llvm: Tool, target: Target, samples: dict[Form, str]) -> dict[Form, str]:
    """Those that llvm-mc accepts and decodes to the same line. With some operands it contradicts itself."""
    assembled = decoded = llvm.answer(target, ASSEMBLE, list(samples.values()))
    if target.can_disassemble:
        decoded = llvm.answer(target, DISASSEMBLE, [listed(encoding_of(answer)) for answer in assembled])
    answers = zip(samples.items(), assembled, decoded, strict=True)
    return dict(sample for sample, there, back in answers if there == back and not there.diagnostics)


def write_test(path: Path, title: str, target: Target, statements: list[str]) -> None:
    tool = f"llvm-mc -triple=amdgcn {target} -show-encoding"
    check = f"FileCheck --check-prefix={target.gpu.upper()} %s"
    runs = f"// RUN: {tool} %s | {check}"
    if target.can_disassemble:
        runs += f"\n// RUN: {tool} %s | %extract-encodings | {tool} -disassemble | {check}"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        "\n\n".join([f"// {title} Written by scripts/rebuild_corpus.py --forms.", runs, *statements]) + "\n"
    )


def write_forms(folder: Path, sampler: Path, llvm: Tool) -> None:
    """Writes a test without checks for each family and target."""
    shutil.rmtree(folder, ignore_errors=True)
    tested: dict[float, set[Form]] = defaultdict(set)
    for target in TARGETS:
        earlier = tested[target.generation]
        wanted = [form for form in draw(sampler, target, 0) if form not in earlier]
        found: dict[Form, str] = {}
        for seed in range(SEEDS):
            samples = draw(sampler, target, seed)
            found |= sound_samples(llvm, target, {form: samples[form] for form in wanted if form not in found})
            if len(found) == len(wanted):
                break
        else:
            missing = "\n".join(samples[form] for form in wanted if form not in found)
            sys.exit(f"with {target}, llvm-mc converts no sample of these forms both ways:\n{missing}")
        scope = " that the older GPUs of its generation lack" if earlier else ""
        for family, forms in groupby(wanted, lambda form: form.family):
            title = f"Each {family.upper()} form of {target.gpu}{scope}."
            write_test(folder / family / f"{target.gpu}.s", title, target, [found[form] for form in forms])
        earlier.update(wanted)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and exit 1 if a file would change")
    parser.add_argument("--forms", action="store_true", help="first draw corpus/forms/ anew from the instruction set")
    parser.add_argument(
        "--build", type=Path, default=ROOT / "target/release", help="where cargo put amdlit and its examples"
    )
    parser.add_argument("--llvm", default="llvm-mc-22")
    options = parser.parse_args()
    llvm = shutil.which(options.llvm) or sys.exit(f"{options.llvm} is not installed")

    # The work is done in a copy, so that a failure leaves the corpus as it was.
    with tempfile.TemporaryDirectory() as scratch:
        corpus, copy = ROOT / "corpus", Path(scratch, "corpus")
        shutil.copytree(corpus, copy)
        if options.forms:
            write_forms(copy / "forms", options.build / "examples/sample_forms", Tool((llvm,)))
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
