"""The travel log in words: each group's journeys, the places on them, and its totals."""

from collections.abc import Iterator

from tracker.language import tr, tr_context, tr_count
from tracker.model import numbers
from tracker.model.campaign import Campaign
from tracker.model.distances import Units
from tracker.model.group import Group
from tracker.rules.travel import log
from tracker.rules.travel.log import TravelLog, Trip, Visit
from tracker.text.calendar.dates import span

PLACE_COLUMNS = (
    tr("Place"),
    tr_context("date of reaching a place", "Reached"),
    tr_context("date of leaving a place", "Left"),
)


def journey_columns(units: Units) -> tuple[str, ...]:
    return tr("Journey"), tr("Dates"), tr("Travel days"), tr("Rest days"), units.heading


def _nearest(miles: float, units: Units) -> int:
    """In whole miles or kilometres. Halves go up, which `round` does not promise."""
    return int(units.amount(miles) + 0.5)


def rounded(miles: float, units: Units) -> float:
    """The miles of the nearest whole distance in these units, which is at least 1."""
    return float(max(1, _nearest(miles, units)) / units.amount(1))


def whole_distance(miles: float, units: Units) -> str:
    if miles and not _nearest(miles, units):
        return units.pick(tr("less than a mile"), tr("less than a kilometre"))
    return units.long(miles and rounded(miles, units))


def _totals(travel_days: int, rest_days: int, miles: float, units: Units) -> dict[str, str]:
    return {
        "travel_days": tr_count("{count} travel day", "{count} travel days", travel_days),
        "rest_days": tr_count("{count} rest day", "{count} rest days", rest_days),
        "distance": whole_distance(miles, units),
    }


def travelled(campaign: Campaign) -> Iterator[tuple[Group, TravelLog]]:
    """The groups that have been on a journey, former ones too, with their logs."""
    logs = ((group, log.of(campaign, group)) for group in campaign.every_group)
    return ((group, travels) for group, travels in logs if travels.trips)


def totals(travels: TravelLog, units: Units) -> str:
    if not travels.trips:
        return tr("No journeys yet. Each is listed here once it is under way.")
    return tr_count(
        "In all: {count} journey, {travel_days}, {rest_days}, {distance}.",
        "In all: {count} journeys, {travel_days}, {rest_days}, {distance}.",
        len(travels.trips),
        **_totals(travels.travel_days, sum(trip.rest_days for trip in travels.trips), travels.miles, units),
    )


def title(trip: Trip) -> str:
    """`Altdorf to Middenheim`, with a remark if it is under way or was given up."""
    if trip.origin:
        message = tr("{origin} to {goal}") if trip.goal else tr("From {origin}")
    else:
        message = tr("To {goal}") if trip.goal else tr("A journey")
    name = message.format(origin=trip.origin, goal=trip.goal)
    if trip.arrived:
        return name
    return (tr("{journey} (under way)") if trip.under_way else tr("{journey} (given up)")).format(journey=name)


def journey_row(units: Units, trip: Trip, this_year: int | None = None) -> tuple[str, ...]:
    whole = _nearest(trip.miles, units)
    distance = "<1" if trip.miles and not whole else numbers.grouped(whole)
    return title(trip), span(trip.first, trip.last, this_year), str(trip.travel_days), str(trip.rest_days), distance


def place_row(visit: Visit, this_year: int | None = None) -> tuple[str, ...]:
    return visit.name, *("" if day is None else span(day, day, this_year) for day in (visit.arrived, visit.left))


def journey_line(trip: Trip, units: Units) -> str:
    return tr(
        "{journey}, {dates}: {travel_days}, {rest_days}, {distance}.",
        journey=title(trip),
        dates=span(trip.first, trip.last),
        **_totals(trip.travel_days, trip.rest_days, trip.miles, units),
    )


def visit_line(name: str, visit: Visit) -> str:
    """`Altdorf: reached on 8 Nachexen 2522.` The name is that of the place, or of the group that was there."""
    _, reached, left = place_row(visit)
    if reached and visit.arrived == visit.left:
        # Translators: in this message and the next three, {name} is a place, or the group that visited it.
        message = tr("{name}: passed on {left}.")
    elif reached:
        message = tr("{name}: reached on {reached}, left on {left}.") if left else tr("{name}: reached on {reached}.")
    else:
        message = tr("{name}: left on {left}.") if left else "{name}."
    return message.format(name=name, reached=reached, left=left)
