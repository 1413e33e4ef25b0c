"""What the ticker's lanes hold. Days count from today, and a cell is worked out only if it is on screen."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from tracker.model import limits
from tracker.model.campaign import Campaign
from tracker.model.character import Character, Illness, Modifier
from tracker.model.events import Event
from tracker.model.numbers import count, show
from tracker.rules import events, profile
from tracker.rules.health import disease, modifiers, odds, timers
from tracker.rules.secrets import View
from tracker.rules.travel import forecast
from tracker.text import characters, figures, journeys, situation
from tracker.ui.widgets.pen import Explanation

_MOST_EVENT_LANES = 4


class Cell(NamedTuple):
    explain: Explanation
    text: str = ""
    marked: bool = False
    faint: bool = False


class Lane(NamedTuple):
    title: str
    explain: Explanation
    ink: str
    days: range
    cell: Callable[[int], Cell | None]
    # What follows the lane's last day.
    after: Explanation = ""
    who: int = 0
    has_odds: bool = False
    mutates: bool = False


def lanes(view: View, shown: range) -> list[Lane]:
    campaign = view.campaign
    found = [*_road(campaign), *_events(campaign, shown)]
    for character in campaign.living:
        found += (_illness(view, character, illness) for illness in character.illnesses)
        found += (_timed(campaign, character, held) for held in character.modifiers if held.days_left)
    return found


def _timed(campaign: Campaign, character: Character, held: Modifier) -> Lane:
    title, days = f"{character.name} · {profile.modifier_name(held)}", range(held.days_left or 0)
    explain = partial(_ending, campaign, title, days.stop)
    return Lane(title, explain, "muted", days, lambda _: Cell(explain), "ends", character.id)


def _ending(campaign: Campaign, title: str, days: int) -> str:
    return (
        f"{title}\nOver in {count(days, 'day')}, by the morning of {situation.near_date(campaign, campaign.day + days)}"
    )


def _road(campaign: Campaign) -> Iterator[Lane]:
    group = campaign.groups[0]
    journey, plan = group.journey, forecast.itinerary(campaign, group)
    if not journey or not plan:
        return

    def cell(day: int) -> Cell | None:
        stretch = plan.on(day)
        if not stretch:
            return None
        miles = stretch.miles + (0 if day else group.today.miles)
        text = show(miles, 1) if stretch.pace or miles else "rest"
        return Cell(partial(journeys.day_on_the_road, campaign, group, stretch), text, faint=not miles)

    days = range(limits.FORECAST_DAYS if plan.nights is None else plan.nights + 1)
    goal = situation.destination(campaign, journey) or "arrives"
    yield Lane("Miles that day", partial(journeys.arrival, campaign, group), "road", days, cell, goal)


def _events(campaign: Campaign, shown: range) -> Iterator[Lane]:
    """A lane for each event of the days shown, as a cell is too small for a name. Too many share the last lane."""
    due = {day: list(events.due(campaign, campaign.day + day)) for day in shown}
    found = list({event.id: event for own in due.values() for event in own}.values())
    alone = found if len(found) <= _MOST_EVENT_LANES else found[: _MOST_EVENT_LANES - 1]
    for event in alone:
        yield _event_lane(event.name, [event], due)
    if rest := found[len(alone) :]:
        yield _event_lane(f"{len(rest)} more events", rest, due)


def _event_lane(title: str, own: list[Event], due: dict[int, list[Event]]) -> Lane:
    ids = {event.id for event in own}

    def cell(day: int) -> Cell | None:
        names = [event.name for event in due.get(day, ()) if event.id in ids]
        return Cell("\n".join(names), "due" if len(own) == 1 else f"{len(names)} due") if names else None

    return Lane(title, "\n".join(event.name for event in own), "odd", range(2 * limits.FORECAST_DAYS), cell)


def _illness(view: View, character: Character, illness: Illness) -> Lane:
    campaign = view.campaign
    definition, ill = disease.definition(campaign, illness), timers.days(illness)
    title, ink = f"{character.name} · {definition.name}", characters.disease_ink(definition)
    if not view.timers:
        return Lane(title, title, ink, range(1), lambda _: Cell(title), "for how long?", character.id)
    explain = partial(_ending, campaign, title, ill.stop)
    curve = odds.survival(campaign, character) if definition.drain and view.gm else None
    mutates = definition.mutates and modifiers.can_mutate(character)
    mutations = timers.mutation_days(illness, campaign.settings.week) if mutates else []

    def explain_night(day: int) -> str:
        lines = [explain(), "A mutation is rolled this night." if day in mutations else ""]
        return "\n".join(filter(None, [*lines, characters.odds_after(campaign, character, day + 1) if curve else ""]))

    def cell(day: int) -> Cell:
        if day < ill.start:
            return Cell(f"{title}\nNot showing yet.", faint=True)
        return Cell(
            partial(explain_night, day), figures.percent(curve.after(day + 1)) if curve else "", day in mutations
        )

    after = partial(_outcome, view, character, illness)
    return Lane(title, explain, ink, range(ill.stop), cell, after, character.id, bool(curve), bool(mutations))


def _outcome(view: View, character: Character, illness: Illness) -> str:
    """Another of the character's illnesses may kill first, so the odds count here even if this one is harmless."""
    campaign, nights = view.campaign, timers.days(illness).stop
    at_risk = view.gm and odds.draining(campaign.rules, character)
    chance = odds.survival(campaign, character).after(nights) if at_risk else 1
    if chance == 0:
        return "does not survive"
    if chance != 1:
        return "over, if alive"
    effects = disease.definition(campaign, illness).effects
    if profile.change_to(effects, "M") or "M" in effects.halves:
        return f"back to M {profile.figure(campaign.rules, timers.after(character, nights), 'M').value}"
    return "recovers"
