"""What a change did to a group's arrival, and why.

The causes are found by comparing the two campaigns, so no action has to report them. Given two views for the players,
the result can tell of nothing secret.
"""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from tracker.language import tr, tr_context, tr_count
from tracker.model import amounts, limits
from tracker.model.base import by_id
from tracker.model.campaign import Campaign
from tracker.model.character import Character, Travels
from tracker.model.group import Group
from tracker.model.journey import Journey
from tracker.model.numbers import show
from tracker.rules import weather
from tracker.rules.characters import profile
from tracker.rules.health import timers
from tracker.rules.routing import rerouting
from tracker.rules.secrets import View
from tracker.rules.travel import forecast, legs, movement
from tracker.rules.travel.forecast import Itinerary
from tracker.text import situation
from tracker.text.figures import listed
from tracker.text.travel import journeys

_TRAVELS: dict[Travels, str] = {
    "foot": tr("{who} walks"),
    "riding": tr("{who} rides"),
    "flying": tr("{who} flies"),
    "carried": tr("{who} is carried"),
}
# How far ahead to look for a day whose weather has changed.
_WEATHER_DAYS = 400


class PlanChange(NamedTuple):
    """`delay` is in days, and below 0 if the group arrives sooner. A halt counts as the longest delay."""

    text: str
    delay: int


class _Plan(NamedTuple):
    campaign: Campaign
    group: Group
    journey: Journey
    itinerary: Itinerary
    arrival: int | None


def _plan(view: View, group_id: int) -> _Plan | None:
    group = next((each for each in view.campaign.groups if each.id == group_id), None)
    itinerary = forecast.itinerary(view.campaign, group) if group else None
    if not group or not group.journey or not itinerary:
        return None
    return _Plan(view.campaign, group, group.journey, itinerary, journeys.known_arrival(view, group))


def between(before: View, after: View, group_id: int, *, undone: bool = False) -> PlanChange | None:
    """`2 days later: Weevil Cough`. It is None unless the group has a journey in both, and something bears on it.

    With `undone`, Undo has led from `before` to `after`.
    """
    old, new = _plan(before, group_id), _plan(after, group_id)
    if not old or not new:
        return None
    causes = list(dict.fromkeys(_causes(new, old) if undone else _causes(old, new)))
    if old.arrival == new.arrival and (not causes or new.arrival is None):
        return None
    cause = listed(causes, 3) or tr_context("cause of a change to the plan", "a change of pace")
    if undone:
        cause = tr("{cause} (undone)", cause=cause)
    if new.arrival is None:
        return PlanChange(tr("Now halted: {cause}", cause=cause), limits.DAYS)
    if old.arrival is None:
        return PlanChange(tr("No longer halted: {cause}", cause=cause), -limits.DAYS)
    delay = new.arrival - old.arrival
    if delay > 0:
        text = tr_count("{count} day later: {cause}", "{count} days later: {cause}", delay, cause=cause)
    elif delay < 0:
        text = tr_count("{count} day sooner: {cause}", "{count} days sooner: {cause}", -delay, cause=cause)
    else:
        text = tr("Same date: {cause}", cause=cause)
    return PlanChange(text, delay)


def _moment(plan: _Plan) -> tuple[int, Fraction]:
    return plan.campaign.day, plan.campaign.hour


def _causes(old: _Plan, new: _Plan) -> Iterator[str]:
    was, now = old.campaign, new.campaign
    if now.date_corrections > was.date_corrections:
        yield tr("the date was corrected")
    elif (now.date_corrections, now.day, now.hour) < (was.date_corrections, was.day, was.hour):
        yield tr("going back")
    elif _moment(old) != _moment(new):
        yield from _lost_ground(old, new)
        if old.arrival != new.arrival:
            yield from _travellers(old, new)
    else:
        yield from _means(old, new)
        yield from _route(old, new)
        yield from _settings(old, new)
        yield from _travellers(old, new)
        yield from _weather(old, new)
        speeds_differ = (was.rules.transports, was.settings.current) != (now.rules.transports, now.settings.current)
        if speeds_differ and old.arrival != new.arrival:
            yield tr("a house rule")


def _lost_ground(old: _Plan, new: _Plan) -> Iterator[str]:
    """Days have passed in which the group did not keep to the forecast."""
    days = new.campaign.day - old.campaign.day
    expected = old.itinerary.on(days)
    if not days or (expected and new.journey.done >= expected.done_before):
        return
    if new.journey.done == old.journey.done:
        yield tr_count("{count} day of rest", "{count} days of rest", days)
    else:
        yield tr("less ground covered than planned")


def _means(old: _Plan, new: _Plan) -> Iterator[str]:
    was, now = ({leg.by: None for leg in legs.ahead(plan.journey)} for plan in (old, new))
    transports = new.campaign.rules.transports
    yield from (by_id(transports, by).label for by in now if by and by not in was)
    if any(was) and not any(now):
        yield tr_context("means of travel", "own means")
    if old.journey.rides != new.journey.rides:
        yield journeys.riding(new.campaign, new.journey.rides) or tr("no more riding")
    if old.journey.carry != new.journey.carry:
        carried = (each.name for each in new.campaign.characters if each.id in new.journey.carry)
        yield tr("carrying {names}", names=listed(carried, 3)) if new.journey.carry else tr("no more carrying")


def _stops(plan: _Plan) -> dict[str, int]:
    """The nights at each stop on the way, by its name."""
    unnamed = tr_context("a stop with no name", "a spot on the road")
    stops = rerouting.stops_ahead(plan.group)[:-1]
    return {situation.brief_position(plan.campaign, stop.where) or unnamed: stop.nights for stop in stops}


def _route(old: _Plan, new: _Plan) -> Iterator[str]:
    """Only the broadest difference is named, as a new destination also changes the stops and the legs."""
    was, now = old.journey, new.journey
    if was.legs == now.legs:
        if was.done != now.done:
            yield journeys.progress(now, new.campaign.units)
        return
    goal, origin = situation.destination(new.campaign, now), legs.position(new.group)
    if goal and goal != situation.destination(old.campaign, was):
        yield tr("going to {place}", place=goal)
    elif origin and origin.place and not legs.same_spot(legs.position(old.group), origin):
        yield tr("starting from {place}", place=situation.brief_position(new.campaign, origin))
    elif (before := _stops(old)) != (after := _stops(new)):
        for place, nights in after.items():
            if nights != before.get(place):
                stay = tr("{nights} at {place}", nights=amounts.nights(nights), place=place)
                yield stay if nights else tr("a stop at {place}", place=place)
        yield from (tr("no stop at {place}", place=place) for place in before if place not in after)
    elif not any(_means(old, new)):
        yield _legs(old, new)


def _legs(old: _Plan, new: _Plan) -> str:
    was, now, units = old.journey, new.journey, new.campaign.units
    if further := (legs.length(now) - now.done) - (legs.length(was) - was.done):
        return (tr("{distance} more") if further > 0 else tr("{distance} less")).format(
            distance=units.long(abs(further))
        )
    changed = (number for number, (a, b) in enumerate(zip(was.legs, now.legs, strict=False), 1) if a != b)
    return tr("a change to leg {number}", number=next(changed, len(now.legs)))


def _settings(old: _Plan, new: _Plan) -> Iterator[str]:
    was, now, today = old.journey, new.journey, new.group.today
    if was.hours != now.hours:
        yield tr("{hours} h a day", hours=show(now.hours))
    if was.percent_off != now.percent_off:
        yield tr("{percent}% off every day", percent=show(now.percent_off))
    if was.rest_days != now.rest_days:
        rest = tr_count("{count} day of rest", "{count} days of rest", now.rest_days)
        yield rest if now.rest_days else tr("leaving at once")
    elif old.group.today.stopped != today.stopped:
        yield tr("stopping for the night") if today.stopped else tr("leaving at once")
    if old.group.today.hours != today.hours:
        yield tr("{hours} h today", hours=show(now.hours if today.hours is None else today.hours))
    if old.group.today.percent_off != today.percent_off:
        yield tr("{percent}% off today", percent=show(today.percent_off))
    if old.group.movement != new.group.movement:
        yield tr("Movement {number}", number=new.group.movement)


def _travellers(old: _Plan, new: _Plan) -> Iterator[str]:
    """What has happened to those who set the pace, before or after, beyond what the forecast expected."""
    days = new.campaign.day - old.campaign.day
    was = {each.id: timers.after(each, days) if days else each for each in old.campaign.members(old.group)}
    now = {each.id: each for each in new.campaign.members(new.group)}
    marches = (stretch.march for plan in (old, new) for stretch in plan.itinerary.stretches if stretch.march)
    paces = {run.pace for march in marches for run in march.runs}
    setters = {who for pace in paces for who in (*pace.slowest, *pace.carried)}
    halted = any(pace.obstacle for pace in paces)
    for who in (each for each in was | now if each in setters or halted):
        if who not in now:
            yield tr("without {who}", who=was[who].name)
        elif who not in was:
            yield tr("with {who}", who=now[who].name)
        else:
            yield from _traveller(old.campaign, was[who], new.campaign, now[who])


def _traveller(before: Campaign, was: Character, after: Campaign, now: Character) -> Iterator[str]:
    if (was.travels, was.mount, was.steed) != (now.travels, now.mount, now.steed):
        yield _TRAVELS[now.travels].format(who=now.name)
    old, new = _hindrances(before, was), _hindrances(after, now)
    yield from (name for name in new if new[name] != old.get(name))
    yield from (tr("no more {condition}", condition=name) for name in old if name not in new)
    if (was.sheet.M, was.flying) != (now.sheet.M, now.flying):
        yield tr("{who} has Movement {number}", who=now.name, number=movement.traveller(after.rules, now).movement)


def _hindrances(campaign: Campaign, character: Character) -> dict[str, list[tuple[int, int, bool]]]:
    """By name, whatever changes the character's Movement now or later: the mornings on which its effect changes."""
    found: dict[str, list[tuple[int, int, bool]]] = {}
    for morning in sorted({0, *timers.changes(character)}):
        figure = profile.figure(campaign.rules, timers.after(character, morning) if morning else character, "M")
        amounts_by_name = dict.fromkeys(filter(None, [figure.halved_by]), 0) | dict(figure.terms)
        effects = {name: (amount, name == figure.halved_by) for name, amount in amounts_by_name.items()}
        for name in [*effects, *found]:
            history, effect = found.setdefault(name, []), effects.get(name, (0, False))
            if not history or history[-1][1:] != effect:
                history.append((morning, *effect))
    return found


def _weather(old: _Plan, new: _Plan) -> Iterator[str]:
    was, now = weather.sky(old.campaign), weather.sky(new.campaign)
    if was == now:
        return
    nights = (_WEATHER_DAYS if plan.itinerary.nights is None else plan.itinerary.nights for plan in (old, new))
    for day in range(new.campaign.day, new.campaign.day + min(*nights, _WEATHER_DAYS) + 1):
        before, after = weather.by_day(was)(day)[0], weather.by_day(now)(day)[0]
        if after and after.percent_off != (before.percent_off if before else 0):
            yield after.label
        elif before and before.percent_off and not after:
            yield tr("no more {condition}", condition=before.label)
