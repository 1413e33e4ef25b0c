"""Covering ground. `march` is the one function that does it, for the real day and for every forecast."""

from fractions import Fraction
from typing import Literal, NamedTuple

from tracker.model.base import by_id
from tracker.model.campaign import Campaign
from tracker.model.definitions import Rules
from tracker.model.group import Group, Today
from tracker.model.journey import Journey, Leg
from tracker.model.numbers import ZERO
from tracker.rules import weather
from tracker.rules.travel import legs, movement
from tracker.rules.travel.movement import Pace, Traveller

NO_JOURNEY = "No journey is under way."


class Conditions(NamedTuple):
    """All that a march needs of the campaign, so that forecasts can be shared between campaigns that differ."""

    rules: Rules
    current: Fraction
    sky: weather.Sky


class Run(NamedTuple):
    """Travel at one rate along one leg, up to `done` miles. Time is counted in `movement.worth` of the day's hours."""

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


def conditions(campaign: Campaign) -> Conditions:
    return Conditions(campaign.rules, campaign.settings.current, weather.sky(campaign))


def travellers(campaign: Campaign, group: Group) -> tuple[Traveller, ...]:
    return (*(movement.traveller(campaign.rules, c) for c in campaign.members(group)), *movement.unnamed(group))


def pace_on(given: Conditions, party: tuple[Traveller, ...], leg: Leg, carry: tuple[int, ...] = ()) -> Pace:
    transport = by_id(given.rules.transports, leg.by) if leg.by else None
    return movement.pace(party, leg.going, transport, given.current * leg.current if leg.current else ZERO, carry)


def hours_today(journey: Journey, today: Today) -> Fraction:
    return journey.hours if today.hours is None else today.hours


def march(
    given: Conditions,
    journey: Journey,
    party: tuple[Traveller, ...],
    day: int,
    today: Today,
    done: Fraction,
    hours: tuple[Fraction, Fraction],
) -> March:
    """Travel from `done` miles, between two hours of the day."""
    ends, sky = legs.milestones(journey.legs), given.sky.on(day)
    cuts = [cut for cut in (journey.reduce, today.reduce, sky and sky.reduce) if cut]
    now, last = movement.worth(hours[0]), movement.worth(max(hours))
    runs: list[Run] = []
    for index in range(legs.leg_at(journey, done), len(ends)):
        leg = journey.legs[index]
        pace = pace_on(given, party, leg, journey.carry)
        rate = pace.rate
        if rate and (cuts or leg.reduce):
            rate *= movement.share_left(*cuts, leg.reduce)
            pace = pace if rate else Pace(ZERO, obstacle="delays")
        reach = done + rate * (last - now if now else last)
        if reach < ends[index]:
            return March((*runs, Run(index, last, reach, rate, pace)), max(hours))
        if done < ends[index]:
            now += (ends[index] - done) / rate
        done = ends[index]
        runs.append(Run(index, now, done, rate, pace))
        if leg.stay and index < len(ends) - 1:
            return March(tuple(runs), max(hours[0], movement.hours_for(now)), "stay")
    return March(tuple(runs), max(hours[0], movement.hours_for(now)), "arrival")


def why_not_travel(campaign: Campaign, group: Group) -> str:
    journey = group.journey
    if not journey:
        return NO_JOURNEY
    if journey.rest_days:
        return "Today is a day of rest."
    if group.today.stopped:
        return "Today’s march is over."
    if campaign.hour >= hours_today(journey, group.today):
        return "Today’s hours on the road are used up."
    return ""


def is_evening(campaign: Campaign, group: Group) -> bool:
    """Whether the group's hours on the road are over for today."""
    journey, hour = group.journey, campaign.hour
    return group.today.stopped or bool(hour and journey and hour >= hours_today(journey, group.today))


def pace_today(campaign: Campaign, group: Group) -> Pace:
    journey = group.journey
    leg = legs.ahead(journey)[0] if journey else Leg("", ZERO)
    return pace_on(conditions(campaign), travellers(campaign, group), leg, journey.carry if journey else ())


def slowest(campaign: Campaign, group: Group) -> tuple[int, ...]:
    """Those who hold the others back today. Nobody does if all are as slow, or one transport carries them."""
    found = pace_today(campaign, group).slowest
    return found if len(found) < len(campaign.members(group)) + bool(group.movement) else ()
