"""Statistics for people: the same tables as text, and with plots as one HTML file."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from ninefold.batch.statistics import Statistics, spread
from ninefold.explain.document import document, element
from ninefold.i18n import N_, _
from ninefold.solver.preconditions import Status
from ninefold.techniques.catalogue import CATALOGUE

_STYLES = Path(__file__).with_name("report.css")
_UNSOLVED = {
    Status.STUCK: N_("Stuck"),
    Status.NO_SOLUTION: N_("No solution"),
    Status.MULTIPLE: N_("Several solutions"),
    Status.MISTAKE: N_("With a mistake"),
}
_BAR = 24  # characters
_WIDTH, _HEIGHT, _LEFT, _TOP, _BOTTOM = 420, 220, 46, 10, 24


class Line(NamedTuple):
    label: str
    puzzles: int
    more: tuple[int, ...] = ()


class Section(NamedTuple):
    title: str
    headings: tuple[str, ...]
    lines: list[Line]
    total: int
    remark: str = ""
    is_histogram: bool = False

    def cells(self, line: Line) -> list[str]:
        share = line.puzzles / self.total
        percent = "<0.1%" if 0 < share < 0.0005 else f"{share:.1%}"
        return [line.label, f"{line.puzzles:,}", percent, *(f"{n:,}" for n in line.more)]

    @property
    def most(self) -> int:
        return max(line.puzzles for line in self.lines)


def as_text(stats: Statistics, width: int) -> str:
    totals, repeats = _overview(stats)
    parts = ["\n".join(_aligned([[label, f"{count:,}"] for label, count in totals]))]
    parts += (_as_columns(section, width) for section in _sections(stats))
    return "\n\n".join(filter(None, [*parts, "\n".join(repeats)]))


def as_html(stats: Statistics, name: str) -> str:
    totals, repeats = _overview(stats)
    figures = "".join(
        f'<div class="card">{element("dt", label)}<dd>{count:,}</dd></div>'
        for label, count in totals
    )
    cards = [_card(section) for section in _sections(stats)]
    if repeats:
        items = "".join(element("li", text) for text in repeats[1:])
        cards.append(f'<section class="card">{element("h2", repeats[0])}<ul>{items}</ul></section>')
    source = _("Rated by Ninefold with the profile “{name}”.").format(name=stats.profile.name)
    body = f'<dl>{figures}</dl><div class="sections">{"".join(cards)}</div>'
    title = _("Statistics of {name}").format(name=name) if name else _("Statistics")
    return document(title, body + element("p", source, "aside"), _STYLES)


def _overview(stats: Statistics) -> tuple[list[tuple[str, int]], list[str]]:
    """The headline figures, and where the duplicates are."""
    exact, disguised, groups = stats.duplicates
    faults = [(_(label), stats.statuses[status]) for status, label in _UNSOLVED.items()]
    faults.append((_("Unreadable"), stats.unreadable))
    totals = [
        (_("Puzzles"), stats.puzzles),
        (_("Distinct"), stats.puzzles - exact - disguised),
        (_("Exact duplicates"), exact),
        (_("Disguised duplicates"), disguised),
        *(fault for fault in faults if fault[1]),
    ]
    repeats = [_("Lines {numbers}").format(numbers=", ".join(map(str, one))) for one in groups]
    return totals, [_("The first duplicates"), *repeats] if repeats else []


def _sections(stats: Statistics) -> list[Section]:
    shared, solved = (_("Puzzles"), _("Proportion")), stats.scores.total()
    bands = [Line(_(str(band)), puzzles) for band, puzzles in stats.bands.items()]
    scores = [
        Line(f"{low}–{high}" if high > low else str(low), n) for low, high, n in stats.score_bins()
    ]
    clues = [Line(str(n), stats.clues[n]) for n in range(min(stats.clues), max(stats.clues) + 1)]
    techniques = [
        Line(
            _(CATALOGUE[one].name), stats.needed_by[one], (stats.hardest_in[one], stats.steps[one])
        )
        for one in stats.techniques
    ]
    sections = [
        Section(_("Bands"), (_("Band"), *shared), bands, solved),
        Section(_("Scores"), (_("Score"), *shared), scores, solved, _spread(stats.scores), True),
        Section(
            _("Clues"), (_("Clues"), *shared), clues, stats.puzzles, _spread(stats.clues), True
        ),
        Section(
            _("Techniques"),
            (_("Technique"), *shared, _("Hardest"), _("Steps")),
            techniques,
            solved,
            _("Puzzles that need each technique, those where it is the hardest, and its steps."),
        ),
    ]
    return [section for section in sections if section.total and section.lines]


def _spread(counts: Counter[int]) -> str:
    figures = {name: f"{value:,}".removesuffix(".0") for name, value in spread(counts).items()}
    message = _("From {min} to {max}; median {median}, mean {mean}.")
    return message.format(**figures) if figures else ""


def _as_columns(section: Section, width: int) -> str:
    header, *rows = _aligned([section.headings, *map(section.cells, section.lines)])
    longest = min(_BAR, width - len(header) - 2)
    bars = ("█" * round(longest * line.puzzles / section.most) for line in section.lines)
    lines = [f"{row}  {bar}".rstrip() for row, bar in zip(rows, bars, strict=True)]
    if section.is_histogram:
        lines = list(_without_long_gaps(lines, section))
    return "\n".join([header, *lines, *textwrap.wrap(section.remark, width)])


def _without_long_gaps(texts: Iterable[str], section: Section) -> Iterator[str]:
    pairs = zip(texts, section.lines, strict=True)
    for is_empty, run in groupby(pairs, lambda pair: not pair[1].puzzles):
        rows = [text for text, _line in run]
        yield from ["…"] if is_empty and len(rows) > 3 else rows


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return ["  ".join([label.ljust(first), *map(str.rjust, rest, widths)]) for label, *rest in rows]


def _card(section: Section) -> str:
    content = _table(section)
    if section.is_histogram:
        content = (
            f"{_histogram(section)}<details>{element('summary', _('Table'))}{content}</details>"
        )
    remark = element("p", section.remark, "aside") if section.remark else ""
    return f'<section class="card">{element("h2", section.title)}{remark}{content}</section>\n'


def _table(section: Section) -> str:
    def row(line: Line) -> str:
        label, *figures = section.cells(line)
        bar = f'<i style="width:{line.puzzles / section.most:.1%}"></i>'
        cells = "".join(element("td", figure) for figure in figures)
        return f'<tr><th scope="row">{escape(label)}{bar}</th>{cells}</tr>\n'

    header = "".join(element("th", heading) for heading in section.headings)
    rows = "".join(map(row, section.lines))
    return f'<div class="scrolls"><table><thead><tr>{header}</tr></thead>{rows}</table></div>'


def _histogram(section: Section) -> str:
    floor, step = _HEIGHT - _BOTTOM, (_WIDTH - _LEFT - 14) / len(section.lines)
    scale = (floor - _TOP) / section.most
    shapes = []
    for puzzles in sorted({0, section.most // 2, section.most}):
        y = floor - puzzles * scale
        shapes.append(
            f'<path d="M{_LEFT} {y:.1f}H{_WIDTH}"/><text x="{_LEFT - 4}" y="{y + 4:.1f}" '
            f'text-anchor="end">{puzzles / section.total:.1%}</text>'
        )
    starts = [line.label.partition("–")[0] for line in section.lines]
    every = int(11 * len(starts[-1]) // step) + 1  # so that the labels do not touch
    for index, (line, start) in enumerate(zip(section.lines, starts, strict=True)):
        x, height = _LEFT + index * step, line.puzzles * scale
        shapes.append(
            f'<rect x="{x + 0.06 * step:.1f}" y="{floor - height:.1f}" width="{0.88 * step:.1f}" '
            f'height="{height:.1f}"><title>{line.label}: {line.puzzles:,}</title></rect>'
        )
        if (len(starts) - 1 - index) % every == 0:
            # One value is labelled in its middle, and a range where it starts.
            at = x + step / 2 if start == line.label else x
            start += "+" if start != line.label and line is section.lines[-1] else ""
            shapes.append(
                f'<text x="{at:.1f}" y="{floor + 17}" text-anchor="middle">{start}</text>'
            )
    label = escape(f"{section.title}. {section.remark}")
    opening = f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="{label}">'
    return f"{opening}{''.join(shapes)}</svg>"
