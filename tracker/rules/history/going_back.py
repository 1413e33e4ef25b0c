"""Going back to a morning, which takes back play and keeps what the GM has prepared."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, takewhile
from operator import attrgetter, is_
from typing import NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tracker.model import stock
from tracker.model.base import UserError, fold, free_name
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.events import Event
from tracker.model.group import MORNING, Group
from tracker.model.journal import Entry, Journal
from tracker.model.numbers import ZERO
from tracker.rules import house_rules
from tracker.rules.characters import profile
from tracker.rules.history import kept_notes, kept_secrets, needs
from tracker.rules.map import gazetteer
from tracker.rules.story import (
    announcements,
    date_correction,
    due_events,
    encounters,
    event_days,
    events,
    leads,
    notes,
    road_events,
)
from tracker.rules.transaction import Transaction
from tracker.rules.travel import legs

Part = TypeVar("Part", bound=Struct)

# Where each field comes from: as the day began, as it was just before the clock moved that day, or as it is now.
# A test fails until a new field is in one of these.
CAMPAIGN_AT_DAWN = ("day", "hour", "evening", "rolled", "date_corrections", "secrets", "journal")
CAMPAIGN_AS_PLANNED = ("characters", "persons", "removed", "groups", "former_groups", "last_seen")
CAMPAIGN_AS_NOW = (
    "name", "seed", "settings", "events", "former_events", "leads", "weather_periods", "weather_rolled_since",
    "last_id", "retired_ids", "encounter_days", "rules", "gazetteer",
)  # fmt: skip
CHARACTER_AT_DAWN = (
    "wounds_lost", "nights_unhealed", "wounds_treated", "heal_tests_owed", "insanity", "fate", "fortune",
    "known", "alive", "illnesses", "modifiers", "carer", "outbreaks", "experience",
)  # fmt: skip
CHARACTER_AS_PLANNED = ("id", "group", "secret", "travels", "mount", "steed", "flying", "place")
CHARACTER_AS_NOW = (
    "name", "race", "career", "sheet", "spends_fortune", "skills", "talents", "notes", "player", "animal", "has_sheet",
)  # fmt: skip

_PLANNING = {"joined", "removed", "split", "merged", "abandoned"}
_VISITS = {"set_out", "passed", "reached", "left", "arrival"}
# The parts of an entry that stay the same when a morning and its campaign are upgraded separately.
_WHAT_HAPPENED = attrgetter("day", "kind", "who", "people", "group", "other_group", "cause", "roll", "miles")


class Past(NamedTuple):
    """A day that can be gone back to: as it began, and as it was just before the clock moved.

    `later` loads each following day's campaign, the oldest first, to show how those added since first stood.
    """

    dawn: Campaign
    planned: Campaign
    later: Sequence[Callable[[], Campaign]] = ()


def _taking(part: Part, source: Part, fields: Sequence[str]) -> Part:
    return replace(part, **{name: getattr(source, name) for name in fields})


def _entries_since(earlier: Journal, later: Journal) -> list[Entry]:
    """The entries of play that `later` has from the point where the two journals differ.

    Notes are left out, as they can be deleted. Events do not count towards the difference, as one that is due can be
    withdrawn. Other entries are only ever added, unless a backup is restored.
    """
    shared = sum(takewhile(bool, map(is_, earlier.chunks, later.chunks)))
    old, new = (
        [entry for entry in Journal(journal.chunks[shared:]) if entry.kind not in notes.EDITABLE]
        for journal in (earlier, later)
    )
    before = (_WHAT_HAPPENED(entry) for entry in old if entry.kind != "event")
    start = 0
    for index, entry in enumerate(new):
        if entry.kind != "event":
            if _WHAT_HAPPENED(entry) != next(before, None):
                break
            start = index + 1
    announced = announcements.among(old)
    return [entry for entry in new[start:] if entry.kind != "event" or (entry.id, entry.day) not in announced]


def _journal(past: Past, now: Campaign) -> Journal:
    """The morning's journal, with the entries that explain where everyone stands, and the notes as they are now."""
    planning = (
        entry
        for entry in _entries_since(past.dawn.journal, past.planned.journal)
        if entry.kind in _PLANNING or (entry.kind == "correction" and entry.group)
    )
    latest = kept_notes.by_id(now.journal)
    return kept_notes.revised(past.dawn.journal, lambda note: latest.get(note.id)).extended(planning)


def _as_first_added(character: Character) -> Character:
    lasting = tuple(replace(m, today="due") for m in character.modifiers if m.kind == "modifier" and m.for_good)
    fresh = _taking(Character(character.id, character.name), character, ("fate", "insanity", "experience"))
    fresh = replace(_taking(character, fresh, CHARACTER_AT_DAWN), modifiers=lasting)
    return replace(fresh, fortune=profile.daily_fortune(fresh))


def _at_its_start(group: Group) -> Group:
    if not (group.journey and group.journey.began is not None):
        return replace(group, today=MORNING)
    journey = replace(group.journey, done=ZERO, began=None)
    return replace(group, today=MORNING, journey=journey, position=legs.position_after(journey, ZERO))


def _loaded(past: Past) -> Iterator[Campaign]:
    """A damaged record is passed over, and the next one serves instead."""
    for load in past.later:
        with suppress(UserError):
            yield load()


def _add_newcomers(tx: Transaction, source: Campaign, now: Campaign, seen_groups: set[int]) -> None:
    """Bring in the characters and rivals that first appear in this later campaign."""
    campaign, kept = tx.campaign, {character.id for character in now.cast}
    known = {character.id for character in campaign.everyone}
    added = [_as_first_added(c) for c in source.cast if c.id not in known and c.id in kept]
    # A group that holds someone from before was made by splitting, which is play.
    split_off = {character.group for character in source.characters if character.id in known}
    wanted = {character.group for character in added} - split_off
    rivals = [g for g in source.groups if g.id not in seen_groups and (g.id in wanted or g.movement)]
    seen_groups.update(group.id for group in source.groups)
    needs.return_rules(tx, source, added, rivals)
    if rivals:
        tx.set(groups=(*campaign.groups, *needs.on_todays_map(tx, source, list(map(_at_its_start, rivals)))))
    present, held = {group.id for group in tx.campaign.groups}, {m.id for c in added for m in c.modifiers}
    tx.set(secrets=(*campaign.secrets, *(secret for secret in source.secrets if secret.id in held)))
    for character in added:
        if character.place is not None:
            tx.put(character)
            continue
        if character.group not in present:
            secret = character.secret or source.group(character.group).secret
            character = replace(character, group=campaign.groups[0].id, secret=secret)
        tx.put(character)
        tx.log("joined", character.id)


def _restore_people(tx: Transaction, past: Past, now: Campaign) -> None:
    at_dawn, planned = {character.id: character for character in past.dawn.everyone}, past.planned

    def restored(character: Character) -> Character:
        if character.id not in at_dawn:
            return _as_first_added(character)
        return _taking(character, at_dawn[character.id], CHARACTER_AT_DAWN)

    tx.set(
        characters=tuple(map(restored, planned.characters)),
        persons=tuple(map(restored, planned.persons)),
        removed=tuple(map(restored, planned.removed)),
        groups=needs.on_todays_map(tx, planned, planned.groups),
    )
    for source in (past.dawn, planned):
        needs.return_rules(tx, source, tx.campaign.everyone + planned.last_seen, planned.groups)
    seen_groups = {group.id for group in planned.every_group}
    for source in chain(_loaded(past), [now]):
        _add_newcomers(tx, source, now, seen_groups)
        known = {character.id for character in tx.campaign.everyone}
        if all(c.id in known for c in now.cast) and all(g.id in seen_groups for g in now.every_group):
            break
    # Those who were added and removed again can still be brought back, from a group that is as secret as it was.
    gone = tuple(_as_first_added(character) for character in now.removed if character.id not in known)
    lacking = {character.group for character in gone} - {group.id for group in tx.campaign.every_group}
    former = (Group(g.id, g.name, secret=g.secret) for g in now.every_group if g.id in lacking)
    tx.set(removed=(*tx.campaign.removed, *gone), former_groups=(*tx.campaign.former_groups, *former))


def _keep_sheets(tx: Transaction, now: Campaign) -> None:
    """Sheets, groups' names and the wording of modifiers stay as they are now. A name that is taken gets a number."""
    campaign, latest = tx.campaign, {character.id: character for character in now.everyone}
    modifiers = {held.id: held for character in now.everyone for held in character.modifiers}
    names = {group.id: group.name for group in now.every_group}

    def edited(character: Character) -> Character:
        held = tuple(_taking(each, modifiers.get(each.id, each), ("name", "effects")) for each in character.modifiers)
        later = latest.get(character.id, character)
        if character.place is not None and later.place is not None:
            character = replace(character, place=later.place)
        return replace(_taking(character, later, CHARACTER_AS_NOW), modifiers=held)

    characters, groups = list[Character](), list[Group]()
    taken = set[str]()
    for character in map(edited, campaign.characters):
        name = free_name(characters, character.name) if fold(character.name) in taken else character.name
        taken.add(fold(name))
        characters.append(replace(character, name=name))
    for group in campaign.groups:
        groups.append(replace(group, name=stock.free_name(groups, names.get(group.id, group.name))))
    tx.set_cast((*characters, *map(edited, campaign.persons)))
    tx.set(removed=tuple(map(edited, campaign.removed)), groups=tuple(groups))
    for transport in tx.rules.transports:
        if not transport.ridden:
            house_rules.dismount(tx, transport.id)


def _as_far_as(old: Event | None, event: Event, today: int) -> Event:
    """The event as it is prepared now, reached, fired or met only if the old one was."""
    if event.after:
        fired = old and old.after == event.after and (old.done != today or event.done == today)
        return replace(event, done=old.done if old and fired else None)
    if not old or (old.point != event.point and old.done != event.done):
        return replace(event, done=None, reached=None)
    if event.day is not None:
        if old.done == event.done or events.same_time(old, event):
            return replace(event, done=old.done)
        # A deadline that was met by then may have been postponed since.
        return event if old.done == old.day and old.done is not None else replace(event, done=None)
    if old.day is not None or old.point != event.point:
        return replace(event, reached=None)
    called_off = old.done == today and (event.delay != old.delay or event.dropped)
    return replace(event, reached=old.reached, done=None if called_off else old.done)


def _take_back_notes(tx: Transaction, past: Past, now: Campaign) -> None:
    """Notes written since are kept, but leads ticked off since are open again."""
    shared = {lead.id for lead in past.planned.leads if not lead.private}
    for note in kept_notes.written_since(past.dawn.journal, now.journal, past.dawn.day):
        if note.why == "lead":
            lead = replace(leads.from_note(note), private=note.private or note.id not in shared)
            tx.set(leads=(*tx.campaign.leads, lead))
        else:
            tx.entries.append(note)


def _take_back_events(tx: Transaction, past: Past, now: Campaign) -> None:
    """Events that have happened since wait again. One that was shared only afterwards is private again.

    A line for the players is kept, but no longer told.
    """
    played = _entries_since(past.dawn.journal, now.journal)
    happened = {entry.id for entry in played if entry.kind == "event"}
    at_dawn = {event.id: event for event in past.dawn.events}
    shared = {event.id for event in past.planned.events if not event.private}

    due, days = announcements.still_due(past.dawn), defaultdict(list)
    for event_id, day in announcements.among((*due, *played)):
        days[event_id].append(day)

    def waiting(event: Event) -> Event:
        for occurrence in map(event.occurrence, sorted(days.get(event.id, ()))):
            if occurrence.told:
                event = event.with_occurrence(replace(occurrence, told=None))
        private = event.private or (event.id in happened and event.id not in shared)
        earlier = _as_far_as(at_dawn.get(event.id), event, past.dawn.day)
        if event.point and not event.halts and earlier.own_day is None and earlier.reached is None:
            # It was written while a group stood there, and so is counted from the day of writing.
            earlier = replace(
                earlier, reached=event.reached if road_events.is_occupied(tx.campaign, event.point) else None
            )
        return replace(earlier, private=private)

    tx.set(events=tuple(map(waiting, tx.campaign.events)))
    # A scene that was due that morning may have been postponed or dropped since.
    today = past.dawn.day
    elsewhen = (e for e in tx.campaign.events if e.own_day != today or e.dropped or e.repeat != "once")
    announcements.withdraw(tx, {e.id for e in elsewhen if event_days.next_start(e, today, now.seed) != today})
    announcements.withdraw(tx, {e.id for e in tx.campaign.events if e.evening})
    # If the date has been corrected backwards since, going back leaps forwards over what was prepared meanwhile.
    earliest = min(
        (int(entry.numbers[-1]) for entry in played if entry.why == "date" and entry.numbers), default=past.dawn.day
    )
    for start, event in date_correction.passed_over(replace(tx.campaign, day=earliest - 1), past.dawn.day):
        if event.id not in at_dawn or not events.same_time(at_dawn[event.id], event):
            date_correction.log_passed_over(tx, start, event)


def _forget_places(tx: Transaction, past: Past, now: Campaign) -> None:
    """A place that the players came to know by going there is private again."""
    played = _entries_since(past.dawn.journal, now.journal)
    known = {place.id for place in past.planned.gazetteer.places if not place.private}
    learnt = {entry.place for entry in played if entry.kind in _VISITS} - known
    unlearnt = (replace(place, private=True) if place.id in learnt else place for place in tx.campaign.gazetteer.places)
    gazetteer.change(tx, places=tuple(unlearnt))


def go_back(tx: Transaction, past: Past) -> None:
    now = tx.campaign
    if any(entry.kind != "event" for entry in _entries_since(past.planned.journal, past.dawn.journal)):
        # A restored backup has replaced the play that led to this dawn, so the two records do not fit together.
        past = past._replace(dawn=past.planned)
    start = _taking(_taking(now, past.dawn, CAMPAIGN_AT_DAWN), past.planned, CAMPAIGN_AS_PLANNED)
    tx.start_over(replace(start, journal=_journal(past, now)))
    _restore_people(tx, past, now)
    _keep_sheets(tx, now)
    _take_back_events(tx, past, now)
    encounters.take_back(tx)
    _forget_places(tx, past, now)
    for state in (past.dawn, past.planned, now):
        kept_secrets.keep_secret_as_in(tx, state)
    kept_secrets.hide_strangers(tx, now)
    _take_back_notes(tx, past, now)
    due_events.announce(tx)
