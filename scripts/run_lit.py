#!/usr/bin/env python3
"""Run LLVM's own lit and tools over a folder of tests that has no lit configuration.

Arguments that are not listed here go to lit. With --compare, amdlit runs the folder too, and the
script fails unless each test gets the same verdict.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# What LLVM's own configuration gives its MC and FileCheck tests.
CONFIGURATION = """
import json, pathlib
from lit.formats import ShTest

vars(config).update(json.loads(pathlib.Path(__file__).with_name("settings.json").read_text()))
config.test_format = ShTest()
config.environment["PATH"] = config.search_path
config.available_features |= {"amdgpu-registered-target", "system-linux"}
config.substitutions += [
    ("%ProtectFileCheckOutput", "env -u FILECHECK_OPTS"),
    ("%extract-encodings", "sed -n 's/.*encoding://p'"),
]
"""


def configure(options: argparse.Namespace, scratch: Path) -> None:
    """Makes `scratch` a build folder for the tests."""
    replacements = scratch / "tools"
    replacements.mkdir()
    for name, _, program in (tool.partition("=") for tool in options.tool):
        (replacements / name).symlink_to(Path(program).resolve(strict=True))
    settings = {
        "name": options.folder.name,
        "test_source_root": str(options.folder),
        "test_exec_root": str(scratch),
        "suffixes": [".s", ".txt", ".test"],
        "excludes": ["Inputs", "CMakeLists.txt", "README.txt", "LICENSE.txt"],
        "search_path": os.pathsep.join([str(replacements), str(options.llvm_bin), os.environ["PATH"]]),
    }
    (scratch / "settings.json").write_text(json.dumps(settings))
    (scratch / "lit.cfg").write_text(CONFIGURATION)


def read_verdicts(results: Path) -> dict[str, str]:
    tests = json.loads(results.read_text())["tests"]
    return {test["name"].partition(" :: ")[2]: test["code"] for test in tests}


def compare(options: argparse.Namespace, lit: list[str | Path], scratch: Path) -> int:
    theirs, ours = scratch / "lit.json", scratch / "amdlit.json"
    amdlit = [options.amdlit, options.folder, f"--llvm={options.compare}", "--no-lit-config", "-o", ours]
    # The built-ins are under test. Only what has none comes from LLVM.
    amdlit += [f"--tool={name}={options.llvm_bin / name}" for name in options.outside]
    subprocess.run([*lit, "-o", theirs], stdout=subprocess.DEVNULL, check=False)
    subprocess.run(amdlit, stdout=subprocess.DEVNULL, check=False)
    expected, actual = read_verdicts(theirs), read_verdicts(ours)
    differences = 0
    for name in sorted(expected.keys() | actual.keys()):
        wanted = "UNSUPPORTED" if Path(name).name in options.unsupported else expected.get(name)
        if actual.get(name) != wanted:
            differences += 1
            print(f"{name}: {actual.get(name)}, not {wanted}")
    print(f"{differences} of {len(expected)} verdicts differ under LLVM {options.compare}")
    return 1 if differences else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("folder", type=lambda name: Path(name).resolve(strict=True))
    add("--llvm-bin", type=lambda name: Path(name).absolute(), required=True, help="the folder of LLVM's tools")
    add("--lit", help="default: the one among LLVM's tools")
    add("--tool", action="append", default=[], metavar="NAME=PATH", help="under lit, run this program for that tool")
    add("--compare", metavar="RELEASE", help="the release that the tools are of")
    add("--amdlit", default=ROOT / "target/release/amdlit")
    add("--outside", nargs="+", default=[], metavar="TOOL", help="tools that amdlit takes from LLVM")
    add("--unsupported", nargs="+", default=[], metavar="FILE", help="tests that amdlit must call UNSUPPORTED")
    options, rest = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        configure(options, scratch)
        lit: list[str | Path] = [options.lit or options.llvm_bin / "lit", *rest, scratch]
        return compare(options, lit, scratch) if options.compare else subprocess.call(lit)


if __name__ == "__main__":
    sys.exit(main())
