"""What makes a campaign sound. A loaded file passes these checks, and so does the result of every action."""

from collections.abc import Collection, Hashable, Iterable, Iterator
from fractions import Fraction
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

import msgspec

from tracker.model import limits, numbers
from tracker.model.base import UserError, fold
from tracker.model.campaign import Campaign, State
from tracker.model.definitions import Rules
from tracker.model.journal import Entry
from tracker.model.places import Gazetteer
from tracker.model.plain import check_shape, located, restore_extra


def check_loaded(campaign: Campaign, entries: list[Entry]) -> None:
    """The checks that field types cannot make, on a campaign that the decoder accepted."""
    check_rules(campaign.rules)
    _check_gazetteer(campaign.gazetteer)
    _check_people(campaign)
    _check_travel(campaign)
    _check_weather(campaign)
    known = {0, *(character.id for character in campaign.everyone)}
    if not {entry.who for entry in entries} <= known:
        for index, entry in enumerate(entries):
            _refers(entry.who, known, "character", f"journal[{index}].who")


def check_change(before: Campaign, after: Campaign, entries: Iterable[Entry]) -> None:
    """Refuse an action's result unless it would load again. Looks only at the parts that changed."""
    changed = {name for name in State.__struct_fields__ if getattr(before, name) is not getattr(after, name)}
    if "rules" in changed:
        check_rules(after.rules)
    if "gazetteer" in changed:
        _check_gazetteer(after.gazetteer)
    if changed & {"characters", "removed", "secrets", "rules"}:
        _check_people(after)
    if changed & {"journey", "today", "location", "rules", "gazetteer"}:
        _check_travel(after)
    if changed & {"weather_periods", "rules"}:
        _check_weather(after)
    for name in changed:
        check_shape(getattr(after, name), _decoder(name), name)
    check_shape(list(entries), _decoder("journal"), "journal")


@cache
def _decoder(name: str) -> msgspec.json.Decoder[Any]:
    kind = list[Entry] if name == "journal" else State.__annotations__[name]
    return msgspec.json.Decoder(kind, dec_hook=restore_extra)


def check_rules(rules: Rules, at: str = "rules.") -> None:
    for name in ("diseases", "transports", "weather"):
        _distinct((item.id for item in getattr(rules, name)), "id", at + name)
        _named(getattr(rules, name), at + name)
    _named(rules.skills, f"{at}skills")
    for index, disease in enumerate(rules.diseases):
        for field, what in (("days", "length"), ("incubation", "incubation")):
            try:
                numbers.parse_dice(getattr(disease, field), f"The {what} of {disease.name}")
            except UserError as error:
                raise located(str(error), f"{at}diseases[{index}].{field}") from None
    for index, row in enumerate(rules.mutations):
        if row.low > row.high:
            raise located(f"{row.name} runs from {row.low} down to {row.high}", f"{at}mutations[{index}]")
    for first, second in pairwise(sorted(rules.mutations, key=lambda row: row.low)):
        if second.low <= first.high:
            raise located(f"{first.name} and {second.name} overlap on {second.low}", f"{at}mutations")
    for index, transport in enumerate(rules.transports):
        place = f"{at}transports[{index}].speed"
        _within(transport.speed, f"The speed of {transport.name}", limits.SPEED, place, above=True)
        if transport.ridden and transport.speed.denominator != 1:
            raise located(f"The Movement of {transport.name} must be a whole number", place)
    for index, weather in enumerate(rules.weather):
        _within(weather.reduce, "The percentage off", 100, f"{at}weather[{index}].reduce")


def _check_gazetteer(gazetteer: Gazetteer) -> None:
    _distinct((place.id for place in gazetteer.places), "id", "gazetteer.places")
    _named(gazetteer.places, "gazetteer.places")
    known = _place_ids(gazetteer)
    for index, link in enumerate(gazetteer.links):
        place = f"gazetteer.links[{index}]"
        _refers(link.a, known, "place", f"{place}.a")
        _refers(link.b, known, "place", f"{place}.b")
        _within(link.miles, "Miles", limits.MILES, f"{place}.miles", above=True)
        if link.a == link.b:
            raise located("A link must join two different places", place)
    _short((link.miles for link in gazetteer.links), "gazetteer.links")
    _distinct((link.key for link in gazetteer.links), "link", "gazetteer.links")


@lru_cache(maxsize=2)
def _place_ids(gazetteer: Gazetteer) -> frozenset[int]:
    return frozenset(place.id for place in gazetteer.places)


def _check_people(campaign: Campaign) -> None:
    _distinct((character.id for character in campaign.everyone), "id", "characters")
    _named(campaign.characters, "characters")
    diseases = {disease.id for disease in campaign.rules.diseases}
    mounts = {t.id for t in campaign.rules.transports if t.ridden}
    for group in ("characters", "removed"):
        for index, character in enumerate(getattr(campaign, group)):
            place = f"{group}[{index}]"
            if character.travels == "riding":
                _refers(character.mount, mounts, "mount", f"{place}.mount")
            for number, illness in enumerate(character.illnesses):
                _refers(illness.disease, diseases, "disease", f"{place}.infections[{number}].disease")
            _distinct((i.disease for i in character.illnesses), "disease", f"{place}.infections")
            held = [item.id for item in character.illnesses + character.modifiers]
            _distinct(held, "id", f"{place}.infections and modifiers")
            if max(held, default=0) > campaign.last_id:
                raise located(f"The id {max(held)} is above last_id", place)
    known = {character.id for character in campaign.everyone}
    for index, secret in enumerate(campaign.secrets):
        _refers(secret.who, known, "character", f"secrets[{index}].who")
        if secret.id > campaign.last_id:
            raise located(f"The id {secret.id} is above last_id", f"secrets[{index}].id")


def _check_travel(campaign: Campaign) -> None:
    today, journey, location = campaign.today, campaign.journey, campaign.location
    places = _place_ids(campaign.gazetteer)
    _within(today.hours_gone, "Hours", 24, "today.hours_gone")
    _within(today.hours or 0, "Hours", 24, "today.hours")
    _within(today.reduce, "The percentage off", 100, "today.reduce")
    if location:
        _refers(location.place, places, "place", "location.place")
        if location.toward:
            _refers(location.toward, places, "place", "location.toward")
            _within(location.along, "Miles", 2 * limits.MILES, "location.along", above=True)
            _within(location.left, "Miles", limits.MILES, "location.left", above=True)
    if not journey:
        return
    _within(journey.hours, "Hours", 24, "journey.hours", above=True)
    _within(journey.reduce, "The percentage off", 100, "journey.reduce")
    transports = {0, *(transport.id for transport in campaign.rules.transports)}
    for index, leg in enumerate(journey.legs):
        place = f"journey.legs[{index}]"
        _within(leg.miles, "Miles", limits.MILES, f"{place}.miles", above=True)
        _within(leg.skipped, "Miles", limits.MILES, f"{place}.skipped")
        _within(leg.reduce, "The percentage off", 100, f"{place}.reduce")
        _refers(leg.by, transports, "transport", f"{place}.by")
        if leg.start or leg.end:
            _refers(leg.start, places, "place", f"{place}.start")
            _refers(leg.end, places, "place", f"{place}.end")
    _short((number for leg in journey.legs for number in (leg.miles, leg.reduce)), "journey.legs")
    if journey.done > sum(leg.miles for leg in journey.legs):
        raise located("More miles are done than the journey has", "journey.done")


def _check_weather(campaign: Campaign) -> None:
    known = {weather.id for weather in campaign.rules.weather}
    last = -1
    for index, period in enumerate(campaign.weather_periods):
        _refers(period.weather, known, "weather", f"spells[{index}].weather")
        if not last < period.first <= period.last:
            raise located("Spells of weather must be in order and not overlap", f"spells[{index}]")
        last = period.last


def _within(number: Fraction | int, what: str, high: int, place: str, *, above: bool = False) -> None:
    try:
        numbers.within(number, what, 0, high, above=above)
    except UserError as error:
        raise located(str(error), place) from None


def _short(exact: Iterable[Fraction], place: str) -> None:
    if sum(map(int.bit_length, {number.denominator for number in exact})) > limits.DENOMINATOR_BITS:
        raise located("The numbers have too many digits", place)


def _refers(wanted: int, known: Collection[int], what: str, place: str) -> None:
    if wanted not in known:
        raise located(f"There is no {what} with the id {wanted}", place)


def _named(items: Iterable[Any], place: str) -> None:
    def names() -> Iterator[str]:
        for index, item in enumerate(items):
            if not fold(item.name):
                raise located("A name is needed", f"{place}[{index}].name")
            yield fold(item.name)

    _distinct(names(), "name", place)


def _distinct(keys: Iterable[Hashable], what: str, place: str) -> None:
    seen = set()
    for index, key in enumerate(keys):
        if key == 0:
            raise located("Ids start at 1", f"{place}[{index}]")
        if key in seen:
            raise located(f"The {what} {key!r} is used twice", f"{place}[{index}]")
        seen.add(key)
