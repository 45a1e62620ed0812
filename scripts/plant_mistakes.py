#!/usr/bin/env python3
"""Plant mistakes in passing tests, and see that amdlit reports those lines and no others.

Each chosen test gets a few runs of adjacent wrong checks, for whichever GPUs they belong to,
and a few statements that no assembler accepts. Arguments after `--` go to amdlit.
"""

import argparse
import json
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

CHECK = re.compile(r"^\s*(?://|;|#)+\s*([\w-]+?)(?:-NEXT|-SAME)?:(.*\S)")
PREFIXES = re.compile(r"-check-prefix(?:es)?[= ]([\w,-]+)")
BYTE = re.compile(r"(?<=[\[,]0x)[0-9a-f]{2}(?=[,\]])")
MNEMONIC = re.compile(r"\b(?:[sv]|ds|buffer|flat|global|scratch|image)_\w+")
MESSAGE = re.compile(r"(?:error|warning): \w+")
COLUMN = re.compile(r"(?<=\]\]:)\d+(?=: )")
DIRECTIVE = re.compile(r"(?<= )\.[a-z]\w+")

# A RUN line, and the line of a check that it enables.
Site = tuple[int, int]


def run_amdlit(command: list[str], paths: list[Path], scratch: Path) -> dict[str, Any]:
    """The tests' results, by path."""
    output = scratch / "results.json"
    arguments = [*command, "-q", "-o", str(output), *map(str, paths)]
    subprocess.run(arguments, stdout=subprocess.DEVNULL, check=False)
    return {test["path"]: test for test in json.loads(output.read_text())["tests"]}


def run_lines(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Each RUN line's number and command."""
    start, command = 0, ""
    for number, line in enumerate(lines, 1):
        if "RUN:" in line:
            start = start if command else number
            command += line.split("RUN:", 1)[1].strip()
            if not command.endswith("\\"):
                yield start, command
                command = ""


def enabled_checks(lines: list[str]) -> dict[int, list[int]]:
    """For each check's line, the RUN lines that enable it."""
    runs: dict[str, list[int]] = {}
    for number, command in run_lines(lines):
        if "FileCheck" in command:
            for prefix in (",".join(PREFIXES.findall(command)) or "CHECK").split(","):
                runs.setdefault(prefix, []).append(number)
    checks = ((number, CHECK.match(line)) for number, line in enumerate(lines, 1))
    return {number: runs[check[1]] for number, check in checks if check and check[1] in runs}


def spoil(check: str, rng: random.Random) -> str | None:
    """The check with one wrong byte, name, message or column, if it has any of those."""
    start = check.index(":") + 1
    spots = [spot for kind in (BYTE, MNEMONIC, MESSAGE, COLUMN, DIRECTIVE) for spot in kind.finditer(check, start)]
    if not spots or "[[" in check.replace("[[@LINE", ""):
        return None
    spot = rng.choice(spots)
    if spot.re is BYTE:
        wrong = f"{int(spot[0], 16) ^ rng.randrange(1, 256):02x}"
    else:
        wrong = str(int(spot[0]) + 1) if spot.re is COLUMN else spot[0] + "zz"
    return check[: spot.start()] + wrong + check[spot.end() :]


def plant(lines: list[str], rng: random.Random) -> set[Site]:
    """Changes `lines`, and returns where mismatches must be reported."""
    checks = enabled_checks(lines)
    order = list(checks)
    chosen: set[int] = set()
    for _ in range(rng.randint(1, 4) if order else 0):
        first = rng.randrange(len(order))
        chosen.update(order[first : first + rng.randint(1, 6)])
    sites: set[Site] = set()
    for number in sorted(chosen):
        # A diagnostic's message and its quoted statement make one mismatch.
        is_quote = "-NEXT" in lines[number - 1] and MESSAGE.search(lines[number - 2])
        if is_quote and number - 1 in chosen:
            continue
        if rng.random() < 0.2 and refuse_statement(lines, number, checks):
            sites.update((run, number) for run in checks[number])
        elif wrong := spoil(lines[number - 1], rng):
            lines[number - 1] = wrong
            sites.update((run, number) for run in checks[number])
    return sites


def refuse_statement(lines: list[str], number: int, checks: dict[int, list[int]]) -> bool:
    """Misspells the statement above a check, if that check is its only one in every RUN line."""
    all_runs = [run for run, _ in run_lines(lines)]
    is_alone = not "".join(lines[number - 3 : number - 2] + lines[number : number + 1]).strip()
    is_plain = MNEMONIC.match(lines[number - 2]) and "encoding:" in lines[number - 1]
    if not (is_alone and is_plain and sorted(checks[number]) == all_runs):
        return False
    lines[number - 2] = "zz" + lines[number - 2]
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--amdlit", default="target/release/amdlit")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tests", type=int, default=200, help="how many tests to draw")
    parser.add_argument("--keep", type=Path, help="leave the spoiled tests in this new folder")
    own = sys.argv.index("--") if "--" in sys.argv else len(sys.argv)
    args = parser.parse_args(sys.argv[1:own])
    command = [args.amdlit, *sys.argv[own + 1 :]]
    rng = random.Random(args.seed)

    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        folder = shutil.copytree(args.folder, args.keep or scratch / "tests")
        tests = sorted(path for path in folder.rglob("*") if path.suffix in (".s", ".txt"))
        tests = rng.sample(tests, min(args.tests, len(tests)))
        before = run_amdlit(command, tests, scratch)
        planted: dict[Path, set[Site]] = {}
        for test in (test for test in tests if before[str(test)]["code"] == "PASS"):
            lines = test.read_text(encoding="latin-1").split("\n")
            planted[test] = plant(lines, rng)
            test.chmod(0o644)
            test.write_text("\n".join(lines), encoding="latin-1")
        after = run_amdlit(command, list(planted), scratch)

    total = wrong = 0
    for test, sites in planted.items():
        runs = after[str(test)]["runs"]
        skipped = {run["line"] for run in runs if run["code"] == "SKIPPED"}
        expected = {site for site in sites if site[0] not in skipped}
        reported = [(run["line"], m["check_line"]) for run in runs for m in run["mismatches"]]
        missed = expected.difference(reported)
        spurious = len(reported) - len(expected - missed)
        total += len(expected)
        if missed or spurious:
            wrong += 1
            extra = [site for site in reported if site not in expected][:5]
            print(f"{test}: missed {sorted(missed)[:5]}, {spurious} spurious {extra}")
    print(f"seed {args.seed}: {total} mismatches planted in {len(planted)} tests, {wrong} misreported")
    return 1 if wrong or not total else 0


if __name__ == "__main__":
    sys.exit(main())
