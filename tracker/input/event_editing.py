"""Saving an event as it was entered, and saying beforehand what that will mean."""

from typing import NamedTuple

from msgspec.structs import replace

from tracker.input import when
from tracker.language import tr
from tracker.model.base import by_id
from tracker.model.campaign import Campaign
from tracker.model.events import Event
from tracker.rules import secrets
from tracker.rules.story import event_days, events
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
        typed, event = event, secrets.apply_edit(by_id(tx.campaign.events, event.id), entered.shown, event)
        if entered.when is not None:
            # The players' view shows a step of a plot as a plain date, so a new When replaces the old one whole.
            point = typed.point if typed.day is None else event.point
            event = replace(event, day=typed.day, point=point, after=typed.after, delay=typed.delay)
    if event.day is not None and not event.deadline:
        # A deadline that has become an ordinary event gives up its place, even one that was hidden.
        event = replace(event, point=None)
    events.put_event(tx, event)


def is_date(campaign: Campaign, group_id: int, when_typed: str) -> bool:
    """Whether the text names a day rather than a spot. If it names neither, the UserError says why."""
    return when.read(Transaction(campaign, Dice()), group_id, when_typed).day is not None


def meaning(campaign: Campaign, group_id: int, entered: Entered) -> str:
    """When and where the event would happen if it were saved. Raises the UserError that saving would."""
    tx = Transaction(campaign, Dice())
    save(tx, group_id, entered)
    after = tx.campaign
    event = by_id(after.events, entered.event.id) if entered.event.id else after.events[-1]
    if event.day is None:
        return event_times.describe(after, after.group(group_id), event)
    coming = event_days.next_start(event, after.day, after.seed)
    day = event.day if coming is None else coming
    date, away = situation.near_date(after, day), dates.days_away(day - after.day)
    date = event_times.in_the_evening(date) if event.evening else date
    if event.repeat != "once":
        return " · ".join((tr("Next on {date}", date=date), away))
    if day < after.day:
        warning = tr("That day has passed, so the clock will not stop for it.")
        return f"{date} · {away}. {warning}"
    if day == after.day and (after.evening or not event.evening):
        warning = tr("It is due at once, so the clock will not stop for it.")
        return f"{date} · {away}. {warning}"
    return f"{date} · {away}"
