"""What the map says of links, places and camps."""

from functools import partial

from tracker.language import tr, tr_context, tr_count
from tracker.model.campaign import Campaign
from tracker.model.places import Link, LinkKind
from tracker.rules.map import places
from tracker.rules.travel import log
from tracker.rules.travel.camps import Camp
from tracker.text import situation
from tracker.text.travel import travel_log

LINK_KINDS: dict[LinkKind, str] = {
    "road": tr_context("kind of link", "Road"),
    "trail": tr_context("kind of link", "Trail"),
    "river": tr_context("kind of link", "River"),
    "sea": tr_context("kind of link", "Sea"),
}
# A link as seen from one of its ends, and with both ends named.
_TITLES: dict[LinkKind, tuple[str, str]] = {
    "road": (tr("Road to {end}"), tr("Road from {start} to {end}")),
    "trail": (tr("Trail to {end}"), tr("Trail from {start} to {end}")),
    "river": (tr("River to {end}"), tr("River from {start} to {end}")),
    "sea": (tr("Sea to {end}"), tr("Sea from {start} to {end}")),
}
_MOST_VISITS = 4


def link(campaign: Campaign, found: Link, seen_from: int = 0) -> str:
    """`Road to Altdorf, 90 miles`."""
    name, (one_end, both_ends) = partial(places.label, campaign.gazetteer), _TITLES[found.kind]
    end = name(found.a if found.b == seen_from else found.b)
    facts = (
        one_end.format(end=end) if seen_from else both_ends.format(start=name(found.a), end=end),
        campaign.units.long(found.miles),
        tr_context("of a link’s length", "estimated") if found.estimate else "",
        tr_context("of a link", "hampered") if found.hampered else "",
        tr("flowing to {place}", place=name(found.downstream)) if found.downstream else "",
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
                found.append((day, group.label, visit))
    latest = sorted(found, key=lambda each: each[0])[-_MOST_VISITS:]
    lines = [travel_log.visit_line(name, visit) for _, name, visit in reversed(latest)]
    if earlier := len(found) - len(latest):
        lines.append(
            tr_count("The travel log has {count} earlier visit.", "The travel log has {count} earlier visits.", earlier)
        )
    return "\n".join(lines)


def camp(campaign: Campaign, found: Camp) -> str:
    where = situation.position(campaign, found.where) or tr("on the road")
    if found.first == found.last:
        return tr("Night {number}: {where}", number=found.first, where=where)
    return tr("Nights {first} to {last}: {where}", first=found.first, last=found.last, where=where)
