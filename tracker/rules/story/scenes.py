"""Scenes: each occurrence of an event is waiting, due, happened or dropped, and the players may be told of it.

Every query works on the players' view too. Every action takes an event's id and the `day` of a `Scene`, which
picks the occurrence of a repeating event. Without a day it takes the one that `of` gives.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import Literal, NamedTuple

from msgspec.structs import replace

from tracker.language import tr
from tracker.model import limits, numbers, plots
from tracker.model.base import UserError, by_id, fold, with_item
from tracker.model.campaign import Campaign
from tracker.model.events import Event, Occurrence
from tracker.model.journal import Entry, Journal, Why
from tracker.rules import calendar
from tracker.rules.story import announcements, date_correction, due_events, event_days, events, road_events, schedule
from tracker.rules.transaction import Transaction

SceneState = Literal["waiting", "due", "happened", "dropped"]


class Scene(NamedTuple):
    """One occurrence of an event. Its name, notes and `point` are the event's.

    `day` is when it happened, or is due or forecast, and None if no plan reaches it. `group` is the id of the group
    that comes upon it, or 0 if it is everyone's. `line` is what the GM wrote for the players, who get it, or else the
    event's name, only if it is `told`.
    """

    event: Event
    day: int | None
    state: SceneState
    group: int = 0
    line: str = ""
    told: bool = False


def _occurrence(event: Event, day: int | None) -> Occurrence:
    """A forecast day is not yet the event's own, so a one-off event that has not fired ignores it."""
    return event.occurrence(None if event.own_day is None else day)


def _scene(event: Event, day: int | None, state: SceneState, group: int = 0) -> Scene:
    occurrence = _occurrence(event, day)
    return Scene(event, day, state, group, occurrence.line, event.is_told(occurrence.day))


def due(campaign: Campaign) -> list[Scene]:
    """The scenes that are due now, in the order announced. They stay due until the clock moves on."""
    entries = announcements.still_due(campaign)
    known = {event.id: event for event in campaign.events} if entries else {}
    removed = {event.id for event in campaign.former_events} if entries else set()
    found = []
    for entry in (each for each in entries if each.id and each.id not in removed):
        # The players' view lacks a private event, and has what they were told of it in the entry.
        event = known.get(entry.id) or Event(entry.id, entry.subject, entry.day, private=False)
        scene = _scene(event, entry.day, "due", entry.group)
        found.append(scene._replace(line=entry.text or scene.line))
    return found


def later_today(campaign: Campaign) -> list[Scene]:
    """The scenes that the open groups will still come upon today, the nearest first."""
    ahead = [event for event, day in schedule.on_the_road(campaign).items() if day == campaign.day]
    evening = [*(event for event in ahead if event.evening), *due_events.tonight(campaign)]
    ahead = [event for event in ahead if not event.evening]
    found = []
    for event in (*ahead, *due_events.awaited(campaign)):
        arriving = road_events.arriving_today(campaign, event.point) if event.point else None
        group, miles = (arriving[0].id, arriving[1]) if arriving else (0, numbers.ZERO)
        found.append((miles, _scene(event, campaign.day, "waiting", group)))
    tonight = [_scene(event, campaign.day, "waiting") for event in evening]
    return [scene for _, scene in sorted(found, key=lambda pair: pair[0])] + tonight


def _announcements_in(entries: tuple[Entry, ...]) -> list[Entry]:
    return [entry for entry in entries if entry.kind == "event"]


def played(campaign: Campaign, journal: Journal | None = None) -> list[Scene]:
    """The scenes that have happened or are due, oldest first: all, or those in a part of the journal."""
    known, now = {event.id: event for event in campaign.events}, announcements.among(announcements.still_due(campaign))
    chunks = (campaign.journal if journal is None else journal).chunks
    return [
        _scene(known[entry.id], entry.day, "due" if (entry.id, entry.day) in now else "happened", entry.group)
        for chunk in chunks
        for entry in chunk.derive(_announcements_in)
        if entry.id in known
    ]


def untold(campaign: Campaign, journal: Journal | None = None) -> list[Scene]:
    """Those of the `played` scenes that the players were never told of. One that the GM hid is not among them."""
    return [s for s in played(campaign, journal) if not s.told and _occurrence(s.event, s.day).told is None]


class _Stage:
    """What is needed to say how any event stands, worked out once."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._due = {scene.event.id: scene for scene in due(campaign)}
        self._announced = announcements.made(campaign.journal)

    def _next_day(self, event: Event, first: int) -> int | None:
        start = event_days.next_start(event, first, self._campaign.seed)
        while start is not None and (event.id, start) in self._announced:
            start = event_days.next_start(event, start + 1, self._campaign.seed)
        return start

    def scene(self, event: Event, day: int | None = None) -> Scene:
        today = self._campaign.day
        if event.repeat == "once" and (event.id, day) not in self._announced:
            day = None
        if event.id in self._due and day in (None, today):
            return self._due[event.id]
        if day is not None:
            if event.occurrence(day).change == "dropped":
                return _scene(event, day, "dropped")
            if (event.id, day) not in self._announced and event_days.next_start(event, day, self._campaign.seed) != day:
                raise UserError(tr("That event does not fall on that day."))
            return _scene(event, day, "waiting" if day >= today and self._next_day(event, day) == day else "happened")
        if event.own_day is None and event.reached is None and not event.dropped:
            return _scene(event, schedule.on_the_road(self._campaign).get(event), "waiting")
        if (start := self._next_day(event, today)) is not None:
            return _scene(event, start, "waiting")
        return _scene(event, event.fixed_day, "dropped" if event.dropped else "happened")


def of(campaign: Campaign, event: Event, day: int | None = None) -> Scene:
    """An event's occurrence that begins on a day. By default it is the one that is due, or the next, or the last."""
    return _Stage(campaign).scene(event, day)


def around(campaign: Campaign, event: Event, day: int | None) -> Scene:
    """The occurrence that begins on a day or still lasts then. If there is none, it is the one that `of` gives."""
    stage = _Stage(campaign)
    for start in () if day is None else range(day, max(day - event.days, -1), -1):
        with suppress(UserError):
            return stage.scene(event, start)
    return stage.scene(event)


def of_all(campaign: Campaign) -> list[Scene]:
    """What `of` gives for each event that the GM prepared."""
    return list(map(_Stage(campaign).scene, campaign.prepared))


def dropped(event: Event) -> list[Scene]:
    """Its dropped occurrences, in date order."""
    days = (event.day if each.day is None else each.day for each in event.occurrences if each.change == "dropped")
    return [_scene(event, day, "dropped") for day in sorted(days, key=lambda day: day or 0)]


def find(campaign: Campaign, name: str) -> Event:
    """The GM's own event of that name, or else the latest such encounter."""
    named = [event for event in campaign.events if fold(name) in (fold(event.name), fold(event.label))]
    found = [event for event in named if not event.encounter] or named[-1:]
    if not found:
        raise UserError(tr("There is no event called “{name}”.", name=name))
    if len(found) > 1:
        raise UserError(tr("Several events are called “{name}”. Rename one in the window first.", name=name))
    return found[0]


def _chosen(tx: Transaction, event_id: int, day: int | None) -> Scene:
    return of(tx.campaign, by_id(tx.campaign.events, event_id), day)


def _put(tx: Transaction, event: Event) -> None:
    tx.set(events=with_item(tx.campaign.events, event))


def _called_off(tx: Transaction, event_id: int, day: int | None) -> Scene:
    """The scene that is to be postponed or dropped. If it is due, it leaves the journal."""
    scene = _chosen(tx, event_id, day)
    if scene.state == "happened":
        raise UserError(tr("That scene has already happened."))
    if scene.state == "dropped":
        raise UserError(tr("That scene has been dropped. Bring it back first."))
    if scene.state == "due":
        events.call_off(tx, {event_id})
    return scene


def carried(campaign: Campaign, event_id: int) -> list[Event]:
    """The steps still to come that are postponed or dropped with an event."""
    return plots.followers(campaign.events, [event_id], lambda event: event.done is None and not event.dropped)


def _log(tx: Transaction, why: Why, changed: Iterable[Event], days: int = 0) -> None:
    for event in changed:
        tx.log("correction", why=why, about=event.name, amount=days, id=event.id, private=True)


def postpone(tx: Transaction, event_id: int, days: int, day: int | None = None) -> None:
    """Put a waiting or due scene off, with all that hang on it.

    An event at a point becomes due that many days after it is reached.
    """
    numbers.within(days, tr("The days"), 1, limits.DAYS)
    scene = _called_off(tx, event_id, day)
    event, later = scene.event, (scene.day or 0) + days
    if later > limits.LAST_DAY:
        raise UserError(calendar.ENDS)
    if event.repeat == "once" or scene.day is None:
        event = events.put_off(event, days)
    else:
        old, new = event.occurrence(scene.day), event.occurrence(later)
        new = replace(new if new.line or new.told is not None else old, day=later, change="added")
        event = event.with_occurrence(Occurrence(scene.day, "postponed")).with_occurrence(new)
        if event.done == scene.day and event_days.next_start(event, scene.day, tx.campaign.seed) == later:
            event = replace(event, done=later)
    _put(tx, event)
    _log(tx, "postponed", (event, *carried(tx.campaign, event_id)), days)


def drop(tx: Transaction, event_id: int, day: int | None = None) -> None:
    """Call off a waiting or due scene and all that hang on it, until `undrop`."""
    scene = _called_off(tx, event_id, day)
    event = scene.event.with_occurrence(replace(_occurrence(scene.event, scene.day), change="dropped"))
    _log(tx, "dropped", (event, *carried(tx.campaign, event_id)))
    _put(tx, events.put_off(event, 0) if event.day is None else event)


def undrop(tx: Transaction, event_id: int, day: int | None = None) -> None:
    """Bring a dropped scene back: by default the next, or else the last. One whose day has gone is passed over."""
    event, today = by_id(tx.campaign.events, event_id), tx.campaign.day
    days = [scene.day for scene in dropped(event) if day in (None, scene.day) or event.repeat == "once"]
    if event.cut_off:
        known = {each.id: each for each in tx.campaign.events}
        while event.cut_off:
            event = known[event.after]
        raise UserError(
            tr("That scene was dropped with an earlier one. Bring this back first: {event}.", event=event.name)
        )
    if not days:
        raise UserError(tr("That scene has not been dropped."))
    day = next((each for each in days if each is None or each >= today), days[-1])
    occurrence = _occurrence(event, day)
    event = event.with_occurrence(replace(occurrence, change=""))
    if day is not None and event_days.next_start(event, day, tx.campaign.seed) != day:
        event = event.with_occurrence(replace(occurrence, change="added"))
    _put(tx, event)
    later = carried(tx.campaign, event_id)
    _log(tx, "undropped", (event, *later))
    start = event_days.next_start(event, day or 0, tx.campaign.seed)
    if start is not None and start < today:
        date_correction.log_passed_over(tx, start, replace(event, repeat="once"))
    for step in later:
        if step.fixed_day is not None and step.fixed_day < today:
            date_correction.log_passed_over(tx, step.fixed_day, step)
    due_events.announce(tx)


def tell(tx: Transaction, event_id: int, line: str | None = None, day: int | None = None) -> None:
    """Put a scene in the players' journal and recap, from the moment that it is due.

    They get `line`, or the event's name if it is empty. None keeps the line that was written before, if any.
    """
    scene = _chosen(tx, event_id, day)
    line = scene.line if line is None else " ".join(line.split())
    _put(tx, scene.event.with_occurrence(replace(_occurrence(scene.event, scene.day), line=line, told=True)))


def set_line(tx: Transaction, event_id: int, line: str, day: int | None = None) -> None:
    """For a field that is typed in: a line is told, and an empty field leaves the scene as if it never had one."""
    scene, line = _chosen(tx, event_id, day), " ".join(line.split())
    occurrence = replace(_occurrence(scene.event, scene.day), line=line, told=True if line else None)
    _put(tx, scene.event.with_occurrence(occurrence))


def hide(tx: Transaction, event_id: int, day: int | None = None) -> None:
    """Keep a scene out of the players' journal and recap, even if its event is shared. Its line is kept for the GM."""
    scene = _chosen(tx, event_id, day)
    _put(tx, scene.event.with_occurrence(replace(_occurrence(scene.event, scene.day), told=False)))


def set_told(tx: Transaction, event_id: int, told: bool, day: int | None = None) -> None:
    """For a tick box: `tell` or `hide`."""
    (tell if told else hide)(tx, event_id, day=day)
