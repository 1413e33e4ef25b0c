"""Markdown tables of figures, each beside its target."""

from typing import NamedTuple


class Figure(NamedTuple):
    value: float
    target: float | None = None
    unit: str = "ms"

    @property
    def missed(self):
        return self.target is not None and self.value > self.target

    def __str__(self):
        number = f"{self.value:,.0f}" if self.value >= 20 else f"{self.value:.1f}"
        return f"**{number}**" if self.missed else number


def show(title, columns):
    """`columns` holds each column's figures by row. A figure that misses its target is in bold."""
    print(f"\n| {title} | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
    for row in dict.fromkeys(row for figures in columns.values() for row in figures):
        print(f"| {row} | {' | '.join(str(figures.get(row, '')) for figures in columns.values())} |")
