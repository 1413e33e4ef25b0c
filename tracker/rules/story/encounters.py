"""Random encounters: which lie ahead, and what the GM can do about them.

An encounter follows from the seed, the date and the group, so it uses none of the transaction's dice. When it comes it
becomes a private event, and from then on it is a scene like any other.
"""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from tracker.language import tr
from tracker.model import limits, phrases
from tracker.model.base import UserError, fold, with_item
from tracker.model.campaign import Campaign
from tracker.model.definitions import EncounterRow, Surroundings
from tracker.model.events import EncounterDay, Event
from tracker.model.group import Group
from tracker.model.journey import USUAL_HOURS, Leg
from tracker.model.numbers import ZERO
from tracker.rules.dice import draw
from tracker.rules.map import spots
from tracker.rules.story import announcements, events
from tracker.rules.transaction import Transaction
from tracker.rules.travel import forecast, legs
from tracker.rules.travel.marching import March

# How many of the encounters that have come stay events, so that their lines can still be changed.
_MOST_KEPT = 200


class Encounter(NamedTuple):
    """One that is still to come. `hour` and the journey's `miles` are None if it comes in the evening."""

    day: int
    group: int
    row: EncounterRow
    hour: int | None = None
    miles: Fraction | None = None
    dropped: bool = False


def are_on(campaign: Campaign) -> bool:
    return campaign.settings.encounters and bool(campaign.rules.encounters)


def _record(campaign: Campaign, group_id: int, day: int) -> EncounterDay:
    found = (each for each in campaign.encounter_days if each.day == day and each.group == group_id)
    return next(found, None) or EncounterDay(day, group_id)


def _put(tx: Transaction, record: EncounterDay) -> None:
    """Days that are too long ago to go back to are forgotten."""
    oldest, key = tx.campaign.day - limits.MORNINGS, (record.day, record.group)
    others = (each for each in tx.campaign.encounter_days if each.day >= oldest and (each.day, each.group) != key)
    tx.set(encounter_days=(*others, record))


def _has_one(campaign: Campaign, group: Group, day: int) -> bool:
    return not group.secret and draw(campaign.settings.encounter_chance, campaign.seed, day, group.id, "encounter") == 1


def _along(leg: Leg) -> Surroundings:
    return "river" if leg.going == "river" else "sea" if leg.going == "sea" else "road"


def _whereabouts(campaign: Campaign, group: Group, done: Fraction, moving: bool) -> tuple[Surroundings, str]:
    """A group's surroundings and region after so many miles of its journey. One that sets out is on its way."""
    where, journey = legs.position_at(group, done), group.journey
    region = spots.region(campaign.gazetteer, where)
    if journey and moving:
        return _along(journey.legs[legs.leg_at(journey, done)]), region
    return _along(where.leg) if where and where.leg and where.gone < where.leg.miles else "town", region


def _fitting(campaign: Campaign, where: Surroundings, region: str) -> list[EncounterRow]:
    names = {fold(region), fold(phrases.english(region))}
    return [
        row
        for row in campaign.rules.encounters
        if (not row.where or where in row.where) and (not row.regions or not names.isdisjoint(map(fold, row.regions)))
    ]


def _row(campaign: Campaign, record: EncounterDay, rows: list[EncounterRow]) -> EncounterRow:
    """Rolling again never gives the same row twice running."""
    key = campaign.seed, record.day, record.group, "encounter_row"
    steps = (draw(len(rows) - 1, *key, again) for again in range(record.rerolls if len(rows) > 1 else 0))
    return rows[(draw(len(rows), *key) + sum(steps)) % len(rows)]


def _march(campaign: Campaign, group: Group, day: int) -> tuple[Fraction, March | None]:
    """The journey's miles before that day's march, or the rest of today's, and the march if it covers any ground."""
    journey, plan = group.journey, forecast.itinerary(campaign, group)
    if not journey or not plan:
        return ZERO, None
    if stretch := plan.on(day - campaign.day):
        return stretch.done_before, stretch.march if stretch.miles else None
    last = plan.stretches[-1]
    return last.done_before + last.miles * last.days, None


def _on(campaign: Campaign, group: Group, day: int) -> Encounter | None:
    if not _has_one(campaign, group, day) or (record := _record(campaign, group.id, day)).event:
        return None
    done, march = _march(campaign, group, day)
    where = (record.where, record.region) if record.where else _whereabouts(campaign, group, done, bool(march))
    if not (rows := _fitting(campaign, *where)):
        return None
    found = Encounter(day, group.id, _row(campaign, record, rows), dropped=record.dropped)
    hour = draw(int(USUAL_HOURS), campaign.seed, day, group.id, "encounter_hour")
    if march and (day > campaign.day or hour > campaign.hour) and (miles := march.done_at(hour)) < march.done:
        return found._replace(hour=hour, miles=miles)
    return found


def ahead(campaign: Campaign, group: Group, days: range) -> Iterator[Encounter]:
    """A group's encounters on those of these dates that are still to come, with those that the GM has dropped."""
    coming = range(max(days.start, campaign.day), min(days.stop, limits.LAST_DAY + 1)) if are_on(campaign) else ()
    return filter(None, (_on(campaign, group, day) for day in coming))


def today(campaign: Campaign) -> list[Encounter]:
    """Those that will still come today, the earliest first."""
    groups = campaign.groups if are_on(campaign) else ()
    found = (each for group in groups if (each := _on(campaign, group, campaign.day)) and not each.dropped)
    return sorted(found, key=lambda each: each.hour or 24)


def note_whereabouts(tx: Transaction, resting: bool) -> None:
    """The clock is about to move. A group's encounter must still fit this morning when the group has moved on."""
    campaign = tx.campaign
    for group in campaign.groups if are_on(campaign) else ():
        if _has_one(campaign, group, campaign.day) and not (record := _record(campaign, group.id, campaign.day)).where:
            done, march = _march(campaign, group, campaign.day)
            where, region = _whereabouts(campaign, group, done, bool(march) and not resting)
            _put(tx, replace(record, where=where, region=region))


def _as_event(row: EncounterRow, day: int) -> Event:
    return Event(0, row.name, day, notes=row.notes, disease=row.disease, difficulty=row.difficulty)


def _stage(tx: Transaction, row: EncounterRow, group_id: int, earlier: int = 0) -> int:
    """Make a row the scene that is due, and return its event's id.

    `earlier` is its event from before the GM went back, which keeps its edits and its line if the row is the same.
    """
    campaign, group = tx.campaign, tx.group(group_id)
    hung_on = {event.after for event in campaign.events}
    past = [event for event in campaign.events if event.encounter and event.id not in hung_on]
    event = next((each for each in past if each.id == earlier and each.name == row.name), None)
    event = event or replace(_as_event(row, campaign.day), id=tx.new_id("event"), encounter=True)
    event = replace(event, evening=campaign.evening)
    room = min(_MOST_KEPT, limits.EVENTS - len(campaign.events) + len(past))
    forgotten = {each.id for each in past[: max(0, len(past) + 1 - room)]}
    tx.set(events=with_item(tuple(each for each in campaign.events if each.id not in forgotten), event))
    announcements.write(tx, event, group_id)
    if not legs.on_the_road(group):
        tx.entries[-1] = replace(tx.entries[-1], relation="at")
    return event.id


def fire(tx: Transaction, encounter: Encounter) -> None:
    record = _record(tx.campaign, encounter.group, encounter.day)
    _put(tx, replace(record, event=_stage(tx, encounter.row, encounter.group, record.earlier), earlier=0))


def take_back(tx: Transaction) -> None:
    """After going back, the encounters from today on will come again, but for those dropped or moved since."""
    campaign, known = tx.campaign, {event.id: event for event in tx.campaign.events}

    def waiting(record: EncounterDay) -> EncounterDay:
        event = known.get(record.event)
        called_off = bool(event and (event.dropped or not event.encounter))
        earlier = 0 if called_off else record.event or record.earlier
        return EncounterDay(record.day, record.group, record.rerolls, record.dropped or called_off, earlier=earlier)

    tx.set(
        encounter_days=tuple(waiting(each) if each.day >= campaign.day else each for each in campaign.encounter_days)
    )


def _chosen(tx: Transaction, group_id: int, day: int) -> tuple[Encounter, EncounterDay]:
    if not (found := next(ahead(tx.campaign, tx.group(group_id), range(day, day + 1)), None)):
        raise UserError(tr("No encounter lies ahead on that day."))
    return found, _record(tx.campaign, group_id, day)


def set_dropped(tx: Transaction, group_id: int, day: int, dropped: bool) -> None:
    _put(tx, replace(_chosen(tx, group_id, day)[1], dropped=dropped))


def roll_again(tx: Transaction, group_id: int, day: int) -> None:
    """Another row comes, at the same hour."""
    encounter, record = _chosen(tx, group_id, day)
    _put(tx, replace(record, rerolls=record.rerolls + 1, dropped=False))
    if _chosen(tx, group_id, day)[0].row is encounter.row:
        raise UserError(tr("No other row of the encounter table fits there."))


def make_event(tx: Transaction, group_id: int, day: int) -> None:
    """Turn an encounter ahead into the GM's own event, pinned to its spot or set for its evening."""
    encounter, record = _chosen(tx, group_id, day)
    event, journey = replace(_as_event(encounter.row, day), evening=True), tx.group(group_id).journey
    if journey and encounter.miles is not None:
        point = legs.point(legs.position_after(journey, encounter.miles))
        event = replace(event, day=None, evening=False, point=point)
    _put(tx, replace(record, dropped=True))
    events.put_event(tx, event)


def roll_now(tx: Transaction, group_id: int) -> None:
    """An encounter that fits where the group stands is due at once, even while encounters are off."""
    campaign, group = tx.campaign, tx.group(group_id)
    if not campaign.rules.encounters:
        raise UserError(tr("The encounter table is empty. Add the starter rows in Campaign Settings."))
    done = group.journey.done if group.journey else ZERO
    if not (rows := _fitting(campaign, *_whereabouts(campaign, group, done, False))):
        raise UserError(tr("No row of the encounter table fits where this group is. Add one under House Rules."))
    number = draw(len(rows), campaign.seed, campaign.day, group_id, "encounter_now", tx.new_id("event"))
    _stage(tx, rows[number - 1], group_id)
