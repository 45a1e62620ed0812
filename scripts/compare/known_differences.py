"""The exact list of differences that a comparison with fixed inputs may have."""

import argparse
from collections.abc import Iterable
from pathlib import Path


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--known", type=Path, metavar="FILE", help="exactly what this file lists must differ")
    parser.add_argument("--write-known", action="store_true", help="first write that file anew")


def are_all_known(differences: Iterable[str], options: argparse.Namespace) -> bool:
    """Prints each difference that is new or gone."""
    path: Path = options.known
    found = set(differences)
    if options.write_known:
        path.write_text("".join(f"{line}\n" for line in sorted(found)))
    known = set(path.read_text().splitlines())
    for line in sorted(known ^ found):
        print(f"{path}: {'gone' if line in known else 'new'}: {line}")
    return known == found
