"""The work on one target: which inputs go to both tools."""

import random
import re
from dataclasses import dataclass

from .formats import FORMATS
from .known import Known
from .mutate import SUFFIX, Mutator
from .tally import Case, Figure, Tally
from .targets import Target
from .tool import ASSEMBLE, DISASSEMBLE, Answer, Direction, Tool, encoding_of, listed

PADDING = bytes.fromhex("000080bf") * 2
"""Two `s_nop 0` after an encoding supply a literal that it may now ask for. LLVM crashes if that is cut off."""
RISKY = re.compile("crashes|reserved")
NO_MNEMONIC = re.compile("invalid instruction|instruction (is )?not supported|instruction requires")


@dataclass(frozen=True)
class Comparison:
    llvm: Tool
    ours: Tool
    known: Known
    mnemonics: re.Pattern[str]
    formats: re.Pattern[str]
    modes: list[str]

    def cases(self, target: Target, direction: Direction, inputs: list[str]) -> list[Case]:
        inputs = list(dict.fromkeys(inputs))
        # Ours are cut short if it crashes again and again.
        ours = dict(zip(inputs, self.ours.answer(target, direction, inputs), strict=False))
        # A crash costs a whole batch, so the inputs that may crash LLVM go one by one.
        risky = {text for text, answer in ours.items() if answer.departure and RISKY.search(answer.departure[1])}
        safe = [text for text in ours if text not in risky]
        llvm = dict(zip(safe, self.llvm.answer(target, direction, safe), strict=True))
        llvm |= {text: self.llvm.answer_one(target, direction, text) for text in risky}
        return [Case(target, text, llvm[text], answer) for text, answer in ours.items()]

    def sample(self, target: Target, count: int, seed: str) -> Tally:
        """Known statements, then mutations of those that LLVM accepts here, and of their bytes."""
        rng, tally = random.Random(seed), Tally()
        mutator = Mutator(rng)
        statements = self.known.draw(target.generation, count, rng)
        if "known" in self.modes:
            cases = self.cases(target, ASSEMBLE, statements)
            answers: list[tuple[str, Answer]] = [(case.text, case.llvm) for case in cases]
            for case in cases:
                tally.add(None, case)
        else:
            answers = list(zip(statements, self.llvm.answer(target, ASSEMBLE, statements), strict=True))
        valid = [(text, answer) for text, answer in answers if answer.output]

        if "mutated" in self.modes and valid:
            originals = [text for text, _ in rng.choices(valid, k=count * 2)] + statements[::10]
            for case in self.cases(target, ASSEMBLE, [mutator.statement(text) for text in originals]):
                tally.add(None, case)

        encodings = [encoding for _, answer in valid if (encoding := encoding_of(answer))]
        if "flipped" in self.modes and encodings and target.can_disassemble:
            flipped = [listed(mutator.encoding(encoding) + PADDING) for encoding in rng.choices(encodings, k=count)]
            # In brackets decoding stops at an invalid encoding; without them it resynchronises.
            inputs = [f"[{text}]" if index % 8 else text for index, text in enumerate(flipped)]
            for case in self.cases(target, DISASSEMBLE, inputs):
                tally.add(Figure.FLIPPED, case)
        return tally

    def sweep(self, gpu: Target, seed: str) -> Tally:
        """In one of the GPU's modes: every opcode, the text that LLVM gives for it, and every known mnemonic."""
        rng = random.Random(seed)
        target = rng.choice(gpu.modes())
        formats = [
            form
            for form in FORMATS
            if form.generations.include(target.generation) and self.formats.fullmatch(form.name)
        ]
        inputs = [f"[{listed(encoding + PADDING)}]" for form in formats for encoding in form.encodings()]
        cases = [case for case in self.cases(target, DISASSEMBLE, inputs) if self.mnemonics.search(case.mnemonic)]

        decoded = {case.mnemonic: case.llvm.output.partition(";")[0].strip() for case in cases if case.llvm.output}
        statements = [text for text in decoded.values() if "/*" not in text]
        statements += self.known.each_mnemonic(target.generation, rng)
        # With no operands, the error tells whether the GPU has the mnemonic.
        names = [text.split()[0] for text in statements]
        statements += names + [SUFFIX.sub("", name) for name in names]

        tally = Tally()
        for case in cases:
            tally.add(Figure.SWEPT, case)
        for case in self.cases(target, ASSEMBLE, statements):
            answers = (case.llvm, case.ours)
            is_about_operands = all(
                answer.is_refusal and not NO_MNEMONIC.search(answer.diagnostics) for answer in answers
            )
            tally.add(None if is_about_operands else Figure.SWEPT, case)
        return tally
