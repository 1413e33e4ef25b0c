"""Secrets: keeping them, revealing them, and the one function that says what players may see."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from tracker.model import limits
from tracker.model.base import UserError, by_id, without_item
from tracker.model.campaign import Campaign, Secret
from tracker.model.character import Character
from tracker.model.journal import Chunk, Entry, Journal
from tracker.model.places import Gazetteer
from tracker.rules import profile
from tracker.rules.transaction import Transaction


class View(NamedTuple):
    """A campaign as someone may see it. Odds need `gm`, and the time left on an illness needs `timers`."""

    campaign: Campaign
    gm: bool = True

    @property
    def timers(self) -> bool:
        return self.gm or self.campaign.settings.players_see_days_left


def for_players(campaign: Campaign) -> View:
    """The campaign as if its secrets did not exist, so whatever is derived from it cannot betray one."""
    hidden = frozenset(secret.id for secret in campaign.secrets)
    timers = campaign.settings.players_see_days_left
    today = campaign.day
    journal = Journal(tuple(chunk.derive(_told, hidden, timers) for chunk in campaign.journal.chunks))
    known = replace(
        campaign,
        characters=tuple(_seen(character, hidden, timers) for character in campaign.characters),
        removed=tuple(_seen(character, hidden, timers) for character in campaign.removed),
        secrets=(),
        events=tuple(event for event in campaign.events if not event.secret),
        weather_periods=tuple(
            replace(s, last=min(s.last, today)) for s in campaign.weather_periods if s.first <= today
        ),
        gazetteer=_gazetteer_for_players(campaign.gazetteer),
        rolled=(),
        last_id=0,
        journal=journal,
    )
    return View(known, gm=False)


def view_for(campaign: Campaign, players: bool) -> View:
    return for_players(campaign) if players else View(campaign)


@lru_cache(maxsize=2048)
def _seen(character: Character, hidden: frozenset[int], timers: bool) -> Character:
    cases = tuple(case for case in character.illnesses if case.id not in hidden)
    if not timers:
        # The day on which the pace picks up would tell the time left, so for the players no illness turns.
        cases = tuple(replace(c, days_left=limits.DAYS, incubation=limits.DAYS if c.incubation else 0) for c in cases)
    modifiers = tuple(replace(held, roll=None) for held in character.modifiers if held.id not in hidden)
    return replace(character, notes="", illnesses=cases, modifiers=modifiers)


@lru_cache(maxsize=2)
def _gazetteer_for_players(gazetteer: Gazetteer) -> Gazetteer:
    return replace(gazetteer, picture=None) if gazetteer.picture and not gazetteer.picture.shared else gazetteer


def _told(entries: tuple[Entry, ...], hidden: frozenset[int], timers: bool) -> Chunk:
    told = []
    for entry in entries:
        if entry.private or entry.cause in hidden or entry.kind == "die":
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
