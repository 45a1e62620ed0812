"""Answers of LLVM 22 that are wrong, and are counted apart. `docs/differences-from-llvm.md` explains each."""

import re
from collections.abc import Callable

from .targets import GFX1250, Target
from .tool import Answer


def encoding_of(answer: Answer) -> bytes:
    """The first instruction's bytes, or none if it has a fixup."""
    match = re.search(r"encoding: \[([0-9a-fx,]+)\]", answer.output)
    return bytes.fromhex(match[1].replace("0x", "").replace(",", "")) if match else b""


def drops_literal_bits(_: Target, text: str, llvm: Answer) -> bool:
    values = [int(value, 16) for value in re.findall(r"lit\((-?0x[0-9a-f]+)\)", text)]
    fits = [-(1 << 31) <= value < 1 << 32 or value >= (1 << 64) - (1 << 31) for value in values]
    return bool(llvm.output) and not all(fits)


def puts_literal64_after_vop3(target: Target, text: str, llvm: Answer) -> bool:
    encoding = encoding_of(llvm)
    return target.generation == GFX1250 and "lit" in text and len(encoding) == 16 and encoding[3] >> 2 == 0b110101


def leaves_out_the_literal(_: Target, text: str, llvm: Answer) -> bool:
    """A source says that a literal follows, in a VOP3 or VOP3P encoding that has no room for one."""
    encoding = encoding_of(llvm)
    if len(encoding) < 8 or encoding[3] >> 2 not in (0b110011, 0b110100, 0b110101) or text.startswith(("0x", "[")):
        return False
    sources = [int.from_bytes(encoding[4:8], "little") >> shift & 0x1FF for shift in (0, 9, 18)]
    return 0xFF in sources and (len(encoding) == 8 or sources[0] in (0xE9, 0xEA, 0xFA))


FAULTS: dict[str, Callable[[Target, str, Answer], bool]] = {
    "drops the high bits of lit()": drops_literal_bits,
    "leaves out the literal of a VOP3": leaves_out_the_literal,
    "puts a 64-bit literal after VOP3": puts_literal64_after_vop3,
}


def fault_in(target: Target, text: str, llvm: Answer) -> str | None:
    if llvm.crash:
        return "crashes"
    return next((name for name, applies in FAULTS.items() if applies(target, text, llvm)), None)
