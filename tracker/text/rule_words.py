"""A campaign's own rules in words, and what a change to them would do."""

from tracker.model import numbers
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.definitions import Disease, Rules
from tracker.model.effects import STATS
from tracker.model.group import Group
from tracker.rules import calendar, house_rules
from tracker.rules.calendar import Season
from tracker.rules.characters import profile
from tracker.rules.health import odds
from tracker.rules.travel import forecast
from tracker.text import figures, situation

TIMERS_KEPT = "Running timers keep their days, and points already drained stay drained."
MOST_PATIENTS = 6


def span(low: int, high: int) -> str:
    """`01–05`, or `00` for 100 alone."""
    return "–".join(f"{roll % 100:02}" for roll in sorted({low, high}))


def spans(rolls: list[int]) -> str:
    """Rising rolls as `01–05, 09 and 96–00`."""
    starts = [roll for roll in rolls if roll - 1 not in rolls]
    ends = [roll for roll in rolls if roll + 1 not in rolls]
    return figures.listed(map(span, starts, ends), 12)


def coverage(rows: list[tuple[range, str]]) -> dict[int, list[str]]:
    """The mutations that each roll leads to."""
    return {roll: [name for rolls, name in rows if roll in rolls] for roll in range(1, 101)}


def gaps(covered: dict[int, list[str]]) -> str:
    missing = spans([roll for roll, names in covered.items() if not names])
    return f"Gaps: {missing}. Such a roll is kept as “to be looked up”." if missing else "Every roll has a row."


def overlaps(covered: dict[int, list[str]]) -> str:
    shared = spans([roll for roll, names in covered.items() if len(names) > 1])
    return shared and f"Overlaps: {shared}. A roll can have only one row."


def weather_cost(rules: Rules, season: Season) -> str:
    """`−12%` of the miles, or `none` where no weather has a chance."""
    index = calendar.SEASONS.index(season)
    total = sum(kind.chances[index] for kind in rules.weather)
    if not total:
        return "none"
    cost = round(sum((kind.percent_off * kind.chances[index] for kind in rules.weather), numbers.ZERO) / total, 1)
    return f"−{numbers.show(cost)}%" if cost else "0%"


def length(disease: Disease) -> str:
    days = numbers.without_unit(disease.days)
    return "1 day" if days == "1" else f"{days} days"


def _patient(before: Campaign, after: Campaign, character: Character) -> str:
    was, now = (profile.current(campaign.rules, character) for campaign in (before, after))
    changes = [f"{stat} {was[stat]} → {now[stat]}" for stat in STATS if was[stat] != now[stat]]
    curves = [odds.survival(campaign, character) for campaign in (before, after)]
    moments = {"to survive": [curve.last for curve in curves]}
    forecasts = (forecast.nights_to_go(campaign, campaign.group(character.group)) for campaign in (before, after))
    if len(nights := [each for each in forecasts if each is not None]) == 2:
        moments["to arrive alive"] = nights
    for moment, ends in moments.items():
        old, new = (figures.percent(curve.after(end)) for curve, end in zip(curves, ends, strict=True))
        if old != new:
            changes.append(f"chance {moment} {old} → {new}")
    return f"{character.name}: {', '.join(changes) or 'values and odds stay as they are'}."


def _arrival(campaign: Campaign, group: Group) -> str:
    day = forecast.arrival(campaign, group)
    return "never" if day is None else situation.near_date(campaign, day)


def consequences(before: Campaign, after: Campaign) -> list[str]:
    """What other definitions of their diseases mean for those who are ill. Empty if nobody is touched."""
    edited = set(before.rules.diseases) - set(after.rules.diseases)
    ill = {character.id for disease in edited for character in house_rules.sufferers(before, disease.id)}
    patients = [character for character in before.living if character.id in ill]
    if not patients:
        return []
    lines = [_patient(before, after, character) for character in patients[:MOST_PATIENTS]]
    if more := patients[MOST_PATIENTS:]:
        lines.append(f"Also affected: {figures.listed(character.name for character in more)}.")
    for group in before.groups:
        if group.journey and any(character.group == group.id for character in patients):
            was, now = _arrival(before, group), _arrival(after, group)
            lines.append(f"Arrival: {was} → {now}." if was != now else f"Arrival stays as it is: {now}.")
    return [*lines, TIMERS_KEPT]
