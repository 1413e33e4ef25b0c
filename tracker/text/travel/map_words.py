"""What the map says of links, places and camps."""

from tracker.model.campaign import Campaign
from tracker.model.numbers import count
from tracker.model.places import Gazetteer, Link, LinkKind
from tracker.rules.map import places
from tracker.rules.travel import log
from tracker.rules.travel.camps import Camp
from tracker.text import situation
from tracker.text.travel import travel_log

LINK_KINDS: dict[LinkKind, str] = {"road": "Road", "trail": "Trail", "river": "River", "sea": "Sea"}
_MOST_VISITS = 4


def link(gazetteer: Gazetteer, found: Link, seen_from: int = 0) -> str:
    """`Road to Altdorf, 90 miles`."""
    kind, end = LINK_KINDS[found.kind], places.label(gazetteer, found.a if found.b == seen_from else found.b)
    facts = (
        f"{kind} to {end}" if seen_from else f"{kind} from {places.label(gazetteer, found.a)} to {end}",
        count(found.miles, "mile"),
        "estimated" if found.estimate else "",
        "hampered" if found.hampered else "",
        f"flowing to {places.label(gazetteer, found.downstream)}" if found.downstream else "",
    )
    return ", ".join(filter(None, facts))


def visits(campaign: Campaign, place: int) -> str:
    """When groups were in a place, a line for each of the latest visits. Empty if none has been."""
    found = []
    for group in campaign.every_group:
        # A group's visits stay in their order, even if the date was put back between them.
        day = 0
        for visit in log.of(campaign, group).visits:
            day = max(day, visit.arrived or visit.left or 0)
            if visit.place == place and (visit.arrived is not None or visit.left is not None):
                found.append((day, group.name, visit))
    latest = sorted(found, key=lambda each: each[0])[-_MOST_VISITS:]
    lines = [f"{name}: {travel_log.stay(visit)}." for _, name, visit in reversed(latest)]
    if earlier := len(found) - len(latest):
        lines.append(f"The travel log has {count(earlier, 'earlier visit')}.")
    return "\n".join(lines)


def camp(campaign: Campaign, found: Camp) -> str:
    where = situation.position(campaign, found.where) or "on the road"
    return (
        f"Night {found.first}: {where}"
        if found.first == found.last
        else f"Nights {found.first} to {found.last}: {where}"
    )
