"""Print, as JSON, the tests that the installed lit finds and the settings of each.

amdlit runs this once for all suites that have a Python configuration. The only
argument is the request, as JSON.
"""

from __future__ import annotations

import glob
import importlib
import inspect
import json
import os
import re
import runpy
import shutil
import sys
from typing import Any


def import_lit(inputs: list[str]) -> None:
    """Import lit from Python's path, or from where one of its launchers would."""
    launchers = [shutil.which("lit"), shutil.which("llvm-lit")]
    for path in inputs:
        while path != os.path.dirname(path):
            path = os.path.dirname(path)
            launchers.append(os.path.join(path, "bin", "llvm-lit"))
    launchers += sorted(glob.glob("/usr/lib/llvm-*/bin/lit"), reverse=True)
    for launcher in [None, *filter(os.path.isfile, filter(None, launchers))]:
        try:
            if launcher:
                runpy.run_path(launcher, run_name="launcher")
            importlib.import_module("lit.discovery")
            return
        except (ImportError, SyntaxError, ValueError):
            sys.modules.pop("lit", None)
    sys.exit("the Python package 'lit' is not installed")


def find_tests(request: dict[str, Any]) -> Any:
    lit_config = importlib.import_module("lit.LitConfig").LitConfig
    # The parameters differ between releases, and all the others are switches.
    known = {
        "progname": "amdlit",
        "path": [],
        "params": request["params"],
        "valgrindArgs": [],
        "order": "lexical",
        "diagnostic_level": "warning",
        "quiet": True,
    }
    arguments = {
        name: known.get(name, False)
        for name, parameter in inspect.signature(lit_config).parameters.items()
        if parameter.default is parameter.empty
    }
    arguments["path"] = request["path"]
    settings = lit_config(**arguments)
    warnings: list[str] = []
    settings.warning = warnings.append
    discovery = importlib.import_module("lit.discovery")
    tests = discovery.find_tests_for_inputs(settings, request["inputs"])
    # Only lit can tell whether a path in a build tree stands for one in its sources.
    for path in request["inputs"]:
        if not os.path.exists(path) and any(repr(path) in warning for warning in warnings):
            sys.exit(f"{path} does not exist")
    return tests


def required_literal(pattern: str) -> tuple[str, bool]:
    """The longest text that every match contains, and whether that is the whole pattern."""
    parser = importlib.import_module("re._parser" if sys.version_info >= (3, 11) else "sre_parse")
    parsed = parser.parse(pattern)
    runs = [""]
    for operation, argument in parsed:
        if operation == parser.LITERAL and not parsed.state.flags & re.IGNORECASE:
            runs[-1] += chr(argument)
        else:
            runs.append("")
    return max(runs, key=len), len(runs) == 1


def describe_substitution(pattern: str, value: Any) -> dict[str, Any]:
    literal, is_whole = required_literal(pattern)
    replacement = str(value)
    is_regex = not is_whole or not isinstance(value, str)
    if is_regex:
        # Braces that Python takes literally, such as those of %{name}, need escaping.
        pattern = re.sub(r"(?<!\\)\{(?![0-9,]+\})", r"\\{", pattern)
        pattern = re.sub(r"(?<!\\)\\([<>])", r"\1", pattern)
        replacement = replacement.replace("$", "$$")
    if not isinstance(value, str):
        replacement = re.sub(r"\\(?:([0-9]+)|g<(\w+)>)", r"${\1\2}", replacement)
    return {
        "pattern": pattern,
        "literal": literal,
        "is_regex": is_regex,
        "replacement": replacement,
    }


def describe(config: Any, own_tools: list[str]) -> dict[str, Any]:
    """LLVM's configuration turns tools' names into paths. Those of own_tools stay bare."""
    tools_dir = getattr(config, "llvm_tools_dir", None)
    assembler = tools_dir and os.path.join(tools_dir, "llvm-mc")
    substitutions = []
    for pattern, value in config.substitutions:
        program = str(value).lstrip("| ")
        name = os.path.basename(program)
        if name in own_tools and name in pattern and "%" not in pattern:
            assembler = program if name == "llvm-mc" else assembler
        else:
            substitutions.append(describe_substitution(pattern, value))
    formats = importlib.import_module("lit.formats")
    is_shell_test = isinstance(config.test_format, formats.ShTest)
    return {
        "features": sorted(config.available_features),
        "substitutions": substitutions,
        "environment": {name: str(value) for name, value in config.environment.items()},
        "assembler": assembler or None,
        "retries": getattr(config, "test_retry_attempts", 0) or 0,
        "is_unsupported": bool(config.unsupported) or not is_shell_test,
        "pipefail": bool(config.pipefail),
        "recursion_limit": getattr(config, "recursiveExpansionLimit", None),
        "uses_bash": is_shell_test and bool(config.test_format.execute_external),
    }


def main() -> None:
    request = json.loads(sys.argv[1])
    # A configuration may print, and must not garble the answer.
    answer = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    import_lit(request["inputs"])
    indexes: dict[int, int] = {}
    configs: list[dict[str, Any]] = []
    tests = []
    for test in find_tests(request):
        if id(test.config) not in indexes:
            indexes[id(test.config)] = len(configs)
            configs.append(describe(test.config, request["own_tools"]))
        tests.append(
            {
                "name": test.getFullName(),
                "path": test.getSourcePath(),
                "config": indexes[id(test.config)],
            }
        )
    with answer:
        json.dump({"configs": configs, "tests": tests}, answer)


if __name__ == "__main__":
    main()
