"""The rows for what it costs to explain failures, and to update tests."""

import os
import re
import subprocess
from pathlib import Path

import instructions
import suites
from measure import Bench, Command

SIZES = (5_000, 50_000)


def measure(bench: Bench) -> None:
    valid, _ = instructions.statements(bench, "gfx1100")
    tests = {size: suites.one_test(bench, valid, size, is_wrong=False).read_text() for size in SIZES}
    for name, pattern, replacement, args, code in [
        ("explaining an ELF file on stdout", "-show-encoding", "-filetype=obj", [], 1),
        ("explaining a listing without encodings", "-show-encoding", "", [], 1),
        ("explaining checks that resemble no line", r"(?m)\}: .*", "}: no such line", [], 1),
        ("updating checks that are all wrong", r"(?m)\]$", ",0x00]", ["update", "--check"], 1),
    ]:
        runs = []
        for size, text in tests.items():
            test = bench.folder / f"failing-{size}.s"
            test.write_text(re.sub(pattern, replacement, text))
            runs.append(suites.run(bench, *args, test))
        small, large = runs
        bench.at_most(f"{name}, ten times as long", large.seconds, small.seconds, 12, suites.expect(large, code))

    mistakes = suites.with_mistakes(bench, suites.without_objects(bench))
    own, tools = cpu_times([bench.amdlit, mistakes, f"-j{bench.workers}", f"--tool=llvm-mc={bench.llvm / 'llvm-mc'}"])
    share = 100 * own / (own + tools)
    name = "share of the CPU beside an outside llvm-mc, half failing"
    bench.row(name, f"{own:.2f} s of {own + tools:.2f} s = {share:.1f}%", "under 8%", "too much" * (share >= 8))


def cpu_times(command: Command) -> tuple[float, float]:
    """The seconds of CPU that a process takes itself, and those that its children take."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        # Only /proc tells the two apart, and only until the process is reaped.
        os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
        fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    user, system, children_user, children_system = (int(ticks) / os.sysconf("SC_CLK_TCK") for ticks in fields[11:15])
    return user + system, children_user + children_system
