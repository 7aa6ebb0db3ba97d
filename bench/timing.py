"""Processor time, which other work on the machine disturbs less than the clock's."""

import resource
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

NINEFOLD = [sys.executable, "-m", "ninefold"]


def cpu_seconds(work: Callable[[], object], repeat: int = 1) -> float:
    """The least CPU time that `work` took in some runs."""
    times = []
    for _ in range(repeat):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


@contextmanager
def stopped_after(seconds: float) -> Iterator[None]:
    """Leaves the block once it has taken so much CPU time."""

    def stop(*_signal: object) -> None:
        raise TimeoutError

    signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        with suppress(TimeoutError):
            yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def run_timed(command: Sequence[str], stdin: str = "") -> tuple[float, str]:
    """A program's CPU time (user and system) and its output."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, input=stdin, stdout=subprocess.PIPE, text=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, done.stdout
