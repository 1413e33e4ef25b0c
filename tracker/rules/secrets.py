"""Secrets: keeping them, revealing them, and the one function that says what players may see."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec.structs import replace

from tracker.model import limits
from tracker.model.base import UserError, by_id, without_item
from tracker.model.campaign import Campaign, Secret
from tracker.model.character import Character
from tracker.model.definitions import Rules
from tracker.model.events import Event, WeatherPeriod
from tracker.model.group import Group
from tracker.model.journal import Chunk, Entry, Journal
from tracker.model.places import Gazetteer, Ground, shared
from tracker.rules import profile, weather
from tracker.rules.health import privacy
from tracker.rules.transaction import Transaction
from tracker.rules.travel import legs


class View(NamedTuple):
    """A campaign as someone may see it. Odds need `gm`, and the time left on an illness needs `timers`."""

    campaign: Campaign
    gm: bool = True

    @property
    def timers(self) -> bool:
        return self.gm or self.campaign.settings.players_see_days_left


class _Withheld(NamedTuple):
    """The ids of what the journal must not mention, and whether it may give an illness's days."""

    causes: frozenset[int]
    people: frozenset[int]
    groups: frozenset[int]
    timers: bool


@lru_cache(maxsize=4)
def _withheld(campaign: Campaign) -> _Withheld:
    # A group of none but hidden characters would give them away.
    unseen = {c.group for c in campaign.characters if c.hidden} - {c.group for c in campaign.characters if not c.hidden}
    unseen -= {group.id for group in campaign.groups if group.movement} | {campaign.groups[0].id}
    groups = frozenset(unseen.union(group.id for group in campaign.every_group if group.secret))
    seen = {character.id for character in campaign.last_seen}
    people = frozenset(c.id for c in campaign.everyone if c.hidden or (c.group in groups and c.id not in seen))
    causes = frozenset(secret.id for secret in campaign.secrets)
    return _Withheld(causes, people, groups, campaign.settings.players_see_days_left)


def for_players(campaign: Campaign) -> View:
    """The campaign as if its secrets did not exist, so whatever is derived from it cannot betray one."""
    withheld = _withheld(campaign)
    groups = tuple(_group(group, withheld) for group in campaign.groups if group.id not in withheld.groups)
    on_routes = frozenset(place for group in groups for place in legs.places_on(group))
    used = frozenset(leg.ground for group in groups for leg in legs.all_of(group))
    gazetteer = _gazetteer(campaign.gazetteer, on_routes, used)
    known = replace(
        campaign,
        characters=characters_for_players(campaign, withheld.timers),
        removed=_seen(campaign, campaign.removed, withheld.timers),
        groups=groups,
        former_groups=tuple(group for group in campaign.former_groups if not group.secret),
        secrets=(),
        last_seen=(),
        events=_events(campaign.events, gazetteer),
        weather_periods=_weather_so_far(campaign),
        weather_rolled_since=None,
        rules=_rules(campaign.rules),
        gazetteer=gazetteer,
        rolled=(),
        last_id=0,
        journal=Journal(tuple(chunks_for_players(campaign))),
    )
    return View(known, gm=False)


def chunks_for_players(campaign: Campaign) -> Iterator[Chunk]:
    withheld = _withheld(campaign)
    return (chunk.derive(_entries, withheld) for chunk in campaign.journal.chunks)


def view_for(campaign: Campaign, players: bool) -> View:
    return for_players(campaign) if players else View(campaign)


def characters_for_players(campaign: Campaign, timers: bool) -> tuple[Character, ...]:
    """A member of a secret group is left out, or is as they last saw them and in group 0, which means away."""
    return _seen(campaign, campaign.characters, timers)


def _seen(campaign: Campaign, characters: tuple[Character, ...], timers: bool) -> tuple[Character, ...]:
    causes, _, secret, _ = _withheld(campaign)
    away = {character.id: replace(character, group=0) for character in campaign.last_seen}
    shown = (away.get(c.id) if c.group in secret else c for c in characters if not c.hidden)
    return tuple(_character(privacy.for_players(campaign, c), causes, timers) for c in shown if c)


@lru_cache(maxsize=2048)
def _character(character: Character, hidden: frozenset[int], timers: bool) -> Character:
    illnesses = tuple(illness for illness in character.illnesses if illness.id not in hidden)
    if not timers:
        # A forecast change of pace would give away the days left, so these illnesses never start or end.
        illnesses = tuple(
            replace(each, days_left=limits.DAYS, incubation=limits.DAYS if each.incubation else 0) for each in illnesses
        )
    modifiers = tuple(replace(held, roll=None) for held in character.modifiers if held.id not in hidden)
    return replace(character, notes="", illnesses=illnesses, modifiers=modifiers)


def _group(group: Group, withheld: _Withheld) -> Group:
    journey = group.journey
    if not journey or not (journey.to_group or journey.carry):
        return group
    carry = tuple(who for who in journey.carry if who not in withheld.people)
    to_group = 0 if journey.to_group in withheld.groups else journey.to_group
    return replace(group, journey=replace(journey, carry=carry, to_group=to_group))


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
    for event in (each for each in events if not each.secret):
        at = event.point
        if at and not known.issuperset((at.ground.a, at.ground.b) if at.ground else (at.place,)):
            at = None
        if at or event.day is not None:
            told.append(replace(event, point=at, notes="", disease=0, difficulty=0))
    return tuple(told)


@lru_cache(maxsize=2)
def _rules(rules: Rules) -> Rules:
    """The mutation table would give away a d100, and what the next may bring."""
    return replace(rules, diseases=tuple(replace(disease, notes="") for disease in rules.diseases), mutations=())


@lru_cache(maxsize=2)
def _gazetteer(gazetteer: Gazetteer, shown: frozenset[int], used: frozenset[Ground]) -> Gazetteer:
    """`shown` are the places, and `used` the ground, of the open groups' routes."""
    places = tuple(
        replace(place, notes="", secret=False) if place.notes or place.secret else place
        for place in gazetteer.places
        if not place.secret or place.id in shown
    )
    ids = {place.id for place in places}
    links = tuple(k for k in gazetteer.links if k.a in ids and k.b in ids and (not k.estimate or k.ground in used))
    picture = gazetteer.picture if gazetteer.picture and gazetteer.picture.shared else None
    known = replace(gazetteer, places=places, links=links, picture=picture)
    # The same object keeps the routes and map tiles that were worked out for it.
    return gazetteer if known == gazetteer else shared(known)


def _entries(entries: tuple[Entry, ...], withheld: _Withheld) -> Chunk:
    told, (causes, people, groups, timers) = [], withheld
    for entry in entries:
        if entry.private or entry.cause in causes or entry.kind == "die":
            continue
        if (groups or people) and (entry.who in people or entry.group in groups or entry.other_group in groups):
            continue
        if people and people.intersection(entry.people):
            entry = replace(entry, people=tuple(who for who in entry.people if who not in people))
            if not entry.people:
                continue
        if entry.roll is not None:
            # A target holds every penalty, and a die beside its result brackets the target.
            entry = replace(entry, roll=None, target=None)
        elif entry.kind in ("death", "fate"):
            entry = replace(entry, subject="")
        elif entry.kind == "infected" and not timers:
            entry = replace(entry, amount=0)
        told.append(entry)
    return Chunk(tuple(told))


def why_withheld(campaign: Campaign, entry: Entry) -> Literal["private", "secret"] | None:
    """Why the players are not told of an entry: it is the GM's alone, or it waits on a secret."""
    if entry.private:
        return "private"
    return None if entry.kind == "die" or _entries((entry,), _withheld(campaign)).entries else "secret"


def reveal(tx: Transaction, secret_id: int) -> None:
    """Tell the players of an illness, with all it left behind, or of one mutation or scar alone."""
    secrets = tx.campaign.secrets
    secret = by_id(secrets, secret_id)
    tx.set(secrets=tuple(other for other in secrets if secret_id not in (other.id, other.illness)))
    # A mutation still to be looked up goes by its d100, which players never see.
    nameless = any(held.id == secret.id and not held.name for held in _bearer(tx.campaign, secret).modifiers)
    tx.log("revealed", secret.who, "" if nameless else secret_name(tx.campaign, secret), cause=secret.id)


def conceal(tx: Transaction, who: int, cause: int) -> None:
    """Make a secret of an illness or modifier that was given openly."""
    character = tx.character(who)
    if not any(held.id == cause for held in character.illnesses + character.modifiers):
        raise UserError(f"{character.name} no longer has that.")
    if not tx.campaign.is_secret(cause):
        secret = Secret(cause, who, "")
        tx.set(secrets=(*tx.campaign.secrets, replace(secret, name=secret_name(tx.campaign, secret))))


def _bearer(campaign: Campaign, secret: Secret) -> Character:
    return by_id(campaign.everyone, secret.who)


def secret_name(campaign: Campaign, secret: Secret) -> str:
    """Its name now if the character still has it, else the name it had."""
    character = _bearer(campaign, secret)
    names = {item.id: profile.modifier_name(item) for item in character.modifiers}
    names |= {item.id: by_id(campaign.rules.diseases, item.disease).name for item in character.illnesses}
    return names.get(secret.id, secret.name)


def discard_secret(tx: Transaction, secret_id: int, first_entry: int) -> None:
    """Drop a secret that came to nothing, keeping its entries for the GM alone."""
    tx.set(secrets=without_item(tx.campaign.secrets, secret_id))
    tx.entries[first_entry:] = [replace(entry, private=True) for entry in tx.entries[first_entry:]]
