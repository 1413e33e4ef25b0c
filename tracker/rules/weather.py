"""The weather of each day: what the GM has set, or else what is rolled."""

from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate, count
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from tracker.language import tr
from tracker.model.base import UserError, by_id
from tracker.model.campaign import Campaign
from tracker.model.definitions import Weather
from tracker.model.events import WeatherPeriod
from tracker.rules import calendar
from tracker.rules.dice import draw
from tracker.rules.transaction import Transaction

# Rolled weather changes on one day in so many, and at the latest after LONGEST.
CHANGES = 4
LONGEST = 7


def _changes_on(seed: int, day: int) -> bool:
    return day % LONGEST == 0 or draw(CHANGES, seed, day, "weather changes") == 1  # not shown


@lru_cache(maxsize=8192)
def _roll(seed: int, day: int) -> tuple[int, float]:
    """The season in which the day's run of weather began, and a roll from 0 to 1 that is the same all through it."""
    first = next(earlier for earlier in count(day, -1) if _changes_on(seed, earlier))
    return calendar.SEASONS.index(calendar.season(first)), draw(10**6, seed, first, "weather") / 10**6


class Sky(NamedTuple):
    """All that decides the weather. Days before `rolled_since` have only what the GM set."""

    kinds: tuple[Weather, ...]
    periods: tuple[WeatherPeriod, ...]
    seed: int
    rolled_since: int | None

    def _period_from(self, day: int) -> WeatherPeriod | None:
        """The period on this day, or else the next."""
        index = bisect_left(self.periods, day, key=attrgetter("last"))
        return self.periods[index] if index < len(self.periods) else None

    def is_set(self, day: int) -> bool:
        return (period := self._period_from(day)) is not None and period.first <= day

    def on(self, day: int) -> Weather | None:
        if (period := self._period_from(day)) and period.first <= day:
            return by_id(self.kinds, period.weather)
        if self.rolled_since is None or day < self.rolled_since:
            return None
        season, roll = _roll(self.seed, day)
        totals = list(accumulate(kind.chances[season] for kind in self.kinds))
        return self.kinds[bisect_left(totals, roll * totals[-1])] if totals and totals[-1] else None

    def changes(self, day: int) -> int | None:
        """The first day after this one whose weather may differ."""
        period = self._period_from(day)
        if period and period.first <= day:
            return period.last + 1
        next_set = period.first if period else None
        if self.rolled_since is None:
            return next_set
        next_rolled = next(later for later in count(day + 1) if _changes_on(self.seed, later))
        return min(next_rolled, next_set or next_rolled)


@lru_cache(maxsize=4)
def by_day(sky: Sky) -> Callable[[int], tuple[Weather | None, int | None]]:
    """Gives a day's weather and the day on which it may change. Cached, as every forecast asks the same days."""
    return lru_cache(maxsize=2048)(lambda day: (sky.on(day), sky.changes(day)))


def sky(campaign: Campaign) -> Sky:
    since = campaign.weather_rolled_since
    # A date corrected backwards must not switch the rolling off.
    since = None if since is None else min(since, campaign.day)
    return Sky(campaign.rules.weather, campaign.weather_periods, campaign.seed, since)


def on(campaign: Campaign, day: int) -> Weather | None:
    return sky(campaign).on(day)


def set_rolled(tx: Transaction, rolled: bool) -> None:
    """Turn rolled weather on or off."""
    if rolled != (tx.campaign.weather_rolled_since is not None):
        tx.set(weather_rolled_since=tx.campaign.day if rolled else None)


def set_weather(tx: Transaction, first: int, last: int, weather: int) -> None:
    """Set the weather for a run of days, or with weather 0 clear it."""
    if last < first:
        raise UserError(tr("The weather’s last day is before its first."))
    periods = [WeatherPeriod(first, last, weather)] if weather else []
    for period in tx.campaign.weather_periods:
        if period.first < first:
            periods.append(replace(period, last=min(period.last, first - 1)))
        if period.last > last:
            periods.append(replace(period, first=max(period.first, last + 1)))
    tx.set(weather_periods=tuple(sorted(periods, key=attrgetter("first"))))
