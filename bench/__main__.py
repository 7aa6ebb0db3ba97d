"""Runs the benchmarks beside the peers, and ends with one table of figures and targets.

The exit status is 1 if a target was missed or a measurement broke.
"""

import argparse
import os
import platform
import re
import sys
import time
import traceback
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path

from bench.benchmarks import BENCHMARKS, Outcome, run
from bench.figures import markdown
from bench.setup import HODOKU_VERSION, Setup
from ninefold.kernel.loading import PROCESSOR


def main() -> int:
    names, setup = _request()
    started, load = time.monotonic(), os.getloadavg()[0]
    outcomes = {name: _in_own_process(name, setup) for name in names}
    rows = [(name, *one.cells()) for name, done in outcomes.items() for one in done.figures]
    print(
        markdown(("Benchmark", "Figure", "Measured", "Target", "Result"), rows, texts=2), end="\n\n"
    )
    for outcome in outcomes.values():
        print(*(f"Skipped {why}\n" for why in outcome.skipped), sep="", end="")
        print(*(f"BROKEN {why}\n" for why in outcome.broken), sep="", end="")
    verdicts = [row[-1] for row in rows]
    print(f"Targets: {verdicts.count('met')} met, {verdicts.count('MISSED')} missed.")
    print(f"Machine: {_machine()}; load average {load:.1f} before the run.")
    print(f"Took {(time.monotonic() - started) / 60:.1f} minutes at scale {setup.scale:g}.")
    return "MISSED" in verdicts or any(outcome.broken for outcome in outcomes.values())


def _request() -> tuple[list[str], Setup]:
    parser = argparse.ArgumentParser(
        "python -m bench",
        description=__doc__,
        epilog="benchmarks:\n" + "\n".join(f"  {n:10}{about}" for n, about in BENCHMARKS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="only these benchmarks")
    for option, default, about in [
        ("--corpora", "../shared/corpora", "the puzzle files"),
        ("--photos", "../shared/photos", "the photos and their truth.tsv"),
        ("--fonts", "/usr/share/fonts", "the fonts to draw screenshots with"),
        ("--hodoku", "build/hodoku", f"a venv with hodoku-py {HODOKU_VERSION}, made if absent"),
    ]:
        about += " (default: %(default)s)"
        parser.add_argument(option, type=Path, default=default, metavar="DIR", help=about)
    about = "do this share of the work, such as 0.1 for a quick look"
    parser.add_argument("--scale", type=float, default=1.0, metavar="X", help=about)
    asked = parser.parse_args()
    if unknown := [name for name in asked.names if name not in BENCHMARKS]:
        parser.error(f"there is no benchmark {unknown[0]}; choose from {', '.join(BENCHMARKS)}")
    if not 0 < asked.scale <= 1:
        parser.error("--scale must be above 0 and at most 1")
    setup = Setup(asked.corpora, asked.photos, asked.hodoku.absolute(), asked.scale, asked.fonts)
    return asked.names or list(BENCHMARKS), setup


def _in_own_process(name: str, setup: Setup) -> Outcome:
    """So that one benchmark's imports, threads and memory do not count against the next."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        try:
            return process.submit(run, name, setup).result()
        except Exception as error:
            traceback.print_exc()
            return Outcome([], [], [f"{name}: {error!r}"])


def _machine() -> str:
    processor = platform.processor()
    with suppress(OSError, IndexError):
        processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())[0]
    system = f"{platform.system()} {platform.machine()}, Python {platform.python_version()}"
    return f"{processor}, {os.cpu_count()} cores, {PROCESSOR} kernel, {system}"


if __name__ == "__main__":
    try:
        sys.exit(int(main()))
    except KeyboardInterrupt:
        sys.exit(130)
