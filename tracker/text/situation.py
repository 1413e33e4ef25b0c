"""How things stand: the date, the time of day, the place and the sky."""

from tracker.model.campaign import Campaign
from tracker.model.journey import Position
from tracker.model.numbers import count, show
from tracker.rules import calendar, events
from tracker.rules.travel import forecast, marching, routes
from tracker.rules.weather import weather_on


def date(campaign: Campaign, day: int | None = None) -> str:
    return calendar.write(campaign.day if day is None else day, campaign.settings.weekday_shift)


def near_date(campaign: Campaign, day: int) -> str:
    """The date, without the year if that is this one."""
    return date(campaign, day).removesuffix(f" {campaign.day // calendar.YEAR}")


def read_date(campaign: Campaign, text: str) -> int:
    """A date as the GM types it, in this year unless it says."""
    return calendar.parse(text, campaign.settings.weekday_shift, campaign.day // calendar.YEAR)


def time_of_day(campaign: Campaign) -> str:
    today, journey = campaign.today, campaign.journey
    if today.arrived or (
        today.hours_gone and (not journey or today.hours_gone >= marching.hours_today(journey, today))
    ):
        return "Evening"
    return f"{count(today.hours_gone, 'hour')} on the road" if today.hours_gone else "Morning"


def position(campaign: Campaign, where: Position | None) -> str:
    places = routes.places(campaign.gazetteer)
    if where and where.toward:
        return f"{count(where.left, 'mile')} from {places[where.toward].name}"
    return places[where.place].name if where else ""


def place(campaign: Campaign) -> str:
    return position(campaign, marching.position(campaign))


def moons(campaign: Campaign, day: int) -> str:
    cycles = {"Mannslieb": calendar.mannslieb(day), "Morrslieb": calendar.morrslieb(day, campaign.seed)}
    return ", ".join(f"{moon} {calendar.phase(cycle)}" for moon, cycle in cycles.items())


def weather(campaign: Campaign, day: int) -> str:
    found = weather_on(campaign, day)
    return "" if not found else f"{found.name} (−{show(found.reduce)}%)" if found.reduce else found.name


def rations(campaign: Campaign) -> str:
    return "" if campaign.rations is None else count(campaign.rations, "ration")


def now(campaign: Campaign) -> tuple[str, ...]:
    """What goes under today's date."""
    return time_of_day(campaign), place(campaign), weather(campaign, campaign.day), rations(campaign)


def soon(campaign: Campaign) -> list[tuple[str, str]]:
    """The next few events, each with `today` or `in 3 days`."""
    ahead = ((event.name, day - campaign.day) for day, event in events.coming(campaign)[:3])
    return [(name, f"in {count(days, 'day')}" if days else "today") for name, days in ahead]


def next_step(campaign: Campaign) -> str:
    """What Next day will do."""
    if campaign.journey and forecast.arrives_today(campaign):
        goal = marching.destination(campaign, campaign.journey)
        return f"Arrive in {goal}" if goal else "Arrive"
    return "Spend the night" if time_of_day(campaign) == "Evening" else "Next day"
