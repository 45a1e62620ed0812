"""Each format's opcode space. This table is kept apart from `assembler/isa/`, so that it can find faults there."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple


class Generations(NamedTuple):
    first: float
    end: float

    def include(self, generation: float) -> bool:
        return self.first <= generation < self.end


class Format(NamedTuple):
    name: str
    generations: Generations
    dwords: int
    fixed: int
    opcode_shift: int
    opcode_width: int
    choices: list[list[int]]
    """Bits that some opcodes need set and others clear. Every combination of one from each list is tried."""

    def encodings(self) -> Iterator[bytes]:
        for opcode, choice in product(range(1 << self.opcode_width), product(*self.choices)):
            value = self.fixed | opcode << self.opcode_shift | sum(choice)
            yield value.to_bytes(max(self.dwords, (value.bit_length() + 31) // 32) * 4, "little")


def either(*bits: int) -> list[int]:
    return [0, *(1 << bit for bit in bits)]


def only(first: int, last: int | None = None) -> Generations:
    return Generations(first, (last or first) + 1)


def since(first: float) -> Generations:
    return Generations(first, 100)


V0 = 0x100
DPP16, DPP8 = 0xFF00E400, 0xFAC68800
SHORT_SOURCES = [0, V0, 0xFA | DPP16 << 32, 0xE9 | DPP8 << 32]
SDWA = [0xF9 | selects << 32 for selects in (0x06060600, 0x00060600, 0x06060000)]
LONG_SOURCES = [sources << 32 for sources in (0, V0, V0 | V0 << 9, V0 | V0 << 9 | V0 << 18)]
LONG_DPP = [
    (first | rest) << 32 | lanes << 64
    for first, lanes in ((0xFA, DPP16), (0xE9, DPP8))
    for rest in (0, V0 << 9, V0 << 9 | V0 << 18)
]
OP_SEL_HI = [0, 1 << 14 | 3 << 59]
SCALED_WMMA = 0xCC000000 | LONG_SOURCES[2] | LONG_SOURCES[3] << 64

FORMATS = [
    Format("sop2", since(8), 1, 0x80000000, 23, 7, []),  # And SOPK, whose opcodes follow.
    Format("sop1", since(8), 1, 0xBE800000, 8, 8, [[0, 0x7C, 0x7D, 0x80]]),
    Format("sopc", since(8), 1, 0xBF000000, 16, 7, []),
    Format("sopp", since(8), 1, 0xBF800000, 16, 7, [either(0)]),
    Format("smem", only(8, 9), 2, 0xC0000000, 18, 8, [either(17), either(16)]),
    Format("smem", only(10, 11), 2, 0xF4000000, 18, 8, [[0, 0x7C << 57, 0x7D << 57], either(16)]),
    Format("smem", since(12), 2, 0xF4000000, 13, 8, [[0, 0x7C << 57]]),
    Format("vop2", since(8), 1, 0x00000000, 25, 6, [SHORT_SOURCES + SDWA[:1]]),
    Format("vop1", since(8), 1, 0x7E000000, 9, 8, [SHORT_SOURCES + SDWA[1:2]]),
    Format("vopc", since(8), 1, 0x7C000000, 17, 8, [SHORT_SOURCES + SDWA[2:]]),
    Format("vop3", only(8, 9), 2, 0xD0000000, 16, 10, [LONG_SOURCES]),
    Format("vop3", since(10), 2, 0xD4000000, 16, 10, [LONG_SOURCES]),
    Format("vop3", since(10), 2, 0xD400007E, 16, 8, [LONG_SOURCES[2:3]]),  # `v_cmpx` writes to exec.
    Format("vop3-dpp", since(11), 3, 0xD4000000, 16, 10, [LONG_DPP]),
    Format("vop3p", only(9), 2, 0xD3800000, 16, 7, [LONG_SOURCES[1:], [*OP_SEL_HI, 1 << 15]]),
    Format("vop3p", since(10), 2, 0xCC000000, 16, 8, [LONG_SOURCES, OP_SEL_HI]),
    Format("vop3p-dpp", since(11), 3, 0xCC000000, 16, 8, [LONG_DPP[2::3], OP_SEL_HI]),
    # A scaled matrix instruction follows a prefix that loads the scales.
    Format(
        "scaled",
        only(9),
        4,
        0xD3AC0000 | LONG_SOURCES[2] | 0xD3800000 << 64,
        80,
        7,
        [[LONG_SOURCES[3] << 64], either(75)],
    ),
    Format(
        "scaled",
        since(12.5),
        4,
        SCALED_WMMA | 0xCC000000 << 64,
        80,
        8,
        [[0x35 << 16, 0x3A << 16], [0, OP_SEL_HI[1] << 64]],
    ),
    Format("vopd", since(11), 2, 0xC8000000, 17, 9, [[V0 | (V0 + 1) << 32, V0 | (V0 + 1) << 32 | 2 << 9 | 3 << 41]]),
    Format("vopd3", since(12.5), 3, 0xCF000000, 12, 12, [[V0 | (V0 + 2) << 32 | 2 << 88]]),
    Format("vintrp", only(8, 9), 1, 0xD4000000, 16, 2, []),
    Format("vintrp", only(10), 1, 0xC8000000, 16, 2, []),
    Format("vinterp", since(11), 2, 0xCD000000, 16, 7, [LONG_SOURCES[3:]]),
    Format("ldsdir", since(11), 1, 0xCE000000, 20, 2, []),
    Format("exp", only(8, 9), 2, 0xC4000000, 4, 6, [[0xF], either(10)]),
    Format("exp", since(10), 2, 0xF8000000, 4, 6, [[0xF], either(10, 13)]),
    Format("ds", only(8, 9), 2, 0xD8000000, 17, 8, [either(16)]),
    Format("ds", since(10), 2, 0xD8000000, 18, 8, [either(17)]),
    Format("mubuf", only(8, 11), 2, 0xE0000000, 18, 8, [either(12, 14, 16)]),
    Format("mtbuf", only(8, 11), 2, 0xE8000000, 15, 4, [either(53)]),
    Format("vbuffer", since(12), 3, 0xC4000000, 14, 8, [either(52), either(55)]),
    Format("flat", only(8, 10), 2, 0xDC000000, 18, 7, [either(14, 15), either(13, 16), [0, 0x7D << 48, 0x7F << 48]]),
    Format("flat", only(11), 2, 0xDC000000, 18, 7, [either(16, 17), either(14, 55), [0, 0x7C << 48]]),
    Format("vflat", since(12), 3, 0xEC000000, 14, 8, [either(24, 25), either(49, 52), [0, 0x7C]]),
    Format("mimg", only(8, 11), 2, 0xF0000000, 18, 8, [[0x100, 0x300, 0xF00, 0x9F00, 0x8F80], either(0)]),
    Format("vimage", since(12), 3, 0xD0000000, 14, 8, [[1 << 22, 3 << 22, 15 << 22, 15 << 22 | 16]]),
    Format("tensor", since(12.5), 3, 0xD0400001, 14, 8, [[0x7C << 56, 0x7C << 56 | 0x7C7C << 80]]),
    Format("vsample", since(12), 3, 0xE4000000, 14, 8, [[1 << 22, 15 << 22]]),
]
