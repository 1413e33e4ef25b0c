"""The map of a recap: the ground that each group covered in a part of the journal, and nothing that lies ahead."""

from collections import defaultdict
from collections.abc import Container, Iterator
from typing import NamedTuple

from tracker.mapping import geometry, overlay, picture
from tracker.mapping.geometry import GroundLine, Land
from tracker.mapping.grounds import grounds_of
from tracker.mapping.overlay import Overlay, Pin, Route
from tracker.mapping.scene import Scene
from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.model.journal import Journal
from tracker.model.places import Ground, LinkKind
from tracker.rules.map import wayside
from tracker.rules.secrets import View
from tracker.rules.travel import legs


class _Hop(NamedTuple):
    """From one place in the journal to the next, or with an `end` of 0 to where the group is now.

    The part that is told lies between the shares `first` and `last` of the way.
    """

    start: int
    end: int
    kind: LinkKind
    first: float
    last: float


class _Stretch(NamedTuple):
    """A line, and the shares of it at which the group began and ended."""

    way: GroundLine
    first: float
    last: float
    ground: Ground | None = None


def _hops(journal: Journal, told: Container[int]) -> dict[int, list[_Hop]]:
    """By their groups. `told` has the identities of the entries that are told."""
    hops = defaultdict[int, list[_Hop]](list)
    # Each group's last place, its miles since then, and those miles at the ends of each march that is told.
    start, miles, marks = defaultdict[int, int](int), defaultdict[int, float](float), dict[int, list[float]]()

    def end_hop(group: int, end: int, kind: LinkKind) -> None:
        if found := marks.pop(group, None):
            hops[group].append(_Hop(start[group], end, kind, found[0] / miles[group], found[-1] / miles[group]))

    for entry in journal:
        group = entry.group
        if entry.kind == "travel" and entry.miles:
            if id(entry) in told:
                marks.setdefault(group, []).extend((miles[group], miles[group] + entry.miles))
            miles[group] += entry.miles
        elif entry.kind == "split":
            start[group], miles[group] = start[entry.other_group], miles[entry.other_group]
        elif entry.place and entry.kind in ("passed", "reached", "arrival", "set_out", "left", "correction"):
            if entry.kind in ("passed", "reached", "arrival"):
                end_hop(group, entry.place, entry.why if entry.why in ("trail", "river", "sea") else "road")
            start[group], miles[group] = entry.place, 0
            marks.pop(group, None)
    for group in list(marks):
        end_hop(group, 0, "trail")
    return hops


def _share(land: Land, place: int, ground: Ground) -> float | None:
    """How far along some ground a place is, if it is at an end or stands on it."""
    if place in (ground.a, ground.b):
        return float(place == ground.b)
    return next((float(each.share) for each in wayside.points(land.gazetteer, place) if each.ground == ground), None)


def _whole(campaign: Campaign, group: Group, hop: _Hop) -> _Stretch | None:
    """All of a hop. Where no link is known to lie under it, it is drawn straight across."""
    land, where = geometry.land(campaign.gazetteer), legs.position(group)
    if hop.start not in land.sites or hop.start == hop.end:
        return None
    if hop.end in land.sites:
        standing = (each.ground for place in hop[:2] for each in wayside.points(land.gazetteer, place))
        grounds = [each for each in standing if each and each.kind == hop.kind]
        grounds.append(Ground(min(hop.start, hop.end), max(hop.start, hop.end), hop.kind))
        ends, goal = [(ground, _share(land, hop.end, ground)) for ground in grounds], land.sites[hop.end].at
    elif not hop.end and where and (now := grounds_of(campaign).position(where)):
        point = legs.point(where)
        ends, goal = [(point.ground, float(point.share))] if point.ground else [], now
    else:
        return None
    for ground, last in ends:
        if last is not None and (way := land.way(ground)) and (first := _share(land, hop.start, ground)) is not None:
            return _Stretch(way, first, last, ground)
    return _Stretch(GroundLine(land.sites[hop.start].at, goal, "trail"), 0, 1)


def _passed(campaign: Campaign, stretch: _Stretch) -> Iterator[wayside.Wayside]:
    low, high = sorted((stretch.first, stretch.last))
    standing = wayside.on_ground(campaign.gazetteer, stretch.ground) if stretch.ground else ()
    return (each for each in standing if low <= each.share <= high)


def _heirs(campaign: Campaign, told: Container[int]) -> dict[int, int]:
    """The groups that ended by joining another in the entries that are told, each with the group that it joined."""
    former = {group.id for group in campaign.former_groups}
    # A group may have given up some of its members earlier, so only its last such entry counts.
    last = {e.other_group: e for e in campaign.journal if e.kind == "merged" and e.other_group in former}
    return {group: entry.group for group, entry in last.items() if id(entry) in told}


def _pins(campaign: Campaign, ends: dict[int, Pin], heirs: dict[int, int]) -> Iterator[Pin]:
    """A group that has joined another has no pin. If the other did not move, it takes over that pin."""
    pins = {group: pin for group, pin in ends.items() if group not in heirs}
    for group, pin in ends.items():
        # A loop is possible only in a file that was edited by hand.
        for _ in heirs:
            group = heirs.get(group, group)
        pins.setdefault(group, pin)
    for each in campaign.every_group:
        if found := pins.get(each.id):
            yield Pin(
                found.at, overlay.mark_of(campaign, each), each.label if len(campaign.every_group) > 1 else "", each
            )


def scene_of(view: View, told: Journal) -> Scene | None:
    """None if nobody moved on the map. Each group that did is shown where these entries leave it."""
    campaign, gazetteer = view.campaign, view.campaign.gazetteer
    identities = set(map(id, told))
    hops = _hops(campaign.journal, identities)
    ends, routes, named, passed = dict[int, Pin](), list[Route](), list[int](), list[wayside.Wayside]()
    for group in campaign.every_group:
        stretches = []
        for hop in hops.get(group.id, ()):
            if whole := _whole(campaign, group, hop):
                first, last = (whole.first + (whole.last - whole.first) * share for share in (hop.first, hop.last))
                stretches.append(whole._replace(first=first, last=last))
                named += filter(None, (hop.start, hop.end))
                passed += _passed(campaign, stretches[-1])
        if stretches:
            mark = overlay.mark_of(campaign, group)
            courses = dict.fromkeys(geometry.course(each.way, *sorted((each.first, each.last))) for each in stretches)
            routes.append(Route(mark, tuple(courses), ()))
            ends[group.id] = Pin(stretches[-1].way.at(stretches[-1].last), mark, "", group)
    if not routes:
        return None
    shown = Overlay(
        tuple(_pins(campaign, ends, _heirs(campaign, identities))),
        tuple(routes),
        places=tuple(geometry.land(gazetteer).sites[place] for place in dict.fromkeys((named[-1], *named))),
        focus=tuple(at for route in routes for course in route.ahead for at in course.outline),
        wayside=overlay.sites_of(gazetteer, passed),
    )
    return Scene(gazetteer, shown, picture.under(gazetteer.picture)[0], campaign.units, view.gm)
