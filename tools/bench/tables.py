"""Markdown tables of figures, each beside its target."""

import math


def _figure(value):
    return "" if value is None or math.isnan(value) else f"{value:,.0f}" if value >= 20 else f"{value:.1f}"


def _verdict(target, figures):
    """A target is the most that any column may show, or a dict of that by column, where "" stands for the rest."""
    if target is None:
        return ""
    limits = target if isinstance(target, dict) else {"": target}
    stated = ", ".join(f"{most:,} for {column}" if column else f"{most:,}" for column, most in limits.items())
    missed = [column for column, value in figures.items() if value > limits.get(column, limits.get("", math.inf))]
    if not missed:
        return f"{stated}: met"
    return f"{stated}: **missed**" if len(missed) == len(figures) else f"{stated}: **missed** by {', '.join(missed)}"


def show(title, columns, targets):
    """`columns` holds each column's figures by row, and `targets` each row's target."""
    print(f"\n| {title} | {' | '.join(columns)} | Target |\n|---|{'--:|' * len(columns)}---|")
    for row in dict.fromkeys(row for figures in columns.values() for row in figures):
        cells = " | ".join(_figure(figures.get(row)) for figures in columns.values())
        found = {column: figures[row] for column, figures in columns.items() if row in figures}
        print(f"| {row} | {cells} | {_verdict(targets.get(row), found)} |", flush=True)
