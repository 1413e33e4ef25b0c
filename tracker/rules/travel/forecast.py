"""The itinerary: the day's own `march`, run ahead with everyone living and timers as they stand."""

import math
from bisect import bisect_right
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from tracker.model import limits
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.definitions import Rules
from tracker.model.journey import MORNING, Journey
from tracker.model.numbers import ZERO
from tracker.rules import weather
from tracker.rules.health import timers
from tracker.rules.travel import marching, movement
from tracker.rules.travel.movement import Pace, Traveller


class Stretch(NamedTuple):
    """A run of like days, today being day 0. `pace` is None while the party stays put by choice."""

    first: int
    days: int
    miles: Fraction
    done_before: Fraction
    leg: int
    pace: Pace | None


class Itinerary(NamedTuple):
    """`nights` is the number before arrival, or None if the party never arrives."""

    stretches: tuple[Stretch, ...]
    nights: int | None

    def on(self, day: int) -> Stretch | None:
        """That day alone, if the journey lasts until then."""
        stretch = self.stretches[bisect_right(self.stretches, day, key=lambda stretch: stretch.first) - 1]
        gone = day - stretch.first
        if not 0 <= gone < stretch.days:
            return None
        done = stretch.done_before + stretch.miles * gone if gone else stretch.done_before
        return Stretch(day, 1, stretch.miles, done, stretch.leg, stretch.pace)


@lru_cache(maxsize=2048)
def _paces(rules: Rules, character: Character) -> dict[int, Traveller]:
    """The character as a traveller today, and on each morning when that changes."""
    paces = {0: movement.traveller(rules, character)}
    last = paces[0]
    for morning in timers.changes(character):
        if (later := movement.traveller(rules, timers.after(character, morning))) != last:
            paces[morning] = last = later
    return paces


@lru_cache(maxsize=16)
def parties(rules: Rules, party: tuple[Character, ...]) -> dict[int, tuple[Traveller, ...]]:
    """The party today, and on each morning when someone's Movement changes, in order."""
    paces = [_paces(rules, character) for character in party]
    members = [own[0] for own in paces]
    found = {}
    for morning in sorted({0}.union(*paces)):
        members = [own.get(morning, member) for own, member in zip(paces, members, strict=True)]
        found[morning] = tuple(members)
    return found


@lru_cache(maxsize=32)
def itinerary(campaign: Campaign) -> Itinerary | None:
    return _plot(campaign, campaign.journey) if campaign.journey else None


def _plot(campaign: Campaign, journey: Journey) -> Itinerary:
    by_morning = parties(campaign.rules, campaign.party)
    mornings = list(by_morning)
    ends, done = marching.milestones(journey.legs), journey.done
    day = journey.rest_days or int(bool(marching.why_not_travel(campaign)))
    stretches = [Stretch(0, day, ZERO, done, marching.leg_at(journey, done), None)] if day else []
    while day < limits.FORECAST_DAYS:
        today = MORNING if day else campaign.today
        phase = bisect_right(mornings, day)
        party = by_morning[mornings[phase - 1]]
        until = marching.hours_today(journey, today)
        marched = marching.march(campaign, journey, party, campaign.day + day, today, done, until)
        miles, days = marched.done - done, 1
        if today == MORNING and marched.done < ends[marched.leg]:
            # Each day repeats this one until the party, the weather or the leg changes.
            change = weather.weather_changes(campaign, campaign.day + day)
            changes = [*mornings[phase : phase + 1], *([change - campaign.day] if change else [])]
            days = min([*changes, limits.FORECAST_DAYS]) - day
            if miles:
                days = min(days, math.ceil((ends[marched.leg] - done) / miles) - 1)
        stretches.append(Stretch(day, days, miles, done, marched.leg, marched.pace))
        if marched.arrived:
            return Itinerary(tuple(stretches), day)
        done = marched.done if days == 1 else done + miles * days
        day += days
    return Itinerary(tuple(stretches), None)


def nights_to_go(campaign: Campaign) -> int | None:
    """None without a journey, or on one that never ends."""
    plan = itinerary(campaign)
    return plan.nights if plan else None


def arrival(campaign: Campaign) -> int | None:
    nights = nights_to_go(campaign)
    return None if nights is None else campaign.day + nights


def arrives_today(campaign: Campaign) -> bool:
    return nights_to_go(campaign) == 0


def _first_night_out(campaign: Campaign, plan: Itinerary) -> int:
    if marching.on_the_road(campaign):
        return 0
    return next((stretch.first for stretch in plan.stretches if stretch.miles), limits.FORECAST_DAYS)


def rations_needed(campaign: Campaign) -> int | None:
    plan = itinerary(campaign)
    if not plan or plan.nights is None:
        return None
    return max(0, plan.nights - _first_night_out(campaign, plan)) * len(campaign.party)


def first_hungry_night(campaign: Campaign) -> int | None:
    """The day whose night is the first with too few rations, if one comes before arrival."""
    plan, mouths = itinerary(campaign), len(campaign.party)
    if not plan or campaign.rations is None or not mouths:
        return None
    night = _first_night_out(campaign, plan) + campaign.rations // mouths
    return campaign.day + night if night < (limits.FORECAST_DAYS if plan.nights is None else plan.nights) else None
