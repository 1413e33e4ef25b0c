"""Correcting the date, and what that does to the events which it passes over."""

from operator import itemgetter

from msgspec.structs import replace

from tracker.model import limits, plots
from tracker.model.campaign import Campaign
from tracker.model.events import Event
from tracker.model.journal import Why
from tracker.rules.story import announcements, due_events, event_days, events
from tracker.rules.transaction import Transaction


def passed_over(campaign: Campaign, day: int) -> list[tuple[int, Event]]:
    """The events that would fall between today and that day, soonest first, each with its first such day."""
    tonight = {event.id for event in due_events.tonight(campaign)}
    starts = (
        (event_days.next_start(e, campaign.day + (e.id not in tonight), campaign.seed), e) for e in campaign.events
    )
    between = [(start, event) for start, event in starts if start is not None and start < day]
    told = announcements.made(campaign.journal) if between else set()
    return sorted(
        (pair for pair in between if pair[1].repeat != "once" or (pair[1].id, pair[0]) not in told), key=itemgetter(0)
    )


def can_move(event: Event) -> bool:
    """One that repeats goes on by its own rule."""
    return event.repeat == "once"


def log_passed_over(tx: Transaction, start: int, event: Event) -> None:
    why: Why = "passed_over" if can_move(event) else "repeats_passed_over"
    tx.log("correction", why=why, about=event.name, numbers=(start, tx.campaign.day - 1), id=event.id, private=True)


def correct(tx: Transaction, day: int, move_events: bool = False) -> None:
    """Change the date without running the days between. Every timer stays as it is, and the dice are new.

    With `move_events`, those that are passed over stay as many days ahead as they were.
    """
    campaign = tx.campaign
    if not (shift := day - campaign.day):
        return
    for group in campaign.groups:
        if group.journey and group.journey.began is not None:
            tx.change_group(group.id, journey=replace(group.journey, began=max(0, group.journey.began + shift)))
    tx.set(day=day, date_corrections=campaign.date_corrections + 1)
    tx.correct("date", numbers=(campaign.day, day))
    moved = {}
    for start, event in passed_over(campaign, day):
        if move_events and can_move(event) and (later := start + shift) <= limits.LAST_DAY:
            moved[event.id] = events.put_off(event, shift)
            tx.log("correction", why="event_moved", about=event.name, numbers=(start, later), id=event.id, private=True)
        else:
            log_passed_over(tx, start, event)
    if moved:
        # A step moves with the one that it hangs on, and must not move twice.
        for step in plots.followers(campaign.events, moved):
            moved.pop(step.id, None)
        tx.set(events=tuple(moved.get(event.id, event) for event in campaign.events))
    due_events.announce(tx)
