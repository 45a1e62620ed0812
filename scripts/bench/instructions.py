"""The rows of `amdlit mc`, on statements drawn from LLVM's tests."""

import random
import re
import subprocess
from pathlib import Path

from measure import Bench

GPUS = ["gfx803", "gfx900", "gfx1010", "gfx1100", "gfx1200", "gfx1250"]
STATEMENT = re.compile(r"^[ \t]*([a-z]+_[a-z0-9_]+(?: [^\n;/\\=]*)?)(?://.*|;.*)?$", re.MULTILINE)
OLD_NAMES = {"gfx803": "tonga|fiji"}

MACROS = r"""
.set next, 0
.macro load_and_add count, base
  .set i, 0
  .rept \count
    s_load_dword s[8 + (i & 7)], s[0:1], \base + 4 * i
    .if i & 1
      v_add_f32 v[i + 1], s[8 + (i & 7)], v[next & 63]
    .else
      v_mul_f32 v[i + 1], 2.0, v[i]
    .endif
    .set i, i + 1
  .endr
  .irp register, v1, v2, v3
    v_mov_b32 \register, next
  .endr
  .set next, next + 1
.endm
"""


def options(gpu: str) -> list[str]:
    return ["-triple=amdgcn", f"-mcpu={gpu}", "-show-encoding"]


def write(path: Path, lines: list[str]) -> Path:
    path.write_text("".join(f"{line}\n" for line in lines))
    return path


def assemble(bench: Bench, gpu: str, statements: list[str]) -> subprocess.CompletedProcess[str]:
    path = write(bench.folder / "pool.s", statements)
    command: list[str | Path] = [bench.llvm / "llvm-mc", *options(gpu), path]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def statements(bench: Bench, gpu: str) -> tuple[list[str], list[str]]:
    """The statements in the tests for a GPU that LLVM accepts, and those that it refuses."""
    names_gpu = re.compile(rf"RUN:.*-mcpu=({gpu}|{OLD_NAMES.get(gpu, gpu)})\b")
    texts = (path.read_text(errors="replace") for path in bench.tests.rglob("*.s"))
    tests = (text for text in texts if names_gpu.search(text, 0, 20_000))
    valid = sorted({found.strip() for text in tests for found in STATEMENT.findall(text)})
    invalid: list[str] = []
    # An error can hide the next statement's.
    while lines := set(re.findall(r"pool\.s:(\d+):\d+: error", assemble(bench, gpu, valid).stderr)):
        invalid += [text for line, text in enumerate(valid, 1) if str(line) in lines]
        valid = [text for line, text in enumerate(valid, 1) if str(line) not in lines]
    return valid, invalid


def misspell(draw: random.Random, statement: str) -> str:
    at = draw.randrange(2, len(statement.split()[0]))
    return f"{statement[:at]}z{statement[at:]}"


def compare(bench: Bench, name: str, floor: float, gpu: str, lines: list[str], *more: str, repeats: int = 0) -> None:
    args = [*options(gpu), *more, str(write(bench.folder / f"{gpu}-{name.split()[0]}.s", lines))]
    ours: list[str | Path] = [bench.amdlit, "mc", *args]
    bench.compare(f"mc {gpu}, {name}", floor, ours, [bench.llvm / "llvm-mc", *args], repeats)


def measure(bench: Bench, gpus: list[str]) -> None:
    draw = random.Random(bench.seed)
    for gpu in gpus:
        valid, invalid = statements(bench, gpu)
        sample = draw.choices(valid, k=200_000)
        encodings = re.findall(r"encoding: \[([0-9a-fx,]+)\]", assemble(bench, gpu, sample).stdout)
        compare(bench, "assemble 200,000 instructions", 12, gpu, sample)
        compare(bench, "disassemble the same", 10, gpu, encodings, "-disassemble")
        compare(bench, "refuse 60,000 statements", 8, gpu, draw.choices(invalid, k=60_000))
        compare(bench, "suggest 1,000 spellings", 1, gpu, [misspell(draw, text) for text in sample[:1000]])
        compare(bench, "start-up on one instruction", 5, gpu, sample[:1], repeats=20 * bench.repeats)
    calls = [f"load_and_add {draw.randint(4, 16)}, {4 * draw.randrange(256)}" for _ in range(5000)]
    compare(bench, "expand 5,000 macros", 1, "gfx900", [MACROS, *calls])


def measure_library(bench: Bench) -> None:
    """One call of the library for each statement and one for its bytes, against two runs of llvm-mc."""
    gpu = "gfx900"
    listing = assemble(bench, gpu, random.Random(bench.seed).choices(statements(bench, gpu)[0], k=200_000)).stdout
    pairs = re.findall(r"^\t(.*?) *; encoding: \[([0-9a-fx,]+)\]", listing, re.MULTILINE)
    text, encodings = (write(bench.folder / f"library-{side}.s", [pair[side] for pair in pairs]) for side in (0, 1))
    llvm: list[str | Path] = [bench.llvm / "llvm-mc", f"-mcpu={gpu}", "-triple=amdgcn"]
    there = bench.run([*llvm, "-show-encoding", text], one_core=True)
    back = bench.run([*llvm, "-disassemble", encodings], one_core=True)
    convert: list[str | Path] = [bench.amdlit.parent / "examples/convert", gpu, text]
    ours = bench.run(convert, one_core=True)
    fault = "" if ours.stdout.split() == back.stdout.split() else "outputs differ"
    bench.at_least("library, 200,000 instructions both ways", there.seconds + back.seconds, ours.seconds, 1, fault)
    bench.beside_release("the same", convert, one_core=True)
