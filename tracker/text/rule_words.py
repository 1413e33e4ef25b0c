"""A campaign's own rules in words, and what a change to them would do."""

from tracker.language import tr, tr_context
from tracker.model import numbers
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.definitions import Disease, Rules
from tracker.model.effects import SHORT_NAMES, STATS
from tracker.model.group import Group
from tracker.rules import calendar, house_rules
from tracker.rules.calendar import Season
from tracker.rules.characters import profile
from tracker.rules.health import odds
from tracker.rules.travel import forecast
from tracker.text import figures, situation
from tracker.text.health import condition_words

TIMERS_KEPT = tr("Running timers keep their days, and points already drained stay drained.")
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
    if not missing:
        return tr("Every roll has a row.")
    return tr("Gaps: {rolls}. Such a roll is kept as “to be looked up”.", rolls=missing)


def overlaps(covered: dict[int, list[str]]) -> str:
    shared = spans([roll for roll, names in covered.items() if len(names) > 1])
    return shared and tr("Overlaps: {rolls}. A roll can have only one row.", rolls=shared)


def weather_cost(rules: Rules, season: Season) -> str:
    """The average loss of distance, such as `−12%`, or `none` where no weather has a chance."""
    index = calendar.SEASONS.index(season)
    total = sum(kind.chances[index] for kind in rules.weather)
    if not total:
        return tr_context("cost of the weather", "none")
    cost = round(sum((kind.percent_off * kind.chances[index] for kind in rules.weather), numbers.ZERO) / total, 1)
    return f"−{numbers.percent(cost)}" if cost else numbers.percent(0)


def length(disease: Disease) -> str:
    return condition_words.days(disease.days)


def _patient(before: Campaign, after: Campaign, character: Character) -> str:
    was, now = (profile.current(campaign.rules, character) for campaign in (before, after))
    changes = [f"{SHORT_NAMES[stat]} {was[stat]} → {now[stat]}" for stat in STATS if was[stat] != now[stat]]
    curves = [odds.survival(campaign, character) for campaign in (before, after)]
    moments = [(tr("chance to survive {old} → {new}"), [curve.last for curve in curves])]
    forecasts = (forecast.nights_to_go(campaign, campaign.group(character.group)) for campaign in (before, after))
    if len(nights := [each for each in forecasts if each is not None]) == 2:
        moments.append((tr("chance to arrive alive {old} → {new}"), nights))
    for label, ends in moments:
        old, new = (figures.percent(curve.after(end)) for curve, end in zip(curves, ends, strict=True))
        if old != new:
            changes.append(label.format(old=old, new=new))
    if not changes:
        return tr("{who}: values and odds stay as they are.", who=character.name)
    return tr("{who}: {changes}.", who=character.name, changes=", ".join(changes))


def _arrival(before: Campaign, after: Campaign, group: Group) -> str:
    was, now = (
        tr_context("in place of a date", "never")
        if (day := forecast.arrival(campaign, group)) is None
        else situation.near_date(campaign, day)
        for campaign in (before, after)
    )
    return (
        tr("Arrival stays as it is: {date}.", date=now)
        if was == now
        else tr("Arrival: {old} → {new}.", old=was, new=now)
    )


def consequences(before: Campaign, after: Campaign) -> list[str]:
    """What editing the diseases would change for those who have them. Empty if nobody is affected."""
    edited = set(before.rules.diseases) - set(after.rules.diseases)
    ill = {character.id for disease in edited for character in house_rules.sufferers(before, disease.id)}
    patients = [character for character in before.living if character.id in ill]
    if not patients:
        return []
    lines = [_patient(before, after, character) for character in patients[:MOST_PATIENTS]]
    if more := patients[MOST_PATIENTS:]:
        lines.append(tr("Also affected: {names}.", names=figures.listed(character.name for character in more)))
    for group in before.groups:
        if group.journey and any(character.group == group.id for character in patients):
            lines.append(_arrival(before, after, group))
    return [*lines, TIMERS_KEPT]
