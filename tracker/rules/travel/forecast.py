"""The itinerary: the real day's marching code, run for the days ahead. It assumes that nobody dies or falls ill."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from tracker.model import limits
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.definitions import Rules
from tracker.model.group import MORNING, Group, Today
from tracker.model.journey import Journey
from tracker.model.numbers import ZERO
from tracker.rules import weather
from tracker.rules.health import timers
from tracker.rules.travel import legs, marching, movement
from tracker.rules.travel.marching import Conditions, March, Marcher
from tracker.rules.travel.movement import Pace, Traveller


class Stretch(NamedTuple):
    """A run of identical days, today being day 0. `pace` is None while the group stays put by choice.

    `march` is that of the run's first day.
    """

    first: int
    days: int
    miles: Fraction
    done_before: Fraction
    leg: int
    pace: Pace | None
    march: March | None = None

    def only(self, day: int) -> "Stretch":
        """One of its days."""
        gone, march = day - self.first, self.march
        if not gone or not march:
            return self._replace(first=day, days=1)
        # Identical days lie within one leg, so each is a single run.
        done = self.done_before + self.miles * gone
        march = march._replace(runs=(march.runs[0]._replace(done=done + self.miles),))
        return self._replace(first=day, days=1, done_before=done, march=march)


class Itinerary(NamedTuple):
    """`nights` is the number before arrival, or None if the group never arrives."""

    stretches: tuple[Stretch, ...]
    nights: int | None

    def around(self, day: int) -> Stretch | None:
        """The stretch that includes that day, if the journey lasts until then."""
        stretch = self.stretches[bisect_right(self.stretches, day, key=attrgetter("first")) - 1]
        return stretch if 0 <= day - stretch.first < stretch.days else None

    def on(self, day: int) -> Stretch | None:
        """That day alone, if the journey lasts until then."""
        stretch = self.around(day)
        return stretch and stretch.only(day)

    def day_at(self, miles: Fraction) -> int | None:
        """The day on which a milestone ahead is reached."""
        index = bisect_left(self.stretches, miles, key=lambda s: s.done_before + s.miles * s.days)
        if index == len(self.stretches):
            return None
        stretch = self.stretches[index]
        return stretch.first + (max(0, _whole_days(stretch.done_before, miles, stretch.miles)) if stretch.miles else 0)

    def day_past(self, miles: Fraction) -> int | None:
        """The day on which the group goes beyond a milestone."""
        index = bisect_right(self.stretches, miles, key=lambda s: s.done_before + s.miles * s.days)
        if index == len(self.stretches):
            return None
        stretch = self.stretches[index]
        return stretch.first + (miles - stretch.done_before) // stretch.miles

    @property
    def carried(self) -> set[int]:
        """All who are carried for any of the way."""
        marches = filter(None, (stretch.march for stretch in self.stretches))
        return {who for march in marches for run in march.runs for who in run.pace.carried}

    @property
    def rides(self) -> bool:
        """Whether the journey's `rides` are used for any of the way."""
        marches = filter(None, (stretch.march for stretch in self.stretches))
        return any(run.pace.rides for march in marches for run in march.runs)

    @property
    def arrival_hour(self) -> Fraction:
        march = self.stretches[-1].march
        return march.hour if march else ZERO


@lru_cache(maxsize=2048)
def _paces(rules: Rules, character: Character) -> dict[int, Traveller]:
    """The character as a traveller today, and on each morning when that changes."""
    paces = {0: movement.traveller(rules, character)}
    last = paces[0]
    for morning in timers.changes(character):
        if (later := movement.traveller(rules, timers.after(character, morning))) != last:
            paces[morning] = last = later
    return paces


Parties = tuple[tuple[int, tuple[Traveller, ...]], ...]


@lru_cache(maxsize=64)
def _parties(rules: Rules, members: tuple[Character, ...], unnamed: tuple[Traveller, ...]) -> Parties:
    paces = [_paces(rules, character) for character in members]
    party = [own[0] for own in paces]
    found = []
    for morning in sorted({0}.union(*paces)):
        party = [own.get(morning, member) for own, member in zip(paces, party, strict=True)]
        found.append((morning, (*party, *unnamed)))
    return tuple(found)


def parties(campaign: Campaign, group: Group) -> Parties:
    """The travellers today, and on each morning when someone's Movement changes, in order."""
    return _parties(campaign.rules, campaign.members(group), movement.unnamed(group))


class _Start(NamedTuple):
    """Today's date and hour, what holds until morning, and the days before the group moves."""

    date: int
    hour: Fraction
    today: Today
    rest_days: int


# All that an itinerary depends on. It outlasts most changes to the campaign, so it can key what is derived from one.
Basis = tuple[Conditions, Parties, Journey, _Start]


@lru_cache(maxsize=128)
def basis(campaign: Campaign, group: Group) -> Basis | None:
    if not group.journey:
        return None
    rest_days = group.journey.rest_days or int(bool(marching.why_not_travel(campaign, group)))
    start = _Start(campaign.day, campaign.hour, group.today, rest_days)
    return marching.conditions(campaign), parties(campaign, group), group.journey, start


@lru_cache(maxsize=128)
def itinerary(campaign: Campaign, group: Group) -> Itinerary | None:
    """The group need not be the campaign's own: it may have another plan."""
    given = basis(campaign, group)
    return given and plot(*given)


def _whole_days(done: Fraction, end: Fraction, daily: Fraction) -> int:
    """The days of so many miles that stop short of the end. Whole numbers are several times quicker than fractions."""
    (a, b), (c, d), (miles, per) = end.as_integer_ratio(), done.as_integer_ratio(), daily.as_integer_ratio()
    return ((a * d - c * b) * per - 1) // (b * d * miles)


@lru_cache(maxsize=128)
def plot(given: Conditions, by_morning: Parties, journey: Journey, start: _Start) -> Itinerary:
    ends, weather_on = legs.milestones(journey.legs), weather.by_day(given.sky)
    day, done, leg = start.rest_days, journey.done, legs.leg_at(journey, journey.done)
    stretches = [_rest(journey, 0, day, done)] if day else []
    horizon = limits.DAYS if given.sky.rolled_since is not None else limits.FORECAST_DAYS
    for until, marcher in _marchers(given, by_morning, journey, start, horizon):
        while day < until:
            sky, changes = weather_on(start.date + day)
            march = marcher.march(sky, done, leg)
            run, days = march.runs[0], 1
            if march.end or len(march.runs) > 1:
                miles = march.done - done
            else:
                # Each day repeats this one until the party, the weather or the leg changes.
                miles, days = marcher.daily_miles(sky, leg), until - day
                if changes and (run.rate or run.pace.obstacle == "delays"):
                    days = min(days, changes - start.date - day)
                if days > 1 and miles:
                    days = min(days, _whole_days(done, ends[leg], miles))
            stretches.append(Stretch(day, days, miles, done, leg, run.pace, march))
            if march.end == "arrival":
                return Itinerary(tuple(stretches), day)
            day, done, leg = day + days, march.done if days == 1 else done + miles * days, march.runs[-1].leg
            if march.end == "stay":
                if resting := journey.legs[leg].stay - 1:
                    stretches.append(_rest(journey, day, resting, done))
                day, leg = day + resting, leg + 1
    return Itinerary(tuple(stretches), None)


def _marchers(
    given: Conditions, by_morning: Parties, journey: Journey, start: _Start, horizon: int
) -> Iterator[tuple[int, Marcher]]:
    """Each marcher with the day before which it serves: one for what is left of today, then one for each party."""
    if not start.rest_days and (start.hour or start.today != MORNING):
        hours = start.hour, marching.hours_today(journey, start.today)
        yield 1, Marcher(given, journey, by_morning[0][1], start.today, hours)
    mornings = [min(morning, horizon) for morning, _ in by_morning[1:]]
    for (_, party), until in zip(by_morning, [*mornings, horizon], strict=True):
        yield until, Marcher(given, journey, party, MORNING, (ZERO, journey.hours))


def _rest(journey: Journey, first: int, days: int, done: Fraction) -> Stretch:
    return Stretch(first, days, ZERO, done, legs.leg_at(journey, done), None)


def nights_to_go(campaign: Campaign, group: Group) -> int | None:
    """None without a journey, or on one that never ends."""
    plan = itinerary(campaign, group)
    return plan.nights if plan else None


def days_to_go(campaign: Campaign, group: Group) -> int | None:
    """The days that the rest of the journey takes. Today does not count once it is evening."""
    nights = nights_to_go(campaign, group)
    return None if nights is None else nights + (not marching.is_evening(campaign, group))


def arrival(campaign: Campaign, group: Group) -> int | None:
    nights = nights_to_go(campaign, group)
    return None if nights is None else campaign.day + nights


def _first_night_out(group: Group, plan: Itinerary) -> int:
    if legs.on_the_road(group):
        return 0
    return next((stretch.first for stretch in plan.stretches if stretch.miles), limits.FORECAST_DAYS)


def rations_needed(campaign: Campaign, group: Group) -> int | None:
    plan = itinerary(campaign, group)
    if not plan or plan.nights is None:
        return None
    return max(0, plan.nights - _first_night_out(group, plan)) * len(campaign.mouths(group))


def first_hungry_night(campaign: Campaign, group: Group) -> int | None:
    """The day whose night is the first with too few rations, if one comes before arrival."""
    plan, mouths = itinerary(campaign, group), len(campaign.mouths(group))
    if not plan or group.rations is None or not mouths:
        return None
    night = _first_night_out(group, plan) + group.rations // mouths
    return campaign.day + night if night < (limits.FORECAST_DAYS if plan.nights is None else plan.nights) else None
