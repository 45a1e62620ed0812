#!/usr/bin/env python3
"""Hold LLVM's lit to the verdicts that harness/tests/scripts expects of amdlit.

Then run the same cases, and a suite laid out as a build of LLVM is, under Python
configurations, which amdlit reads through the installed lit.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DIFFERENCES = "differences"

PLAIN_CONFIG = """
import os
import lit.formats
config.name = "cases"
config.test_format = lit.formats.ShTest(execute_external=False)
config.suffixes = [".test"]
config.test_exec_root = {scratch!r}
config.environment["PATH"] = os.pathsep.join([{tools!r}, config.environment["PATH"]])
config.available_features.update(["amdgpu-registered-target", "system-linux"])
config.substitutions.append(("%extract-encodings", "sed -n 's/.*encoding://p'"))
config.substitutions.append(("%ProtectFileCheckOutput", "env -u FILECHECK_OPTS"))
"""

# A site configuration in the build tree loads the main one from the source tree.
BUILT_TREE = {
    "build/test/lit.site.cfg.py": """
import lit.llvm
config.llvm_tools_dir = {tools!r}
config.target_triple = config.host_triple = "x86_64-unknown-linux-gnu"
config.python_executable = "python3"
config.test_exec_root = {scratch!r}
lit.llvm.initialize(lit_config, config)
lit_config.load_config(config, {folder!r} + "/source/test/lit.cfg.py")
""",
    "source/test/lit.site.cfg.py.in": "",
    "source/test/lit.cfg.py": r"""
import os
import lit.formats
from lit.llvm import llvm_config
from lit.TestingConfig import SubstituteCaptures
print("A configuration may print.")
config.name = "LLVM"
config.test_format = lit.formats.ShTest(execute_external=False)
config.suffixes = [".test"]
config.test_source_root = os.path.dirname(__file__)
config.recursiveExpansionLimit = 5
llvm_config.with_environment("PATH", config.llvm_tools_dir, append_path=True)
llvm_config.use_default_substitutions()
llvm_config.add_tool_substitutions(["llvm-mc", "llvm-objdump"], [config.llvm_tools_dir])
config.substitutions.append(("%{{inner}}", lit_config.params["word"]))
config.substitutions.append(("%{{outer}}", "%{{inner}}"))
config.substitutions.append((r"%twice\((\w+)\)", SubstituteCaptures(r"\1$\1")))
""",
    "source/test/MC/PASS/tools.test": """
REQUIRES: target={{{{x86_64.*}}}}
RUN: echo nop | llvm-mc -triple=x86_64 -filetype=obj | llvm-objdump -d - | FileCheck %s
RUN: echo llvm-objdump a-llvm-objdump %{{outer}} %twice(a) | FileCheck %s --check-prefix=ECHO
RUN: echo | not count 2
CHECK: 90 nop
ECHO: /llvm-objdump a-llvm-objdump hello a$a
""",
    "source/test/MC/UNSUPPORTED/lit.local.cfg": "config.unsupported = True",
    "source/test/MC/UNSUPPORTED/off.test": "RUN: false",
    "source/test/MC/FAIL/pipe.test": "RUN: false | true",
    "source/test/MC/PASS/lenient/lit.local.cfg": "config.pipefail = False",
    "source/test/MC/PASS/lenient/pipe.test": "RUN: false | true",
    "source/test/MC/PASS/bash/lit.local.cfg": """
import lit.formats
config.test_format = lit.formats.ShTest(execute_external=True)
""",
    "source/test/MC/PASS/bash/variables.test": """
RUN: sum=$((1 + 2))
RUN: for word in $sum; do echo $word; done | FileCheck %s
CHECK: 3
""",
}


def verdicts(command: list[str | Path], results: Path) -> dict[str, str]:
    results.unlink(missing_ok=True)
    run = subprocess.run([*command, "-o", results], capture_output=True, text=True, check=False)
    if not results.exists():
        sys.exit(run.stdout + run.stderr)
    return {test["name"]: test["code"] for test in json.loads(results.read_text())["tests"]}


def mistakes(runner: str, found: dict[str, str]) -> list[str]:
    """A test's second folder names its verdict. lit must not give that of a difference."""
    print(f"{runner}: {len(found)} tests")
    return [
        f"{runner}: {name} is {code}"
        for name, code in found.items()
        if (name.split("/")[1] == code) == (runner == "lit" and DIFFERENCES in name)
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--amdlit", type=Path, default=ROOT / "target/release/amdlit")
    amdlit = parser.parse_args().amdlit
    tools = subprocess.check_output(["llvm-config-22", "--bindir"], text=True).strip()
    wrong = []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for cases in (ROOT / "harness/tests/scripts").glob("*.cases"):
            subprocess.run([f"{tools}/split-file", cases, folder / "cases" / cases.stem], check=True)
        for path, text in {"cases/lit.cfg.py": PLAIN_CONFIG, **BUILT_TREE}.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(text.format(tools=tools, folder=name, scratch=f"{name}/out"))
        for suite in ["cases", "build/test/MC"]:
            args = [str(folder / suite), "-Dword=hello"]
            theirs = verdicts([f"{tools}/lit", *args], folder / "results.json")
            # The cases are about the built-in assembler, and their configuration supplies LLVM's.
            args += ["--tool=llvm-mc=built-in"] if suite == "cases" else []
            ours = verdicts([amdlit, *args], folder / "results.json")
            wrong += mistakes("lit", theirs) + mistakes("amdlit", ours)
            wrong += [f"only one finds {name}" for name in ours.keys() ^ theirs.keys()]
    print(*wrong, sep="\n", end="\n" if wrong else "")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
