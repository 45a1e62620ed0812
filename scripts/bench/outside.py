"""The rows of runs with LLVM's own llvm-mc, whose start-up no harness can save.

The bare calls are timed within the run, as the CPU time of amdlit's children: two runs of half a
minute differ by more than the share that is to be measured.
"""

from pathlib import Path

import suites
from measure import Bench, cpu_times


def count_calls(bench: Bench, suite: Path) -> int:
    log, counter = bench.folder / "calls", bench.folder / "counting-llvm-mc"
    log.write_text("")
    counter.write_text(f'#!/bin/sh\necho >> "{log}"\nexec "{bench.llvm}/llvm-mc" "$@"\n')
    counter.chmod(0o755)
    bench.run([bench.amdlit, suite, f"--tool=llvm-mc={counter}", f"-j{bench.workers}"], 1)
    return len(log.read_text())


def measure(bench: Bench) -> None:
    passing = suites.without_objects(bench)
    failing = suites.with_mistakes(bench, passing)
    # A passing run makes just the calls of the RUN lines.
    bare_calls = count_calls(bench, passing)
    for name, suite, calls, code, most in [
        ("passing", passing, bare_calls, 0, 0.03),
        ("half failing", failing, count_calls(bench, failing), 1, 0.08),
    ]:
        tool = f"--tool=llvm-mc={bench.llvm}/llvm-mc"
        own, tools, status = cpu_times([bench.amdlit, suite, tool, f"-j{bench.workers}"])
        # A call that only explains a failure is amdlit's cost too.
        bare = tools * min(1, bare_calls / calls)
        share = 1 - bare / (own + tools)
        figure = f"{share:.1%} of {own + tools:.1f} s, {calls} calls"
        bench.row(
            f"amdlit's share of the CPU beside llvm-mc, {name}",
            figure,
            f"under {most:.0%}",
            f"exit status {status}" if status != code else "too much" * (share >= most),
        )
