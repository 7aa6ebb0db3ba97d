"""A measured figure with its target, and the table that they end up in."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    """Give `at_least` or `at_most` if there is a target, and both if it is exact.

    >>> Figure("A hint", 3.14159, "ms", at_most=100).cells()
    ('A hint', '3.14 ms', '≤ 100 ms', 'met')
    """

    name: str
    value: float
    unit: str = ""
    at_least: float | None = None
    at_most: float | None = None

    @property
    def missed(self) -> bool:
        reaches = self.at_least is None or self.value >= self.at_least
        stays_within = self.at_most is None or self.value <= self.at_most
        return not (reaches and stays_within)

    def cells(self) -> tuple[str, str, str, str]:
        bounds = [("≥ ", self.at_least), ("≤ ", self.at_most)]
        if self.at_least == self.at_most:
            bounds = [("", self.at_least)]
        target = ", ".join(sign + self._shown(n) for sign, n in bounds if n is not None)
        verdict = target and ("MISSED" if self.missed else "met")
        return self.name, self._shown(self.value), target, verdict

    def _shown(self, value: float) -> str:
        number = f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
        return f"{number} {self.unit}".rstrip()


def markdown(header: Sequence[str], rows: Iterable[Sequence[object]], texts: int = 1) -> str:
    """The first few columns are `texts`, and the others are aligned as figures."""
    lines = [list(header), *([str(item) for item in row] for row in rows)]
    widths = [max(3, *map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * (n - 1) + ("-" if at < texts else ":") for at, n in enumerate(widths)])

    def padded(line: list[str]) -> list[str]:
        return [
            *map(str.ljust, line, widths[:texts]),
            *map(str.rjust, line[texts:], widths[texts:]),
        ]

    return "\n".join(f"| {' | '.join(padded(line))} |" for line in lines)
