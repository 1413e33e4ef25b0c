"""How a group's journey stands: its arrival, its pace and what it will cost."""

from collections.abc import Collection
from fractions import Fraction
from itertools import groupby

from tracker.language import tr, tr_context, tr_count
from tracker.model import amounts, limits, numbers, stock
from tracker.model.base import by_id
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.distances import Units
from tracker.model.effects import SHORT_NAMES
from tracker.model.group import Group
from tracker.model.journey import Journey, Leg, Rides
from tracker.model.numbers import show
from tracker.model.places import Ground
from tracker.rules.characters import profile
from tracker.rules.health import timers
from tracker.rules.map import places
from tracker.rules.routing import routes
from tracker.rules.secrets import View
from tracker.rules.story import lateness, road_events
from tracker.rules.travel import forecast, legs, marching
from tracker.rules.travel.forecast import Stretch
from tracker.rules.travel.movement import Obstacle
from tracker.rules.travel.ways import Way
from tracker.text import figures, situation
from tracker.text.calendar import dates
from tracker.text.figures import listed
from tracker.text.names import about_group
from tracker.text.situation import near_date

_HALTED: dict[Obstacle, str] = {
    "nobody": tr("Halted: nobody is with the group. Add a character"),
    "no_boat": tr("Halted: a river needs a boat"),
    "no_ship": tr("Halted: the sea needs a ship"),
    "all_carried": tr("Halted: everyone is being carried"),
    "delays": tr("Halted: delays come to 100%"),
}
_IF_NOBODY_RECOVERS = tr_context("after a date of arrival", "if nobody recovers")
_DAILY = (
    tr("{distance} a day"),
    # Translators: "8 miles a day for 3 days, then 16, 20". The later distances are bare numbers.
    tr("{distance} a day for {days}, then {later}"),
    tr("{distance} a day for {days}, then {later} and so on"),
)
_DAILY_AFTER_HOURLY = (
    tr("{hourly} an hour at first, then {distance} a day"),
    tr("{hourly} an hour at first, then {distance} a day for {days}, then {later}"),
    tr("{hourly} an hour at first, then {distance} a day for {days}, then {later} and so on"),
)


def arrival(campaign: Campaign, group: Group) -> str:
    """`Arrives Angestag, 2 Pflugzeit, on day 7`, or once under way, `… · day 3 of 7`."""
    day, days = forecast.arrival(campaign, group), forecast.days_to_go(campaign, group)
    if day is None or days is None or not group.journey:
        return tr("{group} can never arrive", group=group.label)
    date, began, today = near_date(campaign, day), group.journey.began, day == campaign.day
    if began is None:
        if today:
            return tr("Arrives {date}, today", date=date)
        return tr("Arrives {date}, on day {number}", date=date, number=days)
    when = tr("Arrives today") if today else tr("Arrives {date}", date=date)
    return " · ".join((when, tr("day {number} of {total}", number=campaign.day - began + 1, total=day - began + 1)))


def _assumes_no_recovery(view: View, group: Group) -> bool:
    return not view.timers and any(character.illnesses for character in view.campaign.members(group))


def known_arrival(view: View, group: Group) -> int | None:
    """The day of arrival. It is None too if it waits on a recovery whose date the viewer does not know."""
    day = forecast.arrival(view.campaign, group)
    unknown = day is not None and day - view.campaign.day >= limits.DAYS and _assumes_no_recovery(view, group)
    return None if unknown else day


def expected_arrival(view: View, group: Group) -> str:
    """The arrival as someone may know it: without timers, it is as if nobody recovered."""
    if not _assumes_no_recovery(view, group):
        return arrival(view.campaign, group)
    if known_arrival(view, group) is None:
        return about_group(group.label, tr("The party is halted"), tr("{group} cannot go on"))
    return " · ".join((arrival(view.campaign, group), _IF_NOBODY_RECOVERS))


def arrival_heading(view: View, group: Group) -> str:
    """`Arrives Angestag, 2 Pflugzeit`, to stand above `days_count`."""
    day = known_arrival(view, group)
    if day is None:
        return expected_arrival(view, group)
    return tr("Arrives today") if day == view.campaign.day else tr("Arrives {date}", date=near_date(view.campaign, day))


def days_count(view: View, group: Group) -> str:
    """`3 days travelled · 4 days to go`. Rests on the way count, and today is behind once it is evening."""
    campaign, began = view.campaign, group.journey.began if group.journey else None
    gone = 0 if began is None else campaign.day - began + marching.is_evening(campaign, group)
    if gone:
        facts = [tr_count("{count} day travelled", "{count} days travelled", gone)]
    else:
        facts = [tr("Not yet set out") if began is None else tr("Set out today")]
    if known_arrival(view, group) is not None:
        facts.append(tr_count("{count} day to go", "{count} days to go", forecast.days_to_go(campaign, group) or 1))
        if _assumes_no_recovery(view, group):
            facts.append(_IF_NOBODY_RECOVERS)
    return " · ".join(facts)


def progress(journey: Journey, units: Units) -> str:
    # Translators: "30 of 90 miles done". The first part is a bare number.
    return tr("{done} of {distance} done", done=units.number(journey.done), distance=units.long(legs.length(journey)))


def leg_title(campaign: Campaign, leg: Leg) -> str:
    """The GM's label, or else where it leads."""
    end = places.name_of(campaign.gazetteer, leg.to_place or leg.end)
    return leg.name or (tr("To {place}", place=end) if end else "")


def estimates(campaign: Campaign, journey: Journey) -> list[str]:
    """A line for each estimated distance that lies ahead."""
    known, lines = places.by_id(campaign.gazetteer), dict[Ground, str]()
    for leg in legs.ahead(journey):
        if routes.is_estimate(campaign.gazetteer, leg):
            ends, distance = (
                (known[leg.ground.a].name, known[leg.ground.b].name),
                campaign.units.long(legs.whole(leg).miles),
            )
            origin, goal = ends if leg.last > leg.first else reversed(ends)
            line = tr("{origin} to {goal}: {distance}, estimated.", origin=origin, goal=goal, distance=distance)
            lines.setdefault(leg.ground, line)
    return list(lines.values())


def walked(campaign: Campaign, journey: Journey) -> str:
    """What a transport does not cover."""
    parts = []
    for leg in legs.split(journey)[1]:
        if not leg.by:
            distance, end = (
                campaign.units.long(leg.miles),
                places.name_of(campaign.gazetteer, leg.to_place),
            )
            parts.append(tr("{distance} to {place}", distance=distance, place=end) if end else distance)
    return tr("This must be walked: {stretches}.", stretches=listed(parts)) if parts else ""


def pace_setter(campaign: Campaign, group: Group, stretch: Stretch) -> str:
    """Who or what sets one stretch's pace: `Durak (M 1, Weevil Cough)`."""
    journey, pace = group.journey, stretch.pace
    if not pace or not journey:
        return (
            tr("Stopped for the night") if not stretch.first and marching.is_evening(campaign, group) else tr("Resting")
        )
    if pace.obstacle:
        return _HALTED[pace.obstacle]
    if not pace.slowest:
        leg = journey.legs[stretch.leg]
        transport = by_id(campaign.rules.transports, leg.by)
        if transport.kind != "boat" or not leg.current:
            return transport.label
        heading = tr("{transport} (downstream)") if leg.current > 0 else tr("{transport} (upstream)")
        return heading.format(transport=transport.label)
    if len(pace.slowest) > 1:
        return listed((campaign.character(who).name if who else group.label for who in pace.slowest), 5)
    if not pace.slowest[0]:
        return f"{group.label} ({SHORT_NAMES['M']} {group.movement})"
    slowest = timers.after(campaign.character(pace.slowest[0]), stretch.first)
    return f"{slowest.name} ({_gait(campaign, slowest)})"


def _gait(campaign: Campaign, character: Character) -> str:
    if character.travels == "riding" and not character.steed:
        return by_id(campaign.rules.transports, character.mount).label
    flying = character.travels == "flying"
    figure = profile.figure(campaign.rules, character, "M", character.flying if flying else None)
    causes = dict.fromkeys(filter(None, (*(name for name, _ in figure.terms), figure.halved_by, figure.capped_by)))
    speed = tr("flying {movement}", movement=figure.value) if flying else f"{SHORT_NAMES['M']} {figure.value}"
    return ", ".join([speed, *map(stock.shown, causes)])


def pace(campaign: Campaign, group: Group) -> str:
    """`Durak (M 1, Weevil Cough) sets the pace: 8 miles a day for 3 days, then 20.`"""
    plan = forecast.itinerary(campaign, group)
    moving = [(stretch, stretch.pace) for stretch in plan.stretches if stretch.pace] if plan else []
    if not plan or not moving:
        return ""
    if plan.nights is None:
        last, last_pace = moving[-1]
        if last.miles:
            return tr("At this pace the journey would take too many years to forecast.")
        if last_pace.obstacle:
            return f"{pace_setter(campaign, group, last)}."
        return tr(
            "Halted by {who}, who must recover, ride, be carried or be left behind.",
            who=pace_setter(campaign, group, last),
        )
    # A day is cut short by arriving or by a stay, and so is today once some of it has gone.
    whole = [s for s, _ in moving if s.march and not s.march.end and (s.first or not campaign.hour)]
    runs = [(miles, sum(s.days for s in run)) for miles, run in groupby(whole, key=lambda s: s.miles)]
    first, first_pace = next((pair for pair in moving if not pair[1].obstacle), moving[0])
    units, hourly = campaign.units, campaign.units.long(first_pace.rate, 2)
    if not runs:
        speed = tr("{distance} an hour", distance=hourly)
    elif first.first < whole[0].first and first_pace != whole[0].pace:
        # Whoever sets the pace now no longer does so, or not at this rate, by the first whole day.
        speed = _daily_speed(units, runs, _DAILY_AFTER_HOURLY, hourly)
    else:
        speed = _daily_speed(units, runs, _DAILY)
    if len(first_pace.slowest) > 1:
        # Translators: several names, then a speed such as "8 miles a day".
        sentence = tr("{who} set the pace: {speed}.")
    elif first_pace.slowest and not first_pace.slowest[0]:
        # Translators: the name of a group, which may be singular or plural.
        sentence = tr("The pace is set by {who}: {speed}.")
    else:
        # Translators: one character or transport.
        sentence = tr("{who} sets the pace: {speed}.")
    return sentence.format(who=pace_setter(campaign, group, first), speed=speed)


def _daily_speed(units: Units, runs: list[tuple[Fraction, int]], forms: tuple[str, str, str], hourly: str = "") -> str:
    """`8 miles a day for 3 days, then 20`, from each run's daily miles and its number of days."""
    steady, changing, changing_often = forms
    (miles, days), later = runs[0], numbers.BETWEEN.join(units.number(daily) for daily, _ in runs[1:4])
    form = steady if len(runs) == 1 else changing_often if len(runs) > 4 else changing
    # The rules give exact miles, but a second decimal of a kilometre would come only from converting them.
    distance = units.long(miles, 1 if units.metric else 2)
    return form.format(hourly=hourly, distance=distance, days=amounts.days(days), later=later)


def warnings(campaign: Campaign, group: Group) -> list[str]:
    """What the plan will cost in deadlines and food."""
    missed = lateness.missed(campaign, group) if group.journey else []
    named = [tr("“{event}” ({date})", event=event.label, date=dates.short(day)) for day, event in missed[:3]]
    named += [""] * (len(missed) - 3)
    lines = [tr("Misses {events}.", events=listed(named, 3))] if missed else []
    if (hungry := forecast.first_hungry_night(campaign, group)) is not None:
        lines.append(tr("Rations run out on the night of {date}.", date=dates.short(hungry)))
    return lines


def bypassed(campaign: Campaign) -> str:
    """Names the events pinned between places that a change of route has left behind."""
    spots = [event for event in road_events.waiting(campaign) if event.point and event.point.ground]
    journeys = [group.journey for group in campaign.open_groups if group.journey] if spots else []
    reached = {event.id for journey in journeys for _, event in road_events.on_route(campaign, journey)}
    names = [event.label for event in spots if event.id not in reached]
    return tr("Off the route: {events}.", events=listed(names, 3)) if names and journeys else ""


def day_on_the_road(campaign: Campaign, group: Group, stretch: Stretch) -> str:
    day, miles = campaign.day + stretch.first, stretch.miles + (0 if stretch.first else group.today.miles)
    spot = situation.position(campaign, legs.position_at(group, stretch.done_before + stretch.miles))
    lines = (
        figures.labelled(near_date(campaign, day), campaign.units.long(miles)),
        pace_setter(campaign, group, stretch),
        tr("Night: {spot}", spot=spot) if spot else "",
    )
    return "\n".join(filter(None, (*lines, situation.weather(campaign, day))))


def _carrying(campaign: Campaign, carried: Collection[int], few: str, many: str) -> str:
    """The message `few` with the `names` of those carried, or `many` if there are too many to name."""
    names = [character.name for character in campaign.characters if character.id in carried]
    return "" if not names else few.format(names=listed(names)) if len(names) < 3 else many


def riding(campaign: Campaign, rides: Rides) -> str:
    """`Pip rides Bess`. It begins with a name, so it serves both as a title and within a list."""
    present = {character.id: character for character in campaign.characters}
    pairs = [(present[rider], present[other]) for rider, other in rides if rider in present and other in present]
    if len(pairs) != 1:
        return tr("{names} ride", names=listed([rider.name for rider, _ in pairs], 3)) if pairs else ""
    rider, other = pairs[0]
    if other.animal:
        return tr("{who} rides {animal}", who=rider.name, animal=other.name)
    return tr("{who} rides and {other} walks", who=rider.name, other=other.name)


def means(campaign: Campaign, group: Group) -> str:
    """`on foot, 8 h a day`: how the rest of the journey is made."""
    journey = group.journey
    if not journey:
        return ""
    own = {character.travels for character in campaign.members(group)}
    if "carried" in own:
        afoot = tr_context("means of travel", "carrying")
    else:
        afoot = (
            tr_context("means of travel", "on foot") if own == {"foot"} else tr_context("means of travel", "own means")
        )
    names = dict.fromkeys(
        by_id(campaign.rules.transports, leg.by).label if leg.by else afoot for leg in legs.ahead(journey)
    )
    plan = forecast.itinerary(campaign, group)
    carried = plan.carried.intersection(journey.carry) if plan and journey.carry else ()
    # In the evening, the first of the days to wait is all but over.
    rest = max(0, journey.rest_days - marching.is_evening(campaign, group))
    facts = (
        tr_count("rest {count} day", "rest {count} days", rest) if rest else "",
        listed(names, 3),
        riding(campaign, journey.rides) if journey.rides and plan and plan.rides else "",
        _carrying(campaign, carried, tr("carrying {names}"), tr("carrying the slowest")),
        tr("{hours} h a day", hours=show(journey.hours)),
    )
    return ", ".join(filter(None, facts))


def way_name(campaign: Campaign, group: Group, way: Way) -> str:
    match way.kind:
        case "current":
            # Translators: the part is a list of facts, such as "on foot, 8 h a day".
            return tr("This plan: {facts}", facts=means(campaign, group))
        case "push":
            return tr("Pushing on, {hours} h a day", hours=show(way.journey.hours))
        case "rest":
            return tr_count("Rest {count} day first", "Rest {count} days first", way.journey.rest_days)
        case "ride":
            return riding(campaign, way.journey.rides)
        case "carry":
            return _carrying(campaign, way.journey.carry, tr("Carry {names}"), tr("Carry the slowest"))
        case "means":
            return by_id(campaign.rules.transports, way.transport).label if way.transport else tr("On foot")
    return tr("Quickest: {facts}", facts=means(campaign, way.applied(group)))
