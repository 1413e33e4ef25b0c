"""Finding places by what the GM types, in the campaign and in the index."""

from collections import defaultdict
from functools import lru_cache
from heapq import nsmallest
from typing import NamedTuple, Protocol

from tracker.language import tr
from tracker.model import phrases
from tracker.model.base import Named, UserError, fold
from tracker.model.journey import Position
from tracker.model.places import Gazetteer, Place
from tracker.rules.map import place_index, wayside
from tracker.rules.map.place_index import Listed

_LIKENESS = 0.72
_OWN_FIRST = 0.08
_MOST_COMPARED = 100
# By the number of similar names.
_UNKNOWN = (
    tr("There is no place called “{name}”."),
    tr("There is no place called “{name}”. Did you mean {a}?"),
    tr("There is no place called “{name}”. Did you mean {a} or {b}?"),
    tr("There is no place called “{name}”. Did you mean {a} or {b} or {c}?"),
)


class UnknownPlace(UserError):
    """Neither the campaign nor the index has this name. `leg_editing.add_joined` makes a place of it."""

    def __init__(self, gazetteer: Gazetteer, text: str) -> None:
        self._gazetteer, self.name = gazetteer, " ".join(text.split())
        super().__init__(self.name)

    def __str__(self) -> str:
        """Worded only when asked for, as every half-typed name raises this and the search for similar ones is slow."""
        closest = [found.label for found in suggest(self._gazetteer, self.name, 3)]
        parts = dict(zip("abc", closest, strict=False))
        return _UNKNOWN[len(closest)].format(name=self.name[:60], **parts)


class Suggestion(NamedTuple):
    """`label` is what to type for it. `place` is 0 for one that only the index has."""

    label: str
    kind: str
    region: str
    place: int


class _Places(dict[int, Place]):
    def __init__(self, gazetteer: Gazetteer) -> None:
        super().__init__({place.id: place for place in gazetteer.places})
        self._gazetteer = gazetteer

    def __missing__(self, place: int) -> Place:
        if found := wayside.as_shipped(self._gazetteer, place):
            return found
        raise KeyError(place)


@lru_cache(maxsize=4)
def by_id(gazetteer: Gazetteer) -> dict[int, Place]:
    """The campaign's places. Square brackets also find a wayside place that has not joined, which a way may use."""
    return _Places(gazetteer)


def name_of(gazetteer: Gazetteer, place: int) -> str:
    """Empty for 0, which stands for no place."""
    return by_id(gazetteer)[place].name if place else ""


def name_at(gazetteer: Gazetteer, where: Position | None) -> str:
    """The name of the place at a position. Empty between places."""
    return name_of(gazetteer, where.place) if where else ""


class _InRegion(Named, Protocol):
    @property
    def region(self) -> str: ...


def with_region(place: _InRegion) -> str:
    return f"{place.name} ({phrases.shown(place.region)})" if place.region else place.name


def label(gazetteer: Gazetteer, place: int) -> str:
    """What to type for a place: its name, with the region if it has a namesake."""
    found = by_id(gazetteer)[place]
    namesakes = _by_name(gazetteer.places).get(fold(found.name), ())
    return found.name if all(other.id == place for other in namesakes) else with_region(found)


@lru_cache(maxsize=4)
def by_full_name(places: tuple[Place, ...]) -> dict[str, Place]:
    """Keyed by the folded name with its region, in the present language and in English."""
    english = {fold(f"{place.name} ({phrases.english(place.region)})"): place for place in places if place.region}
    return english | {fold(with_region(place)): place for place in places}


@lru_cache(maxsize=4)
def _by_name(places: tuple[Place, ...]) -> dict[str, list[Place]]:
    """The namesakes of each folded name."""
    found: dict[str, list[Place]] = {}
    for place in places:
        found.setdefault(fold(place.name), []).append(place)
    return found


@lru_cache(maxsize=4)
def _by_entry(places: tuple[Place, ...]) -> dict[Listed, Place]:
    """The campaign's copy of each place of the index, whatever it is called now."""
    return {listed: place for place in reversed(places) if (listed := place_index.entry_for(place))}


def has_name(gazetteer: Gazetteer, name: str) -> bool:
    return fold(name) in _by_name(gazetteer.places)


def look_up(gazetteer: Gazetteer, text: str) -> Place | Listed | None:
    """The campaign's place of exactly this name, or else the index's, which the campaign may have under a new name."""
    wanted = fold(text)
    namesakes = _by_name(gazetteer.places).get(wanted, [])
    if found := namesakes[0] if len(namesakes) == 1 else by_full_name(gazetteer.places).get(wanted):
        return found
    if namesakes:
        names = ", ".join(map(with_region, namesakes[:6]))
        raise UserError(tr("Several places have that name. Choose one: {names}.", names=names))
    listed = place_index.by_name().get(wanted)
    if not listed:
        listed = place_index.by_name().get(wanted.rpartition(" (")[0])
        listed = listed if listed and fold(with_region(listed)) == wanted else None
    return _by_entry(gazetteer.places).get(listed, listed) if listed else None


def find(gazetteer: Gazetteer, text: str) -> Place:
    """A place that the campaign has already."""
    if isinstance(found := look_up(gazetteer, text), Place):
        return found
    raise UnknownPlace(gazetteer, text)


@lru_cache(maxsize=2)
def _candidates(places: tuple[Place, ...]) -> list[tuple[str, Place | Listed]]:
    """Folded names, the campaign's first."""
    own, index = _by_name(places), place_index.by_name()
    taken = {fold(listed.name) for listed in _by_entry(places)}
    listed = (pair for pair in index.items() if pair[0] not in taken)
    return [*((name, place) for name, namesakes in own.items() for place in namesakes), *listed]


def suggest(gazetteer: Gazetteer, text: str, most: int = 12) -> list[Suggestion]:
    """The best matches for part of a name, forgiving letter case, accents and small misspellings."""
    wanted, candidates = fold(text[:200]), _candidates(gazetteer.places)
    if not wanted:
        return []
    as_a_word = f" {wanted}"

    def rank(candidate: tuple[str, Place | Listed]) -> tuple[bool, bool, bool, bool, str]:
        """The whole name, then the start of a word; the campaign's places before the index's."""
        name, found = candidate
        later = not name.startswith(wanted)
        return name != wanted, later and as_a_word not in name, isinstance(found, Listed), later, name

    best = [found for _, found in nsmallest(most, [each for each in candidates if wanted in each[0]], key=rank)]
    if len(best) < most and len(wanted) > 2:
        best += _misspelt(wanted, candidates, most - len(best))
    return [_suggestion(gazetteer, found, has_name(gazetteer, found.name)) for found in best]


def _misspelt(wanted: str, candidates: list[tuple[str, Place | Listed]], most: int) -> list[Place | Listed]:
    from difflib import SequenceMatcher

    letters, size, alike = set(wanted), len(wanted), defaultdict(list)
    for name, found in candidates:
        if (name[0] == wanted[0] or name[1:2] in wanted[:3]) and wanted not in name:
            alike[name[: size + 1]].append(found)
    # Comparing is slow, so it is kept for the beginnings that lack the fewest of the letters typed.
    lacking = ((len(letters.difference(start)), start) for start in alike)
    matcher, scored = SequenceMatcher(None, b=wanted), list[tuple[float, Place | Listed]]()
    for _, start in nsmallest(_MOST_COMPARED, (pair for pair in lacking if pair[0] < 2 + (size > 7))):
        matcher.set_seq1(start)
        if (likeness := matcher.ratio()) >= _LIKENESS:
            scored += ((likeness + _OWN_FIRST * isinstance(found, Place), found) for found in alike[start][:most])
    return [found for _, found in nsmallest(most, scored, key=lambda pair: (-pair[0], len(pair[1].name)))]


def _suggestion(gazetteer: Gazetteer, found: Place | Listed, name_in_use: bool) -> Suggestion:
    if isinstance(found, Listed):
        return Suggestion(with_region(found) if name_in_use else found.name, found.kind, found.region, 0)
    listed = place_index.entry_for(found)
    region = listed.region if listed else phrases.shown(found.region)
    return Suggestion(label(gazetteer, found.id), listed.kind if listed else "", region, found.id)
