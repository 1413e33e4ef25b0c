"""The prepared events in words: when each is due, and how each deadline stands."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from tracker.language import tr, tr_context, tr_count
from tracker.model import numbers, plots
from tracker.model.campaign import Campaign
from tracker.model.events import Event, Repeat
from tracker.model.group import Group
from tracker.rules.map import places
from tracker.rules.story import event_days, lateness, road_events, schedule
from tracker.text import situation
from tracker.text.calendar import event_times
from tracker.text.journal.entries import Ink
from tracker.text.journal.report import Line

Standing = Literal["met", "missed", "on_course", "will_miss"]

REPEAT_CHOICES: dict[Repeat, str] = {
    "once": tr_context("how often an event repeats", "Never"),
    "week": tr("Every week"),
    "month": tr("Every month"),
    "year": tr("Every year"),
    "days": tr("Every so many days"),
    "mannslieb": tr("When Mannslieb is full"),
    "morrslieb": tr("When Morrslieb is full"),
}
_MOST_WAITING = 4
_MOST_PASSED = 8
_REPEATS = {
    "once": "",
    "week": tr("every week"),
    "month": tr("every month"),
    "year": tr("every year"),
    "mannslieb": tr("whenever Mannslieb is full"),
    "morrslieb": tr("whenever Morrslieb is full"),
}
_STANDINGS: dict[Standing, tuple[str, Ink]] = {
    "met": (tr_context("deadline", "met"), "good"),
    "missed": (tr_context("deadline", "missed"), "bad"),
    "on_course": (tr_context("deadline", "on course"), "good"),
    "will_miss": (tr_context("deadline", "missed on the present plan"), "bad"),
}


def and_more(count: int) -> str:
    """The last line of a list of events that was cut short."""
    return tr_count("And {number} more.", "And {number} more.", count, number=numbers.grouped(count))


def _repeats(event: Event) -> str:
    if event.repeat == "days":
        return tr("every day") if event.every == 1 else tr_count("every {count} day", "every {count} days", event.every)
    return _REPEATS[event.repeat]


def settled(campaign: Campaign, event: Event, day: int) -> Standing | None:
    """How a deadline that falls on this day turned out. A repeating one records only when it was last met."""
    if not (event.deadline and event.point) or event.dropped:
        return None
    due = event_days.next_start(event, day - event.days + 1, campaign.seed)
    if due is None or (event.done is not None and due <= event.done):
        return "met" if due == event.done else None
    return "missed" if due < campaign.day else None


def standings(campaign: Campaign, group: Group, due: Sequence[tuple[int, Event]]) -> list[Standing | None]:
    """How each of these events stands for one of its days. Only a deadline has a standing."""
    group = campaign.groups[0] if group.secret else group
    found = [settled(campaign, event, day) for day, event in due]
    undecided = tuple(
        replace(event, id=index, day=start, repeat="once", occurrences=())
        for index, (day, event) in enumerate(due)
        if event.deadline and not found[index] and (event.point or group.journey)
        if (start := event_days.next_start(event, day - event.days + 1, campaign.seed)) is not None
        if start >= campaign.day
    )
    if undecided:
        missed = {event.id for _, event in lateness.missed(replace(campaign, events=undecided), group)}
        for event in undecided:
            found[event.id] = "will_miss" if event.id in missed else "on_course"
    return found


def ink(event: Event, standing: Standing | None = None) -> str:
    if event.dropped:
        return "muted"
    if standing:
        return _STANDINGS[standing][1]
    return "warn" if event.deadline else "odd"


def facts(campaign: Campaign, event: Event, standing: Standing | None = None) -> list[str]:
    """What there is to say of an event besides its name and when it is due."""
    goal = places.by_id(campaign.gazetteer)[event.point.place].name if event.deadline and event.point else ""
    found = (
        tr("deadline to reach {place}", place=goal) if goal else tr("deadline") if event.deadline else "",
        _STANDINGS[standing][0] if standing else "",
        _repeats(event),
        tr_count("lasts {count} day", "lasts {count} days", event.days) if event.days > 1 else "",
        tr_context("event", "private") if event.private else "",
    )
    return list(filter(None, found))


def in_order(campaign: Campaign) -> list[tuple[int | None, Event]]:
    """Every event with its day: those to come, soonest first; those that no route reaches; the past, latest first.

    A plot stays together, in the order of its steps, where the first of them would be.
    """
    reached = [(day, event) for event, day in schedule.on_the_road(campaign).items()]
    coming = sorted([*event_days.coming(campaign), *reached], key=lambda pair: pair[0])
    listed = {event.id for _, event in coming}
    rest = [(e.fixed_day, e) for e in campaign.prepared if e.id not in listed]
    found = [*coming, *sorted(rest, key=lambda pair: (pair[0] is not None, -(pair[0] or 0)))]
    first_steps, place = plots.first_steps(campaign.events), dict[int, int]()
    rank = {event.id: index for index, event in enumerate(plots.steps(campaign.events))}

    def order(pair: tuple[int | None, Event]) -> tuple[int, bool, int, int]:
        day, event = pair
        plot = place.setdefault(first_steps.get(event.id, event.id), len(place))
        return plot, day is None, day or 0, rank.get(event.id, -1)

    return sorted(found, key=order) if first_steps else found


def passed_over(campaign: Campaign, passed: Sequence[tuple[int, Event]]) -> list[str]:
    """The events that a corrected date would pass over."""
    lines = [tr("That date passes over these events:")]
    for day, event in passed[:_MOST_PASSED]:
        lines.append(" · ".join(filter(None, (event.label, situation.near_date(campaign, day), _repeats(event)))))
    if more := len(passed[_MOST_PASSED:]):
        lines.append(and_more(more))
    return lines


def waiting(campaign: Campaign) -> list[Line]:
    """What waits on the road, for the story so far: the nearest first, and those off the route last."""
    reached = schedule.on_the_road(campaign)
    found = [
        *(event for event in reached if event.point),
        *(event for event in road_events.waiting(campaign) if event not in reached),
    ]
    lines = [
        Line(
            tr(
                "Waiting on the road: {event} · {when}",
                event=event.label,
                when=event_times.describe(campaign, campaign.groups[0], event),
            )
        )
        for event in found[:_MOST_WAITING]
    ]
    if more := len(found) - len(lines):
        rest = tr_count(
            "And {number} more, under All events in the Calendar tab.",
            "And {number} more, under All events in the Calendar tab.",
            more,
            number=numbers.grouped(more),
        )
        lines.append(Line(rest))
    return lines
