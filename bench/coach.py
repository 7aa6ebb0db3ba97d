"""How long a hint takes, natively and in Chromium, along the solves of hard-rated.tsv.

Processor time is shown beside the clock's, which other work on the machine stretches.
"""

import json
import subprocess
import threading
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from bench.common import cpu_seconds, load, parser, print_table
from ninefold.grid.position import Position
from ninefold.server.listen import address_of, listen, run
from ninefold.server.site import create_app
from ninefold.service.coaching.lessons import HintRequest, hint
from ninefold.service.shapes import position_data
from ninefold.solver.path import SINGLES, Deducer
from ninefold.solver.profile import DEFAULT

SCRIPT = Path(__file__).resolve().parent.parent / "web" / "scripts" / "bench-hints.js"


def requests(puzzles: list[str]) -> Iterator[tuple[HintRequest, bool]]:
    """A hint for each position of each solve, and whether it has no single."""
    for puzzle in puzzles:
        for step in Deducer(DEFAULT).path(Position.from_line(puzzle)):
            position = position_data(step.position)
            request = HintRequest(position=position, marked=True, uniqueness=True, practising=None)
            yield request, step.technique not in SINGLES


def in_chromium(asked: Sequence[HintRequest]) -> list[dict[str, float]]:
    listener = listen("127.0.0.1", 0)
    threading.Thread(target=run, args=(create_app(), listener), daemon=True).start()
    command = ["node", str(SCRIPT), address_of(listener)]
    done = subprocess.run(
        command, input=json.dumps(asked).encode(), stdout=subprocess.PIPE, check=True
    )
    return list(json.loads(done.stdout))


def percentiles(times: list[float]) -> list[str]:
    ranked = sorted(times)
    return [f"{ranked[int(share * (len(ranked) - 1))]:.0f}" for share in (0.5, 0.99, 1)]


def main() -> None:
    made = parser(__doc__)
    made.add_argument("--count", type=int, default=30, help="puzzles (default: %(default)s)")
    made.add_argument("--native", action="store_true", help="without the built app and Chromium")
    options = made.parse_args()
    cases = list(requests(load(options.corpora / "hard-rated.tsv", options.count)))
    asked = [request for request, _is_stall in cases]
    times = {"Native, processor": [1000 * cpu_seconds(partial(hint, one)) for one in asked]}
    if not options.native:
        calls = in_chromium(asked)
        times["Chromium, processor"] = [call["cpu"] for call in calls]
        times["Chromium, clock"] = [call["wall"] for call in calls]
    rows = []
    for name, taken in times.items():
        stalls = [time for time, (_request, is_stall) in zip(taken, cases, strict=True) if is_stall]
        rows.append([name, len(taken), *percentiles(taken)])
        rows.append([f"{name}, where there is no single", len(stalls), *percentiles(stalls)])
    print_table(["A hint (ms)", "Positions", "Median", "99th percentile", "Slowest"], rows)


if __name__ == "__main__":
    main()
