"""What our answer must be where the assembler declares that it departs from a fault of LLVM.

`assembler/isa/releases.isa` names the departures. One that has no rule here excuses nothing.
"""

import re
import struct
from collections.abc import Callable

from .tool import Answer, encoding_of, text_of

INVALID_OPERAND = "invalid operand for instruction"

REFUSALS = {
    "value-loses-bits": r"the value does not fit in \d+ bits?|expected a \d+-bit unsigned \w+",
    "modifier-has-no-bit": r"ABS not allowed in \w+ instructions|invalid neg_\w+ operand|\w+ modifier is not .*",
    "negated-flag-is-set": INVALID_OPERAND,
    "literal-is-left-out": f"{INVALID_OPERAND}|literal operands are not supported",
    "second-literal-is-dropped": "only one unique literal operand is allowed",
    "literal-loses-bits": INVALID_OPERAND,
    "literal64-after-two-dwords": INVALID_OPERAND,
    "operand-of-wrong-kind": INVALID_OPERAND,
    "opcode-of-other-gpu": "dpp variant of this instruction is not supported",
}
"""The one error for a statement that LLVM assembles to bytes that say something else."""

INVALID_ENCODINGS = {
    "barrier-literal-crashes",
    "cut-off-literal-crashes",
    "literal-in-old-vop3-crashes",
    "literal64-after-two-dwords",
    "reserved-sdwa-selection",
    "scalar-matrix-crashes",
    "scalar-tuple-is-garbled",
}
"""These get the usual warning."""


def bytes_in(text: str) -> bytes:
    return bytes.fromhex("".join(re.findall(r"0x(\w\w)\b", text)))


def sets_more_bits(source: str, llvm: Answer, ours: Answer) -> bool:
    """The modifier is in our text, and its bits are all that we add to LLVM's bytes."""
    theirs, mine = (int.from_bytes(encoding_of(answer), "little") for answer in (llvm, ours))
    if source.startswith(("[", "0x")):
        return lists_the_given_bytes(source, llvm, ours) and bool(re.search(r" (dlc|sc1|op_sel)\b", ours.output))
    return text_of(llvm) == text_of(ours) and mine & theirs == theirs and 1 <= (mine ^ theirs).bit_count() <= 3


def keeps_64_bits(source: str, llvm: Answer, ours: Answer) -> bool:
    value = int.from_bytes(encoding_of(ours)[4:], "little")
    written = {int(number, 16) % (1 << 64) for number in re.findall(r"lit\((-?0x\w+)\)", source)}
    return encoding_of(ours)[:8] == encoding_of(llvm)[:8] and value in written


def has_32_bit_literal(_: str, llvm: Answer, ours: Answer) -> bool:
    """The sources have the code 255 for 254, and the literal is the half of LLVM's that holds the value."""
    theirs, mine = encoding_of(llvm), encoding_of(ours)
    added = int.from_bytes(theirs[:8], "little") ^ int.from_bytes(mine[:8], "little")
    return not added & ~(0x40201 << 32) and mine[8:] in (theirs[8:12], theirs[12:]) and len(mine) == 12


def holds_the_single(source: str, llvm: Answer, ours: Answer) -> bool:
    real = re.findall(r"-?(?:0x[\w.]+p\d+|[\d.]+(?:e-?\d+)?)", source)[-1]
    value = float.fromhex(real) if "x" in real else float(real)
    return encoding_of(ours) == encoding_of(llvm)[:4] + struct.pack("<f", value)


def moves_only_a_bar(_: str, llvm: Answer, ours: Answer) -> bool:
    return llvm.output.replace("|", "") == ours.output.replace("|", "") and not re.search(r"vcc\w*\|", ours.output)


def lists_the_given_bytes(source: str, _: Answer, ours: Answer) -> bool:
    """Our first instruction has the input's opcode, and the sources and controls that LLVM misreads."""
    given, mine = bytes_in(source), encoding_of(ours)
    return (
        len(mine) >= 8
        and all(mine[at] == given[at] for at in (3, 5, 9, 13) if at < len(mine))
        and mine[2] >> 2 == given[2] >> 2
    )


def lists_the_float(_: str, llvm: Answer, ours: Answer) -> bool:
    """LLVM's literal holds the float's code, and ours its value."""
    floats = [0.5, -0.5, 1, -1, 2, -2, 4, -4, 0.15915494]
    theirs, mine = encoding_of(llvm), encoding_of(ours)
    index = theirs[-4] - 0xF0
    return mine[:-4] == theirs[:-4] and index >= 0 and mine[-4:-2] == struct.pack("<e", floats[index])


def has_no_modifiers(_: str, llvm: Answer, ours: Answer) -> bool:
    """Only `abs` and `neg` of the second source may differ, and ours are clear."""
    theirs, mine = (
        int.from_bytes(bytes_in(answer.output.partition("encoding")[2])[:8], "little") for answer in (llvm, ours)
    )
    return text_of(llvm) == text_of(ours) and mine == theirs & ~(1 << 9 | 1 << 62)


def lists_the_constant(source: str, _: Answer, ours: Answer) -> bool:
    mine = encoding_of(ours)
    return mine[-4:] == bytes_in(source)[len(mine) - 4 : len(mine)] and f" {mine[-4]:#x}" in ours.output


def exports_uncompressed(_: str, llvm: Answer, ours: Answer) -> bool:
    encoding = encoding_of(ours)
    return bool(llvm.crash) and len(encoding) == 8 and encoding[3] in (0xC4, 0xF8) and not encoding[1] & 0x04


CORRECTIONS: dict[str, Callable[[str, Answer, Answer], bool]] = {
    "modifier-is-dropped": sets_more_bits,
    "literal-loses-bits": keeps_64_bits,
    "literal64-after-two-dwords": has_32_bit_literal,
    "real-loses-its-value": holds_the_single,
    "abs-bar-is-misplaced": moves_only_a_bar,
    "dpp-operand-is-garbled": lists_the_given_bytes,
    "inline-float-is-garbled": lists_the_float,
    "symbol-sets-modifiers": has_no_modifiers,
    "own-constant-is-garbled": lists_the_constant,
    "scaled-wmma-is-split": lists_the_given_bytes,
    "nocompr-crashes": exports_uncompressed,
}
"""How our instruction relates to LLVM's, where we give one too."""


def departs_rightly(source: str, llvm: Answer, ours: Answer) -> bool:
    """Whether `ours` declares a departure, and is what that departure promises."""
    if not ours.departure or llvm.is_refusal:
        return False
    column, name = ours.departure
    if ours.is_refusal:
        errors = re.findall(r"\d+: error: (.*)", ours.diagnostics)
        return not ours.output and name in REFUSALS and bool(re.fullmatch(REFUSALS[name], "\n".join(errors)))
    if f"{column}: warning: invalid instruction encoding" in ours.diagnostics.splitlines():
        return name in INVALID_ENCODINGS and (bool(llvm.crash or "lit(" in llvm.output) or "crashes" not in name)
    return name in CORRECTIONS and CORRECTIONS[name](source, llvm, ours)
