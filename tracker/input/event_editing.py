"""Saving an event as it was entered, and saying beforehand what that will mean."""

from typing import NamedTuple

from msgspec.structs import replace

from tracker.input import when
from tracker.language import tr
from tracker.model.base import by_id
from tracker.model.campaign import Campaign
from tracker.model.events import Event
from tracker.rules import secrets
from tracker.rules.story import events
from tracker.rules.transaction import Dice, Transaction
from tracker.text import situation
from tracker.text.calendar import dates, event_times


class Entered(NamedTuple):
    """`shown` is the event as the editor first showed it, and `when` is None if the GM left that field alone."""

    event: Event
    shown: Event
    when: str | None
    deadline_place: str = ""


def save(tx: Transaction, group_id: int, entered: Entered) -> None:
    event = when.timed(tx, group_id, entered.event, entered.when, entered.deadline_place)
    if event.id:
        event = secrets.apply_edit(by_id(tx.campaign.events, event.id), entered.shown, event)
    if event.day is not None and not event.deadline:
        # A deadline that has become an ordinary event gives up its place, even one that was hidden.
        event = replace(event, point=None)
    events.put_event(tx, event)


def is_date(campaign: Campaign, group_id: int, when_typed: str) -> bool:
    """Whether the text names a day rather than a spot. If it names neither, the UserError says why."""
    return isinstance(when.read(Transaction(campaign, Dice()), group_id, when_typed), int)


def meaning(campaign: Campaign, group_id: int, entered: Entered) -> str:
    """When and where the event would happen if it were saved. Raises the UserError that saving would."""
    tx = Transaction(campaign, Dice())
    save(tx, group_id, entered)
    after = tx.campaign
    event = by_id(after.events, entered.event.id) if entered.event.id else after.events[-1]
    if event.day is None:
        return event_times.describe(after, after.group(group_id), event)
    coming = events.next_start(event, after.day, after.seed)
    day = event.day if coming is None else coming
    date, away = situation.near_date(after, day), dates.days_away(day - after.day)
    if event.repeat != "once":
        return " · ".join((tr("Next on {date}", date=date), away))
    if day <= after.day:
        warning = tr("That morning has passed, so the clock will not stop for it.")
        return f"{date} · {away}. {warning}"
    return f"{date} · {away}"
