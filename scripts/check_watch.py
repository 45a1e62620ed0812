#!/usr/bin/env python3
"""Use `amdlit --watch` in a terminal as a maintainer would, with LLVM's llvm-mc as the tool under test."""

import argparse
import os
import pty
import select
import signal
import tempfile
from pathlib import Path

TEST = "// RUN: llvm-mc -triple=amdgcn -mcpu=gfx900 %s | FileCheck %s\ns_nop 1\n// CHECK: s_nop {}\n"
# It only keeps a broken build from hanging CI.
PATIENCE_SECONDS = 60


def expect(terminal: int, *parts: str) -> None:
    """Read up to the end of the next run, whose report must hold all the parts."""
    text = b""
    while b"Ctrl-C stops" not in text:
        if not select.select([terminal], [], [], PATIENCE_SECONDS)[0]:
            raise SystemExit(f"no run ended after {text!r}")
        text += os.read(terminal, 1 << 16)
    for part in parts:
        if part.encode() not in text:
            raise SystemExit(f"expected {part!r} in {text!r}")


def replace(path: Path, text: str) -> None:
    """Write beside the file and rename, as editors and linkers do."""
    draft = path.with_name(f".{path.name}.new")
    draft.write_text(text)
    draft.chmod(0o755)
    draft.rename(path)


def check(amdlit: Path, assembler: Path, folder: Path) -> None:
    tests, tool, temporary = folder / "tests", folder / "llvm-mc", folder / "tmp"
    tests.mkdir()
    temporary.mkdir()
    for name in ["a.s", "b.s"]:
        replace(tests / name, TEST.format(1))
    replace(tool, f'#!/bin/sh\nexec {assembler} "$@"\n')
    pid, terminal = pty.fork()
    if pid == 0:
        environment = {"PATH": os.environ["PATH"], "TERM": "xterm", "TMPDIR": str(temporary)}
        os.execve(amdlit, [str(amdlit), str(tests), "--watch", f"--path={folder}"], environment)

    expect(terminal, "Watching 2 tests, 0 failing", "LLVM version", "\x1b[")
    replace(tests / "b.s", TEST.format(2))
    expect(terminal, "Rerunning 1 test (saved)", "1 failing", "rerun:")
    replace(tool, f'#!/bin/sh\n{assembler} "$@" | sed s/1/2/\n')
    expect(terminal, f"Rerunning 2 tests ({tool} changed)", "a.s", "1 failing")
    (tests / "a.s").unlink()
    expect(terminal, "Watching 1 test, 0 failing")

    os.write(terminal, b"\x03")
    if os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]) != -signal.SIGINT or any(temporary.iterdir()):
        raise SystemExit("Ctrl-C must end amdlit, and leave no temporary file")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--llvm-bin", type=Path, required=True, help="the folder of LLVM's tools")
    parser.add_argument("--amdlit", type=Path, default=Path(__file__).parent / "../target/release/amdlit")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        check(options.amdlit.resolve(), options.llvm_bin.absolute() / "llvm-mc", Path(folder).resolve())


if __name__ == "__main__":
    main()
