"""Processor time, which other work on the machine disturbs less than the clock's."""

import resource
import subprocess
import sys
import time
from collections.abc import Callable, Sequence

NINEFOLD = [sys.executable, "-m", "ninefold"]


def cpu_seconds(work: Callable[[], object], repeat: int = 1) -> float:
    """The least CPU time that `work` took in some runs."""
    times = []
    for _ in range(repeat):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def run_timed(command: Sequence[str], stdin: str = "") -> tuple[float, str]:
    """A program's CPU time (user and system) and its output."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, input=stdin, stdout=subprocess.PIPE, text=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, done.stdout
