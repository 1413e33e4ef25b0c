"""What restoring a backup would take away, of all that the GM has prepared."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from operator import attrgetter
from typing import Any, NamedTuple

from msgspec.structs import replace

from tracker.language import tr
from tracker.model import stock, stock_encounters
from tracker.model.base import Named
from tracker.model.campaign import Campaign
from tracker.model.events import Event
from tracker.rules.history import going_back, kept_notes
from tracker.rules.map import places
from tracker.text import figures

_MOST = 8
_SHEET = attrgetter(*going_back.CHARACTER_AS_NOW)
_NOTE_LETTERS = 30


def _quoted(text: str) -> str:
    return f"“{figures.shortened(' '.join(text[:200].split()), _NOTE_LETTERS)}”"


def _as_prepared(event: Event) -> Hashable:
    """Without how far play has come, or what is shared."""
    decided = frozenset((each.day, each.change, each.line) for each in event.occurrences if each.change or each.line)
    return replace(event, done=None, reached=None, private=True, occurrences=()), decided


class _Kind(NamedTuple):
    """A kind of preparation: the sentence that reports its loss, and its items, each with what `shown` names it by."""

    sentence: str
    items: Mapping[Hashable, Any]
    shown: Callable[[Any], str] = str


def _prepared(campaign: Campaign) -> list[_Kind]:
    known, rules = campaign.gazetteer, campaign.rules
    definitions: tuple[Named, ...] = (
        *rules.diseases,
        *rules.conditions,
        *rules.mutations,
        *rules.encounters,
        *rules.skills,
        *rules.transports,
        *rules.weather,
    )
    notes = (note for note in kept_notes.by_id(campaign.journal).values() if note.kind == "note")
    return [
        _Kind(tr("Events: {names}."), {_as_prepared(event): event.label for event in campaign.prepared}),
        _Kind(tr("Characters’ sheets: {names}."), {_SHEET(each): each.name for each in campaign.characters}),
        _Kind(tr("People at places: {names}."), {(_SHEET(each), each.place): each.name for each in campaign.persons}),
        _Kind(tr("Leads: {names}."), {(lead.text, lead.place): lead.text for lead in campaign.leads}, _quoted),
        _Kind(tr("Rivals: {names}."), {(each.id, each.name): each.label for each in campaign.groups if each.movement}),
        _Kind(tr("Places: {names}."), {replace(place, private=True): place.name for place in known.places}),
        _Kind(
            tr("Links: {names}."),
            {link: link for link in known.links},
            lambda link: f"{places.name_of(known, link.a)}–{places.name_of(known, link.b)}",
        ),
        _Kind(tr("Rules: {names}."), {each: stock.shown(stock_encounters.shown(each.name)) for each in definitions}),
        _Kind(tr("Notes: {names}."), {(note.id, note.text): note.text for note in notes}, _quoted),
        _Kind(
            tr("The weather that you set."),
            dict.fromkeys((*campaign.weather_periods, campaign.weather_rolled_since), ""),
        ),
        _Kind(tr("The map’s picture."), {known.picture and replace(known.picture, shared=False): ""}),
        _Kind(tr("The campaign’s name or settings."), {(campaign.name, campaign.settings): ""}),
    ]


def losses(now: Campaign, restored: Campaign) -> Iterator[str]:
    """A line for each kind of preparation that was added or changed after the backup."""
    for kind, earlier in zip(_prepared(now), _prepared(restored), strict=True):
        lacking = (value for item, value in kind.items.items() if item is not None and item not in earlier.items)
        if names := list(map(kind.shown, lacking)):
            yield kind.sentence.format(names=figures.listed(names, _MOST))
