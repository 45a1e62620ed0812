#!/usr/bin/env python3
"""Draw the corpus's tests of every form anew: one statement for each, with a RUN line for each GPU that has it.

The statements come from the instruction set, and every check from llvm-mc. GPUs share a statement wherever llvm-mc
gives them the same line for it, which keeps the tests small.
"""

import argparse
import shutil
import subprocess
import sys
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from compare.targets import Target, list_gpus
from compare.tool import ASSEMBLE, DISASSEMBLE, Tool, encoding_of, listed

ROOT = Path(__file__).resolve().parents[1]
FOLDERS = {22: "forms", 23: "llvm-23/forms", 24: "llvm-24/forms"}
"""A form is tested under the first release in which the GPU has it."""
SEEDS = 40
SMALLEST_TEST = 40
"""Fewer forms of one family than this share a test with other families."""


class Form(NamedTuple):
    family: str
    syntax: str


@dataclass
class Sample:
    statement: str
    line: str
    """What llvm-mc lists for it, on each of the targets."""
    targets: list[Target] = field(default_factory=list)


class Sampler(NamedTuple):
    program: Path
    release: int

    def draw(self, target: Target, seed: int) -> dict[Form, str]:
        command = [str(self.program), target.gpu, target.attributes, str(seed), str(self.release)]
        lines = subprocess.check_output(command, text=True).splitlines()
        return {Form(family, syntax): text for family, syntax, text, _ in (line.split("\t") for line in lines)}


def sound_lines(llvm: Tool, target: Target, statements: list[str]) -> dict[str, str]:
    """The line for each statement that llvm-mc accepts and decodes alike. With some it contradicts itself."""
    assembled = decoded = llvm.answer(target, ASSEMBLE, statements)
    if target.can_disassemble:
        decoded = llvm.answer(target, DISASSEMBLE, [listed(encoding_of(answer)) for answer in assembled])
    answers = zip(statements, assembled, decoded, strict=True)
    return {text: str(there) for text, there, back in answers if there == back and not there.diagnostics}


def cover(samples: dict[Form, list[Sample]], sampler: Sampler, llvm: Tool, target: Target, tested: set[Form]) -> None:
    """Adds the target to one sample of each form that is not yet tested. The sample is new only if it must be."""
    drawn = {form: statement for form, statement in sampler.draw(target, 0).items() if form not in tested}
    tested.update(drawn)
    lines = sound_lines(llvm, target, list({sample.statement for form in drawn for sample in samples[form]}))
    missing = []
    for form in drawn:
        fitting = (sample for sample in samples[form] if lines.get(sample.statement) == sample.line)
        if sample := next(fitting, None):
            sample.targets.append(target)
        else:
            missing.append(form)
    for seed in range(1, SEEDS):
        lines = sound_lines(llvm, target, [drawn[form] for form in missing])
        for form in missing:
            if line := lines.get(drawn[form]):
                samples[form].append(Sample(drawn[form], line, [target]))
        missing = [form for form in missing if drawn[form] not in lines]
        if not missing:
            return
        drawn = sampler.draw(target, seed)
    sys.exit("\n".join([f"with {target}, llvm-mc converts none of these both ways:", *map(drawn.__getitem__, missing)]))


def tests(samples: dict[Form, list[Sample]]) -> Iterator[tuple[str, str]]:
    """The name and text of each test. A test has the samples that the same targets share."""
    entries = [(form.family, tuple(sample.targets), sample) for form in sorted(samples) for sample in samples[form]]
    sizes = Counter((family, targets) for family, targets, _ in entries)
    groups = defaultdict(list)
    for family, targets, sample in entries:
        groups[family if sizes[family, targets] >= SMALLEST_TEST else "mixed", targets].append(sample)
    names: Counter[str] = Counter()
    for (family, targets), own in sorted(groups.items(), key=lambda group: -len(group[1])):
        name = f"{family}/{targets[0].gpu}"
        names[name] += 1
        yield f"{name}-{names[name]}.s" if names[name] > 1 else f"{name}.s", text_of_test(family, targets, own)


def text_of_test(family: str, targets: tuple[Target, ...], samples: list[Sample]) -> str:
    what = "Forms" if family == "mixed" else f"{family.upper()} forms"
    header = f"""\
        // {what} that these GPUs share. Written by scripts/draw_forms.py.

        // DEFINE: %{{mc}} = llvm-mc -triple=amdgcn -show-encoding
        """
    lines = textwrap.dedent(header).splitlines()
    for target in targets:
        tool = f"%{{mc}} {target}"
        lines.append(f"// RUN: {tool} %s | FileCheck %s")
        if target.can_disassemble:
            lines.append(f"// RUN: {tool} %s | %extract-encodings | {tool} -disassemble | FileCheck %s")
    lines += [f"\n{sample.statement}\n// CHECK: {sample.line}" for sample in samples]
    return "\n".join(lines) + "\n"


def oldest_first(gpus: list[Target]) -> list[Target]:
    """Each in the mode that has all its forms. An old GPU's operands tend to suit the newer ones too."""
    gpus = sorted(gpus, key=lambda gpu: (gpu.generation, "-" in gpu.gpu, gpu.gpu))
    return [Target(gpu.gpu, gpu.generation, "+real-true16" if gpu.generation >= 12 else "") for gpu in gpus]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("llvm_mc", nargs=len(FOLDERS), help="llvm-mc of LLVM 22, 23 and 24")
    parser.add_argument("--sampler", type=Path, default=ROOT / "target/release/examples/sample_forms")
    options = parser.parse_args()

    tested: dict[Target, set[Form]] = defaultdict(set)
    for (release, name), llvm_mc in zip(FOLDERS.items(), options.llvm_mc, strict=True):
        samples: dict[Form, list[Sample]] = defaultdict(list)
        for target in oldest_first(list_gpus(llvm_mc, ".*")):
            cover(samples, Sampler(options.sampler, release), Tool((llvm_mc,)), target, tested[target])
        folder = ROOT / "corpus" / name
        shutil.rmtree(folder, ignore_errors=True)
        for test, text in tests(samples):
            (folder / test).parent.mkdir(parents=True, exist_ok=True)
            (folder / test).write_text(text)


if __name__ == "__main__":
    main()
