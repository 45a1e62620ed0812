"""Times commands, and judges figures against their bounds."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]

# A child's peak counts that of the process that started it, so a small process must.
PEAK = """
import os, resource, sys
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
os.waitpid(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


@dataclass
class Run:
    seconds: float
    code: int
    stdout: bytes
    stderr: bytes


@dataclass
class Bench:
    amdlit: Path
    llvm: Path
    """The folder of LLVM's programs."""
    tests: Path
    """LLVM's MC tests."""
    folder: Path
    """For inputs and outputs."""
    seed: int
    repeats: int
    workers: int
    counts_cpu_time: bool
    misses: int = 0

    def run(self, command: Command, repeats: int = 0, one_core: bool = False) -> Run:
        """The fastest of several runs."""
        cores = os.sched_getaffinity(0)
        if one_core:
            os.sched_setaffinity(0, {max(cores)})
        runs = (self.run_once(command) for _ in range(repeats or self.repeats))
        fastest = min(runs, key=lambda run: run.seconds)
        os.sched_setaffinity(0, cores)
        return fastest

    def run_once(self, command: Command) -> Run:
        out, err = self.folder / "stdout", self.folder / "stderr"
        with out.open("wb") as stdout, err.open("wb") as stderr:
            start = time.perf_counter()
            process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=stdout, stderr=stderr)
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if self.counts_cpu_time:
            seconds = usage.ru_utime + usage.ru_stime
        return Run(seconds, process.returncode, out.read_bytes(), err.read_bytes())

    def peak_mib(self, command: Command) -> float:
        return int(subprocess.check_output([sys.executable, "-S", "-c", PEAK, *command])) / 1024

    def compare(self, name: str, floor: float, ours: Command, theirs: Command, repeats: int = 0) -> None:
        """A row for one tool against LLVM's, on one core."""
        reference, run = (self.run(command, repeats, one_core=True) for command in (theirs, ours))
        is_equal = (run.code, run.stdout, run.stderr) == (reference.code, reference.stdout, reference.stderr)
        self.at_least(name, reference.seconds, run.seconds, floor, "" if is_equal else "outputs differ")

    def at_least(self, name: str, slow: float, fast: float, floor: float, fault: str = "") -> None:
        figure = f"{slow:.4f} s / {fast:.4f} s = {slow / fast:.1f}x"
        self.row(name, figure, f"at least {floor:g}x", fault or ("too slow" if slow < floor * fast else ""))

    def at_most(self, name: str, slow: float, fast: float, ceiling: float, fault: str = "") -> None:
        figure = f"{slow:.4f} s / {fast:.4f} s = {slow / fast:.1f}x"
        self.row(name, figure, f"at most {ceiling:g}x", fault or ("too slow" if slow > ceiling * fast else ""))

    def row(self, name: str, figure: str, bound: str = "", fault: str = "") -> None:
        self.misses += bool(fault)
        print(f"| {name:60} | {figure:30} | {bound:15} | {fault or 'ok'} |", flush=True)
