"""How things stand: the date, the time of day, the place and the sky."""

from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.model.journey import Journey, Position
from tracker.model.numbers import count, show
from tracker.rules import calendar
from tracker.rules.map import places
from tracker.rules.story import events
from tracker.rules.travel import legs, marching, progress
from tracker.rules.weather import on as weather_on
from tracker.text import figures
from tracker.text.calendar import dates
from tracker.text.names import GroupName


def date(campaign: Campaign, day: int | None = None) -> str:
    return dates.write(campaign.day if day is None else day, campaign.settings.weekday_shift)


def near_date(campaign: Campaign, day: int) -> str:
    """The date, without the year if that is this one."""
    return dates.write(day, campaign.settings.weekday_shift, year=day // calendar.YEAR != campaign.day // calendar.YEAR)


def time_of_day(campaign: Campaign, group: Group) -> str:
    if marching.is_evening(campaign, group):
        return "Evening"
    if not campaign.hour:
        return "Morning"
    hours = count(round(campaign.hour, 1) or campaign.hour, "hour")
    return f"{hours} on the road" if group.today.miles else f"{hours} into the day"


def position(campaign: Campaign, where: Position | None) -> str:
    """`Delberz`, or `62 miles from Altdorf`."""
    known, leg = places.by_id(campaign.gazetteer), where.leg if where else None
    if not where or not leg:
        return places.name_at(campaign.gazetteer, where)
    if leg.end:
        return f"{figures.miles(leg.miles - where.gone)} from {known[leg.end].name}"
    return f"{figures.miles(where.gone)} beyond {known[leg.start].name}" if leg.start else ""


def place(campaign: Campaign, group: Group) -> str:
    return position(campaign, legs.position(group))


def whereabouts(campaign: Campaign, group: Group) -> str:
    """`The party is in Delberz.` Empty if the GM has not said."""
    name, where, words = GroupName(group.name), legs.position(group), place(campaign, group)
    if not where or not words:
        return ""
    verb = name.verb("is", "are")
    return f"{name} {verb} in {words}." if where.place else f"{name} {verb} {words}."


def destination(campaign: Campaign, journey: Journey) -> str:
    """The place or the group that a journey leads to. Empty if it has no name."""
    end = legs.destination(journey)
    if end.place:
        return places.name_at(campaign.gazetteer, end)
    goal = next((group for group in campaign.groups if group.id == journey.to_group), None)
    return goal.name if goal else ""


def moons(campaign: Campaign, day: int) -> str:
    white, green = dates.phase(calendar.mannslieb(day)), dates.phase(calendar.morrslieb(day, campaign.seed))
    return f"Mannslieb {white}, Morrslieb {green}"


def weather(campaign: Campaign, day: int) -> str:
    found = weather_on(campaign, day)
    return "" if not found else f"{found.name} (−{show(found.percent_off)}%)" if found.percent_off else found.name


def rations(group: Group) -> str:
    return "" if group.rations is None else count(group.rations, "ration")


def now(campaign: Campaign, group: Group) -> tuple[str, ...]:
    """What goes under today's date."""
    return time_of_day(campaign, group), place(campaign, group), weather(campaign, campaign.day), rations(group)


def soon(campaign: Campaign) -> list[tuple[str, str]]:
    """The next few dated events, each with `today` or `in 3 days`."""
    ahead = ((event.name, day - campaign.day) for day, event in events.coming(campaign)[:3])
    return [(name, dates.days_away(days)) for name, days in ahead]


def next_step(campaign: Campaign) -> str:
    """What Next day will do."""
    halt, where, group = progress.next_halt(campaign)
    name = places.name_at(campaign.gazetteer, where)
    if group and halt != "event" and len(campaign.open_groups) > 1:
        who = GroupName(group.name)
        if name:
            return f"{who} {who.verb('reaches', 'reach')} {name}"
        return f"{who} {who.verb('arrives', 'arrive') if halt == 'arrival' else who.verb('stops', 'stop')}"
    match halt:
        case "arrival":
            return f"Arrive in {name}" if name else "Arrive"
        case "stop":
            return f"Reach {name}" if name else "On to the stop"
        case "event":
            return "On to the event"
        case "meeting":
            return "On to the meeting"
    if not campaign.hour and not campaign.groups[0].today.stopped:
        return "Next day"
    marching_on = any(not marching.why_not_travel(campaign, group) for group in campaign.open_groups)
    return "Finish the day" if marching_on else "Spend the night"
