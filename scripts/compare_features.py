#!/usr/bin/env python3
"""Check that each -mattr switch does what it does in llvm-mc, or is refused by name.

For a pair of GPU and switch, both tools assemble statements of every generation from LLVM's tests,
and some directives, and disassemble what llvm-mc made of them. A line on which the tools differ
without any switch is another comparison's business, and is left out.
"""

import argparse
import functools
import os
import random
import re
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from compare.known import Index, load_index
from compare.targets import generation_of

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = os.environ | {"LLVM_DISABLE_SYMBOLIZATION": "1"}
KERNEL = ".amdhsa_kernel k{} .amdhsa_next_free_vgpr 200 .amdhsa_next_free_sgpr 100 {} .end_amdhsa_kernel"
DIRECTIVES = [
    KERNEL.format(1, ""),
    KERNEL.format(2, ".amdhsa_accum_offset 4"),
    *(f".amdgpu_lds a{size}, {size}" for size in (32769, 65537, 98305, 131073, 163841, 196609, 327681)),
    ".long extrasgprs(0, 0, 0), extrasgprs(1, 1, 1), totalnumvgprs(3, 3), instprefsize(1000)",
    "k1: s_nop 0",
]
FORMS_PER_MNEMONIC = 3
# The disassembler's listing has no labels, so this instruction, with a number, parts the answers.
MARKER = "[{:#x},{:#x},0x80,0xbf]"

Answers = dict[str, str]


def run(command: list[str], lines: list[str]) -> subprocess.CompletedProcess[str]:
    text = "".join(f"{line}\n" for line in lines)
    return subprocess.run(command, input=text, capture_output=True, text=True, env=ENVIRONMENT, check=False)


def by_line(lines: list[str], done: subprocess.CompletedProcess[str], marker: str) -> Answers:
    """What a tool printed for each line. Its input had a marker before each."""
    answers = ["" if done.returncode in (0, 1) else "crash"] * len(lines)
    parts = re.split(marker, done.stdout, flags=re.MULTILINE)
    for number, text in zip(parts[1::2], parts[2::2], strict=True):
        if int(number, 0) < len(lines):
            answers[int(number, 0)] += text
    for number, message in re.findall(r"^<stdin>:(\d+):(.*)", done.stderr, re.MULTILINE):
        answers[min((int(number) - 1) // 2, len(lines) - 1)] += message
    return dict(zip(lines, answers, strict=True))


def assemble(command: list[str], lines: list[str]) -> Answers:
    done = run([*command, "-show-encoding"], [f"l{index}:\n{line}" for index, line in enumerate(lines)])
    return by_line(lines, done, r"^l(\d+):$")


def disassemble(command: list[str], lines: list[str]) -> Answers:
    marked = [f"{MARKER.format(index & 255, index >> 8)}\n{line}" for index, line in enumerate(lines)]
    return by_line(lines, run([*command, "-disassemble"], marked), r"^\ts_nop (\w+)$")


def encodings(answers: Answers) -> set[str]:
    found = (re.search(r"encoding: (\[[0-9a-fx,]+\])", text) for text in answers.values())
    return {it[1] for it in found if it and not it[1].endswith("0x80,0xbf]")}


@dataclass(eq=False)
class Comparison:
    ours: list[str]
    llvm: list[str]
    index: Index

    def commands(self, gpu: str, switch: str) -> list[list[str]]:
        options = ["-triple=amdgcn-amd-amdhsa", f"-mcpu={gpu}", f"-mattr={switch}"]
        return [[*self.ours, *options], [*self.llvm, *options]]

    def is_refused(self, gpu: str, switch: str) -> bool:
        done = run(self.commands(gpu, switch)[0], [])
        return done.returncode == 1 and f"-mattr={switch} on {gpu} is not supported" in done.stderr

    @functools.cache  # noqa: B019 (there is one comparison in a run)
    def agreed(self, gpu: str) -> tuple[list[str], set[str], set[str]]:
        """Without a switch: the lines on which the tools agree, their bytes, and those that decode differently."""
        rng, chosen = random.Random(0), dict[str, list[str]]()
        own = generation_of(gpu) or 0
        for generation in sorted(self.index, key=lambda it: abs(it - own)):
            for mnemonic, forms in self.index[generation].items():
                count = min(len(forms), FORMS_PER_MNEMONIC if generation == own else 1)
                chosen.setdefault(mnemonic, [form[0] for form in rng.sample(forms, count)])
        known = {mnemonic for generation in self.index for mnemonic in self.index[generation]}
        lines = [line for mnemonic in sorted(known) for line in chosen[mnemonic]] + DIRECTIVES
        ours, llvm = (assemble(command, lines) for command in self.commands(gpu, ""))
        # llvm-mc is slow to suggest a name, and no switch makes one known.
        lines = [line for line in lines if ours[line] == llvm[line] and "invalid instruction" not in llvm[line]]
        codes = sorted(encodings(llvm))
        ours, llvm = (disassemble(command, codes) for command in self.commands(gpu, ""))
        return lines, set(codes), {code for code in codes if ours[code] != llvm[code]}

    def difference(self, gpu: str, switch: str) -> str | None:
        lines, codes, unsettled = self.agreed(gpu)
        ours, llvm = (assemble(command, lines) for command in self.commands(gpu, switch))
        if ours == llvm and (generation_of(gpu) or 0) >= 8:
            lines = sorted((codes | encodings(llvm)) - unsettled)
            ours, llvm = (disassemble(command, lines) for command in self.commands(gpu, switch))
        differing = [line for line in ours if ours[line] != llvm[line]]
        if not differing:
            return None
        line = differing[0]
        return f"{len(differing)} lines, such as {line}\n  llvm: {llvm[line][:200]!r}\n  ours: {ours[line][:200]!r}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("tests", nargs="+", type=Path, metavar="FOLDER", help="LLVM's MC tests")
    add("--amdlit", default=f"{ROOT}/target/release/amdlit")
    add("--llvm", default="22", metavar="RELEASE")
    add("--llvm-mc", metavar="PATH", help="default: llvm-mc-RELEASE")
    add("--gpus", nargs="+", help="default: all")
    add("--features", nargs="+", help="default: all")
    add("--pairs", type=int, default=50, help="how many pairs that are not refused to compare")
    add("--seed", type=int, default=random.randrange(1 << 30))
    args = parser.parse_args()
    llvm = [args.llvm_mc or f"llvm-mc-{args.llvm}"]
    listing = run([*llvm, "-triple=amdgcn", "-mcpu=help"], []).stderr.split("Available features")
    gpus, features = (re.findall(r"^  (\S+) +- ", part, re.MULTILINE) for part in listing)
    gpus = args.gpus or [gpu for gpu in gpus if gpu.startswith("gfx")]
    pairs = [(gpu, sign + name) for gpu in gpus for name in args.features or features for sign in "+-"]
    random.Random(args.seed).shuffle(pairs)
    index = load_index(args.tests, ROOT / "target" / "compare-features.pickle")
    comparison, tally = Comparison([args.amdlit, "mc", f"--llvm={args.llvm}"], llvm, index), Counter[str]()
    for gpu, switch in pairs:
        if tally["agree"] + tally["differ"] == args.pairs:
            break
        if comparison.is_refused(gpu, switch):
            tally["are refused"] += 1
        elif text := comparison.difference(gpu, switch):
            print(f"-mcpu={gpu} -mattr={switch}: {text}", flush=True)
            tally["differ"] += 1
        else:
            tally["agree"] += 1
    print(f"LLVM {args.llvm}, seed {args.seed}:", ", ".join(f"{count} {kind}" for kind, count in tally.items()))
    return 1 if tally["differ"] or not tally["agree"] else 0


if __name__ == "__main__":
    sys.exit(main())
