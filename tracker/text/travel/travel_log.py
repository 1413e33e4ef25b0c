"""The travel log in words: each group's journeys, the places on them, and its totals."""

from collections.abc import Iterator

from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.model.numbers import count
from tracker.rules.travel import log
from tracker.rules.travel.log import TravelLog, Trip, Visit
from tracker.text.calendar.dates import span

JOURNEY_COLUMNS = ("Journey", "Dates", "Travel days", "Rest days", "Miles")
PLACE_COLUMNS = ("Place", "Reached", "Left")


def nearest_mile(miles: float) -> int:
    """Halves go up, which `round` does not promise."""
    return int(miles + 0.5)


def whole_miles(miles: float) -> str:
    return "less than a mile" if 0 < miles < 0.5 else count(nearest_mile(miles), "mile")


def travelled(campaign: Campaign) -> Iterator[tuple[Group, TravelLog]]:
    """The groups that have been on a journey, former ones too, with their logs."""
    logs = ((group, log.of(campaign, group)) for group in campaign.every_group)
    return ((group, travels) for group, travels in logs if travels.trips)


def totals(travels: TravelLog) -> str:
    if not travels.trips:
        return "No journeys yet. Each is listed here from its first mile."
    journeys, days = count(len(travels.trips), "journey"), count(travels.travel_days, "travel day")
    rest = count(sum(trip.rest_days for trip in travels.trips), "rest day")
    return f"In all: {journeys}, {days}, {rest}, {whole_miles(travels.miles)}."


def title(trip: Trip) -> str:
    """`Altdorf to Middenheim`, and how it stands if it has not come to its end."""
    if trip.origin:
        name = f"{trip.origin} to {trip.goal}" if trip.goal else f"From {trip.origin}"
    else:
        name = f"To {trip.goal}" if trip.goal else "A journey"
    return name if trip.arrived else f"{name} (under way)" if trip.under_way else f"{name} (given up)"


def journey_row(trip: Trip, this_year: int | None = None) -> tuple[str, ...]:
    miles = "<1" if 0 < trip.miles < 0.5 else f"{nearest_mile(trip.miles):,}"
    return title(trip), span(trip.first, trip.last, this_year), str(trip.travel_days), str(trip.rest_days), miles


def place_row(visit: Visit, this_year: int | None = None) -> tuple[str, ...]:
    return visit.name, *("" if day is None else span(day, day, this_year) for day in (visit.arrived, visit.left))


def journey_line(trip: Trip) -> str:
    days, rest = count(trip.travel_days, "travel day"), count(trip.rest_days, "rest day")
    return f"{title(trip)}, {span(trip.first, trip.last)}: {days}, {rest}, {whole_miles(trip.miles)}."


def stay(visit: Visit) -> str:
    """`reached on 8 Nachexen 2522, left on 10 Nachexen 2522`. Empty for a place that the group was only put in."""
    _, reached, left = place_row(visit)
    if reached and left:
        return f"passed on {left}" if visit.arrived == visit.left else f"reached on {reached}, left on {left}"
    return f"reached on {reached}" if reached else f"left on {left}" if left else ""


def place_line(visit: Visit) -> str:
    return f"{visit.name}: {when}." if (when := stay(visit)) else f"{visit.name}."
