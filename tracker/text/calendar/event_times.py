"""When and where an event is due, in words."""

from tracker.language import tr, tr_context, tr_count
from tracker.model.base import by_id
from tracker.model.campaign import Campaign
from tracker.model.events import Event
from tracker.model.group import Group
from tracker.model.places import Point
from tracker.rules.map import places, wayside
from tracker.rules.story import announcements, event_days, schedule
from tracker.rules.travel import forecast, legs
from tracker.text import situation
from tracker.text.calendar import dates


def at_place(label: str) -> str:
    """`at Delberz`, as a When field shows and reads it."""
    # Translators: the GM types this to say where an event happens.
    return tr("at {place}", place=label)


def on_night(night: int) -> str:
    """`night 3`, as a When field shows and reads it."""
    # Translators: the GM types this to put an event on an evening. Night 1 is tonight.
    return tr("night {number}", number=night)


def after_event(days: int, name: str) -> str:
    """`3 days after Murder`, as a When field shows and reads it."""
    # Translators: the GM types this to hang an event on another.
    return tr_count("{count} day after {event}", "{count} days after {event}", days, event=name)


def after_reaching(days: int, label: str) -> str:
    """`2 days after reaching Delberz`, as a When field shows and reads it."""
    # Translators: the GM types this to count an event from an arrival.
    return tr_count("{count} day after reaching {place}", "{count} days after reaching {place}", days, place=label)


def in_the_evening(when: str) -> str:
    """`12 Sigmarzeit, evening`, as a When field shows and reads it."""
    # Translators: the GM types this to put an event in the evening of a day.
    return tr("{when}, evening", when=when)


def where(campaign: Campaign, point: Point) -> str:
    known, ground = places.by_id(campaign.gazetteer), point.ground
    if not ground:
        return tr("At {place}", place=places.label(campaign.gazetteer, point.place))
    if not ground.a:
        return tr("On a leg of your own")
    return tr("Between {place} and {other}", place=known[ground.a].name, other=known[ground.b].name)


def _delay(event: Event) -> str:
    days = event.delay
    return tr_count("{count} day after reaching it", "{count} days after reaching it", days) if days else ""


def describe(campaign: Campaign, group: Group, event: Event) -> str:
    """`Mile 50, 150 miles from Delberz · 3 Nachexen`, or `At Nuln · off the route`."""
    words = _step(campaign, event) if event.after else _describe(campaign, group, event)
    return " · ".join((words, tr_context("time of an event", "evening"))) if event.evening else words


def _step(campaign: Campaign, event: Event) -> str:
    """`3 days after Murder · Festag, 13 Nachexen`."""
    day = schedule.on_the_road(campaign).get(event, event.fixed_day)
    if event.dropped:
        due = tr_context("event", "dropped")
    elif day is None:
        due = tr("no date yet")
    elif event.done is not None or day < campaign.day:
        due = tr("happened on {date}", date=dates.short(day))
    else:
        due = situation.near_date(campaign, day)
    return " · ".join((after_event(event.delay, by_id(campaign.events, event.after).name), due))


def _describe(campaign: Campaign, group: Group, event: Event) -> str:
    if event.dropped:
        planned = where(campaign, event.point) if event.day is None and event.point else dates.plain(event.day or 0)
        return " · ".join((planned, tr_context("event", "dropped")))
    if event.day is not None or not event.point or (event.reached is not None and event.done is None):
        start = event_days.next_start(event, campaign.day, campaign.seed)
        date = situation.near_date(campaign, start or event.day or (event.reached or 0) + event.delay)
        if event_days.falls_on(event, campaign.day, campaign.seed) or start is not None:
            return date
        return " · ".join((date, tr("already past")))
    if event.done is not None and announcements.is_due(campaign, event):
        return " · ".join((where(campaign, event.point), tr("due now")))
    if event.done is not None:
        return " · ".join((where(campaign, event.point), tr("happened on {date}", date=dates.short(event.done))))
    for each in (group, *campaign.open_groups):
        journey, plan = each.journey, forecast.itinerary(campaign, each)
        miles = wayside.miles_to(campaign.gazetteer, journey, event.point) if journey and not each.secret else None
        if journey and plan and miles is not None:
            day, near = plan.day_at(miles), situation.position(campaign, legs.position_after(journey, miles))
            units = campaign.units
            mark = units.pick(tr("Mile {number}"), tr("Km {number}")).format(number=units.number(miles))
            due = tr("never reached") if day is None else dates.short(campaign.day + day + event.delay)
            due = " · ".join(filter(None, (_delay(event), due)))
            return f"{mark}, {near} · {due}" if near else f"{mark} · {due}"
    here = legs.position(group)
    due = tr("on the next arrival there") if here and legs.point(here) == event.point else tr("off the route")
    return " · ".join(filter(None, (where(campaign, event.point), _delay(event), due)))
