"""The rows of whole runs: against lit, and against amdlit at another size."""

import json
import random
import re
import shutil
from collections.abc import Iterable
from pathlib import Path

import instructions
from measure import Bench, Run

RUN_LIT = Path(__file__).resolve().parents[1] / "run_lit.py"
MEMORY_FAMILIES = re.compile(r"^gfx\d+_(d?asm_)?(sop[12ckp]?|smem|smrd|v?flat|mubuf|vbuffer_mubuf|mimg)\.(s|txt)$")
NEEDS_OBJECTS = re.compile(rb"RUN:.*(filetype[= ]obj|llvm-obj|llvm-read|yaml2obj|show-inst)")
CHECKED_TEXT = re.compile(rb"^((?://|#|;) *[A-Z][-A-Z0-9_]*:.*(?:\[0x|error: ))(\w)", re.MULTILINE)


def copy(bench: Bench, name: str, files: Iterable[Path]) -> Path:
    """A folder that holds only these of LLVM's tests."""
    for path in files:
        target = bench.folder / name / path.relative_to(bench.tests)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, target)
    return bench.folder / name


def tests_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix in (".s", ".txt", ".test"))


def without_objects(bench: Bench) -> Path:
    tests = tests_in(bench.tests)
    return copy(bench, "suite", (path for path in tests if not NEEDS_OBJECTS.search(path.read_bytes())))


def run(bench: Bench, *args: str | Path, workers: int = 0) -> Run:
    return bench.run([bench.amdlit, *args, f"-j{workers or bench.workers}"])


def expect(result: Run, code: int) -> str:
    return "" if result.code == code else f"exit status {result.code}"


def against_lit(bench: Bench, name: str, folder: Path, floor: float) -> None:
    def verdicts(results: Path) -> dict[str, str]:
        return {test["name"]: test["code"] for test in json.loads(results.read_text())["tests"]}

    ours, theirs = bench.folder / "ours.json", bench.folder / "theirs.json"
    lit = bench.run([RUN_LIT, folder, "--llvm-bin", bench.llvm, "-s", f"-j{bench.workers}", "-o", theirs], 1)
    amdlit = run(bench, folder, "-o", ours)
    fault = "" if verdicts(ours) == verdicts(theirs) else "verdicts differ"
    bench.at_least(f"lit, {len(verdicts(theirs))} tests {name}", lit.seconds, amdlit.seconds, floor, fault)


def measure_against_lit(bench: Bench) -> None:
    tests = tests_in(bench.tests)
    subset = copy(bench, "subset", (path for path in tests if MEMORY_FAMILIES.match(path.name)))
    against_lit(bench, "of scalar and memory instructions", subset, 15)
    beside_release(bench, "the same", subset)
    suite = without_objects(bench)
    against_lit(bench, "that need no object file", suite, 25)
    beside_release(bench, "the same", suite, floor=1.5)


def beside_release(bench: Bench, name: str, *args: str | Path, floor: float = 0.97) -> None:
    bench.beside_release(name, [bench.amdlit, *args, f"-j{bench.workers}"], floor)


def measure_scaling(bench: Bench) -> None:
    suite = without_objects(bench)
    whole = run(bench, suite)
    peak = bench.peak_mib([bench.amdlit, suite, f"-j{bench.workers}"])
    bench.row("the suite's peak memory", f"{peak:.0f} MiB", "under 64 MiB", "too much" * (peak >= 64))
    if not bench.counts_cpu_time:
        one, two = (run(bench, suite, workers=workers) for workers in (1, 2))
        bench.at_least("one worker against two", one.seconds, two.seconds, 1.7, expect(two, 0))

    mistakes = with_mistakes(bench, suite)
    failing = run(bench, mistakes)
    bench.at_most("half the tests failing against none", failing.seconds, whole.seconds, 3, expect(failing, 1))
    beside_release(bench, "half the tests failing", mistakes)

    many = bench.folder / "many"
    many.mkdir()
    for index in range(10):
        (many / str(index)).symlink_to(suite)
    tenfold = run(bench, many)
    bench.at_most("ten times the files", tenfold.seconds, whole.seconds, 12, expect(tenfold, 0))
    more = bench.peak_mib([bench.amdlit, many, f"-j{bench.workers}"])
    bench.row("ten times the files, peak memory", f"{more:.0f} MiB", "under 128 MiB", "too much" * (more >= 128))

    valid, _ = instructions.statements(bench, "gfx1100")
    for name, count, is_wrong in [("one file's size", 20_000, False), ("the mismatches", 5_000, True)]:
        tests = [one_test(bench, valid, size, is_wrong) for size in (count, 10 * count)]
        small, large = (run(bench, test) for test in tests)
        bench.at_most(f"ten times {name}", large.seconds, small.seconds, 12, expect(large, is_wrong))
        beside_release(bench, f"ten times {name}", tests[1])

    few, lots = (gate_by_paths(bench, count) for count in (1_000, 20_000))
    bench.at_most("a baseline with twenty times the path arguments", lots.seconds, few.seconds, 24, expect(lots, 0))


def gate_by_paths(bench: Bench, count: int) -> Run:
    """Hold `count` small tests, each named by an argument, against their baseline."""
    folder = bench.folder / f"paths-{count}"
    tests = [folder / str(index // 100) / f"{index}.s" for index in range(count)]
    for test in tests:
        test.parent.mkdir(parents=True, exist_ok=True)
        test.write_text("// RUN: true\n")
    baseline = folder.with_suffix(".baseline")
    bench.run([bench.amdlit, folder, "--write-baseline", baseline], 1)
    return run(bench, *tests, "--baseline", baseline)


def with_mistakes(bench: Bench, suite: Path) -> Path:
    """A copy in which half the tests have three wrong checks each."""
    draw = random.Random(bench.seed)
    folder = shutil.copytree(suite, bench.folder / "mistakes", dirs_exist_ok=True)
    checks = {path: [found.start(2) for found in CHECKED_TEXT.finditer(path.read_bytes())] for path in tests_in(folder)}
    for path in draw.sample([path for path in checks if checks[path]], len(checks) // 2):
        text = bytearray(path.read_bytes())
        for at in set(draw.choices(checks[path], k=3)):
            text[at] = ord("1" if text[at] == ord("0") else "0")
        path.write_bytes(text)
    return folder


def one_test(bench: Bench, valid: list[str], count: int, is_wrong: bool) -> Path:
    """A test of `count` instructions, whose checks are all right or all wrong."""
    sample = random.Random(bench.seed).choices(valid, k=count)
    listing = instructions.assemble(bench, "gfx1100", sample).stdout
    printed = [line.strip() for line in listing.splitlines() if "; encoding:" in line]
    lines = [f"// RUN: llvm-mc {' '.join(instructions.options('gfx1100'))} %s | FileCheck %s"]
    for statement, line in zip(sample, printed, strict=True):
        check = f"{line[:-1]},0x00]" if is_wrong else line
        lines += [statement, f"// CHECK{{LITERAL}}: {check}"]
    return instructions.write(bench.folder / f"one-test-{count}.s", lines)


def measure_commands(bench: Bench) -> None:
    """These have no counterpart in LLVM."""
    suite = without_objects(bench)
    mistakes = with_mistakes(bench, suite)
    commands: dict[str, list[str | Path]] = {
        "lint the suite": ["lint", suite],
        "update the suite, without writing": ["update", "--dry-run", suite],
        "coverage of the suite": ["coverage", suite],
        "HTML report, half the tests failing": [mistakes, "--html", bench.folder / "report.html"],
    }
    for name, args in commands.items():
        result = run(bench, *args)
        bench.row(name, f"{result.seconds:.4f} s", fault="" if result.code in (0, 1) else expect(result, 0))
        beside_release(bench, name, *args)
