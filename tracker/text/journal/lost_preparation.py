"""What restoring a backup would take away, of all that the GM has prepared."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from operator import attrgetter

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


def _prepared(campaign: Campaign) -> list[tuple[str, Mapping[Hashable, str]]]:
    """For each kind of preparation, the sentence that reports its loss, and its items with their names."""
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
    return [
        (tr("Events: {names}."), {_as_prepared(event): event.label for event in campaign.prepared}),
        (tr("Characters’ sheets: {names}."), {_SHEET(character): character.name for character in campaign.characters}),
        (
            tr("People at places: {names}."),
            {(_SHEET(person), person.place): person.name for person in campaign.persons},
        ),
        (tr("Leads: {names}."), {(lead.text, lead.place): _quoted(lead.text) for lead in campaign.leads}),
        (tr("Rivals: {names}."), {(group.id, group.name): group.label for group in campaign.groups if group.movement}),
        (tr("Places: {names}."), {replace(place, private=True): place.name for place in known.places}),
        (tr("Links: {names}."), {k: f"{places.name_of(known, k.a)}–{places.name_of(known, k.b)}" for k in known.links}),
        (
            tr("Rules: {names}."),
            {definition: stock.shown(stock_encounters.shown(definition.name)) for definition in definitions},
        ),
        (
            tr("Notes: {names}."),
            {
                (note.id, note.text): _quoted(note.text)
                for note in kept_notes.by_id(campaign.journal).values()
                if note.kind == "note"
            },
        ),
        (
            tr("The weather that you set."),
            dict.fromkeys((*campaign.weather_periods, campaign.weather_rolled_since), ""),
        ),
        (tr("The map’s picture."), {known.picture and replace(known.picture, shared=False): ""}),
        (tr("The campaign’s name or settings."), {(campaign.name, campaign.settings): ""}),
    ]


def _lacking(now: Mapping[Hashable, str], restored: Iterable[Hashable]) -> list[str]:
    kept = {None, *restored}
    return [name for item, name in now.items() if item not in kept]


def losses(now: Campaign, restored: Campaign) -> Iterator[str]:
    """A line for each kind of preparation that was added or changed after the backup."""
    for (sentence, items), (_, earlier) in zip(_prepared(now), _prepared(restored), strict=True):
        if names := _lacking(items, earlier):
            yield sentence.format(names=figures.listed(names, _MOST))
