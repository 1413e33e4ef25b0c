"""What makes a campaign sound. A loaded file passes these checks, and so does the result of every action."""

from collections.abc import Collection, Hashable, Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import compress, pairwise, starmap
from operator import attrgetter, is_not
from typing import Any

import msgspec
from msgspec.structs import astuple

from tracker.language import tr
from tracker.model import limits, numbers, plots
from tracker.model.base import Data, LocatedError, Named, UserError, fold
from tracker.model.campaign import Campaign, State
from tracker.model.definitions import Condition, Rules
from tracker.model.group import Group
from tracker.model.journal import Entry
from tracker.model.journey import Journey, Leg
from tracker.model.places import Gazetteer, Ground
from tracker.model.plain import check_shape, restore_extra

_MISSING = {
    "character": tr("There is no character with the id {id}."),
    "group": tr("There is no group with the id {id}."),
    "place": tr("There is no place with the id {id}."),
    "disease": tr("There is no disease with the id {id}."),
    "mount": tr("There is no mount with the id {id}."),
    "transport": tr("There is no transport with the id {id}."),
    "weather": tr("There is no weather with the id {id}."),
}
_REPEATED = {
    "id": tr("The id {value} is used twice."),
    "name": tr("The name {value} is used twice."),
    "link": tr("The link {value} is used twice."),
    "disease": tr("The disease {value} is used twice."),
}


def check_loaded(campaign: Campaign, entries: list[Entry]) -> None:
    """The checks that field types cannot make, on a campaign that the decoder accepted."""
    check_rules(campaign.rules)
    _check_gazetteer(campaign.gazetteer)
    _check_people(campaign)
    _check_groups(campaign)
    _check_events(campaign)
    _check_at_places(campaign)
    _check_weather(campaign)
    for field, known, what in (("who", campaign.everyone, "character"), ("group", campaign.every_group, "group")):
        ids = {0, *(item.id for item in known)}
        if not ids.issuperset(map(attrgetter(field), entries)):
            for index, entry in enumerate(entries):
                _refers(getattr(entry, field), ids, what, f"journal[{index}].{field}")


def check_change(before: Campaign, after: Campaign, entries: Iterable[Entry]) -> None:
    """Refuse an action's result unless it would load again. Looks only at the parts that changed."""
    changed = {name for name in State.__struct_fields__ if getattr(before, name) is not getattr(after, name)}
    if "rules" in changed:
        check_rules(after.rules)
    if "gazetteer" in changed:
        _check_gazetteer(after.gazetteer, before.gazetteer)
    if changed & {"characters", "persons", "removed", "last_seen", "secrets", "rules"}:
        _check_people(after)
    if changed & {"groups", "former_groups", "characters", "hour", "settings", "rules", "gazetteer"}:
        _check_groups(after)
    if changed & {"events", "rules", "gazetteer"}:
        _check_events(after)
    if changed & {"characters", "persons", "leads"}:
        _check_at_places(after)
    if changed & {"weather_periods", "rules"}:
        _check_weather(after)
    for name in changed:
        try:
            check_shape(_edited_part(getattr(before, name), getattr(after, name)), _decoder(name), name)
        except LocatedError:
            # The cut-down part has the wrong indexes, so the whole is checked to find the place of the fault.
            check_shape(getattr(after, name), _decoder(name), name)
            raise
    check_shape(list(entries), _decoder("journal"), "journal")


def _edited_part(before: object, after: object) -> object:
    """A part of a campaign, with each long list cut down to the items that were replaced, or else to its first.

    A list that has more or fewer items is left whole, as their number has a limit.
    """
    if isinstance(after, Gazetteer | Group | Journey) and isinstance(before, type(after)):
        return type(after)(*map(_edited_part, astuple(before), astuple(after)))  # type: ignore[arg-type]
    if isinstance(after, tuple) and isinstance(before, tuple) and len(before) == len(after):
        replaced = () if before is after else compress(zip(before, after, strict=True), map(is_not, before, after))
        if after and isinstance(after[0], Data):
            return tuple(starmap(_edited_part, replaced)) or after[:1]
    return after


def _decoder(name: str) -> msgspec.json.Decoder[Any]:
    kind = list[Entry] if name == "journal" else State.__annotations__[name]
    return msgspec.json.Decoder(kind, dec_hook=restore_extra)


def check_length(condition: Condition) -> None:
    if condition.days and condition.until:
        raise UserError(tr("{condition} cannot have both a number of days and another end.", condition=condition.label))
    if condition.days:
        what = tr("The length of {condition}", condition=condition.label)
        dice, sides, plus = numbers.parse_dice(condition.days, what)
        numbers.within(dice * sides + plus, what, 1, limits.DAYS)


def check_rules(rules: Rules, at: str = "rules.") -> None:
    for name in ("diseases", "conditions", "transports", "weather"):
        _distinct((item.id for item in getattr(rules, name)), "id", at + name)
        _named(getattr(rules, name), at + name)
    _named(rules.skills, f"{at}skills")
    for index, disease in enumerate(rules.diseases):
        for field, what in (("days", tr("The length of {disease}")), ("incubation", tr("The incubation of {disease}"))):
            try:
                numbers.parse_dice(getattr(disease, field), what.format(disease=disease.label))
            except UserError as error:
                raise LocatedError(str(error), f"{at}diseases[{index}].{field}") from None
    for index, condition in enumerate(rules.conditions):
        try:
            check_length(condition)
        except UserError as error:
            raise LocatedError(str(error), f"{at}conditions[{index}].days") from None
    for index, row in enumerate(rules.mutations):
        if row.low > row.high:
            raise LocatedError(
                tr(
                    "The rolls for {mutation} run from {low} down to {high}.",
                    mutation=row.name,
                    low=row.low,
                    high=row.high,
                ),
                f"{at}mutations[{index}]",
            )
    for first, second in pairwise(sorted(rules.mutations, key=lambda row: row.low)):
        if second.low <= first.high:
            raise LocatedError(
                tr("{first} and {second} overlap on {roll}.", first=first.name, second=second.name, roll=second.low),
                f"{at}mutations",
            )
    diseases = {0, *(disease.id for disease in rules.diseases)}
    for index, encounter in enumerate(rules.encounters):
        _refers(encounter.disease, diseases, "disease", f"{at}encounters[{index}].disease")
        if not fold(encounter.name):
            raise LocatedError(tr("A name is needed."), f"{at}encounters[{index}].name")
    for index, transport in enumerate(rules.transports):
        place = f"{at}transports[{index}].speed"
        _within(
            transport.speed, tr("The speed of {transport}", transport=transport.label), limits.SPEED, place, above=True
        )
        if transport.ridden and transport.speed.denominator != 1:
            raise LocatedError(
                tr("The Movement of {transport} must be a whole number.", transport=transport.label), place
            )
    for index, weather in enumerate(rules.weather):
        _within(weather.percent_off, tr("The percentage off"), 100, f"{at}weather[{index}].reduce")


def _check_gazetteer(gazetteer: Gazetteer, sound: Gazetteer | None = None) -> None:
    """A link that `sound` has too is not checked again, unless a place has gone."""
    _distinct((place.id for place in gazetteer.places), "id", "gazetteer.places")
    _distinct(
        (f"{fold(p.name)} ({fold(p.region)})".removesuffix(" ()") for p in gazetteer.places), "name", "gazetteer.places"
    )
    for index, named in enumerate(gazetteer.places):
        if not fold(named.name):
            raise LocatedError(tr("A name is needed."), f"gazetteer.places[{index}].name")
    known = _place_ids(gazetteer)
    _check_standing(gazetteer, known)
    checked = set(map(id, sound.links)) if sound and _place_ids(sound) <= known else set()
    for index, link in enumerate(gazetteer.links):
        if id(link) in checked:
            continue
        place = f"gazetteer.links[{index}]"
        _refers(link.a, known, "place", f"{place}.a")
        _refers(link.b, known, "place", f"{place}.b")
        _within(link.miles, tr("Miles"), limits.MILES, f"{place}.miles", above=True)
        if link.a == link.b:
            raise LocatedError(tr("A link must join two different places."), place)
        if link.downstream not in (0, link.a, link.b):
            raise LocatedError(tr("Downstream must be one of the link’s two places."), f"{place}.downstream")
    if not sound or sound.links is not gazetteer.links:
        _check_digits((link.miles for link in gazetteer.links), "gazetteer.links")
        _distinct((link.key for link in gazetteer.links), "link", "gazetteer.links")


def _check_standing(gazetteer: Gazetteer, known: frozenset[int]) -> None:
    for index, place in enumerate(gazetteer.places):
        for number, point in enumerate(place.on) if place.on else ():
            at, ground = f"gazetteer.places[{index}].on[{number}]", point.ground
            if not ground or ground.typed or point.place or place.id in (ground.a, ground.b) or not 0 < point.share < 1:
                raise LocatedError(tr("A place must stand between the two ends of a link."), at)
            _check_ground(ground, known, f"{at}.ground")
            if number and point.afloat == place.on[0].afloat:
                raise LocatedError(tr("A place stands on at most one link on land and one on water."), at)


def _place_ids(gazetteer: Gazetteer) -> frozenset[int]:
    return frozenset(place.id for place in gazetteer.places)


@lru_cache(maxsize=2)
def _place_ids_or_none(gazetteer: Gazetteer) -> frozenset[int]:
    return _place_ids(gazetteer) | {0}


def _check_people(campaign: Campaign) -> None:
    _distinct((character.id for character in campaign.everyone), "id", "characters")
    _named(campaign.characters, "characters")
    diseases = {disease.id for disease in campaign.rules.diseases}
    mounts = {t.id for t in campaign.rules.transports if t.ridden}
    known = {character.id for character in campaign.everyone}
    for part in ("characters", "persons", "removed", "last_seen"):
        for index, character in enumerate(getattr(campaign, part)):
            place = f"{part}[{index}]"
            if character.travels == "riding" and not character.steed:
                _refers(character.mount, mounts, "mount", f"{place}.mount")
            if character.carer and character.carer.who:
                _refers(character.carer.who, known, "character", f"{place}.carer.who")
                if character.carer.who == character.id:
                    raise LocatedError(tr("Nobody can tend themselves."), f"{place}.carer.who")
            for number, illness in enumerate(character.illnesses):
                _refers(illness.disease, diseases, "disease", f"{place}.illnesses[{number}].disease")
            _distinct((i.disease for i in character.illnesses), "disease", f"{place}.illnesses")
            for number, modifier in enumerate(character.modifiers):
                if modifier.until and modifier.days_left != (1 if modifier.until == "morning" else None):
                    problem = tr("A modifier has 1 day left until morning, and no days until treated.")
                    raise LocatedError(problem, f"{place}.modifiers[{number}].days_left")
            held = [item.id for item in character.illnesses + character.modifiers]
            _distinct(held, "id", f"{place}.illnesses+modifiers")
            if max(held, default=0) > campaign.last_id:
                raise LocatedError(tr("The id {id} is above last_id.", id=max(held)), place)
    for index, secret in enumerate(campaign.secrets):
        _refers(secret.who, known, "character", f"secrets[{index}].who")
        if secret.id > campaign.last_id:
            raise LocatedError(tr("The id {id} is above last_id.", id=secret.id), f"secrets[{index}].id")


def _check_groups(campaign: Campaign) -> None:
    _within(campaign.hour, tr("Hours"), 24, "hour")
    _within(campaign.settings.current, tr("The current"), limits.SPEED, "settings.current")
    _distinct((group.id for group in campaign.every_group), "id", "groups")
    _named(campaign.groups, "groups")
    if campaign.groups[0].secret:
        raise LocatedError(tr("The first group cannot be secret."), "groups[0].secret")
    known = {group.id for group in campaign.groups}
    for index, character in enumerate(campaign.characters):
        _refers(character.group, known, "group", f"characters[{index}].group")
    for index, group in enumerate(campaign.groups):
        _check_group(group, campaign.rules, campaign.gazetteer, f"groups[{index}]")


@lru_cache(maxsize=limits.GROUPS)
def _check_group(group: Group, rules: Rules, gazetteer: Gazetteer, at: str) -> None:
    today, journey, position = group.today, group.journey, group.position
    places, transports = _place_ids_or_none(gazetteer), frozenset({0, *(each.id for each in rules.transports)})
    _within(today.hours or 0, tr("Hours"), 24, f"{at}.today.hours")
    _within(today.percent_off, tr("The percentage off"), 100, f"{at}.today.reduce")
    _within(today.miles, tr("Miles"), limits.MILES, f"{at}.today.miles")
    _refers(group.transport, transports, "transport", f"{at}.transport")
    if position and position.leg:
        _check_leg(position.leg, places, transports, f"{at}.position.leg")
        _checked_miles(position.trail, places, transports, f"{at}.position.trail")
        if position.gone > position.leg.miles:
            raise LocatedError(tr("More miles are gone than the leg has."), f"{at}.position.gone")
    elif position:
        _refers(position.place, _place_ids(gazetteer), "place", f"{at}.position.place")
    if not journey:
        return
    _within(journey.hours, tr("Hours"), 24, f"{at}.journey.hours", above=True)
    _within(journey.percent_off, tr("The percentage off"), 100, f"{at}.journey.reduce")
    miles = _checked_miles(journey.legs, places, transports, f"{at}.journey.legs")
    if not 0 <= journey.done <= miles:
        raise LocatedError(tr("More miles are done than the journey has."), f"{at}.journey.done")


@lru_cache(maxsize=limits.GROUPS)
def _checked_miles(legs: tuple[Leg, ...], places: frozenset[int], transports: frozenset[int], at: str) -> Fraction:
    """The miles of legs that are sound. They stay the same from day to day, so they are checked once."""
    _check_digits((number for leg in legs for number in (leg.miles, leg.percent_off, leg.first, leg.last)), at)
    for index, leg in enumerate(legs):
        _check_leg(leg, places, transports, f"{at}[{index}]")
    return sum((leg.miles for leg in legs), numbers.ZERO)


def _check_leg(leg: Leg, places: Collection[int], transports: Collection[int], at: str) -> None:
    _within(leg.miles, tr("Miles"), limits.MILES, f"{at}.miles", above=True)
    _within(leg.percent_off, tr("The percentage off"), 100, f"{at}.reduce")
    _refers(leg.by, transports, "transport", f"{at}.by")
    _refers(leg.start, places, "place", f"{at}.start")
    _refers(leg.end, places, "place", f"{at}.end")
    _refers(leg.first_place, places, "place", f"{at}.first_place")
    _refers(leg.last_place, places, "place", f"{at}.last_place")
    _check_ground(leg.ground, places, f"{at}.ground")
    if leg.first == leg.last or leg.first > 1 or leg.last > 1:
        raise LocatedError(tr("A leg runs between two different shares from 0 to 1."), f"{at}.last")


def _check_ground(ground: Ground, places: Collection[int], at: str) -> None:
    _refers(ground.a, places, "place", f"{at}.a")
    _refers(ground.b, places, "place", f"{at}.b")
    if not (ground.a == ground.b == 0 if ground.typed else 0 < ground.a < ground.b):
        raise LocatedError(tr("Ground is either a typed leg's number, or two places with the lower id first."), at)


def _check_events(campaign: Campaign) -> None:
    _distinct((event.id for event in campaign.events + campaign.former_events), "id", "events")
    places, diseases = _place_ids(campaign.gazetteer), {0, *(disease.id for disease in campaign.rules.diseases)}
    for index, event in enumerate(campaign.events):
        at, point = f"events[{index}]", event.point
        _refers(event.disease, diseases, "disease", f"{at}.disease")
        if point and point.ground:
            _check_ground(point.ground, _place_ids_or_none(campaign.gazetteer), f"{at}.point.ground")
            _within(point.share, tr("The share"), 1, f"{at}.point.share")
        elif point:
            _refers(point.place, places, "place", f"{at}.point.place")
        if len({each.day for each in event.occurrences}) < len(event.occurrences):
            raise LocatedError(tr("Two occurrences have the same day."), f"{at}.occurrences")
        if event.deadline and event.day is None:
            raise LocatedError(tr("A deadline needs a day."), at)
        if event.after and (event.day is not None or point or event.repeat != "once"):
            raise LocatedError(tr("An event that hangs on another has no day, point or repeat of its own."), at)
        if event.cut_off and not event.after:
            raise LocatedError(tr("Only an event that hangs on another can be cut off."), at)
    for problem, faulty in (
        (tr("The event hangs on one that is missing, or on a loop of events."), plots.unfounded(campaign.events)),
        (tr("Other events hang on this one, so it cannot repeat."), plots.on_a_repeat(campaign.events)),
    ):
        if faulty:
            raise LocatedError(problem, f"events[{campaign.events.index(faulty[0])}]")


def _check_at_places(campaign: Campaign) -> None:
    places = _place_ids_or_none(campaign.gazetteer) if campaign.persons or campaign.leads else frozenset()
    for index, character in enumerate(campaign.characters):
        if character.place is not None:
            raise LocatedError(tr("Someone in a group cannot be at a place too."), f"characters[{index}].place")
    for index, person in enumerate(campaign.persons):
        if person.place is None or person.group:
            raise LocatedError(tr("A person at a place needs a place, and the group 0."), f"persons[{index}]")
        _refers(person.place, places, "place", f"persons[{index}].place")
    _distinct((lead.id for lead in campaign.leads), "id", "leads")
    for index, lead in enumerate(campaign.leads):
        _refers(lead.place, places, "place", f"leads[{index}].place")


def _check_weather(campaign: Campaign) -> None:
    known = {weather.id for weather in campaign.rules.weather}
    last = -1
    for index, period in enumerate(campaign.weather_periods):
        _refers(period.weather, known, "weather", f"weather_periods[{index}].weather")
        if not last < period.first <= period.last:
            raise LocatedError(tr("Periods of weather must be in order and not overlap."), f"weather_periods[{index}]")
        last = period.last


def _within(number: Fraction | int, what: str, high: int, place: str, *, above: bool = False) -> None:
    try:
        numbers.within(number, what, 0, high, above=above)
    except UserError as error:
        raise LocatedError(str(error), place) from None


def _check_digits(exact: Iterable[Fraction], place: str) -> None:
    if sum(map(int.bit_length, {number.denominator for number in exact})) > limits.DENOMINATOR_BITS:
        raise LocatedError(tr("The numbers have too many digits."), place)


def _refers(wanted: int, known: Collection[int], what: str, place: str) -> None:
    if wanted not in known:
        raise LocatedError(_MISSING[what].format(id=wanted), place)


def _named(items: Iterable[Named], place: str) -> None:
    def names() -> Iterator[str]:
        for index, item in enumerate(items):
            if not fold(item.name):
                raise LocatedError(tr("A name is needed."), f"{place}[{index}].name")
            yield fold(item.name)

    _distinct(names(), "name", place)


def _distinct(keys: Iterable[Hashable], what: str, place: str) -> None:
    seen = set()
    for index, key in enumerate(keys):
        if key == 0:
            raise LocatedError(tr("Ids start at 1."), f"{place}[{index}]")
        if key in seen:
            raise LocatedError(_REPEATED[what].format(value=repr(key)), f"{place}[{index}]")
        seen.add(key)
