"""Covering ground. `march` is the one function that does it, for the real day and for every forecast."""

from bisect import bisect_right
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from msgspec.structs import replace

from tracker.model import numbers
from tracker.model.base import UserError, by_id
from tracker.model.campaign import Campaign
from tracker.model.journey import Journey, Leg, Position, Today
from tracker.model.numbers import ZERO
from tracker.rules import weather
from tracker.rules.transaction import Transaction
from tracker.rules.travel import movement
from tracker.rules.travel.movement import Pace, Traveller

NO_JOURNEY = "No journey is under way."


class March(NamedTuple):
    """Some hours on the road: the miles done after them, and the leg and pace at their start."""

    done: Fraction
    hours_gone: Fraction
    arrived: bool
    leg: int
    pace: Pace


@lru_cache(maxsize=64)
def milestones(legs: tuple[Leg, ...]) -> tuple[Fraction, ...]:
    """The miles from the start to the end of each leg."""
    return tuple(accumulate(leg.miles for leg in legs))


def length(journey: Journey) -> Fraction:
    return milestones(journey.legs)[-1]


def leg_at(journey: Journey, done: Fraction) -> int:
    return min(bisect_right(milestones(journey.legs), done), len(journey.legs) - 1)


def legs_ahead(journey: Journey) -> tuple[Leg, ...]:
    """The leg that the party is on, and those after it."""
    return journey.legs[leg_at(journey, journey.done) :]


def into_leg(journey: Journey, done: Fraction) -> tuple[int, Fraction]:
    """The leg reached after so many miles, and the miles gone of it."""
    index = leg_at(journey, done)
    return index, done - milestones(journey.legs)[index] + journey.legs[index].miles


def destination(campaign: Campaign, journey: Journey) -> str:
    last = journey.legs[-1]
    return by_id(campaign.gazetteer.places, last.end).name if last.end else last.name


def travellers(campaign: Campaign) -> tuple[Traveller, ...]:
    return tuple(movement.traveller(campaign.rules, character) for character in campaign.party)


def pace_on(campaign: Campaign, party: tuple[Traveller, ...], leg: Leg) -> Pace:
    return movement.pace(party, leg.going, by_id(campaign.rules.transports, leg.by) if leg.by else None)


def hours_today(journey: Journey, today: Today) -> Fraction:
    return journey.hours if today.hours is None else today.hours


def march(
    campaign: Campaign,
    journey: Journey,
    party: tuple[Traveller, ...],
    day: int,
    today: Today,
    done: Fraction,
    until: Fraction,
) -> March:
    """Travel from `done` miles, from the hours gone of `today` until so many are."""
    ends, first = milestones(journey.legs), leg_at(journey, done)
    until = max(until, today.hours_gone)
    sky = weather.weather_on(campaign, day)
    cuts = [cut for cut in (journey.reduce, today.reduce, sky and sky.reduce) if cut]
    whole_day = movement.worth(until)
    left = whole_day - movement.worth(today.hours_gone) if today.hours_gone else whole_day
    paces = []
    for index in range(first, len(ends)):
        leg = journey.legs[index]
        pace = pace_on(campaign, party, leg)
        if cuts or leg.reduce:
            rate = pace.rate * max(ZERO, 100 - sum(cuts, leg.reduce)) / 100
            paces.append(Pace(ZERO, obstacle="delays come to 100%") if pace.rate and not rate else pace)
        else:
            rate = pace.rate
            paces.append(pace)
        reach = done + rate * left
        if reach < ends[index]:
            return March(reach, until, False, first, paces[0])
        if done < ends[index]:
            left -= (ends[index] - done) / rate
        done = ends[index]
    return March(done, max(today.hours_gone, movement.hours_for(whole_day - left)), True, first, paces[0])


def why_not_travel(campaign: Campaign) -> str:
    journey, today = campaign.journey, campaign.today
    if not journey:
        return NO_JOURNEY
    if journey.rest_days:
        return "The party is resting today."
    if today.arrived:
        return "The party has stopped for the night."
    if today.hours_gone >= hours_today(journey, today):
        return "Today’s hours on the road are used up."
    return ""


def travel(tx: Transaction, hours: Fraction | None = None) -> bool:
    """Travel some hours, or until evening. Returns whether the party arrived."""
    campaign = tx.campaign
    journey, today = campaign.journey, campaign.today
    if not journey or why_not_travel(campaign):
        raise UserError(why_not_travel(campaign))
    until = hours_today(journey, today)
    if hours is not None:
        numbers.within(hours, "Hours", 0, 24, above=True)
        until = min(until, today.hours_gone + hours)
    done, hours_gone, arrived, *_ = march(
        campaign, journey, travellers(campaign), campaign.day, today, journey.done, until
    )
    goal = destination(campaign, journey)
    if done and not journey.done:
        tx.log("set_out", 0, goal, miles=float(length(journey)))
    tx.log("travel", 0, goal, miles=float(done - journey.done))
    tx.set(journey=replace(journey, done=done), today=replace(today, hours_gone=hours_gone, arrived=arrived))
    if arrived:
        end_journey(tx)
        tx.log("arrival", 0, goal)
    return arrived


def end_journey(tx: Transaction) -> None:
    tx.set(location=position(tx.campaign), journey=None)


def position(campaign: Campaign) -> Position | None:
    """Where the party is. Unknown once it has set foot on a leg that is not in the gazetteer."""
    journey = campaign.journey
    if not journey or not (journey.done or journey.legs[0].start):
        return campaign.location
    return position_after(journey, journey.done)


def position_after(journey: Journey, done: Fraction) -> Position | None:
    index, gone = into_leg(journey, done)
    leg = journey.legs[index]
    if not leg.start:
        previous = journey.legs[index - 1].end if index and not gone else 0
        return Position(previous) if previous else None
    if gone == leg.miles:
        return Position(leg.end)
    along = leg.skipped + gone
    return Position(leg.start, leg.end, along, leg.miles - gone, leg.going) if along else Position(leg.start)


def on_the_road(campaign: Campaign) -> bool:
    """Whether the party would sleep on the road tonight if it went no further."""
    where = position(campaign)
    return bool(campaign.journey and campaign.journey.done) or bool(where and where.toward)


def slowest(campaign: Campaign) -> tuple[int, ...]:
    """Those who hold the others back today. Nobody does if all are as slow, or one transport carries them."""
    journey, party = campaign.journey, travellers(campaign)
    leg = legs_ahead(journey)[0] if journey else Leg("", ZERO)
    found = pace_on(campaign, party, leg).slowest
    return found if len(found) < len(party) else ()
