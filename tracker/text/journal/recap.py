"""The journal as the players would tell it: days on the road run together, and the dice are left out."""

from collections.abc import Collection, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from tracker.model.campaign import Campaign
from tracker.model.journal import Entry, Kind
from tracker.model.numbers import count
from tracker.text import figures
from tracker.text.journal import entries
from tracker.text.journal.road_summary import RoadSummary
from tracker.text.names import Names
from tracker.text.travel.travel_log import nearest_mile

# What happens night after night is summed up with the road, which it would otherwise cut into single days.
_NIGHTLY = {"drained", "treated", "healed"}
_UNTOLD = {*entries.ROLLS, "resisted", "rerolled", "spread", "stopped", "warning"}
# For one person and for several.
_SHARED: dict[Kind, tuple[str, str]] = {
    "joined": ("{who} joins the campaign.", "{who} join the campaign."),
    "infected": ("{who} catches {subject}.", "{who} catch {subject}."),
    "sickened": ("{who} shows the first signs of {subject}.", "{who} show the first signs of {subject}."),
    "recovered": ("{who} recovers from {subject}.", "{who} recover from {subject}."),
    "cured": ("{who} is cured of {subject}.", "{who} are cured of {subject}."),
    "treated": ("{who} is treated for {subject}.", "{who} are treated for {subject}."),
    "drained": ("{who} grows weaker with {subject}.", "{who} grow weaker with {subject}."),
    "healed": ("{who} has wounds tended.", "{who} have their wounds tended."),
    "critical": ("{who} takes a Critical Hit.", "{who} take Critical Hits."),
}


class Told(NamedTuple):
    """What happened from the first day to the last. `kind` sets apart a note and the start of a game night."""

    first: int
    last: int
    text: str
    kind: Kind | None = None


def _is_told(entry: Entry) -> bool:
    match entry.kind:
        case "correction":
            return entry.why == "revived"
        case "healed":
            return entry.why != "overnight"
        case "wounds":
            return bool(entry.amount)
    return entry.kind not in _UNTOLD


def _sentence(entry: Entry, names: Names) -> str:
    who = names.person(entry.who)
    match entry.kind:
        case "correction":
            return f"{who} is alive after all."
        case "event" if not entry.group:
            return entry.subject
        case "fall":
            return f"{who} falls {count(max(1, round(sum(entry.numbers[:1]))), 'yard')}."
        case "mutation" if not entry.subject:
            return f"{who} gains a mutation."
        case "care" if entry.why == "hired":
            return f"{who} is now tended by a hired healer."
        case "fate":
            return f"{who} cheats death, at the cost of a Fate Point."
        case "meeting" if entry.miles:
            entry = replace(entry, miles=max(1, nearest_mile(entry.miles)))
    return entries.word(entry, names)


def _shared(alike: Iterable[Entry], names: Names) -> Iterator[str]:
    """One sentence for all those to whom the same thing happened."""
    people: dict[tuple[Kind, str], dict[int, None]] = {}
    for entry in alike:
        people.setdefault((entry.kind, entry.subject), {})[entry.who] = None
    for (kind, subject), ids in people.items():
        yield _SHARED[kind][len(ids) > 1].format(who=figures.listed(map(names.person, ids), 12), subject=subject)


class _Road:
    """All that has gone by since the last thing that had a date of its own."""

    def __init__(self, names: Names, fair: Collection[str]) -> None:
        self._names, self._fair = names, fair
        self._summaries: dict[int, RoadSummary] = {}
        self._nightly: list[Entry] = []
        self._mentioned: set[tuple[Kind, int, int]] = set()
        self._days: list[int] = []

    def add_nightly(self, entry: Entry) -> None:
        """The course of one illness, and its treatment, are each mentioned once."""
        key = entry.kind, entry.who, entry.cause
        if key not in self._mentioned:
            self._mentioned.update([key] if entry.cause else [])
            self._nightly.append(entry)
            self._days.append(entry.day)

    def add(self, entry: Entry) -> Iterator[Told]:
        if entry.group not in self._summaries:
            self._summaries[entry.group] = RoadSummary(self._names.group(entry.group), self._fair)
        if self._summaries[entry.group].breaks_at(entry):
            yield from self.tell()
        self._summaries[entry.group].add(entry)
        self._days.append(entry.day)
        if self._summaries[entry.group].over:
            yield from self.tell()

    def tell(self) -> Iterator[Told]:
        if self._days:
            texts = (*(s.tell() for s in self._summaries.values()), " ".join(_shared(self._nightly, self._names)))
            yield from (Told(self._days[0], self._days[-1], text) for text in texts if text)
            self._summaries = {g: RoadSummary(self._names.group(g), self._fair, s) for g, s in self._summaries.items()}
            self._nightly, self._days = [], []


def tell(campaign: Campaign, journal: Iterable[Entry]) -> Iterator[Told]:
    """The entries are in date order, except where the date was put back."""
    names, latest = Names(campaign), 0
    road = _Road(names, {weather.name for weather in campaign.rules.weather if not weather.percent_off})
    for (day, kind), run in groupby(filter(_is_told, journal), lambda entry: (entry.day, entry.kind)):
        if day < latest:
            yield from road.tell()
        alike, latest = list(run), day
        if kind in _NIGHTLY:
            for entry in alike:
                road.add_nightly(entry)
        elif kind in entries.TRAVEL:
            for entry in alike:
                yield from road.add(entry)
        else:
            yield from road.tell()
            texts = _shared(alike, names) if kind in _SHARED else (_sentence(entry, names) for entry in alike)
            yield from (Told(day, day, text, kind) for text in texts)
    yield from road.tell()
