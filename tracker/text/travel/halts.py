"""What halts the clock, and on which days a journey's stops fall."""

from typing import NamedTuple

from tracker.language import tr
from tracker.model import amounts
from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.rules.map import places
from tracker.rules.travel import forecast, legs
from tracker.text.names import about_group

# All that is said of a private event while secrets are hidden.
STOPPED = tr("The clock has stopped.")


class ViaAhead(NamedTuple):
    """A Via that a group has yet to reach, or is staying at. `day` counts from today, and is None once it is there."""

    name: str
    day: int | None
    text: str
    # The days after the first, which are spent there.
    staying: range


def _will_stop(group: Group, place: str, nights: int) -> str:
    if not nights:
        return about_group(
            group.label, tr("The party stops at {place}."), tr("{group} will stop at {place}."), place=place
        )
    return about_group(
        group.label,
        tr("The party stops at {place} for {nights}."),
        tr("{group} will stop at {place} for {nights}."),
        place=place,
        nights=amounts.nights(nights),
    )


def stops(campaign: Campaign, group: Group) -> list[ViaAhead]:
    journey, plan, found = group.journey, forecast.itinerary(campaign, group), list[ViaAhead]()
    if not journey or not plan:
        return found
    for leg, miles in zip(journey.legs[:-1], legs.milestones(journey.legs), strict=False):
        if not leg.stop or miles < journey.done:
            continue
        name = places.by_id(campaign.gazetteer)[leg.to_place].name if leg.to_place else campaign.units.mark(miles)
        if miles == journey.done:
            if leg.stay and journey.rest_days:
                text = about_group(
                    group.label, tr("The party is staying at {place}."), tr("{group}: staying at {place}."), place=name
                )
                found.append(ViaAhead(name, None, text, range(journey.rest_days)))
        elif (day := plan.day_at(miles)) is not None:
            text = _will_stop(group, name, leg.stay)
            found.append(ViaAhead(name, day, text, range(day + 1, day + leg.stay)))
    return found


def what_stops_an_advance(campaign: Campaign) -> str:
    if len(campaign.groups) == 1:
        return tr("Stops early at an arrival, a Via, an event, a deadline or a death.")
    shared = tr("Stops early at any group’s arrival or Via, a meeting, an event, a deadline or a death.")
    if len(campaign.open_groups) == len(campaign.groups):
        return shared
    return " ".join((shared, tr("A secret group’s arrival or Via stops it the next morning.")))
