"""How the journey stands: its arrival, its pace and what it will cost."""

from itertools import groupby

from tracker.model import limits
from tracker.model.base import by_id
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.journey import Journey
from tracker.model.numbers import count, show
from tracker.rules import calendar, events, profile
from tracker.rules.health import timers
from tracker.rules.secrets import View
from tracker.rules.travel import forecast, marching
from tracker.rules.travel.forecast import Stretch
from tracker.text.figures import listed, ordinal
from tracker.text.situation import near_date, weather


def arrival(campaign: Campaign) -> str:
    """`Arrives Angestag, 2 Pflugzeit, on the 7th day`."""
    day = forecast.arrival(campaign)
    if day is None:
        return "The party can never arrive"
    when = "today" if day == campaign.day else f"on the {ordinal(day - campaign.day + 1)} day"
    return f"Arrives {near_date(campaign, day)}, {when}"


def expected_arrival(view: View) -> str:
    """The arrival as someone may know it: without timers, it is as if nobody recovered."""
    campaign, day = view.campaign, forecast.arrival(view.campaign)
    if view.timers or not any(character.illnesses for character in campaign.party):
        return arrival(campaign)
    halted = day is None or day - campaign.day >= limits.DAYS
    return "The party is halted" if halted else f"{arrival(campaign)}, if nobody recovers"


def progress(journey: Journey) -> str:
    return f"{show(journey.done)} of {count(marching.length(journey), 'mile')} done"


def pace_setter(campaign: Campaign, stretch: Stretch) -> str:
    """Who or what sets one stretch's pace: `Durak (M 1, Weevil Cough)`."""
    if not stretch.pace or not campaign.journey:
        return "Resting" if campaign.journey and campaign.journey.rest_days else "Stopped for the night"
    if stretch.pace.obstacle:
        return f"Halted: {stretch.pace.obstacle}"
    if not stretch.pace.slowest:
        return by_id(campaign.rules.transports, campaign.journey.legs[stretch.leg].by).name
    slowest = [timers.after(campaign.character(who), stretch.first) for who in stretch.pace.slowest[:4]]
    more = len(stretch.pace.slowest) - len(slowest)
    if len(slowest) > 1:
        return listed([character.name for character in slowest] + ([f"{more} more"] if more else []))
    return f"{slowest[0].name} ({_gait(campaign, slowest[0])})"


def _gait(campaign: Campaign, character: Character) -> str:
    if character.travels == "riding":
        return by_id(campaign.rules.transports, character.mount).name
    flying = character.travels == "flying"
    figure = profile.figure(campaign.rules, character, "M", character.flying if flying else None)
    causes = [name for name, _ in figure.terms] + ([figure.halved_by] if figure.halved_by else [])
    return ", ".join([f"{'flying' if flying else 'M'} {figure.value}", *causes])


def pace(campaign: Campaign) -> str:
    """`Durak (M 1, Weevil Cough) sets the pace: 8 miles a day for 3 days, then 20.`"""
    plan = forecast.itinerary(campaign)
    moving = [stretch for stretch in plan.stretches if stretch.pace] if plan else []
    if not plan or not moving or not moving[-1].pace or not moving[0].pace:
        return ""
    if plan.nights is None:
        last = moving[-1]
        if last.miles:
            return "At this pace the journey would take over a hundred years."
        if last.pace and last.pace.obstacle:
            return f"{pace_setter(campaign, last)}."
        return f"Halted by {pace_setter(campaign, last)}, who must recover, ride, be carried or be left behind."
    # The last day is cut short by arriving, and so is today once some of it has gone.
    whole = [s for s in moving[:-1] if s.first or not campaign.today.hours_gone]
    runs = [(miles, sum(s.days for s in run)) for miles, run in groupby(whole, key=lambda s: s.miles)]
    first = next((stretch for stretch in moving if stretch.pace and not stretch.pace.obstacle), moving[0])
    verb = "set" if first.pace and len(first.pace.slowest) > 1 else "sets"
    lead = f"{pace_setter(campaign, first)} {verb} the pace"
    if not runs:
        return f"{lead}: {count((first.pace or moving[-1].pace).rate, 'mile')} an hour."
    text = f"{lead}: {count(runs[0][0], 'mile')} a day"
    if len(runs) > 1:
        later = ", ".join(show(miles) for miles, _ in runs[1:4])
        text += f" for {count(runs[0][1], 'day')}, then {later}{' and so on' if len(runs) > 4 else ''}"
    return f"{text}."


def warnings(campaign: Campaign) -> list[str]:
    """What the current plan will cost in deadlines and food."""
    missed = events.missed(campaign, forecast.arrival(campaign)) if campaign.journey else []
    lines = [f"Misses {listed((f'{e.name} ({calendar.short(day)})' for day, e in missed), 3)}."] if missed else []
    if (hungry := forecast.first_hungry_night(campaign)) is not None:
        lines.append(f"Rations run out on the night of {calendar.short(hungry)}.")
    return lines


def day_on_the_road(campaign: Campaign, stretch: Stretch) -> str:
    day = campaign.day + stretch.first
    lines = (f"{near_date(campaign, day)}: {count(stretch.miles, 'mile')}", pace_setter(campaign, stretch))
    return "\n".join(filter(None, (*lines, weather(campaign, day))))


def means(campaign: Campaign) -> str:
    """`on foot, 8 h a day`: how the rest of the journey is made."""
    journey = campaign.journey
    if not journey:
        return ""
    own = {character.travels for character in campaign.party}
    afoot = "carrying" if "carried" in own else "on foot" if own <= {"foot"} else "own means"
    ahead = marching.legs_ahead(journey)
    names = dict.fromkeys(by_id(campaign.rules.transports, leg.by).name if leg.by else afoot for leg in ahead)
    rest = f"rest {count(journey.rest_days, 'day')}, " if journey.rest_days else ""
    return f"{rest}{listed(names, 2)}, {show(journey.hours)} h a day"
