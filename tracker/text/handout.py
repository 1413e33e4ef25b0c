"""What the one-page party sheet says."""

from typing import NamedTuple

from tracker.model.character import Character
from tracker.model.effects import MAIN
from tracker.rules import profile
from tracker.rules.secrets import View
from tracker.rules.travel import marching
from tracker.text import characters, effects, itinerary, journeys, situation

_STATS = (*MAIN, "A", "SB", "TB", "M", "Mag")
COLUMNS = (*_STATS, "Wounds", "IP", "Fate", "Fortune")


class Member(NamedTuple):
    """Each figure is a current value, with the sheet's if that differs."""

    name: str
    description: str
    figures: list[tuple[str, str]]
    conditions: str
    abilities: str


def subtitle(view: View) -> str:
    campaign = view.campaign
    now = situation.date(campaign), situation.place(campaign, campaign.groups[0]), situation.rations(campaign.groups[0])
    return " · ".join(filter(None, (*now, "The GM’s copy" if view.gm else "")))


def member(view: View, character: Character) -> Member:
    rules = view.campaign.rules
    values = profile.current(rules, character)
    sheet = {stat: getattr(character.sheet, stat, values[stat]) for stat in _STATS}
    figures = [(str(values[stat]), "" if sheet[stat] == values[stat] else str(sheet[stat])) for stat in _STATS]
    wounds = "/".join(map(str, profile.wounds(rules, character)))
    figures += [(str(value), "") for value in (wounds, character.insanity, character.fate, character.fortune)]
    groups = {0: "Away"} | {group.id: group.name for group in view.campaign.groups[1:]}
    standing = ["Dead"] if not character.alive else [groups[character.group]] if character.group in groups else []
    return Member(
        character.name,
        characters.description(character),
        figures,
        "; ".join(standing + characters.conditions(view, character)),
        " · ".join(filter(None, (effects.write_skills(character.skills), ", ".join(character.talents)))),
    )


def journey(view: View) -> tuple[str, str]:
    """A heading, and a line on how the first group's journey stands."""
    campaign, group = view.campaign, view.campaign.groups[0]
    if not group.journey:
        return "Itinerary", marching.NO_JOURNEY
    goal = situation.destination(campaign, group.journey)
    facts = f"{journeys.progress(group.journey)}. {journeys.expected_arrival(view, group)}."
    return f"The journey to {goal}" if goal else "The journey", " ".join([facts, *journeys.warnings(campaign, group)])


def days(view: View, most: int) -> list[tuple[str, ...]]:
    """At most so many rows of the itinerary, and at least three: a long one skips to its last day."""
    campaign, most = view.campaign, max(most, 3)
    group = campaign.groups[0]
    length = itinerary.length(campaign, group)
    if length <= most:
        return [itinerary.row(campaign, group, offset) for offset in range(length)]
    gap = ("…", f"{length - most + 1} more days")
    return [
        *(itinerary.row(campaign, group, offset) for offset in range(most - 2)),
        gap,
        itinerary.row(campaign, group, length - 1),
    ]
