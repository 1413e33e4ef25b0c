"""Covering ground. `Marcher` alone does it, for the real day and for every forecast."""

from collections.abc import Hashable
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from tracker.language import tr
from tracker.model.base import by_id
from tracker.model.campaign import Campaign
from tracker.model.definitions import Rules, Weather
from tracker.model.group import Group, Today
from tracker.model.journey import Journey, Leg, Rides
from tracker.model.numbers import ZERO
from tracker.rules import weather
from tracker.rules.travel import legs, movement
from tracker.rules.travel.movement import Pace, Traveller

NO_JOURNEY = tr("No journey is under way.")


class Conditions(NamedTuple):
    """All that a march needs of the campaign, so that forecasts can be shared between campaigns that differ."""

    rules: Rules
    current: Fraction
    sky: weather.Sky


class _Rate(NamedTuple):
    """Miles an hour after percentages, and the miles that they come to in all of a marcher's hours."""

    pace: Pace
    hourly: Fraction
    all_day: Fraction


class Run(NamedTuple):
    """Travel at one rate along one leg, up to `done` miles. Time is counted in `movement.effective_hours`."""

    leg: int
    until: Fraction
    done: Fraction
    rate: Fraction
    pace: Pace


class March(NamedTuple):
    """Some hours on the road. It ends early at the destination, or at a stop with a stay."""

    runs: tuple[Run, ...]
    hour: Fraction
    end: Literal["arrival", "stay"] | None = None

    @property
    def done(self) -> Fraction:
        return self.runs[-1].done

    def hour_at(self, miles: Fraction) -> Fraction:
        """When it reaches a milestone, which it must."""
        run = next(run for run in self.runs if run.done >= miles and run.rate)
        return movement.hours_for(run.until - (run.done - miles) / run.rate)

    def done_at(self, hour: int) -> Fraction:
        """The journey's miles at an hour of the day that is not before the march begins."""
        time = movement.effective_hours(Fraction(hour))
        return next((run.done - (run.until - time) * run.rate for run in self.runs if run.until >= time), self.done)


def conditions(campaign: Campaign) -> Conditions:
    return Conditions(campaign.rules, campaign.settings.current, weather.sky(campaign))


def travellers(campaign: Campaign, group: Group) -> tuple[Traveller, ...]:
    return (*(movement.traveller(campaign.rules, c) for c in campaign.members(group)), *movement.unnamed(group))


def pace_on(
    given: Conditions, party: tuple[Traveller, ...], leg: Leg, carry: tuple[int, ...] = (), rides: Rides = ()
) -> Pace:
    transport = by_id(given.rules.transports, leg.by) if leg.by else None
    return movement.pace(
        party, leg.going, transport, given.current * leg.current if leg.current else ZERO, carry, rides
    )


def hours_today(journey: Journey, today: Today) -> Fraction:
    return journey.hours if today.hours is None else today.hours


@lru_cache(maxsize=64)
def _known_rates(*circumstances: Hashable) -> dict[Hashable, _Rate]:
    """Exact arithmetic is slow, so marchers in the same circumstances share the rates that they work out."""
    return {}


class Marcher:
    """Travellers who follow a journey between two hours of any day."""

    def __init__(
        self,
        given: Conditions,
        journey: Journey,
        party: tuple[Traveller, ...],
        today: Today,
        hours: tuple[Fraction, Fraction],
    ) -> None:
        self._given, self._journey, self._party, self._today = given, journey, party, today
        self._since, self._until = hours[0], max(hours)
        self._first, self._last = movement.effective_hours(self._since), movement.effective_hours(self._until)
        self._ends = legs.milestones(journey.legs)
        exact = (given.current, journey.percent_off, today.percent_off, self._first, self._last)
        self._rates = _known_rates(
            given.rules, party, journey.carry, journey.rides, *(each.as_integer_ratio() for each in exact)
        )

    def _rate(self, leg: Leg, sky: Weather | None) -> _Rate:
        key = leg.going, leg.by, leg.current, leg.percent_off.as_integer_ratio(), sky
        if key not in self._rates:
            pace = pace_on(self._given, self._party, leg, self._journey.carry, self._journey.rides)
            cuts = self._journey.percent_off, self._today.percent_off, leg.percent_off, sky.percent_off if sky else ZERO
            rate = pace.rate * movement.share_left(*cuts)
            if pace.rate and not rate:
                pace = Pace(ZERO, obstacle="delays")
            self._rates[key] = _Rate(pace, rate, rate * (self._last - self._first))
        return self._rates[key]

    def march(self, sky: Weather | None, done: Fraction, first_leg: int) -> March:
        """Travel from `done` miles, which lie on the leg of that index."""
        ends, now = self._ends, self._first
        runs: list[Run] = []
        for index in range(first_leg, len(ends)):
            leg = self._journey.legs[index]
            pace, rate, all_day = self._rate(leg, sky)
            reach = done + (rate * (self._last - now) if runs else all_day)
            if reach < ends[index]:
                return March((*runs, Run(index, self._last, reach, rate, pace)), self._until)
            if rate:
                now += (ends[index] - done) / rate
            done = ends[index]
            runs.append(Run(index, now, done, rate, pace))
            if leg.stay and index < len(ends) - 1:
                return March(tuple(runs), max(self._since, movement.hours_for(now)), "stay")
        return March(tuple(runs), max(self._since, movement.hours_for(now)), "arrival")

    def daily_miles(self, sky: Weather | None, leg: int) -> Fraction:
        """The miles of a march that stays within the leg of this index."""
        return self._rate(self._journey.legs[leg], sky).all_day


def march_today(campaign: Campaign, group: Group, journey: Journey, until: Fraction) -> March:
    """The group's march from now to an hour of the day, or to the end of its own hours."""
    given, hours = conditions(campaign), (campaign.hour, min(until, hours_today(journey, group.today)))
    marcher = Marcher(given, journey, travellers(campaign, group), group.today, hours)
    return marcher.march(weather.by_day(given.sky)(campaign.day)[0], journey.done, legs.leg_at(journey, journey.done))


def why_not_travel(campaign: Campaign, group: Group) -> str:
    journey = group.journey
    if not journey:
        return NO_JOURNEY
    if journey.rest_days:
        return tr("Today is a day of rest.")
    if group.today.stopped:
        return tr("Today’s march is over.")
    if campaign.hour >= hours_today(journey, group.today):
        return tr("Today’s hours on the road are used up.")
    return ""


def is_evening(campaign: Campaign, group: Group) -> bool:
    """Whether the group's hours on the road are over for today."""
    journey, hour = group.journey, campaign.hour
    return group.today.stopped or bool(hour and journey and hour >= hours_today(journey, group.today))


def pace_today(campaign: Campaign, group: Group) -> Pace:
    journey = group.journey
    leg = legs.ahead(journey)[0] if journey else Leg("", ZERO)
    carry, rides = (journey.carry, journey.rides) if journey else ((), ())
    return pace_on(conditions(campaign), travellers(campaign, group), leg, carry, rides)


def slowest(campaign: Campaign, group: Group) -> tuple[int, ...]:
    """Those who hold the others back today. Nobody does if all are as slow, or one transport carries them."""
    found = pace_today(campaign, group).slowest
    return found if len(found) < len(campaign.members(group)) + bool(group.movement) else ()
