"""Compare `amdlit mc` with llvm-mc. Exits 1 if they agree too rarely, or if amdlit crashes."""

import argparse
import random
import re
import resource
import shlex
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

from . import known_differences
from .comparison import Comparison
from .known import Known, load_index
from .tally import Figure, Tally
from .targets import list_gpus, take_turns
from .tool import Tool

ROOT = Path(__file__).parents[2]
MODES = ["known", "mutated", "flipped", "sweep"]
SMALLEST_BATCH, LARGEST_BATCH = 400, 2000


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python3 -m scripts.compare", description=__doc__)
    add = parser.add_argument
    add("modes", nargs="*", metavar="MODE", help=f"{', '.join(MODES)} (default: all but the sweep)")
    add("--seed", type=int, default=random.randrange(1 << 32), help="default: a fresh one")
    add(
        "--count", type=int, default=10_000, help="known statements to draw; twice as many are mutated, as many flipped"
    )
    add("--gpu", default=".*", metavar="REGEX", help="whole GPU names, such as 'gfx90a|gfx12.*'")
    add("--match", default="", metavar="REGEX", help="only mnemonics in which this is found")
    add("--format", default=".*", metavar="REGEX", help="the formats to sweep, such as 'sop.|smem'")
    add("--ours", default=f"{ROOT}/target/release/amdlit", metavar="PATH")
    add("--llvm", default="22", metavar="RELEASE")
    add("--llvm-mc", metavar="PATH", help="default: llvm-mc-RELEASE")
    add("--tests", type=Path, action="append", metavar="FOLDER", help="sources of known statements; default: corpus/")
    add("--kind", default="", metavar="REGEX", help="show only groups with this in their title")
    add("--groups", type=int, default=20, help="how many groups of differences to show")
    add("--examples", type=int, default=2, help="how many examples to show for each")
    known_differences.add_options(parser)
    add("-j", "--jobs", type=int, default=1)
    options = parser.parse_args()
    if unknown := set(options.modes) - set(MODES):
        parser.error(f"no such mode: {shlex.join(unknown)}")
    options.llvm_mc = options.llvm_mc or f"llvm-mc-{options.llvm}"
    return options


def main() -> int:
    options = parse_options()
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    modes = options.modes or MODES[:3]
    mnemonics = re.compile(options.match)
    folders = options.tests or [ROOT / "corpus"]
    known = Known(load_index(folders, ROOT / "target/known-statements.pickle"), mnemonics)
    gpus = list_gpus(options.llvm_mc, options.gpu)
    if not gpus or not known.everything:
        sys.exit("no known statement matches" if gpus else "no GPU matches")
    ours = Tool((options.ours, "mc", f"--llvm={options.llvm}", "--show-departures"), crash_limit=3)
    comparison = Comparison(Tool((options.llvm_mc,)), ours, known, mnemonics, re.compile(options.format), modes)

    tally = Tally()
    with ThreadPoolExecutor(options.jobs) as pool:
        jobs = []
        if set(modes) - {"sweep"}:
            size = min(max(options.count // 200, SMALLEST_BATCH), LARGEST_BATCH, options.count)
            targets = islice(take_turns(gpus, random.Random(options.seed)), options.count // size)
            jobs += [
                pool.submit(comparison.sample, target, size, f"{options.seed}/{n}") for n, target in enumerate(targets)
            ]
        if "sweep" in modes:
            jobs += [pool.submit(comparison.sweep, gpu, f"{options.seed}/{gpu.gpu}") for gpu in gpus]
        for job in jobs:
            tally.merge(job.result())
    print(
        f"seed {options.seed}",
        *tally.summary(),
        *tally.details(options.kind, options.groups, options.examples),
        sep="\n",
    )
    passes = (
        known_differences.are_all_known(tally.listing(), options) if options.known else all(map(tally.meets, Figure))
    )
    return 0 if passes and tally.totals and not tally.crashes() else 1


if __name__ == "__main__":
    sys.exit(main())
