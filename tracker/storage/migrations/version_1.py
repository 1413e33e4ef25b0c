"""From format version 1 to 2. The parts that change are described here as they were, and the rest passes through."""

from fractions import Fraction
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, field

from tracker.language import tr
from tracker.model import limits, numbers
from tracker.model.base import LocatedError, fold
from tracker.model.limits import Days, Id, Label, Name
from tracker.model.numbers import store
from tracker.storage.migrations import journal_1
from tracker.storage.migrations.journal_1 import Plain

Going = Literal["standard", "hampered", "river"]
_OLD_PLACES = {
    "groups[0].journey": "journey",
    "groups[0].position": "location",
    "groups[0].": "",
    ".illnesses": ".infections",
    "weather_periods": "spells",
    "gazetteer.picture": "gazetteer.backdrop",
}
# How often the starting kinds of weather are rolled, by their id and name.
_CHANCES = {
    (1, "Clear"): [50, 68, 42, 35], (2, "Drizzle"): [25, 17, 24, 10], (3, "Heavy rain"): [15, 11, 18, 6],
    (4, "Fog"): [8, 4, 14, 16], (5, "Snow"): [2, 0, 2, 27], (6, "Blizzard"): [0, 0, 0, 6],
}  # fmt: skip


def old_place(place: str) -> str:
    """Where a part of version 2 was, so that an error names the place in the file as it is."""
    for new, old in _OLD_PLACES.items():
        place = place.replace(new, old)
    return place


class _Strict(Struct, forbid_unknown_fields=True, omit_defaults=True):
    pass


class _Leg(_Strict):
    name: Label
    miles: Fraction
    going: Going = "standard"
    reduce: Fraction = field(default_factory=Fraction)
    by: Id = 0
    start: Id = 0
    end: Id = 0
    skipped: Fraction = field(default_factory=Fraction)
    stop: bool = False


class _Journey(_Strict):
    legs: Annotated[list[_Leg], Meta(min_length=1, max_length=limits.LEGS)]
    done: Fraction = field(default_factory=Fraction)
    hours: Fraction = field(default_factory=lambda: Fraction(8))
    reduce: Fraction = field(default_factory=Fraction)
    rest_days: Days = 0


class _Today(_Strict):
    hours_gone: Fraction = field(default_factory=Fraction)
    hours: Fraction | None = None
    reduce: Fraction = field(default_factory=Fraction)
    arrived: bool = False


class _Position(_Strict):
    place: Id
    toward: Id = 0
    along: Fraction = field(default_factory=Fraction)
    left: Fraction = field(default_factory=Fraction)
    going: Going = "standard"


class _Place(_Strict):
    id: Id
    name: Name
    east: limits.Coordinate = 0.0
    north: limits.Coordinate = 0.0


class _Link(_Strict):
    a: Id
    b: Id
    kind: Literal["road", "trail", "river"]
    miles: Fraction
    hampered: bool = False


class _Gazetteer(_Strict):
    places: Annotated[list[_Place], Meta(max_length=limits.PLACES)] = []
    links: Annotated[list[_Link], Meta(max_length=limits.LINKS)] = []
    credit: str = ""
    backdrop: Plain | None = None


class File(_Strict):
    format: Literal["wfrp-tracker campaign"]
    version: Literal[1]
    name: Name
    seed: int
    day: limits.Day
    today: _Today = field(default_factory=_Today)
    settings: Plain = field(default_factory=dict)
    characters: Annotated[list[Plain], Meta(max_length=limits.CHARACTERS)] = field(default_factory=list)
    removed: list[Plain] = field(default_factory=list)
    secrets: list[Plain] = field(default_factory=list)
    journey: _Journey | None = None
    location: _Position | None = None
    rations: int | None = None
    events: list[Plain] = field(default_factory=list)
    spells: list[Plain] = field(default_factory=list)
    rolled: list[tuple[str, Id]] = field(default_factory=list)
    last_id: Id = 0
    rules: dict[str, list[Plain]] = field(default_factory=dict)
    gazetteer: _Gazetteer = field(default_factory=_Gazetteer)
    journal: list[journal_1.Entry] = field(default_factory=list)


class _Map:
    """Turns legs into version 2's, adding the places and ground that typed ones now need."""

    def __init__(self, file: File) -> None:
        self.places = {place.id: place for place in file.gazetteer.places}
        self.ids = {fold(place.name): place.id for place in file.gazetteer.places}
        self.added: list[Plain] = []
        self.last_id = file.last_id
        self._links = file.gazetteer.links

    def check(self, place: int, at: str) -> None:
        if place not in self.places:
            raise LocatedError(tr("There is no place with the id {id}.", id=place), at)

    def _typed(self) -> Plain:
        self.last_id += 1
        return {"typed": self.last_id}

    def routed(self, start: int, end: int, going: Going, miles: Fraction, skipped: Fraction) -> Plain:
        """Version 1 did not record a leg's link, but its going and length tell."""
        links = [k for k in self._links if {k.a, k.b} == {start, end} and (k.kind == "river") == (going == "river")]
        link = min(links, key=lambda k: abs(k.miles - miles - skipped), default=None)
        ground = {"a": min(start, end), "b": max(start, end), "kind": link.kind} if link else self._typed()
        gone = skipped / (miles + skipped) if skipped else numbers.ZERO
        first, last = (1 - gone, "0") if link and start > end else (gone, "1")
        return {"start": start, "end": end, "ground": ground, "first": store(first), "last": last}

    def typed(self, name: str, start: int, miles: Fraction) -> Plain:
        if fold(name) and fold(name) not in self.ids and len(self.places) < limits.PLACES:
            near, new = self.places.get(start), max(self.places, default=0) + 1
            east = (
                near.east + min(float(miles), 500)
                if near
                else max((p.east + 40 for p in self.places.values()), default=0)
            )
            self.places[new] = _Place(new, name.strip(), min(east, limits.MILES), near.north if near else 0.0)
            self.ids[fold(name)] = new
            self.added.append(msgspec.to_builtins(self.places[new]) | {"secret": True})
        return {"start": start, "end": self.ids.get(fold(name), 0), "ground": self._typed()}

    def legs(self, old: list[_Leg], place: int) -> list[Plain]:
        new: list[Plain] = []
        for index, leg in enumerate(old):
            following = old[index + 1] if index + 1 < len(old) else None
            numbers.within(leg.miles, tr("The miles of leg {number}", number=index + 1), 0, limits.MILES, above=True)
            name = leg.name
            if leg.start or leg.end:
                self.check(leg.start, f"journey.legs[{index}].start")
                self.check(leg.end, f"journey.legs[{index}].end")
                where = self.routed(leg.start, leg.end, leg.going, leg.miles, leg.skipped)
                name = "" if name == f"To {self.places[leg.end].name}"[: limits.NAME] else name
            elif following and following.skipped:
                # The part of a routed leg that was behind the party when it changed its means.
                where = self.typed("", place, leg.miles)
            else:
                where = self.typed(name, place, leg.miles)
                name = "" if where["end"] else name
            kept = {"miles": store(leg.miles), "going": leg.going, "reduce": store(leg.reduce), "by": leg.by}
            new.append({"name": name, **kept, "stop": leg.stop and bool(following), **where})
            place = where["end"]
        return new

    def position(self, old: _Position | None) -> Plain | None:
        if not old:
            return None
        self.check(old.place, "location.place")
        if not old.toward:
            return {"place": old.place}
        self.check(old.toward, "location.toward")
        miles = old.along + old.left
        leg = {"name": "", "miles": store(miles), "going": old.going}
        return {
            "leg": leg | self.routed(old.place, old.toward, old.going, miles, numbers.ZERO),
            "gone": store(old.along),
        }


def _party(file: File, ground: _Map) -> Plain:
    old, today, location = file.journey, file.today, file.location
    miles = sum(entry.miles for entry in file.journal[-2000:] if entry.kind == "travel" and entry.day == file.day)
    hours = None if today.hours is None else store(today.hours)
    made = store(Fraction(min(miles, limits.MILES)).limit_denominator(10**4)) if today.hours_gone else "0"
    party: Plain = {"id": 1, "name": "The party", "position": ground.position(location), "rations": file.rations}
    party["today"] = {"hours": hours, "reduce": store(today.reduce), "stopped": today.arrived, "miles": made}
    if old:
        set_out = next((entry.day for entry in reversed(file.journal) if entry.kind == "set_out"), file.day)
        party["journey"] = {
            "legs": ground.legs(old.legs, location.place if location and not location.toward else 0),
            "done": store(old.done),
            "hours": store(old.hours),
            "reduce": store(old.reduce),
            "rest_days": old.rest_days,
            "began": min(set_out, file.day) if old.done else None,
        }
    return party


def _character(old: Plain, joined_today: set[int], at: str) -> Plain:
    new = {"illnesses" if key == "infections" else key: value for key, value in old.items()}
    with_party, who = new.pop("with_party", True), new.get("id")
    if not isinstance(with_party, bool):
        raise LocatedError(tr("Expected true or false."), f"{at}.with_party")
    return new | {"group": 1 if with_party else 2, "known": not (isinstance(who, int) and who in joined_today)}


def _with_chances(weather: Plain) -> Plain:
    chances = next((c for key, c in _CHANCES.items() if key == (weather.get("id"), weather.get("name"))), None)
    return weather | {"chances": chances} if chances else weather


def upgrade(file: File) -> dict[str, Any]:
    ground, gazetteer = _Map(file), file.gazetteer
    groups = [_party(file, ground)]
    joined = {entry.who for entry in file.journal if entry.kind == "joined" and entry.day == file.day}
    characters, removed = (
        [_character(old, joined, f"{part}[{index}]") for index, old in enumerate(getattr(file, part))]
        for part in ("characters", "removed")
    )
    if any(character["group"] == 2 for character in characters):
        groups.append({"id": 2, "name": "Left behind"})
    people = {
        c["id"]: c["name"] for c in characters + removed if type(c.get("id")) is int and type(c.get("name")) is str
    }
    plain = msgspec.to_builtins(gazetteer, enc_hook=store)
    return {
        **{key: getattr(file, key) for key in ("format", "name", "seed", "day", "settings", "secrets")},
        "version": 2,
        "hour": store(file.today.hours_gone),
        "characters": characters,
        "removed": [character | {"group": 1} for character in removed],
        "groups": groups,
        "events": [{"secret": False} | event for event in file.events],
        "weather_periods": file.spells,
        "last_id": ground.last_id,
        "rules": file.rules | {"weather": list(map(_with_chances, file.rules.get("weather", [])))},
        "gazetteer": {
            "places": plain.get("places", []) + ground.added,
            "links": plain.get("links", []),
            "credit": gazetteer.credit,
            "picture": gazetteer.backdrop,
        },
        "journal": journal_1.upgrade(file.journal, people, ground.ids),
    }
