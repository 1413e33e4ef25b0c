"""Finding places by what the GM types, in the campaign and in the index."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from tracker.model.base import UserError, fold
from tracker.model.journey import Position
from tracker.model.places import Gazetteer, Place
from tracker.rules.travel import place_index
from tracker.rules.travel.place_index import Listed

_LIKENESS = 0.72


class UnknownPlace(UserError):
    """Neither the campaign nor the index has this name. `gazetteer.add_joined` makes a place of it."""

    def __init__(self, name: str, message: str) -> None:
        super().__init__(message)
        self.name = name


class Suggestion(NamedTuple):
    """`label` is what to type for it. `place` is 0 for one that only the index has."""

    label: str
    kind: str
    region: str
    place: int


@lru_cache(maxsize=4)
def by_id(gazetteer: Gazetteer) -> dict[int, Place]:
    return {place.id: place for place in gazetteer.places}


def name_at(gazetteer: Gazetteer, where: Position | None) -> str:
    """The name of the place at a position. Empty between places."""
    return by_id(gazetteer)[where.place].name if where and where.place else ""


def with_region(place: Place | Listed) -> str:
    return f"{place.name} ({place.region})" if place.region else place.name


@lru_cache(maxsize=4)
def _labels(places: tuple[Place, ...]) -> dict[int, str]:
    namesakes = Counter(fold(place.name) for place in places)
    return {place.id: place.name if namesakes[fold(place.name)] == 1 else with_region(place) for place in places}


def label(gazetteer: Gazetteer, place: int) -> str:
    """What to type for a place: its name, with the region if it has a namesake."""
    return _labels(gazetteer.places)[place]


@lru_cache(maxsize=4)
def _typed(places: tuple[Place, ...]) -> dict[str, Place]:
    labels = _labels(places)
    return {fold(with_region(p)): p for p in places} | {fold(labels[place.id]): place for place in places}


def look_up(gazetteer: Gazetteer, text: str) -> Place | Listed | None:
    """The campaign's place of exactly this name, or else the index's."""
    wanted = fold(text)
    if found := _typed(gazetteer.places).get(wanted):
        return found
    if namesakes := [with_region(place) for place in gazetteer.places if fold(place.name) == wanted]:
        raise UserError(f"Several places have that name. Choose one: {', '.join(namesakes[:6])}.")
    listed = place_index.by_name().get(wanted)
    if not listed:
        listed = place_index.by_name().get(wanted.rpartition(" (")[0])
        listed = listed if listed and fold(with_region(listed)) == wanted else None
    known = (p for p in gazetteer.places if listed and place_index.entry_for(p) is listed)
    return next(known, listed)


def unknown(gazetteer: Gazetteer, text: str) -> UnknownPlace:
    name, closest = " ".join(text.split()), [found.label for found in suggest(gazetteer, text, 3)]
    if closest:
        return UnknownPlace(name, f"There is no place called “{name[:60]}”. Did you mean {' or '.join(closest)}?")
    return UnknownPlace(name, f"There is no place called “{name[:60]}”.")


def find(gazetteer: Gazetteer, text: str) -> Place:
    """A place that the campaign has already."""
    if isinstance(found := look_up(gazetteer, text), Place):
        return found
    raise unknown(gazetteer, text)


@lru_cache(maxsize=2)
def _candidates(places: tuple[Place, ...]) -> list[tuple[str, Place | Listed]]:
    """Folded names, the campaign's first."""
    taken = set(map(place_index.entry_for, places))
    listed = [(name, entry) for name, entry in place_index.by_name().items() if entry not in taken]
    return [*((fold(place.name), place) for place in places), *listed]


def suggest(gazetteer: Gazetteer, text: str, most: int = 12) -> list[Suggestion]:
    """The best matches for part of a name, forgiving letter case, accents and small misspellings."""
    wanted, candidates = fold(text[:200]), _candidates(gazetteer.places)
    if not wanted:
        return []
    ranked = [
        (
            (name != wanted, f" {wanted}" not in f" {name}", isinstance(found, Listed), name.find(wanted) > 0, name),
            found,
        )
        for name, found in candidates
        if wanted in name
    ]
    best = [found for _, found in sorted(ranked, key=lambda pair: pair[0])[:most]]
    if len(best) < most and len(wanted) > 2:
        best += _misspelt(wanted, candidates)[: most - len(best)]
    names = {fold(place.name) for place in gazetteer.places}
    return [_suggestion(gazetteer, found, fold(found.name) in names) for found in best]


def _misspelt(wanted: str, candidates: list[tuple[str, Place | Listed]]) -> list[Place | Listed]:
    from difflib import SequenceMatcher

    matcher, letters, size = SequenceMatcher(None, b=wanted), set(wanted), len(wanted)
    scored: list[tuple[float, int, int, Place | Listed]] = []
    for name, found in candidates:
        # Comparing is slow, so names that lack more than one of the letters typed are passed over.
        start = name[: size + 1]
        if (name[0] == wanted[0] or name[1:2] in wanted[:3]) and len(letters.difference(start)) < 2 + (size > 7):
            matcher.set_seq1(start)
            if wanted not in name and (likeness := matcher.ratio()) >= _LIKENESS:
                scored.append((-likeness - 0.08 * isinstance(found, Place), len(name), len(scored), found))
    return [found for *_, found in sorted(scored)]


def _suggestion(gazetteer: Gazetteer, found: Place | Listed, name_in_use: bool) -> Suggestion:
    if isinstance(found, Listed):
        return Suggestion(with_region(found) if name_in_use else found.name, found.kind, found.region, 0)
    listed = place_index.entry_for(found)
    region = listed.region if listed else found.region
    return Suggestion(label(gazetteer, found.id), listed.kind if listed else "", region, found.id)
