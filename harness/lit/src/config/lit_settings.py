"""Print, as JSON, the tests that the user's lit finds and the settings of each.

amdlit runs this once for all suites that have a Python configuration. The only
argument is the file that holds the request, as JSON.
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
from pathlib import Path
from typing import Any


def import_lit(inputs: list[str], build_dir: str | None) -> dict[str, Any]:
    """Import the build's own lit or else an installed one, and return its launcher's parameters."""
    builds = [Path(build_dir)] if build_dir else [top for path in inputs for top in [Path(path), *Path(path).parents]]
    own = [str(build / "bin/llvm-lit") for build in dict.fromkeys(builds) if build.parent != build]
    installed = [shutil.which("lit"), shutil.which("llvm-lit")]
    installed += sorted(glob.glob("/usr/lib/llvm-*/bin/lit"), reverse=True)
    # None stands for Python's own path.
    for launcher in [*filter(os.path.isfile, own), None, *filter(None, installed)]:
        try:
            names = runpy.run_path(launcher, run_name="launcher") if launcher else {}
            importlib.import_module("lit.discovery")
            return dict(names.get("builtin_parameters", {}))
        except (ImportError, SyntaxError, ValueError):
            sys.modules.pop("lit", None)
    sys.exit("the Python package 'lit' is not installed")


def guess_config_map(inputs: list[str], build_dir: str) -> dict[str, str]:
    """Send the sources' configurations to the build's, as a missing bin/llvm-lit would have."""
    sites = [Path(build_dir, folder, "lit.site.cfg.py") for folder in ["test", ""]]
    site = next((site for site in sites if site.is_file()), None)
    if not site:
        sys.exit(f"{build_dir} is no build: it has no test/lit.site.cfg.py")
    folders = {folder for path in inputs for folder in [Path(path), *Path(path).parents]}
    return {str(folder / name): str(site) for folder in folders for name in ["lit.cfg.py", "lit.cfg"]}


def make_lit_config(request: dict[str, Any]) -> Any:
    params = import_lit(request["inputs"], request["build_dir"]) | request["params"]
    if request["build_dir"] and not params.get("config_map"):
        params["config_map"] = guess_config_map(request["inputs"], request["build_dir"])
    lit_config = importlib.import_module("lit.LitConfig").LitConfig
    # The parameters differ between releases, and all the others are switches.
    known = {
        "progname": "amdlit",
        "path": request["path"],
        "params": params,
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
    return lit_config(**arguments)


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


def refusal(test: Any, lit_config: Any) -> str | None:
    """What the configuration asks for that only Python could do."""
    shell_test = importlib.import_module("lit.formats").ShTest
    test_format = test.config.test_format
    if isinstance(test_format, shell_test):
        if getattr(test_format.execute, "__func__", None) is not shell_test.execute:
            return f"the test format {type(test_format).__name__}, which overrides ShTest.execute"
        for name in ["xfails", "requires", "unsupported"]:
            if getattr(test, name):
                return f"the test format {type(test_format).__name__}, which sets Test.{name}"
    for name in ["noExecute", "per_test_coverage", "useValgrind"]:
        if getattr(lit_config, name, False):
            return f"lit_config.{name}"
    return None


def describe(config: Any, lit_config: Any) -> dict[str, Any]:
    test_format = config.test_format
    unsupported = "its lit configuration turns it off" if config.unsupported else None
    if not isinstance(test_format, importlib.import_module("lit.formats").ShTest):
        unsupported = f"the test format {type(test_format).__name__} is not supported"
    substitutions = [*getattr(test_format, "extra_substitutions", []), *config.substitutions]
    # The limit belongs to each suite since lit 23, and to the whole run before.
    timeout = getattr(config, "maxIndividualTestTime", 0) or lit_config.maxIndividualTestTime
    return {
        "features": sorted(config.available_features),
        "substitutions": [describe_substitution(*substitution) for substitution in substitutions],
        "environment": {name: str(value) for name, value in config.environment.items()},
        "tools_dir": str(getattr(config, "llvm_tools_dir", None) or "") or None,
        "retries": getattr(config, "test_retry_attempts", 0) or 0,
        "unsupported": unsupported,
        "pipefail": bool(config.pipefail),
        "recursion_limit": getattr(config, "recursiveExpansionLimit", None),
        "uses_bash": bool(getattr(test_format, "execute_external", False)),
        "preamble": list(getattr(test_format, "preamble_commands", [])),
        "timeout": timeout or 0,
        "limit_to_features": sorted(config.limit_to_features),
    }


class Finder:
    """Collects the answer, input by input."""

    def __init__(self, request: dict[str, Any]) -> None:
        self.lit_config = make_lit_config(request)
        self.build_dir = request["build_dir"]
        self.suites: dict[str, Any] = {}
        self.local_configs: dict[tuple[Any, tuple[str, ...]], Any] = {}
        self.tests: list[Any] = []
        self.searched_folders: list[Path] = []
        self.empty_folders: list[str] = []

    def search(self, path: str) -> None:
        discovery = importlib.import_module("lit.discovery")
        found = list(discovery.getTests(path, self.lit_config, self.suites, self.local_configs)[1])
        # Only lit can tell which path in the sources one in a build tree stands for.
        suite, in_suite = discovery.getTestSuite(path, self.lit_config, self.suites)
        source = Path(suite.getSourcePath(in_suite)).resolve()
        is_in_sources = self.build_dir and Path(self.build_dir) not in Path(path).parents
        if is_in_sources and source != Path(path).resolve():
            sys.exit(f"{self.build_dir} is a build of other sources: {suite.source_root}")
        if source.is_dir():
            self.searched_folders.append(source)
            self.empty_folders += [] if found else [path]
        elif not source.exists():
            sys.exit(f"{path} does not exist")
        elif not found:
            sys.exit(f"{path} is no test: its configuration's suffixes or excludes leave it out")
        self.tests += found

    def other_files(self) -> list[str]:
        files = []
        for (suite, in_suite), config in self.local_configs.items():
            folder = Path(suite.getSourcePath(in_suite)).resolve()
            if any(top == folder or top in folder.parents for top in self.searched_folders):
                names = {name for name in os.listdir(folder) if not name.endswith(tuple(config.suffixes))}
                files += [str(folder / name) for name in names - set(config.excludes)]
        return files

    def answer(self) -> dict[str, Any]:
        tops = {suite: folder for folder, (suite, in_suite) in self.suites.items() if not in_suite}
        indexes: dict[tuple[int, str | None, str | None], int] = {}
        configs: list[dict[str, Any]] = []
        tests = []
        for test in self.tests:
            group = test.config.parallelism_group
            group = group(test) if callable(group) else group
            key = (id(test.config), group and str(group), refusal(test, self.lit_config))
            if key not in indexes:
                indexes[key] = len(configs)
                own = {"parallelism_group": key[1], "refusal": key[2]}
                configs.append(describe(test.config, self.lit_config) | own)
            tests.append(
                {
                    "name": test.getFullName(),
                    "path": test.getSourcePath(),
                    "configured_path": os.path.join(tops[test.suite], *test.path_in_suite),
                    "directory": os.path.dirname(test.getExecPath()),
                    "config": indexes[key],
                }
            )
        groups = self.lit_config.parallelism_groups.items()
        return {
            "configs": configs,
            "group_sizes": {str(name): size for name, size in groups if size is not None},
            "tests": tests,
            "other_files": self.other_files(),
            "empty_folders": self.empty_folders,
        }


def main() -> None:
    request = json.loads(Path(sys.argv[1]).read_bytes())
    # A configuration may print, and must not garble the answer.
    answer = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    finder = Finder(request)
    for path in request["inputs"]:
        finder.search(path)
    if finder.lit_config.numErrors:
        sys.exit("the configuration has reported errors")
    with answer:
        json.dump(finder.answer(), answer)


if __name__ == "__main__":
    main()
