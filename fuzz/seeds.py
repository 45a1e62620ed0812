"""Write a fuzz target's first inputs into a folder, and any dictionary beside it: seeds.py TARGET FOLDER."""

import random
import re
import sys
from collections.abc import Iterator
from pathlib import Path

CHECKS = b"""CHECK-LABEL: a:
CHECK-NEXT: [[X:v[0-9]+]] [[#%.2x,N:]] {{(b|c)*$}}
CHECK-DAG: [[X]] [[#add(N,@LINE)-1]]
CHECK-NOT{LITERAL}: [[z]]
CHECK-COUNT-2: d
CHECK-SAME: [[@LINE-1]]
CHECK-NOT: {{((a|b)*)\\2+[[:alpha:]-]{1,3}x}}
CHECK-EMPTY:
\0a:
v1 0f bc
v1 17
d d 5

"""

BASELINE = b"""amdlit baseline 1
PASS a b/smem.s
FAIL sop1.s
  gfx900 encoding: s_mov_b32 s1, s2 => [0x02,0x00,0x81,0xbe]
end
"""


def read(*patterns: str) -> list[bytes]:
    return [path.read_bytes() for pattern in patterns for path in sorted(Path().glob(pattern))]


def seeds(target: str) -> Iterator[bytes]:
    draw = random.Random(0)
    if target == "assembler":
        for text in read("corpus/**/*.s"):
            lines = [line for line in text.splitlines(True) if not re.match(rb"\s*(//|;|$)", line)]
            yield from (draw.randbytes(2) + b"".join(lines[at : at + 8]) for at in range(0, len(lines), 8))
        for text in read("assembler/tests/programs/cases/*.s", "scripts/kernels/*.s"):
            lines = text.splitlines(True)
            for at in range(0, len(lines), 10):
                yield from (draw.randbytes(2) + b"".join(lines[at : at + 30]) for _ in range(4))
    elif target == "disassembler":
        for found in re.findall(rb"0x..(?:,0x..)+", b"".join(read("corpus/**/*.s", "corpus/**/*.txt"))):
            yield draw.randbytes(2) + bytes(int(byte, 16) for byte in found.split(b","))
    elif target == "filecheck":
        yield from (draw.randbytes(1) + CHECKS for _ in range(16))
    elif target == "readers":
        for data in read("objects/tests/readers/files/*.o", "objects/tests/readers/files/*.hsaco"):
            yield from (draw.randbytes(1) + data for _ in range(8))
    elif target == "run_script":
        yield from re.split(rb"#--- .*\n", b"".join(read("harness/tests/scripts/*.cases")))
    else:
        yield BASELINE


def dictionary(texts: list[bytes]) -> bytes:
    """The directives and modifiers in `texts`, as libFuzzer's `-dict` reads them."""
    words = re.findall(rb"(?<![\w.])\.[a-z_]\w{2,40}|(?<= )[a-z_]{2,20}\d?[:(]|@[a-z]\w{1,20}", b"\n".join(texts))
    return b"".join(b'"%b"\n' % word for word in sorted(set(words)))


def main() -> None:
    target, folder = sys.argv[1:]
    found = list(seeds(target))
    if target == "assembler":
        Path(f"{folder}.dict").write_bytes(dictionary(found))
    for index, seed in enumerate(found):
        Path(folder, f"seed-{index}").write_bytes(seed)


if __name__ == "__main__":
    main()
