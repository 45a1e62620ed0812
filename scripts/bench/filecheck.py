"""FileCheck's rows of the benchmark.

Each function draws a check file and an input from a seed, writes them into a folder, and returns
the arguments with which either FileCheck passes. `scale` multiplies the number of checks.
"""

import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

MNEMONICS = [
    "v_add_f32_e64",
    "v_mul_lo_u32",
    "v_fma_f16",
    "v_cndmask_b32_e64",
    "s_and_b32",
    "v_lshl_add_u32",
]
MESSAGES = [
    "invalid operand for instruction",
    "instruction not supported on this GPU",
    "operands are not valid for this GPU or mode",
    "literal operands are not supported",
]


def statement(draw: random.Random) -> str:
    operands = (f"{draw.choice('vvs')}{draw.randrange(100)}" for _ in range(draw.randint(2, 4)))
    return f"{draw.choice(MNEMONICS)} {', '.join(operands)}"


def listing(draw: random.Random, text: str) -> str:
    encoding = ",".join(f"{byte:#04x}" for byte in draw.randbytes(draw.choice([4, 8])))
    return f"{text:39} ; encoding: [{encoding}]"


def write(folder: Path, checks: Iterable[str], output: Iterable[str], *options: str) -> list[str]:
    (folder / "checks.s").write_text("".join(checks))
    (folder / "output.txt").write_text("".join(output))
    return [str(folder / "checks.s"), f"--input-file={folder / 'output.txt'}", *options]


def literal_checks(folder: Path, seed: int, scale: int = 1) -> list[str]:
    draw = random.Random(seed)
    statements = [statement(draw) for _ in range(200_000 * scale)]
    lines = [listing(draw, text) for text in statements]
    checks = (f"{text}\n// CHECK: {line}\n\n" for text, line in zip(statements, lines, strict=True))
    return write(folder, checks, (f"\t{line}\n" for line in lines))


def regex_checks(folder: Path, seed: int, scale: int = 1) -> list[str]:
    draw = random.Random(seed)
    checks, output = [], []
    for index in range(60_000 * scale):
        text, message = statement(draw), draw.choice(MESSAGES)
        column = draw.randint(1, len(text))
        checks.append(f"{text}\n// CHECK: :[[@LINE-1]]:{{{{[0-9]+}}}}: error: {message}\n\n")
        output.append(f"checks.s:{3 * index + 1}:{column}: error: {message}\n{text}\n{'^':>{column}}\n")
    return write(folder, checks, output, "--implicit-check-not=error:")


def dag_checks(folder: Path, seed: int, scale: int = 1) -> list[str]:
    draw = random.Random(seed)
    checks, output = [], []
    for block in range(200 * scale):
        lines = [listing(draw, statement(draw)) for _ in range(250)] + ["s_nop 0"] * 50
        output += [f"block{block}:\n", *(f"\t{line}\n" for line in lines)]
        draw.shuffle(lines)
        checks += [
            f"// CHECK-LABEL: block{block}:\n",
            *(f"// CHECK-DAG: {line}\n" for line in lines),
        ]
    return write(folder, checks, output)


def variable_checks(folder: Path, seed: int, scale: int = 1) -> list[str]:
    draw = random.Random(seed)
    checks, output = [], []
    for index in range(20_000 * scale):
        register, offset, name = draw.randrange(256), draw.randrange(4096), index % 500
        checks.append(
            f"// CHECK: load [[R{name}:v[0-9]+]], {{{{off|s[0-9]+}}}} offset:[[#O{name}:]]\n"
            f"// CHECK-NEXT: v_add_f32 [[SUM:v[0-9]+]], [[R{name}]], [[SUM]]\n"
            f"// CHECK-NEXT: store [[SUM]], off offset:[[#O{name}+4]]\n"
        )
        output.append(
            f"\tload v{register}, off offset:{offset}\n"
            f"\tv_add_f32 v1, v{register}, v1\n"
            f"\tstore v1, off offset:{offset + 4}\n"
        )
    return write(folder, checks, output)


def grouped_regexes(folder: Path, seed: int, scale: int = 1) -> list[str]:
    draw = random.Random(seed)
    checks, output = [], []
    for index in range(40_000 * scale):
        name, other = draw.sample(MNEMONICS, 2)
        checks.append(f"// CHECK: {{{{({name}|{other}) (v{index}|s[0-9]+)(, v[0-9]+)*}}}} offset:{index}\n")
        output.append(f"\t{name} v{index}{', v1' * draw.randrange(3)} offset:{index}\n")
    return write(folder, checks, output)


def many_prefixes(folder: Path, seed: int, scale: int = 1) -> list[str]:
    draw = random.Random(seed)
    lines = [statement(draw) for _ in range(30_000 * scale)]
    (folder / "prefixes").write_text("".join(f"--check-prefix=P{index}X\n" for index in range(len(lines))))
    checks = (f"// P{index}X: {line}\n" for index, line in enumerate(lines))
    return write(folder, checks, (f"\t{line}\n" for line in lines), f"@{folder / 'prefixes'}")


@dataclass(frozen=True)
class Row:
    name: str
    floor: float
    """How many times as fast as LLVM's FileCheck ours must be."""
    prepare: Callable[[Path, int], list[str]]


ROWS = [
    Row("FileCheck, 200,000 literal checks", 6, literal_checks),
    Row("FileCheck, 60,000 regex checks and --implicit-check-not", 15, regex_checks),
    Row("FileCheck, 60,000 CHECK-DAG checks", 5, dag_checks),
    Row("FileCheck, 60,000 checks with variables", 1, variable_checks),
    Row("FileCheck, 40,000 different grouped regexes", 2, grouped_regexes),
    Row("FileCheck, 30,000 check prefixes", 1, many_prefixes),
]
