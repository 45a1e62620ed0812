#!/usr/bin/env python3
"""Check what amdlit answers for each case that `amdlit conform --exact --list` found wrong or excused.

conform excuses any answer where amdlit declares a departure from LLVM. Here both tools get those cases again, and
ours must give what the departure promises. Any other case of the list is a difference.
"""

import argparse
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from compare import differences
from compare.differences import Tally, Tools
from compare.targets import Target, generation_of
from compare.tool import ASSEMBLE, DISASSEMBLE, Direction

Batch = tuple[Target, Direction]


def read_list(path: Path) -> dict[Batch, dict[str, str]]:
    """Each input with conform's verdict."""
    batches: dict[Batch, dict[str, str]] = defaultdict(dict)
    for line in path.read_text().splitlines():
        verdict, gpu, features, direction, text = line.split("\t", 4)
        target = Target(gpu, generation_of(gpu) or 0, features)
        if direction == "assemble":
            batches[target, ASSEMBLE][text] = verdict
        elif target.can_disassemble:
            batches[target, DISASSEMBLE][f"[{text}]"] = verdict
    return batches


def check(tools: Tools, batch: Batch, verdicts: dict[str, str]) -> Tally:
    tally = Tally()
    for case in tools.cases(*batch, list(verdicts)):
        if verdicts[case.text] == "wrong":
            tally.add_difference("cases that conform found wrong", case)
        else:
            tally.add("other departures", case)
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", type=Path, help="what conform's --list wrote")
    differences.add_options(parser)
    options = parser.parse_args()
    tools = Tools(options)
    with ThreadPoolExecutor(options.jobs) as pool:
        tally = sum(pool.map(lambda item: check(tools, *item), read_list(options.list).items()), Tally())
    return 0 if tally.report(options) else 1


if __name__ == "__main__":
    sys.exit(main())
