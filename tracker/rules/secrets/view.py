"""The players' view: the campaign without its secrets."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from tracker.model import limits
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.definitions import Rules
from tracker.model.events import Event, Lead, WeatherPeriod
from tracker.model.group import Group
from tracker.model.journal import Journal
from tracker.model.places import Gazetteer, Ground, Place, interned
from tracker.rules import weather
from tracker.rules.health import secret_care
from tracker.rules.map import wayside
from tracker.rules.map.places import by_id
from tracker.rules.secrets.fields import without_secret_fields
from tracker.rules.secrets.journal import Withheld, chunks_for_players, withheld_in
from tracker.rules.secrets.plot_dates import with_dates
from tracker.rules.travel import legs, trails


class View(NamedTuple):
    """A campaign as someone may see it. Odds need `gm`, and the time left on an illness needs `timers`."""

    campaign: Campaign
    gm: bool = True

    @property
    def timers(self) -> bool:
        return self.gm or self.campaign.settings.players_see_days_left


def for_players(campaign: Campaign) -> View:
    """The campaign as if its secrets did not exist, so whatever is derived from it cannot betray one."""
    withheld = withheld_in(campaign)
    told = (_group(_without_secret_trail(campaign, group), withheld) for group in campaign.open_groups)
    groups = _without_hidden_stops(campaign, tuple(told))
    on_routes = frozenset(place for group in groups for place in legs.places_on(group))
    on_routes |= _told_of(campaign.events, campaign.gazetteer)
    used = frozenset(leg.ground for group in groups for leg in legs.all_of(group))
    gazetteer = _gazetteer(campaign.gazetteer, on_routes, used)
    known = replace(
        without_secret_fields(campaign),
        characters=characters_for_players(campaign, withheld.timers),
        persons=_persons(campaign, campaign.persons, gazetteer),
        removed=_seen(campaign, campaign.removed, withheld.timers) + _persons(campaign, campaign.removed, gazetteer),
        groups=groups,
        former_groups=tuple(_group(group, withheld) for group in campaign.former_groups if not group.secret),
        events=_events(campaign.events, gazetteer),
        former_events=tuple(_event(event) for event in campaign.former_events if not event.private),
        leads=_leads(campaign.leads, gazetteer),
        weather_periods=_weather_so_far(campaign),
        rules=_rules(campaign.rules),
        gazetteer=gazetteer,
        journal=Journal(tuple(chunks_for_players(campaign))),
    )
    return View(with_dates(campaign, known), gm=False)


def view_for(campaign: Campaign, players: bool) -> View:
    return for_players(campaign) if players else View(campaign)


def characters_for_players(campaign: Campaign, timers: bool) -> tuple[Character, ...]:
    """A member of a secret group is left out, or is as they last saw them and in group 0, which means away."""
    return _seen(campaign, campaign.cast, timers)


def _seen(campaign: Campaign, characters: tuple[Character, ...], timers: bool) -> tuple[Character, ...]:
    causes, _, secret, _ = withheld_in(campaign)
    away = {character.id: replace(character, group=0) for character in campaign.last_seen}
    shown = (away.get(c.id) if c.group in secret or c.place is not None else c for c in characters if not c.secret)
    return tuple(_character(secret_care.for_players(campaign, c), causes, timers) for c in shown if c)


def _known_place(gazetteer: Gazetteer, place: int) -> int:
    return place if place in by_id(gazetteer) else 0


def _persons(campaign: Campaign, everyone: tuple[Character, ...], gazetteer: Gazetteer) -> tuple[Character, ...]:
    """The shared people at places among these, each with only a name and a place."""
    away = {character.id for character in campaign.last_seen}
    return tuple(
        Character(c.id, c.name, player=False, group=0, place=_known_place(gazetteer, c.place), has_sheet=False)
        for c in everyone
        if c.place is not None and not c.secret and c.id not in away
    )


def _leads(leads: tuple[Lead, ...], gazetteer: Gazetteer) -> tuple[Lead, ...]:
    return tuple(replace(lead, place=_known_place(gazetteer, lead.place)) for lead in leads if not lead.private)


def _event(event: Event) -> Event:
    changed = tuple(without_secret_fields(each) for each in event.occurrences if each.change)
    return replace(without_secret_fields(event), occurrences=changed)


def _character(character: Character, secret_causes: frozenset[int], timers: bool) -> Character:
    illnesses = tuple(
        without_secret_fields(illness) for illness in character.illnesses if illness.id not in secret_causes
    )
    if not timers:
        # A forecast change of pace would give away the days left, so these illnesses never start or end.
        illnesses = tuple(
            replace(each, days_left=limits.DAYS, incubation=limits.DAYS if each.incubation else 0) for each in illnesses
        )
    modifiers = tuple(without_secret_fields(held) for held in character.modifiers if held.id not in secret_causes)
    return replace(without_secret_fields(character), illnesses=illnesses, modifiers=modifiers)


def _without_secret_trail(campaign: Campaign, group: Group) -> Group:
    """Of a journey after a secret group, players know only the miles behind, which are in the journal."""
    return replace(group, position=legs.position(group), journey=None) if trails.is_secret(campaign, group) else group


def _group(group: Group, withheld: Withheld) -> Group:
    if any(without_secret_fields(leg) is not leg for leg in legs.all_of(group)):
        (group,) = legs.rewritten([group], without_secret_fields)
    group = without_secret_fields(group)
    journey = group.journey
    if not journey or not (journey.to_group or journey.carry or journey.rides):
        return group
    carry = tuple(who for who in journey.carry if who not in withheld.people)
    to_group = 0 if journey.to_group in withheld.groups else journey.to_group
    rides = tuple(pair for pair in journey.rides if withheld.people.isdisjoint(pair))
    return replace(group, journey=replace(journey, carry=carry, to_group=to_group, rides=rides))


def _without_hidden_stops(campaign: Campaign, groups: tuple[Group, ...]) -> tuple[Group, ...]:
    """Until the group is there, a stop at a private place on a link is only a spot on the way."""
    stops = {place for group in groups for leg in legs.all_of(group) for place in (leg.first_place, leg.last_place)}
    hidden = {place for place in stops if place and wayside.is_hidden(campaign.gazetteer, place)}
    if not hidden:
        return groups
    hidden -= {where.place for where in map(legs.position, groups) if where}
    hidden -= {end for group in groups for leg in legs.all_of(group) for end in (leg.start, leg.end)}
    return legs.rewritten(groups, lambda leg: legs.without_places(leg, hidden))


@lru_cache(maxsize=2)
def _told_of(events: tuple[Event, ...], gazetteer: Gazetteer) -> frozenset[int]:
    """The wayside places at which events are shared. Such a place is no secret."""
    named = {event.point.place for event in events if event.point and not event.private}
    standing = (place.id for place in gazetteer.places if place.on and place.id in named)
    return frozenset(place for place in standing if wayside.as_shipped(gazetteer, place))


def _weather_so_far(campaign: Campaign) -> tuple[WeatherPeriod, ...]:
    today, sky = campaign.day, weather.sky(campaign)
    periods = [replace(each, last=min(each.last, today)) for each in campaign.weather_periods if each.first <= today]
    if not sky.is_set(today) and (rolled := sky.on(today)):
        periods.append(WeatherPeriod(today, today, rolled.id))
    return tuple(periods)


@lru_cache(maxsize=2)
def _events(events: tuple[Event, ...], gazetteer: Gazetteer) -> tuple[Event, ...]:
    """An event at a place that is not in the players' gazetteer is left out, and a deadline loses that place."""
    known, told = {0, *(place.id for place in gazetteer.places)}, []
    for event in (each for each in events if not each.private):
        at = event.point
        if at and not known.issuperset((at.ground.a, at.ground.b) if at.ground else (at.place,)):
            at = None
        if at or event.after or event.day is not None:
            told.append(replace(_event(event), point=at))
    return tuple(told)


def _rules(rules: Rules) -> Rules:
    return replace(without_secret_fields(rules), diseases=tuple(map(without_secret_fields, rules.diseases)))


def _moved(gazetteer: Gazetteer, place: Place) -> Place | None:
    """Players know a private wayside place as it ships, so their gazetteer needs it only if the GM has moved it."""
    shipped = wayside.as_shipped(gazetteer, place.id) if place.on else None
    return replace(shipped, on=place.on) if shipped and not set(place.on) <= set(shipped.on) else None


def _on_known_links(place: Place, known: set[int]) -> Place:
    return replace(place, on=tuple(at for at in place.on if at.ground and {at.ground.a, at.ground.b} <= known))


@lru_cache(maxsize=2)
def _gazetteer(gazetteer: Gazetteer, shown: frozenset[int], used: frozenset[Ground]) -> Gazetteer:
    """`shown` are the places, and `used` the ground, of the open groups' routes."""
    told = (each if not each.private or each.id in shown else _moved(gazetteer, each) for each in gazetteer.places)
    seen = [without_secret_fields(place) for place in told if place]
    ids = {place.id for place in seen}
    places = tuple(_on_known_links(place, ids) if place.on else place for place in seen)
    links = tuple(k for k in gazetteer.links if k.a in ids and k.b in ids and (not k.estimate or k.ground in used))
    picture = gazetteer.picture if gazetteer.picture and gazetteer.picture.shared else None
    known = replace(gazetteer, places=places, links=links, picture=picture)
    # The same object keeps the routes and map tiles that were worked out for it.
    return gazetteer if known == gazetteer else interned(known)
