"""The benchmarks' runner, on a tiny corpus. Nothing here depends on how long anything takes."""

import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import ninefold
from bench.benchmarks import BENCHMARKS
from bench.figures import Figure

ROOT = Path(__file__).parent.parent


def bench(*arguments):
    command = [sys.executable, "-m", "bench", *map(str, arguments)]
    environment = os.environ | {"PYTHONPATH": str(ROOT / "src")}
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8")


def rows_of(table):
    rows = (line.strip("|").split("|") for line in table.splitlines() if line.startswith("|"))
    return {figure.strip(): [*map(str.strip, rest)] for _benchmark, figure, *rest in rows}


def test_a_run_goes_on_past_what_is_missing_and_ends_with_one_table(tmp_path):
    lines = "\n".join(ninefold.generate(seed=seed).grid for seed in range(3))
    (tmp_path / "random-rated.tsv").write_text(f"puzzle\n{lines}\n")
    done = bench("rating", "solving", "--corpora", tmp_path, "--hodoku", tmp_path, "--scale", 0.1)
    rows = rows_of(done.stdout)
    assert rows["random-rated: solved and proved"] == ["2", "2", "met"]
    assert rows["random-rated: mean time to rate"][1:] == ["", ""]
    assert f"Skipped rating (random puzzles): {tmp_path} does not hold hodoku-py" in done.stdout
    assert f"Skipped solving (hardest puzzles): {tmp_path}/hardest.txt is missing" in done.stdout
    assert f"{os.cpu_count()} cores" in done.stdout
    assert "BROKEN" not in done.stdout
    assert done.returncode == ("MISSED" in done.stdout)


def test_an_unknown_name_is_refused():
    done = bench("speed")
    assert (done.returncode, "choose from count" in done.stderr) == (2, True)


@pytest.mark.parametrize("name", BENCHMARKS)
def test_every_benchmark_lists_its_measurements(name):
    assert all(map(callable, import_module(f"bench.{name}").MEASUREMENTS))


@pytest.mark.parametrize(
    ("figure", "cells"),
    [
        (Figure("a", 1.79, "×", at_least=1.8), ("1.79 ×", "≥ 1.8 ×", "MISSED")),
        (Figure("a", 200, "MB", at_most=200), ("200 MB", "≤ 200 MB", "met")),
        (Figure("a", 1, at_most=0), ("1", "≤ 0", "MISSED")),
        (Figure("a", 18001, at_least=18000, at_most=18000), ("18,001", "18,000", "MISSED")),
        (Figure("a", float("nan"), at_most=5), ("nan", "≤ 5", "MISSED")),
        (Figure("a", 0.12345, "s"), ("0.123 s", "", "")),
    ],
)
def test_a_figure_is_judged_by_its_target(figure, cells):
    assert figure.cells()[1:] == cells
