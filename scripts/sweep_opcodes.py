#!/usr/bin/env python3
"""Give every opcode of every format to `amdlit mc` and to llvm-mc, and then the text that llvm-mc decodes it to.

`amdlit conform` draws its cases from amdlit's tables, so it cannot see an instruction that they lack. Nothing here
starts from them. The sweep also has what conform cannot send: symbols, and the bytes after an invalid encoding.
"""

import argparse
import random
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from compare import differences
from compare.differences import ROOT, Case, Tally, Tools
from compare.formats import FORMATS
from compare.known import Forms, Index, load_index
from compare.targets import Target, list_gpus
from compare.tool import ASSEMBLE, DISASSEMBLE, listed

PADDING = bytes.fromhex("000080bf") * 2
"""Two `s_nop 0` after an encoding supply a literal that it may ask for. LLVM crashes if that is cut off."""
SUFFIX = re.compile(r"(_e32|_e64)?(_dpp|_sdwa)?$")
NO_MNEMONIC = re.compile("invalid instruction|instruction (is )?not supported|instruction requires")
OPERAND = re.compile(r"(?<=[ :])(?:[vsa]\d+(?:\.[lh])?|[vsa]\[\d+:\d+\]|\d\w*)(?=[, ]|$)")
SYMBOLS = """three large -three three+1 large>>16 max(1,three) v[three] s[2:three] undefined undefined+4 -undefined
    undefined@abs32@lo undefined@rel32@hi+4 undefined@abs64 undefined-other""".split()  # noqa: SIM905
"""The prelude of `ASSEMBLE` defines `three` and `large`."""


@dataclass(frozen=True)
class Sweep:
    tools: Tools
    index: Index
    formats: re.Pattern[str]
    seed: int

    def run(self, gpu: Target) -> Tally:
        """Sweeps one of the GPU's modes."""
        rng, tally = random.Random(f"{self.seed}/{gpu.gpu}"), Tally()
        target = rng.choice(gpu.modes())
        # In brackets, decoding stops at an invalid encoding. Without them it goes on with the next word.
        encodings = self.encodings(target)
        opcodes = self.tools.cases(target, DISASSEMBLE, [f"[{it}]" for it in encodings])
        for case in opcodes:
            tally.add("opcodes", case)
        for case in self.tools.cases(target, DISASSEMBLE, rng.sample(encodings, len(encodings) // 32)):
            tally.add("opcodes without brackets", case)

        decoded = [case.llvm.output.partition(";")[0].strip() for case in opcodes if case.llvm.output]
        statements = [text for text in {text.split()[0]: text for text in decoded}.values() if "/*" not in text]
        statements += self.each_known_mnemonic(target, rng)
        # With no operands, the error tells whether the GPU has the mnemonic.
        names = [text.split()[0] for text in statements]
        cases = self.tools.cases(target, ASSEMBLE, statements + names + [SUFFIX.sub("", name) for name in names])
        for case in cases:
            tally.add("operands that both refuse" if is_about_operands(case) else "mnemonics", case)
        symbolic = [with_symbol(case.text, rng) for case in cases if case.llvm.output and OPERAND.search(case.text)]
        for case in self.tools.cases(target, ASSEMBLE, symbolic):
            tally.add("symbols", case)
        return tally

    def encodings(self, target: Target) -> list[str]:
        own = (it for it in FORMATS if it.generations.include(target.generation) and self.formats.fullmatch(it.name))
        return [listed(encoding + PADDING) for it in own for encoding in it.encodings()]

    def each_known_mnemonic(self, target: Target, rng: random.Random) -> list[str]:
        """For each mnemonic in the tests, a statement from the nearest generation that has one."""
        nearest: dict[str, Forms] = {}
        for generation in sorted(self.index, key=lambda other: -abs(other - target.generation)):
            nearest |= self.index[generation]
        return [rng.choice(rng.choice(forms)) for forms in nearest.values()]


def is_about_operands(case: Case) -> bool:
    return all(it.is_refusal and not NO_MNEMONIC.search(it.diagnostics) for it in (case.llvm, case.ours))


def with_symbol(statement: str, rng: random.Random) -> str:
    start, end = rng.choice(list(OPERAND.finditer(statement))).span()
    return statement[:start] + rng.choice(SYMBOLS) + statement[end:]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--seed", type=int, default=random.randrange(1 << 32), help="default: a fresh one")
    add("--gpu", default=".*", metavar="REGEX", help="whole GPU names, such as 'gfx90a|gfx12.*'")
    add("--format", default=".*", metavar="REGEX", help="the formats to sweep, such as 'sop.|smem'")
    add("--tests", type=Path, action="append", metavar="FOLDER", help="sources of known mnemonics; default: corpus/")
    differences.add_options(parser)
    options = parser.parse_args()
    tools = Tools(options)
    gpus = list_gpus(tools.llvm.command[0], options.gpu) or sys.exit("no GPU matches")
    index = load_index(options.tests or [ROOT / "corpus"], ROOT / "target/known-statements.pickle")
    sweep = Sweep(tools, index, re.compile(options.format), options.seed)
    print(f"seed {options.seed}")
    with ThreadPoolExecutor(options.jobs) as pool:
        tally = sum(pool.map(sweep.run, gpus), Tally())
    return 0 if tally.report(options) and tally.totals else 1


if __name__ == "__main__":
    sys.exit(main())
