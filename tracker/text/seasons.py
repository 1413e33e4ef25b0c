"""What rolled weather costs in each season."""

from tracker.model.definitions import Rules
from tracker.model.numbers import ZERO, show
from tracker.rules import calendar
from tracker.rules.calendar import Season

NAMES: dict[Season, str] = {"spring": "Spring", "summer": "Summer", "autumn": "Autumn", "winter": "Winter"}


def average_cost(rules: Rules, season: Season) -> str:
    """`−12%` of the miles, or `none` where no weather has a chance."""
    index = calendar.SEASONS.index(season)
    total = sum(kind.chances[index] for kind in rules.weather)
    if not total:
        return "none"
    cost = round(sum((kind.reduce * kind.chances[index] for kind in rules.weather), ZERO) / total, 1)
    return f"−{show(cost)}%" if cost else "0%"
