#!/usr/bin/env python3
"""Compare our FileCheck with LLVM's on generated check files and inputs.

Exit codes and messages must be equal, byte for byte but for colour codes without effect. A case is a
function of the seed and its number, so `--seed S --first N --cases 1` repeats one.
"""

import argparse
import difflib
import random
import re
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

WORDS = ["a", "b", "ab", "ba", "abc", "aa", "A", "Ab", "c", "x1", "r2", "0", "1", "2", "10", "007",
         "-3", "0x1f", "1F", "ff", ",", "[a]", "a.b", "(b)", "é", "\udcff", "a|b", "\\", "_"]  # fmt: skip
BLANKS = [" "] * 8 + ["", "", "  ", "\t", " \t "]
CLASSES = ["[ab]", "[^a]", "[a-c]", "[0-9]", "[[:alpha:]]", "[[:space:]]", "[^[:digit:] ]", "[]a]",
           "[a-]", "[\\n]", "[[.comma.]b]", "[[=a=]]", "[^ ]", "[[:xdigit:]]", "[[:punct:]]"]  # fmt: skip
# In LLVM, an anchor right after a word boundary never matches, which is a fault.
ANCHORS = ["^", "$", "[[:<:]].", "[[:>:]]."]
REPEATS = [""] * 6 + ["*", "*", "+", "+", "?"]
SUFFIXES = [""] * 8 + ["-NEXT"] * 3 + ["-DAG"] * 4 + ["-NOT"] * 3 + ["-SAME", "-LABEL", "-EMPTY"]
FORMATS = [""] * 6 + ["%u,", "%d,", "%x,", "%X,", "%#x,", "%.2u,", "%.3d,", "%.2,"]
SWITCHES = ["--strict-whitespace", "--match-full-lines", "--ignore-case", "--enable-var-scope",
            "--allow-deprecated-dag-overlap", "--allow-empty", "-v", "-vv", "--dump-input=never",
            "--dump-input=always", "--dump-input-filter=annotation", "--dump-input-context=1",
            "--dump-input-filter=annotation-full", "--dump-input-context=0", "--color"]  # fmt: skip


@dataclass
class Case:
    checks: str
    text: str
    args: list[str]


class Generator:
    """Draws an input, then checks that are mostly made from it, so that many cases get far."""

    def __init__(self, seed: str) -> None:
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self.strings: list[str] = []
        self.numbers: list[str] = []

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def some(self, make: Callable[[], str], most: int) -> list[str]:
        return [make() for _ in range(self.random.randint(1, most))]

    def atom(self, depth: int) -> str:
        if depth and self.chance(0.25):
            return f"({self.regex(depth - 1)}){self.pick(REPEATS)}"
        if depth and self.chance(0.08):
            return self.pick(ANCHORS)
        atom = self.pick([*"aabbc1.. A", "\\.", "\\b", self.pick(CLASSES), self.pick(CLASSES)])
        return f"({atom}{self.pick(['{2}', '{0,2}', '{1,}'])})" if self.chance(0.05) else atom + self.pick(REPEATS)

    def regex(self, depth: int = 2) -> str:
        return "|".join(
            self.some(
                lambda: "".join(self.some(lambda: self.atom(depth), 3)),
                self.pick([1, 1, 3]),
            )
        )

    def regex_for(self, word: str) -> str:
        escaped = re.sub(r"[][(){}.|\\]", lambda match: "." if self.chance(0.5) else "[^a]", word)
        return self.pick(
            [
                ".*",
                "[^ ]+",
                escaped,
                f"{escaped}|{self.regex()}",
                f"({self.regex()})?{escaped}",
                self.regex(),
            ]
        )

    def expression(self, depth: int = 2) -> str:
        if depth and self.chance(0.3):
            left, right = self.expression(depth - 1), self.expression(depth - 1)
            function = self.pick(["add", "sub", "mul", "div", "min", "max"])
            return self.pick(
                [
                    f"{left}+{right}",
                    f"{left} - {right}",
                    f"({left})",
                    f"{function}({left}, {right})",
                ]
            )
        return self.pick(
            [
                *self.numbers * 3,
                "0",
                "1",
                "2",
                "-1",
                "0xa",
                "@LINE",
                "18446744073709551616",
            ]
        )

    def piece(self, word: str) -> str:
        roll = self.random.random()
        if roll < 0.55:
            return word
        if roll < 0.72:
            return "{{" + self.regex_for(word) + "}}"
        if roll < 0.82:
            self.strings.append(self.pick(["S", "T", "$G"]))
            return f"[[{self.strings[-1]}:{self.regex_for(word)}]]"
        if roll < 0.88 and self.strings:
            return f"[[{self.pick(self.strings)}]]"
        if not re.search(r"\d|ff", word):
            return word
        if self.chance(0.6):
            self.numbers.append(self.pick(["N", "M", "K", "$H"]))
            value = self.expression() if self.chance(0.2) else ""
            return f"[[#{self.pick(FORMATS)}{self.numbers[-1]}:{value}]]"
        return self.pick([f"[[#{self.pick(FORMATS)}{self.expression()}]]", "[[#]]", "[[@LINE-1]]"])

    def pattern(self, words: list[str], is_plain: bool) -> str:
        if not is_plain and self.chance(0.02):
            # Many groups, to reach the limits on backreferences.
            groups = "{{" + "()" * self.pick([7, 8, 9, 18, 19, 20]) + "}}"
            return groups + self.pick(["[[S:.]][[S]]", "{{(.)\\g{1}+}}", "{{a\\g}}"])
        first = self.random.randrange(len(words)) if self.chance(0.5) else 0
        chosen = words[first : first + self.pick([1, 2, 3, 9])]
        return " ".join(word if is_plain else self.piece(word) for word in chosen)

    def damage(self, line: str) -> str:
        at = self.random.randrange(len(line))
        return line[:at] + self.pick(["", *"[]{}()*+,:#@$%-_ \\|=0"]) + line[at + self.pick([0, 1]) :]

    def directive(self, prefix: str, words: list[str], is_first: bool) -> str:
        suffix = self.pick(SUFFIXES) if words else "-EMPTY"
        if suffix == "-EMPTY" and words and self.chance(0.9) or is_first and self.chance(0.8):
            suffix = self.pick(["", "", "-DAG", "-COUNT-1", "-COUNT-2"])
        if not words or suffix == "-NOT":
            words = self.some(lambda: self.pick(WORDS), 2)
        is_plain = self.chance(0.9 if suffix == "-LABEL" else 0.3)
        pattern = "" if suffix == "-EMPTY" else self.pattern(words, is_plain)
        modifier = "{LITERAL}" if self.chance(0.03) else ""
        lead = self.pick(["", "// ", "; ", "#"] * 8 + ["COM: ", "X", "RUN: ", "OTHER: "])
        line = f"{lead}{prefix}{suffix}{modifier}:{self.pick(BLANKS)}{pattern}"
        return self.damage(line) if self.chance(0.04) else line

    def case(self) -> Case:
        args = [switch for switch in SWITCHES if self.chance(0.09)]
        prefixes = self.pick([["CHECK"]] * 6 + [["A", "A-B"], ["low"], ["G9", "G9-ERR"]])
        if prefixes != ["CHECK"]:
            args += [f"--check-prefix{self.pick(['es'] * 5 + [''])}={','.join(prefixes)}"]
            args += ["--allow-unused-prefixes"] * self.chance(0.8)
        if self.chance(0.02):
            args.append(self.pick(["--dump-input-label-width=14", "--dump-input-label-width=2", "-vvv"]))
        if self.chance(0.15):
            args.append(f"--implicit-check-not={self.pick(['abc', 'x1', '{{r[0-9]|ff}}', '{{^}}b'])}")
        if self.chance(0.15):
            args += [
                f"-DS={self.pick([*WORDS[:9], ''])}",
                f"-D#{self.pick(FORMATS)}N={self.pick('012')}",
            ]
            self.strings, self.numbers = ["S"], ["N"]
        vocabulary = self.random.sample(WORDS, self.pick([3, 8, len(WORDS)]))
        lines = [
            [] if self.chance(0.1) else self.some(lambda: self.pick(vocabulary), 5)
            for _ in range(self.pick([1, 2, 3, 5, 8, 20]))
        ]
        checks: list[str] = []
        for words in lines:
            if len(checks) < 6 and (not checks or self.chance(0.7)):
                checks.append(self.directive(self.pick(prefixes), words, not checks))
        end = self.pick(["\n"] * 9 + ["\r\n"])
        indented = (self.pick(["", "", "\t"]) + self.pick(BLANKS).join(words) for words in lines)
        return Case(end.join(checks) + end, end.join(indented) + self.pick([end, end, ""]), args)


def appearance(text: str) -> str:
    """The text with the colour of each stretch, whichever codes led to that colour."""
    plain, *coded = re.split(r"\x1b\[([\d;]+)m", text)
    stretches, style, shown = [plain], "0", "0"
    for code, stretch in zip(coded[::2], coded[1::2], strict=True):
        style = code if code.startswith("0") else f"{style};{code}"
        if stretch and style != shown:
            stretches.append(f"<{style}>")
            shown = style
        stretches.append(stretch)
    return "".join(stretches)


def run(command: list[str], case: Case, folder: Path) -> tuple[int, str]:
    result = subprocess.run(
        [*command, "checks", "--input-file=input", *case.args],
        cwd=folder,
        capture_output=True,
        check=False,
    )
    messages = appearance(result.stderr.decode(errors="backslashreplace"))
    # Within a call or parentheses, LLVM quotes and points at a stray part of the expression.
    messages = re.sub(r"(?s):\d+: (error: implicit format conflict) .*", r": \1", messages)
    # LLVM lists numeric variables in the order of a hash table.
    messages = re.sub(r"(?<=to capture variables: )[^\n]*", lambda names: str(sorted(names[0].split(", "))), messages)
    # So it does its options, which decides between two suggestions that are equally near.
    messages = re.sub(r"Try: '\S*FileCheck(.*\n.*Did you mean '--dump-input-)\w+", r"Try: 'FileCheck\1", messages)
    return result.returncode, re.sub(r"(?m)^(FileCheck command line:  )\S+", r"\1", messages)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ours", default="target/release/amdlit filecheck", help="a command")
    parser.add_argument("--llvm", default="22", help="the release that ours is to behave as")
    parser.add_argument("--filecheck", help="that release's FileCheck (default: FileCheck-N on PATH)")
    parser.add_argument("--seed", type=int, default=random.randrange(1 << 32))
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--cases", type=int, default=100_000)
    options = parser.parse_args()
    program, *arguments = shlex.split(options.ours)
    ours = [str(Path(program).resolve()), *arguments, f"--llvm={options.llvm}"]
    real = options.filecheck or f"FileCheck-{options.llvm}"

    exit_codes: Counter[int] = Counter()
    differences = 0
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for number in range(options.first, options.first + options.cases):
            case = Generator(f"{options.seed}/{number}").case()
            (folder / "checks").write_bytes(case.checks.encode(errors="surrogateescape"))
            (folder / "input").write_bytes(case.text.encode(errors="surrogateescape"))
            expected, actual = (
                run([real], case, folder),
                run(ours, case, folder),
            )
            exit_codes[expected[0]] += 1
            # A crash of LLVM's gives nothing to compare with.
            if expected != actual and not expected[0] < 0 <= actual[0]:
                differences += 1
                print(f"case {number}: LLVM exits with {expected[0]}, we with {actual[0]}\n{case!a}")
                diff = difflib.unified_diff(
                    expected[1].split("\n"),
                    actual[1].split("\n"),
                    "LLVM",
                    "ours",
                    n=1,
                    lineterm="",
                )
                print(*list(diff)[:16], sep="\n", flush=True)
    print(f"seed {options.seed}: {differences} of {options.cases} cases differ; exit codes {dict(exit_codes)}")
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main())
