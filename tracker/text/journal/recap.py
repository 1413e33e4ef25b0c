"""The journal as the players would tell it: days on the road run together, and the dice are left out."""

from collections.abc import Collection, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from tracker.language import tr, tr_count
from tracker.model import stock
from tracker.model.campaign import Campaign
from tracker.model.journal import Entry, Kind
from tracker.text import figures
from tracker.text.journal import entries
from tracker.text.journal.road_summary import RoadSummary
from tracker.text.names import Names
from tracker.text.travel.travel_log import rounded

# What happens night after night is summed up with the road, which it would otherwise cut into single days.
_NIGHTLY = {"drained", "treated", "healed"}
_UNTOLD = {*entries.ROLLS, "resisted", "rerolled", "spread", "stopped", "warning"}
# People to whom one of these happened on the same day share a sentence.
_SHARED = {"joined", "infected", "sickened", "recovered", "cured", "critical", *_NIGHTLY}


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
            return tr("{who} is alive after all.", who=who)
        case "event" if names.line_told(entry) or entry.passed or not entry.group:
            return names.line_told(entry) or entry.subject
        case "fall":
            return tr(
                "{who} falls {distance}.", who=who, distance=names.units.yards(max(1, round(sum(entry.numbers[:1]))))
            )
        case "mutation" if not entry.subject:
            return tr("{who} gains a mutation.", who=who)
        case "care" if entry.why == "hired":
            return tr("{who} is now tended by a hired healer.", who=who)
        case "fate":
            return tr("{who} cheats death, at the cost of a Fate Point.", who=who)
        case "meeting" if entry.miles:
            entry = replace(entry, miles=rounded(entry.miles, names.units))
    return entries.word(entry, names)


def _shared_sentence(kind: Kind, count: int, **parts: str) -> str:
    match kind:
        case "joined":
            return tr_count("{who} joins the campaign.", "{who} join the campaign.", count, **parts)
        case "infected":
            return tr_count("{who} catches {subject}.", "{who} catch {subject}.", count, **parts)
        case "sickened":
            return tr_count(
                "{who} shows the first signs of {subject}.", "{who} show the first signs of {subject}.", count, **parts
            )
        case "recovered":
            return tr_count("{who} recovers from {subject}.", "{who} recover from {subject}.", count, **parts)
        case "cured":
            return tr_count("{who} is cured of {subject}.", "{who} are cured of {subject}.", count, **parts)
        case "treated":
            return tr_count("{who} is treated for {subject}.", "{who} are treated for {subject}.", count, **parts)
        case "drained":
            return tr_count("{who} grows weaker with {subject}.", "{who} grow weaker with {subject}.", count, **parts)
        case "healed":
            return tr_count("{who} has wounds tended.", "{who} have their wounds tended.", count, **parts)
    return tr_count("{who} takes a Critical Hit.", "{who} take Critical Hits.", count, **parts)


def _shared(alike: Iterable[Entry], names: Names) -> Iterator[str]:
    """One sentence for all those to whom the same thing happened."""
    people: dict[tuple[Kind, str], dict[int, None]] = {}
    for entry in alike:
        people.setdefault((entry.kind, entry.subject), {})[entry.who] = None
    for (kind, subject), ids in people.items():
        who = figures.listed(map(names.person, ids), 12)
        yield _shared_sentence(kind, len(ids), who=who, subject=stock.shown(subject))


class _Road:
    """The travel and nightly entries since the last entry that was told under its own date."""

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
            self._summaries[entry.group] = RoadSummary(entry.group, self._names, self._fair)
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
            self._summaries = {g: RoadSummary(g, self._names, self._fair, s) for g, s in self._summaries.items()}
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
