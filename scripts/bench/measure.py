"""Times commands, and judges figures against their bounds."""

import os
import shutil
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


def cpu_times(command: Command) -> tuple[float, float, int]:
    """The CPU seconds of a command's own threads, those of the programs that it started, and its exit status."""
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as process:
        # Only /proc tells the two apart, and only until the process is reaped.
        os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
        ticks = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:15]
    user, system, childrens_user, childrens_system = (int(it) / os.sysconf("SC_CLK_TCK") for it in ticks)
    return user + system, childrens_user + childrens_system, process.returncode


@dataclass
class Run:
    seconds: float
    code: int
    stdout: bytes
    stderr: bytes


@dataclass
class Bench:
    amdlit: Path
    release: Path | None
    """A build of amdlit 0.1.0."""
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
        return self.race([command], repeats, one_core)[0]

    def race(self, commands: list[Command], repeats: int = 0, one_core: bool = False) -> list[Run]:
        """The same for commands that take turns, so that a slow spell of the machine meets them all."""
        cores = os.sched_getaffinity(0)
        if one_core:
            os.sched_setaffinity(0, {max(cores)})
        fastest = [self.run_once(command) for command in commands]
        for _ in range((repeats or self.repeats) - 1):
            runs = [self.run_once(command) for command in commands]
            fastest = [min(pair, key=lambda run: run.seconds) for pair in zip(fastest, runs, strict=True)]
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
        reference, run = self.race([theirs, ours], repeats, one_core=True)
        is_equal = (run.code, run.stdout, run.stderr) == (reference.code, reference.stdout, reference.stderr)
        self.at_least(name, reference.seconds, run.seconds, floor, "" if is_equal else "outputs differ")
        self.beside_release(name, ours, repeats=repeats, one_core=True)

    def beside_release(
        self, name: str, ours: Command, floor: float = 0.97, repeats: int = 0, one_core: bool = False
    ) -> None:
        """A row for a command against the same of amdlit 0.1.0, if there is a build of that."""
        if not self.release:
            return
        program = self.release if ours[0] == self.amdlit else self.release.parent / "examples" / Path(ours[0]).name
        # How a program's file came into the page cache changes its start-up by a tenth, so both get a new one.
        copies = [self.folder / side / program.name for side in ("old", "new")]
        for original, copy in zip([program, ours[0]], copies, strict=True):
            copy.parent.mkdir(exist_ok=True)
            copy.unlink(missing_ok=True)
            shutil.copy(original, copy)
        # Both are quick, and the bound is close.
        old, new = self.race([[copy, *ours[1:]] for copy in copies], 3 * (repeats or self.repeats), one_core)
        fault = "" if old.code == new.code else f"exit status {new.code}, not {old.code}"
        self.at_least(f"  0.1.0: {name}", old.seconds, new.seconds, floor, fault)

    def at_least(self, name: str, slow: float, fast: float, floor: float, fault: str = "") -> None:
        figure = f"{slow:.4f} s / {fast:.4f} s = {slow / fast:.3g}x"
        self.row(name, figure, f"at least {floor:g}x", fault or ("too slow" if slow < floor * fast else ""))

    def at_most(self, name: str, slow: float, fast: float, ceiling: float, fault: str = "") -> None:
        figure = f"{slow:.4f} s / {fast:.4f} s = {slow / fast:.1f}x"
        self.row(name, figure, f"at most {ceiling:g}x", fault or ("too slow" if slow > ceiling * fast else ""))

    def row(self, name: str, figure: str, bound: str = "", fault: str = "") -> None:
        self.misses += bool(fault)
        print(f"| {name:60} | {figure:30} | {bound:15} | {fault or 'ok'} |", flush=True)
