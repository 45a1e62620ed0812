"""The rows of runs with LLVM's own llvm-mc, whose start-up no harness can save."""

import os
import subprocess
from pathlib import Path

import suites
from measure import Bench, Command


def cpu_ticks(command: Command) -> tuple[int, int]:
    """The CPU time of a command's own process, and that of the programs that it started."""
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as process:
        # Only a process that has not been waited for tells the two apart.
        os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
        fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    user, system, childrens_user, childrens_system = map(int, fields[11:15])
    return user + system, childrens_user + childrens_system


def count_calls(bench: Bench, suite: Path) -> int:
    log, counter = bench.folder / "calls", bench.folder / "counting-llvm-mc"
    log.write_text("")
    counter.write_text(f'#!/bin/sh\necho >> "{log}"\nexec "{bench.llvm}/llvm-mc" "$@"\n')
    counter.chmod(0o755)
    bench.run([bench.amdlit, suite, f"--tool=llvm-mc={counter}"], 1)
    return len(log.read_text())


def measure(bench: Bench) -> None:
    passing = suites.without_objects(bench)
    failing = suites.with_mistakes(bench, passing)
    # A passing run makes just the calls of the RUN lines.
    bare_calls = count_calls(bench, passing)
    for name, suite, calls, most in [
        ("passing", passing, bare_calls, 0.03),
        ("half failing", failing, count_calls(bench, failing), 0.08),
    ]:
        tool = f"--tool=llvm-mc={bench.llvm}/llvm-mc"
        own, tools = cpu_ticks([bench.amdlit, suite, tool, f"-j{bench.workers}"])
        # A call that only explains a failure is amdlit's cost too.
        bare = tools * min(1, bare_calls / calls)
        share = 1 - bare / (own + tools)
        figure = f"{share:.1%}, {calls} calls"
        bench.row(
            f"amdlit's share of the CPU beside llvm-mc, {name}",
            figure,
            f"under {most:.0%}",
            "too much" * (share >= most),
        )
