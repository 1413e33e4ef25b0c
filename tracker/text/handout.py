"""What the one-page party sheet says."""

from typing import NamedTuple

from tracker.language import tr, tr_context, tr_count
from tracker.model import stock
from tracker.model.character import Character
from tracker.model.effects import MAIN, SHORT_NAMES
from tracker.model.group import Group
from tracker.rules.characters import profile
from tracker.rules.secrets import View
from tracker.rules.travel import marching
from tracker.text import situation, skill_words
from tracker.text.health import characters
from tracker.text.travel import itinerary, journeys

_STATS = (*MAIN, "A", "SB", "TB", "M", "Mag")  # not shown
COLUMNS = (
    *(SHORT_NAMES[stat] for stat in _STATS),
    tr("Wounds"),
    tr_context("Insanity Points, abbreviated", "IP"),
    tr("Fate"),
    tr("Fortune"),
)


class Member(NamedTuple):
    """Each figure is a pair: the current value, and the character sheet's value if that differs."""

    name: str
    description: str
    figures: list[tuple[str, str]]
    conditions: str
    abilities: str


class GroupSection(NamedTuple):
    """A group's characters, the dead last. With one group there is no heading."""

    heading: str
    standing: str
    characters: list[Character]


def subtitle(view: View) -> str:
    campaign, (party, *others) = view.campaign, view.campaign.groups
    whereabouts = () if others else (situation.place(campaign, party), situation.rations(party))
    return " · ".join(filter(None, (situation.date(campaign), *whereabouts, tr("The GM’s copy") if view.gm else "")))


def _standing(view: View, group: Group) -> str:
    campaign, journey = view.campaign, group.journey
    goal = situation.destination(campaign, journey) if journey else ""
    facts = (
        tr_context("group", "Secret") if group.secret else "",
        situation.place(campaign, group),
        situation.rations(group),
        tr("Bound for {place}", place=goal) if goal else "",
        journeys.expected_arrival(view, group) if journey else "",
    )
    return " · ".join(filter(None, facts))


def sections(view: View) -> list[GroupSection]:
    groups, everyone = view.campaign.groups, sorted(view.campaign.characters, key=lambda each: not each.alive)
    found = [GroupSection(g.label, _standing(view, g), [c for c in everyone if c.group == g.id]) for g in groups]
    if away := [character for character in everyone if not character.group]:
        found.append(GroupSection(tr_context("characters in no group", "Away"), "", away))
    return found if len(found) > 1 else [GroupSection("", "", everyone)]


def member(view: View, character: Character) -> Member:
    rules = view.campaign.rules
    values = profile.current(rules, character)
    sheet = {stat: getattr(character.sheet, stat, values[stat]) for stat in _STATS}
    figures = [(str(values[stat]), "" if sheet[stat] == values[stat] else str(sheet[stat])) for stat in _STATS]
    wounds = "/".join(map(str, profile.wounds(rules, character)))
    figures += [(str(value), "") for value in (wounds, character.insanity, character.fate, character.fortune)]
    standing = [] if character.alive else [tr_context("character", "Dead")]
    return Member(
        character.name,
        characters.description(character),
        figures,
        "; ".join(standing + characters.conditions(view, character)),
        " · ".join(
            filter(None, (skill_words.write_skills(character.skills), ", ".join(map(stock.shown, character.talents))))
        ),
    )


def travelling(view: View) -> list[Group]:
    """The groups that are on a journey, the open ones first."""
    return sorted((group for group in view.campaign.groups if group.journey), key=lambda group: group.secret)


def journey(view: View, group: Group) -> tuple[str, str]:
    """A heading, and a line on how the journey stands."""
    campaign = view.campaign
    if not group.journey:
        return tr("Itinerary"), marching.NO_JOURNEY
    goal = situation.destination(campaign, group.journey)
    facts = f"{journeys.progress(group.journey, campaign.units)}. {journeys.expected_arrival(view, group)}."
    heading = tr("The journey to {place}") if goal else tr("The journey")
    if len(campaign.groups) > 1:
        heading = tr("{group}: the journey to {place}") if goal else tr("{group}: the journey")
    return heading.format(group=group.label, place=goal), " ".join([facts, *journeys.warnings(campaign, group)])


def days(view: View, group: Group, most: int) -> list[tuple[str, ...]]:
    """At most so many rows of the itinerary, and at least three: a long one skips to its last day."""
    campaign, most = view.campaign, max(most, 3)
    length = itinerary.length(campaign, group)
    if length <= most:
        return [itinerary.row(campaign, group, offset) for offset in range(length)]
    gap = ("…", tr_count("{count} more day", "{count} more days", length - most + 1))
    return [
        *(itinerary.row(campaign, group, offset) for offset in range(most - 2)),
        gap,
        itinerary.row(campaign, group, length - 1),
    ]
