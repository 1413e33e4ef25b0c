"""The English that versions 1 and 2 saved into a campaign, turned into the phrases of `model/phrases.py`."""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime

from msgspec.structs import replace

from tracker.model import limits, phrases
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.group import Group
from tracker.model.journal import Entry, Journal
from tracker.model.places import Gazetteer

_DISTANCES = (
    "Distances are fan figures, not official: Jackdays’ Travel Distances in the Empire, as tabulated in "
    "moo-man/WFRP4e-FoundryVTT (Apache-2.0), converted to miles. "
)
_CREDITS = {
    _DISTANCES + "Positions are model-estimated and schematic.": phrases.make("first_starter_map"),
    _DISTANCES + "Place names and positions are from the Atlas of the Old World (toddkozlowski/oldworldatlas-web, "
    "MIT, © 2026 Todd Kozlowski), a fan work.": phrases.make("starter_map"),
}
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_TIME = re.compile(r"[A-Z][a-z]{2} ([0-9]{2}) ([A-Z][a-z]{2}) ([0-9]{4}), ([0-9]{2}):([0-9]{2})")
_GROUP = re.compile(r"(?:(.+)’s group|(.+) and (.+?))((?: [0-9]+)?)")


def _condition_names(campaign: Campaign) -> dict[str, str]:
    """Only names that the tracker could have made. `Wasted by drink` is the GM's own, unless that was a disease."""
    diseases = {disease.name for disease in campaign.rules.diseases}
    diseases |= {entry.subject for entry in campaign.journal if entry.kind == "drained"}
    return {
        **{f"Mutation {roll}": phrases.make("rolled_mutation", roll) for roll in range(1, 101)},
        **{f"Wasted by {name}": phrases.make("wasted", name) for name in diseases},
    }


def _time(written: str) -> str:
    """A date that was written in the system's own language stays as it is."""
    if match := _TIME.fullmatch(written):
        day, month, year, hour, minute = match.groups()
        with suppress(ValueError):
            return phrases.make_time(datetime(int(year), _MONTHS.index(month) + 1, int(day), int(hour), int(minute)))
    return written


def _entry(entry: Entry, names: dict[str, str]) -> Entry:
    if entry.why == "restored":
        return replace(entry, about=_time(entry.about))
    if entry.who and (entry.subject in names or entry.about in names):
        return replace(
            entry, subject=names.get(entry.subject, entry.subject), about=names.get(entry.about, entry.about)
        )
    return entry


def _character(character: Character, names: dict[str, str]) -> Character:
    held = (replace(m, name=names.get(m.name, m.name)) if m.kind == "scar" else m for m in character.modifiers)
    return replace(character, modifiers=tuple(held))


def _group(group: Group, people: Collection[str]) -> Group:
    match = _GROUP.fullmatch(group.name)
    members = [name for name in match.groups()[:3] if name] if match else []
    if not match or any(name not in people for name in members):
        return group
    name = phrases.make("pair" if match[2] else "group_of", *members) + match[4]
    return replace(group, name=name) if _is_lossless(name, group.name) else group


def _is_lossless(phrase: str, english: str) -> bool:
    """A very long name may not fit as a phrase."""
    return len(phrase) <= limits.NAME and phrases.english(phrase) == english


def _gazetteer(gazetteer: Gazetteer) -> Gazetteer:
    regions = {f"near {place.name}": phrases.make("near", place.name) for place in gazetteer.places}
    places = (
        replace(place, region=phrase)
        if (phrase := regions.get(place.region)) and _is_lossless(phrase, place.region)
        else place
        for place in gazetteer.places
    )
    return replace(gazetteer, places=tuple(places), credit=_CREDITS.get(gazetteer.credit, gazetteer.credit))


def upgrade(campaign: Campaign) -> Campaign:
    names, people = _condition_names(campaign), {character.name for character in campaign.everyone}
    return replace(
        campaign,
        characters=tuple(_character(each, names) for each in campaign.characters),
        removed=tuple(_character(each, names) for each in campaign.removed),
        last_seen=tuple(_character(each, names) for each in campaign.last_seen),
        secrets=tuple(replace(each, name=names.get(each.name, each.name)) for each in campaign.secrets),
        groups=tuple(_group(each, people) for each in campaign.groups),
        former_groups=tuple(_group(each, people) for each in campaign.former_groups),
        gazetteer=_gazetteer(campaign.gazetteer),
        journal=Journal().extended(_entry(entry, names) for entry in campaign.journal),
    )
