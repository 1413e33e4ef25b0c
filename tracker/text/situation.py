"""How things stand: the date, the time of day, the place and the sky."""

from tracker.language import tr, tr_context, tr_count
from tracker.model import amounts, numbers
from tracker.model.campaign import Campaign
from tracker.model.definitions import Weather
from tracker.model.group import THE_PARTY, Group
from tracker.model.journey import Journey, Position
from tracker.rules import calendar
from tracker.rules.map import places, spots
from tracker.rules.story import due_events, encounters, event_days
from tracker.rules.travel import legs, marching, progress
from tracker.rules.weather import on as weather_on
from tracker.text import figures
from tracker.text.calendar import dates
from tracker.text.names import about_group
from tracker.text.travel import spot_words

_THE_PARTY_IS: spot_words.Wordings = {
    "at": tr("The party is in {place}."),
    "near": tr("The party is near {place}."),
    "past": tr("The party is {distance} past {place}."),
    "short": tr("The party is {distance} short of {place}."),
}


def date(campaign: Campaign, day: int | None = None) -> str:
    return dates.write(campaign.day if day is None else day, campaign.settings.weekday_shift)


def near_date(campaign: Campaign, day: int) -> str:
    """The date, without the year if that is this one."""
    return dates.write(day, campaign.settings.weekday_shift, year=day // calendar.YEAR != campaign.day // calendar.YEAR)


def time_of_day(campaign: Campaign, group: Group) -> str:
    if marching.is_evening(campaign, group):
        return tr("Evening")
    if not campaign.hour:
        return tr("Morning")
    hours = amounts.hours(campaign.hour, 1)
    return tr("{hours} on the road", hours=hours) if group.today.miles else tr("{hours} into the day", hours=hours)


def it_is_now(campaign: Campaign, group: Group) -> str:
    """The date and the time of day, as a sentence."""
    if marching.is_evening(campaign, group):
        return tr("It is now the evening of {date}.", date=date(campaign))
    if not campaign.hour:
        return tr("It is now the morning of {date}.", date=date(campaign))
    on_the_road = tr("It is now {date}, after {hours} on the road.")
    sentence = on_the_road if group.today.miles else tr("It is now {date}, {hours} into the day.")
    return sentence.format(date=date(campaign), hours=amounts.hours(campaign.hour, 1))


def position(campaign: Campaign, where: Position | None) -> str:
    """`Delberz`, `near The Forest Hearth, Middenland` or `6 miles past Hopsten, Reikland`."""
    return spot_words.word(campaign.units, spots.at(campaign.gazetteer, where))


def brief_position(campaign: Campaign, where: Position | None) -> str:
    """The same without the region."""
    return spot_words.brief(campaign.units, spots.at(campaign.gazetteer, where))


def place(campaign: Campaign, group: Group) -> str:
    return position(campaign, legs.position(group))


def compact_place(campaign: Campaign, group: Group) -> str:
    """For one group among several, where room is short."""
    return spot_words.compact(campaign.units, spots.at(campaign.gazetteer, legs.position(group)))


def whereabouts(campaign: Campaign, group: Group) -> str:
    """`The party is in Delberz.` Empty if the GM has not said."""
    spot = spots.at(campaign.gazetteer, legs.position(group))
    if not spot or group.name == THE_PARTY.name:
        return spot_words.word(campaign.units, spot, _THE_PARTY_IS)
    if spot.relation == "at":
        return tr("{group}: in {place}.", group=group.label, place=spot.name)
    return f"{figures.labelled(group.label, spot_words.word(campaign.units, spot))}."


def destination(campaign: Campaign, journey: Journey) -> str:
    """The place or the group that a journey leads to. Empty if it has no name."""
    end = legs.destination(journey)
    if end.place:
        return places.name_at(campaign.gazetteer, end)
    goal = next((group for group in campaign.groups if group.id == journey.to_group), None)
    return goal.label if goal else ""


def moons(campaign: Campaign, day: int) -> str:
    white, green = dates.phase(calendar.mannslieb(day)), dates.phase(calendar.morrslieb(day, campaign.seed))
    # Translators: the two moons, each with its phase, such as "full".
    return tr("Mannslieb {white}, Morrslieb {green}", white=white, green=green)


def weather_name(kind: Weather) -> str:
    return f"{kind.label} (−{numbers.percent(kind.percent_off)})" if kind.percent_off else kind.label


def weather(campaign: Campaign, day: int) -> str:
    return weather_name(found) if (found := weather_on(campaign, day)) else ""


def rations(group: Group) -> str:
    return "" if group.rations is None else tr_count("{count} ration", "{count} rations", group.rations)


def now(campaign: Campaign, group: Group) -> tuple[str, ...]:
    """What goes under today's date."""
    return time_of_day(campaign, group), place(campaign, group), weather(campaign, campaign.day), rations(group)


def soon(campaign: Campaign) -> list[tuple[str, str]]:
    """The next few dated events, each with `today` or `in 3 days`."""
    ahead = ((event.label, day - campaign.day) for day, event in event_days.coming(campaign)[:3])
    return [(name, dates.days_away(days)) for name, days in ahead]


def next_step(campaign: Campaign) -> str:
    """What Next day will do."""
    if due_events.unreached(campaign):
        return tr("On to the event")
    halt, where, group = progress.next_halt(campaign)
    name = places.name_at(campaign.gazetteer, where)
    if group and halt != "event" and len(campaign.open_groups) > 1:
        if name:
            return about_group(group.label, tr("The party reaches {place}"), tr("{group}: on to {place}"), place=name)
        if halt == "arrival":
            return about_group(group.label, tr("The party arrives"), tr("{group}: on to the end"))
        return about_group(group.label, tr("The party stops"), tr("{group}: on to the stop"))
    match halt:
        case "arrival":
            return tr("Arrive in {place}", place=name) if name else tr_context("verb on a button", "Arrive")
        case "stop":
            return tr("Reach {place}", place=name) if name else tr("On to the stop")
        case "event":
            return tr("On to the event")
        case "meeting":
            return tr("On to the meeting")
    if due_events.tonight(campaign) or encounters.today(campaign):
        return tr("On to the event") if marching.is_evening(campaign, campaign.groups[0]) else tr("On to the evening")
    if not campaign.hour and not campaign.groups[0].today.stopped:
        return tr("Next day")
    marching_on = any(not marching.why_not_travel(campaign, group) for group in campaign.open_groups)
    return tr("Finish the day") if marching_on else tr("Spend the night")
