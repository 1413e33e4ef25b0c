"""How a group's journey stands: its arrival, its pace and what it will cost."""

from collections.abc import Collection
from fractions import Fraction
from itertools import groupby

from tracker.model import limits
from tracker.model.base import by_id
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.group import Group
from tracker.model.journey import Journey, Leg
from tracker.model.numbers import count, show
from tracker.model.places import Ground
from tracker.rules.characters import profile
from tracker.rules.health import timers
from tracker.rules.map import places
from tracker.rules.routing import routes
from tracker.rules.secrets import View
from tracker.rules.story import events
from tracker.rules.travel import forecast, legs, marching
from tracker.rules.travel.forecast import Stretch
from tracker.rules.travel.movement import Obstacle
from tracker.rules.travel.ways import Way
from tracker.text import situation
from tracker.text.calendar import dates
from tracker.text.figures import listed, ordinal
from tracker.text.names import GroupName
from tracker.text.situation import near_date

_HALTED: dict[Obstacle, str] = {
    "nobody": "Halted: nobody is with the group. Add a character",
    "no_boat": "Halted: a river needs a boat",
    "no_ship": "Halted: the sea needs a ship",
    "all_carried": "Halted: everyone is being carried",
    "delays": "Halted: delays come to 100%",
}


def arrival(campaign: Campaign, group: Group) -> str:
    """`Arrives Angestag, 2 Pflugzeit, on the 7th day`, or once under way, `… · day 3 of 7`."""
    day, days = forecast.arrival(campaign, group), forecast.days_to_go(campaign, group)
    if day is None or days is None or not group.journey:
        return f"{group.name} can never arrive"
    date, began, today = near_date(campaign, day), group.journey.began, day == campaign.day
    if began is None:
        return f"Arrives {date}, today" if today else f"Arrives {date}, on the {ordinal(days)} day"
    number, total = campaign.day - began + 1, day - began + 1
    return f"Arrives today · day {number} of {total}" if today else f"Arrives {date} · day {number} of {total}"


def expected_arrival(view: View, group: Group) -> str:
    """The arrival as someone may know it: without timers, it is as if nobody recovered."""
    campaign, day = view.campaign, forecast.arrival(view.campaign, group)
    if view.timers or not any(character.illnesses for character in campaign.members(group)):
        return arrival(campaign, group)
    if day is None or day - campaign.day >= limits.DAYS:
        return f"{group.name} {GroupName(group.name).verb('is', 'are')} halted"
    return f"{arrival(campaign, group)}, if nobody recovers"


def progress(journey: Journey) -> str:
    return f"{show(journey.done, 1)} of {count(round(legs.length(journey), 1), 'mile')} done"


def leg_title(campaign: Campaign, leg: Leg) -> str:
    """The GM's label, or else where it leads."""
    return leg.name or (f"To {places.by_id(campaign.gazetteer)[leg.end].name}" if leg.end else "")


def estimates(campaign: Campaign, journey: Journey) -> list[str]:
    """A line for each estimated distance that lies ahead."""
    known, lines = places.by_id(campaign.gazetteer), dict[Ground, str]()
    for leg in legs.ahead(journey):
        if routes.is_estimate(campaign.gazetteer, leg):
            ends, miles = (known[leg.ground.a].name, known[leg.ground.b].name), count(legs.whole(leg).miles, "mile")
            origin, goal = ends if leg.last > leg.first else reversed(ends)
            lines.setdefault(leg.ground, f"{origin} to {goal}: {miles}, estimated.")
    return list(lines.values())


def walked(campaign: Campaign, journey: Journey) -> str:
    """What a transport does not cover."""
    parts = []
    for leg in legs.split(journey)[1]:
        if not leg.by:
            miles, end = count(leg.miles, "mile"), situation.position(campaign, legs.position_on(leg, leg.miles))
            parts.append(f"{miles} to {end}" if end else miles)
    return f"This must be walked: {listed(parts)}." if parts else ""


def pace_setter(campaign: Campaign, group: Group, stretch: Stretch) -> str:
    """Who or what sets one stretch's pace: `Durak (M 1, Weevil Cough)`."""
    journey, pace = group.journey, stretch.pace
    if not pace or not journey:
        return "Stopped for the night" if not stretch.first and marching.is_evening(campaign, group) else "Resting"
    if pace.obstacle:
        return _HALTED[pace.obstacle]
    if not pace.slowest:
        leg = journey.legs[stretch.leg]
        transport = by_id(campaign.rules.transports, leg.by)
        if transport.kind != "boat" or not leg.current:
            return transport.name
        return f"{transport.name} (downstream)" if leg.current > 0 else f"{transport.name} (upstream)"
    if len(pace.slowest) > 1:
        return listed((campaign.character(who).name if who else group.name for who in pace.slowest), 5)
    if not pace.slowest[0]:
        return f"{group.name} (M {group.movement})"
    slowest = timers.after(campaign.character(pace.slowest[0]), stretch.first)
    return f"{slowest.name} ({_gait(campaign, slowest)})"


def _gait(campaign: Campaign, character: Character) -> str:
    if character.travels == "riding" and not character.steed:
        return by_id(campaign.rules.transports, character.mount).name
    flying = character.travels == "flying"
    figure = profile.figure(campaign.rules, character, "M", character.flying if flying else None)
    causes = [name for name, _ in figure.terms] + ([figure.halved_by] if figure.halved_by else [])
    return ", ".join([f"flying {figure.value}" if flying else f"M {figure.value}", *causes])


def pace(campaign: Campaign, group: Group) -> str:
    """`Durak (M 1, Weevil Cough) sets the pace: 8 miles a day for 3 days, then 20.`"""
    plan = forecast.itinerary(campaign, group)
    moving = [(stretch, stretch.pace) for stretch in plan.stretches if stretch.pace] if plan else []
    if not plan or not moving:
        return ""
    if plan.nights is None:
        last, last_pace = moving[-1]
        if last.miles:
            return "At this pace the journey would take too many years to forecast."
        if last_pace.obstacle:
            return f"{pace_setter(campaign, group, last)}."
        return f"Halted by {pace_setter(campaign, group, last)}, who must recover, ride, be carried or be left behind."
    # A day is cut short by arriving or by a stay, and so is today once some of it has gone.
    whole = [s for s, _ in moving if s.march and not s.march.end and (s.first or not campaign.hour)]
    runs = [(miles, sum(s.days for s in run)) for miles, run in groupby(whole, key=lambda s: s.miles)]
    first, first_pace = next((pair for pair in moving if not pair[1].obstacle), moving[0])
    who, sets = pace_setter(campaign, group, first), "set" if len(first_pace.slowest) > 1 else "sets"
    hourly = count(first_pace.rate, "mile")
    if not runs:
        return f"{who} {sets} the pace: {hourly} an hour."
    if first.first < whole[0].first and first_pace != whole[0].pace:
        # Whoever sets the pace now no longer does so, or not at this rate, by the first whole day.
        return f"{who} {sets} the pace: {hourly} an hour at first, then {_daily_miles(runs)}."
    return f"{who} {sets} the pace: {_daily_miles(runs)}."


def _daily_miles(runs: list[tuple[Fraction, int]]) -> str:
    """`8 miles a day for 3 days, then 20`, from each run's daily miles and its number of days."""
    miles, days = count(runs[0][0], "mile"), count(runs[0][1], "day")
    later = ", ".join(show(daily, 1) for daily, _ in runs[1:4])
    if len(runs) == 1:
        return f"{miles} a day"
    if len(runs) > 4:
        return f"{miles} a day for {days}, then {later} and so on"
    return f"{miles} a day for {days}, then {later}"


def warnings(campaign: Campaign, group: Group) -> list[str]:
    """What the plan will cost in deadlines and food."""
    missed = events.missed(campaign, group) if group.journey else []
    named = [f"{event.name} ({dates.short(day)})" for day, event in missed[:3]] + [""] * (len(missed) - 3)
    lines = [f"Misses {listed(named, 3)}."] if missed else []
    if (hungry := forecast.first_hungry_night(campaign, group)) is not None:
        lines.append(f"Rations run out on the night of {dates.short(hungry)}.")
    return lines


def bypassed(campaign: Campaign) -> str:
    """Names the events pinned between places that a change of route has left behind."""
    spots = [event for event in events.waiting(campaign) if event.point and event.point.ground]
    journeys = [group.journey for group in campaign.open_groups if group.journey] if spots else []
    reached = {event.id for journey in journeys for _, event in events.on_route(campaign, journey)}
    names = [event.name for event in spots if event.id not in reached]
    return f"Off the route: {listed(names, 3)}." if names and journeys else ""


def day_on_the_road(campaign: Campaign, group: Group, stretch: Stretch) -> str:
    day, miles = campaign.day + stretch.first, stretch.miles + (0 if stretch.first else group.today.miles)
    lines = (f"{near_date(campaign, day)}: {count(miles, 'mile')}", pace_setter(campaign, group, stretch))
    return "\n".join(filter(None, (*lines, situation.weather(campaign, day))))


def _carried(campaign: Campaign, carried: Collection[int]) -> str:
    names = [character.name for character in campaign.characters if character.id in carried]
    return listed(names) if len(names) < 3 else "the slowest"


def means(campaign: Campaign, group: Group) -> str:
    """`on foot, 8 h a day`: how the rest of the journey is made."""
    journey = group.journey
    if not journey:
        return ""
    own = {character.travels for character in campaign.members(group)}
    afoot = "carrying" if "carried" in own else "on foot" if own == {"foot"} else "own means"
    names = dict.fromkeys(
        by_id(campaign.rules.transports, leg.by).name if leg.by else afoot for leg in legs.ahead(journey)
    )
    plan = forecast.itinerary(campaign, group)
    carried = _carried(campaign, plan.carried.intersection(journey.carry)) if plan and journey.carry else ""
    facts = (
        f"rest {count(journey.rest_days, 'day')}" if journey.rest_days else "",
        listed(names, 3),
        f"carrying {carried}" if carried else "",
        f"{show(journey.hours)} h a day",
    )
    return ", ".join(filter(None, facts))


def way_name(campaign: Campaign, group: Group, way: Way) -> str:
    match way.kind:
        case "current":
            return f"This plan: {means(campaign, group)}"
        case "push":
            return f"Pushing on, {show(way.journey.hours)} h a day"
        case "rest":
            return f"Rest {count(way.journey.rest_days, 'day')} first"
        case "carry":
            return f"Carry {_carried(campaign, way.journey.carry)}"
        case "means":
            return by_id(campaign.rules.transports, way.transport).name if way.transport else "On foot"
    return f"Quickest: {means(campaign, way.applied(group))}"
