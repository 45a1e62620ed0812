"""Times a program."""

import resource
import subprocess
from collections.abc import Sequence
from pathlib import Path


def cpu_seconds(command: Sequence[str | Path], repeats: int) -> float:
    """The least of several runs."""

    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    def once() -> float:
        before = used()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return used() - before

    return min(once() for _ in range(repeats))
