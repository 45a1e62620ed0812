"""The rows of `amdlit conform`: its own CPU time beside that of the llvm-mc that it tests."""

import os
import subprocess
from pathlib import Path

from measure import Bench, Command


def cpu_times(command: Command) -> tuple[float, float, int]:
    """The seconds of the process itself, those of its children, and its exit status."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        # Only /proc tells the two apart, and only until the process is reaped.
        os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
        ticks = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:15]
    user, system, children_user, children_system = (int(it) / os.sysconf("SC_CLK_TCK") for it in ticks)
    return user + system, children_user + children_system, process.returncode


def measure(bench: Bench, gpus: list[str]) -> None:
    for gpu in gpus:
        tool = f"--tool=llvm-mc={bench.llvm / 'llvm-mc'}"
        runs = [cpu_times([bench.amdlit, "conform", "--llvm=22", f"--gpu={gpu}", tool]) for _ in range(bench.repeats)]
        own, llvm, codes = zip(*runs, strict=True)
        name = f"CPU time of llvm-mc against that of conform, {gpu}"
        bench.at_least(name, min(llvm), min(own), 2, "has findings" if any(codes) else "")
