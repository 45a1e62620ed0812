#!/usr/bin/env python3
"""Run suites with Python configurations under the real lit and under amdlit, and compare the verdicts.

The suites are lit's own shtest-* inputs and the files in scripts/lit_suites. Each of those files is a
tree in split-file's format, in which @TOOLS@ is the folder of LLVM's tools and `NAME -> TARGET` is a
link. Its first lines are calls:

    both: ARGS               lit and amdlit give the same verdicts and exit status, and every
                             `rerun:` line of amdlit's report fails again
    build: ARGS              the same, with build/bin/llvm-lit for lit and --build-dir for amdlit
    amdlit: ARGS => TEXT     amdlit's output holds the text
"""

import argparse
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# The calls that lit's own tests make beyond the plain one.
SHTEST_ARGUMENTS = {
    "shtest-define": [[], ["-Drecur=2"]],
    "shtest-timeout": [
        ["-Dexternal=0", "--timeout=3"],
        ["-Dexternal=1", "--timeout=3"],
        ["-Dexternal=0", "-Dset_timeout=3"],
    ],
}

# lit's verdict and amdlit's. Each has its row in docs/differences-from-llvm.md.
SHTEST_DIFFERENCES = {
    # lit never runs the FileCheck after a bare `env`, and these tests' checks do not hold.
    **{
        f"shtest-env :: {name}.txt": ("PASS", "FAIL")
        for name in ["env", "env-calls-env", "env-i", "env-no-subcommand", "env-u", "mixed"]
    },
    # lit's own `echo` raises an exception on a glob.
    "shtest-glob :: glob-echo.txt": ("UNRESOLVED", "PASS"),
}


@dataclass
class Run:
    status: int
    output: str
    verdicts: dict[str, str]


def run(command: list[str], folder: Path, tools: Path, path: list[Path]) -> Run:
    results = folder / "results.json"
    results.unlink(missing_ok=True)
    environment = os.environ | {"PATH": os.pathsep.join([*map(str, [*path, tools]), os.environ["PATH"]])}
    done = subprocess.run(
        [*command, "-o", str(results)], cwd=folder, env=environment, capture_output=True, text=True, errors="replace"
    )
    tests = json.loads(results.read_text())["tests"] if results.exists() else []
    return Run(done.returncode, done.stdout + done.stderr, {test["name"]: test["code"] for test in tests})


class Comparison:
    def __init__(self, options: argparse.Namespace) -> None:
        self.lit, self.amdlit, self.tools = str(options.lit), str(options.amdlit), options.llvm_bin
        self.verdicts = 0
        self.excused: set[str] = set()

    def run(self, command: list[str], folder: Path) -> Run:
        # amdlit must ask the same lit for its settings.
        return run(command, folder, self.tools, [Path(self.lit).parent])

    def differences(self, theirs: Run, ours: Run) -> Iterator[str]:
        self.verdicts += len(theirs.verdicts)
        names = sorted(theirs.verdicts.keys() | ours.verdicts.keys())
        for name in names:
            pair = (theirs.verdicts.get(name), ours.verdicts.get(name))
            if pair == SHTEST_DIFFERENCES.get(name):
                self.excused.add(name)
            elif pair[0] != pair[1]:
                yield f"{name} is {pair[0]} for lit and {pair[1]} for amdlit"
        if theirs.status != ours.status and not self.excused.intersection(names):
            yield f"lit exits with {theirs.status} and amdlit with {ours.status}: {ours.output[-500:]}"

    def shtest(self, inputs: Path, folder: Path) -> Iterator[str]:
        for suite in sorted(inputs.glob("shtest-*")):
            has_config = (suite / "lit.cfg").exists()
            for part in [suite] if has_config else sorted(suite.iterdir()):
                for arguments in SHTEST_ARGUMENTS.get(suite.name, [[]]):
                    runs = []
                    for program in [self.lit, self.amdlit]:
                        # lit writes into the suite, and some tests mind what is there.
                        shutil.rmtree(folder / "Inputs", ignore_errors=True)
                        shutil.copytree(suite, folder / "Inputs" / suite.name, symlinks=True)
                        shutil.copy(inputs / "check_path.py", folder / "Inputs")
                        runs.append(self.run([program, f"Inputs/{part.relative_to(inputs)}", *arguments], folder))
                    yield from (f"{part.name} {' '.join(arguments)}: {text}" for text in self.differences(*runs))
        yield from (f"{name} no longer differs" for name in SHTEST_DIFFERENCES.keys() - self.excused)

    def own_suite(self, file: Path, folder: Path) -> Iterator[str]:
        header, *parts = re.split(r"^#--- (.*)\n", file.read_text().replace("@TOOLS@", str(self.tools)), flags=re.M)
        for title, text in zip(parts[::2], parts[1::2], strict=True):
            name, _, target = title.partition(" -> ")
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            if target:
                (folder / name).symlink_to(target)
            else:
                (folder / name).write_text(text)
                (folder / name).chmod(0o755 if text.startswith("#!") else 0o644)
        for kind, call in re.findall(r"^(both|build|amdlit): (.*)", header, flags=re.M):
            yield from (f"{file.name}: {call}: {text}" for text in self.call(kind, call, folder))

    def call(self, kind: str, call: str, folder: Path) -> Iterator[str]:
        words, _, expected = call.partition(" => ")
        arguments = shlex.split(words)
        ours = self.run([self.amdlit, *arguments, *(["--build-dir=build"] if kind == "build" else [])], folder)
        if expected not in ours.output:
            yield f"amdlit says {ours.output}"
        if kind == "amdlit":
            return
        theirs = self.run([str(folder / "build/bin/llvm-lit") if kind == "build" else self.lit, *arguments], folder)
        if not theirs.verdicts:
            yield f"lit runs no test: {theirs.output}"
        yield from self.differences(theirs, ours)
        for line in set(re.findall(r"rerun: amdlit (.*)", ours.output)):
            if self.run([self.amdlit, *shlex.split(line)], folder).status != 1:
                yield f"amdlit {line} does not fail again"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add = parser.add_argument

    def absolute(name: str) -> Path:
        return Path(name).absolute()

    add("--lit", type=absolute, required=True, help="lit 23.1.8 in a virtual environment that also has psutil")
    add("--lit-source", type=absolute, help="its unpacked source package, for the shtest-* suites")
    add("--llvm-bin", type=absolute, required=True, help="the folder of LLVM 22's tools")
    add("--amdlit", type=absolute, default=ROOT / "target/release/amdlit")
    options = parser.parse_args()
    comparison = Comparison(options)
    wrong: list[str] = []
    with tempfile.TemporaryDirectory() as name:
        for file in sorted((ROOT / "scripts/lit_suites").iterdir()):
            wrong += comparison.own_suite(file, Path(name).resolve() / file.stem)
        if options.lit_source:
            wrong += comparison.shtest(options.lit_source / "tests/Inputs", Path(name))
    print(*wrong, f"{comparison.verdicts} verdicts, {len(comparison.excused)} known differences", sep="\n")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
