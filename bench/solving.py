"""Whole proved solves of the hardest puzzles, the time a hint takes, and the command's start-up."""

import subprocess
import time
from collections import Counter
from collections.abc import Sequence
from functools import partial
from statistics import median, quantiles

import ninefold
from bench.common import NINEFOLD, cpu_seconds, load, parser, print_table
from ninefold.grid.position import Position


def whole_solves(name: str, puzzles: Sequence[str]) -> list[object]:
    """Each step is checked and put into words, as `solve --json` does."""
    times = []
    statuses: Counter[str] = Counter()
    for puzzle in puzzles:
        started = time.process_time()
        solution = ninefold.solve(puzzle).to_json()
        times.append(time.process_time() - started)
        statuses[solution["status"]] += solution["grid"] == ninefold.count(puzzle).solution
    return [name, len(puzzles), statuses["solved"], f"{median(times):.2f}", f"{max(times):.2f}"]


def hints(puzzles: Sequence[str]) -> list[object]:
    def hint(pos: Position) -> None:
        fresh = Position(pos.values, pos.marks, pos.givens)  # it has remembered nothing
        ninefold.hint(ninefold.Puzzle(fresh)).to_json()

    positions = [step.before._position for puzzle in puzzles for step in ninefold.solve(puzzle)]
    times = [1000 * cpu_seconds(partial(hint, pos)) for pos in positions]
    figures = (median(times), quantiles(times, n=100)[-1], max(times))
    return [len(times), *(f"{figure:.1f}" for figure in figures)]


def start_up(puzzle: str) -> float:
    times = []
    for _ in range(15):
        started = time.perf_counter()
        subprocess.run([*NINEFOLD, "solve", puzzle], stdout=subprocess.DEVNULL, check=True)
        times.append(time.perf_counter() - started)
    return median(times)


def main() -> None:
    command = parser(__doc__)
    command.add_argument("--count", type=int, help="take only a sample of each corpus")
    options = command.parse_args()

    def corpus(name: str) -> list[str]:
        return load(options.corpora / name, options.count)

    easy = corpus("kaggle-1000.csv")[0]
    print(f"`ninefold solve` on an easy puzzle: {start_up(easy):.3f} s of wall time\n")
    print_table(
        ("Positions", "Median hint, ms", "99th percentile", "Slowest"),
        [hints(corpus("hard-rated.tsv"))],
    )
    names = ("kaggle-1000.csv", "random-rated.tsv", "named.tsv", "hardest.txt")
    print_table(
        ("Corpus", "Puzzles", "Solved and proved", "Median, s", "Slowest, s"),
        [whole_solves(name, corpus(name)) for name in names],
    )


if __name__ == "__main__":
    main()
