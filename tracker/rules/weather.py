"""The weather of each day."""

from bisect import bisect_left
from operator import attrgetter

from msgspec.structs import replace

from tracker.model.base import UserError, by_id
from tracker.model.campaign import Campaign
from tracker.model.definitions import Weather
from tracker.model.events import WeatherPeriod
from tracker.rules.transaction import Transaction


def _period_from(campaign: Campaign, day: int) -> WeatherPeriod | None:
    """The spell on this day, or else the next."""
    index = bisect_left(campaign.weather_periods, day, key=attrgetter("last"))
    return campaign.weather_periods[index] if index < len(campaign.weather_periods) else None


def weather_on(campaign: Campaign, day: int) -> Weather | None:
    period = _period_from(campaign, day)
    return by_id(campaign.rules.weather, period.weather) if period and period.first <= day else None


def weather_changes(campaign: Campaign, day: int) -> int | None:
    """The first day after this one whose weather may differ."""
    period = _period_from(campaign, day)
    return None if not period else period.first if period.first > day else period.last + 1


def set_weather(tx: Transaction, first: int, last: int, weather: int) -> None:
    """Set the weather for a run of days, or with weather 0 clear it."""
    if last < first:
        raise UserError("The weather’s last day is before its first.")
    weather_periods = [WeatherPeriod(first, last, weather)] if weather else []
    for period in tx.campaign.weather_periods:
        if period.first < first:
            weather_periods.append(replace(period, last=min(period.last, first - 1)))
        if period.last > last:
            weather_periods.append(replace(period, first=max(period.first, last + 1)))
    tx.set(weather_periods=tuple(sorted(weather_periods, key=attrgetter("first"))))
