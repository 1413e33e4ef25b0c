"""Editing the gazetteer's places and links."""

import cmath
from fractions import Fraction
from typing import Unpack

from msgspec.structs import replace

from tracker.language import tr
from tracker.model import limits, numbers, phrases
from tracker.model.base import UserError, by_id, fold, with_item, without_item
from tracker.model.changes import GazetteerChanges, LinkChanges, PlaceChanges
from tracker.model.journey import Journey, Legs
from tracker.model.places import Gazetteer, Link, Place
from tracker.rules.map import place_index, places, references, wayside
from tracker.rules.map.place_index import Listed
from tracker.rules.routing import estimates, network, routes
from tracker.rules.transaction import Transaction
from tracker.rules.travel import legs

_BEARINGS = [cmath.rect(1, cmath.tau * step / 12) for step in range(12)]


def change(tx: Transaction, /, **changes: Unpack[GazetteerChanges]) -> None:
    """Every change to the links goes through here, so that the groups on them follow."""
    before = tx.campaign.gazetteer
    tx.set(gazetteer=replace(before, **changes))
    if "links" in changes:
        references.drop_lost_spots(tx)
        references.follow_lengths(tx, before)


def check_on_the_map(east: float, north: float) -> None:
    if max(abs(east), abs(north)) > limits.MILES:
        raise UserError(tr("That is beyond the edge of the map."))


def _put_place(tx: Transaction, place: Place) -> None:
    known = tx.campaign.gazetteer.places
    place = replace(place, name=" ".join(place.name.split()), region=place.region.strip())
    if not place.name:
        raise UserError(tr("A place needs a name."))
    if len(known) >= limits.PLACES and place.id not in places.by_id(tx.campaign.gazetteer):
        raise UserError(tr("The gazetteer holds at most {limit} places.", limit=numbers.grouped(limits.PLACES)))
    check_on_the_map(place.east, place.north)
    if (other := places.by_full_name(known).get(fold(places.with_region(place)))) and other.id != place.id:
        raise UserError(
            tr(
                "There is already a place called {name}. A namesake needs another region.",
                name=places.with_region(other),
            )
        )
    change(tx, places=with_item(known, place))


def add_place(tx: Transaction, name: str, east: float, north: float, region: str = "") -> int:
    """A place that the players do not know of yet. Returns its id."""
    _put_place(tx, Place(tx.new_id("place"), name, east, north, region, private=True))
    return tx.campaign.gazetteer.places[-1].id


def edit_place(tx: Transaction, /, place: int, **changes: Unpack[PlaceChanges]) -> None:
    """A wayside place joins the campaign by being edited. A new name or region does not untie it from the index."""
    if place not in places.by_id(tx.campaign.gazetteer):
        join(tx, place)
    old = by_id(tx.campaign.gazetteer.places, place)
    if changes.get("region") == phrases.shown(old.region):
        changes["region"] = old.region
    new = replace(old, **changes)
    # A place that had no region may be just a namesake of the index's place, so giving it one does not tie them.
    if (listed := place_index.entry_for(old)) and (old.region or old.listed_as or new.name != old.name):
        as_listed = fold(new.name) == fold(listed.name) and fold(new.region) == fold(listed.region)
        new = replace(new, listed_as="" if as_listed else listed.name)
    _put_place(tx, new)
    if "on" in changes:
        references.follow_places(tx)


def make_known(tx: Transaction, place: int) -> None:
    if places.by_id(tx.campaign.gazetteer)[place].private:
        edit_place(tx, place, private=False)


def add_listed(tx: Transaction, listed: Listed) -> int:
    """Copy a place from the index. On a map with its own positions, it keeps its bearing from its nearest neighbour."""
    both = ((place, place_index.entry_for(place)) for place in tx.campaign.gazetteer.places)
    nearest = min(((p, entry) for p, entry in both if entry), key=lambda pair: pair[1].miles_to(listed), default=None)
    east, north = (nearest[0].east - nearest[1].east, nearest[0].north - nearest[1].north) if nearest else (0, 0)
    return add_place(tx, listed.name, listed.east + east, listed.north + north, listed.region)


def join(tx: Transaction, place: int) -> int:
    """Copy a wayside place into the campaign, unless it is there already. Returns its id, which stays the same."""
    known = tx.campaign.gazetteer
    if not (joined := wayside.as_joined(known, place)):
        raise UserError(tr("That place is no longer in the gazetteer."))
    if joined != places.by_id(known).get(place):
        _put_place(tx, joined)
    return place


def resolve(tx: Transaction, text: str) -> int:
    """The id of the place with this name, which is added if only the index has it."""
    known = tx.campaign.gazetteer
    if not (found := places.look_up(known, text)):
        raise places.UnknownPlace(known, text)
    place = found.id if isinstance(found, Place) else wayside.fixed_id(found.name)
    if isinstance(found, Place) or (place not in places.by_id(known) and wayside.as_shipped(known, place)):
        return join(tx, place)
    return add_listed(tx, found)


def _clear_spot(known: Gazetteer, near: int, miles: float) -> complex:
    """Somewhere on the map so many miles from a place, as far as can be from the others."""
    points = [complex(place.east, place.north) for place in known.places]
    if not near:
        return complex(max((point.real + 40 for point in points), default=0), 0)
    origin, reach = complex(places.by_id(known)[near].east, places.by_id(known)[near].north), min(miles, 2000)
    others = sorted(points, key=lambda point: abs(point - origin))[1:40]
    spots = (origin + bearing * reach for bearing in _BEARINGS)
    return max(spots, key=lambda spot: min((abs(spot - other) for other in others), default=0))


def place_named(tx: Transaction, text: str, near: int, miles: Fraction) -> int:
    """The place of this name so many miles from another. It is made if it is new.

    If the index's place of that name lies much further off, a namesake is meant.
    """
    known, name, region = tx.campaign.gazetteer, text.strip(), ""
    found, origin = places.look_up(known, text), estimates.listed(known, near) if near else None
    if isinstance(found, Place):
        return found.id
    if found and not (origin and origin.miles_to(found) > 3 * miles + 50):
        return add_listed(tx, found)
    if found:
        name, region = found.name, phrases.make("near", places.by_id(known)[near].name)
    elif name.endswith(")") and " (" in name:
        name, _, region = name[:-1].rpartition(" (")
    spot = _clear_spot(known, near, float(miles))
    return add_place(tx, name, round(spot.real, 1), round(spot.imag, 1), region)


def remember_way(tx: Transaction, journey: Journey, index: int) -> None:
    """A place first reached by typed legs gets a link back to the last place on the way."""
    known, place, miles = tx.campaign.gazetteer, journey.legs[index].to_place, numbers.ZERO
    if not journey.legs[index].ground.typed or place in network.measured(known) or places.by_id(known)[place].on:
        return
    first = journey.legs[0]
    for leg in reversed((legs.part(first, legs.whole(first).first, first.last), *journey.legs[1 : index + 1])):
        miles += leg.miles
        origin = leg.from_place
        if origin and origin != place and miles <= limits.MILES and len(known.links) < limits.LINKS:
            last = journey.legs[index].going
            link = Link(origin, place, last if last in ("river", "sea") else "trail", miles, last == "hampered")
            if link.ground not in routes.links(known):
                put_link(tx, link)
            return


def add_estimates(tx: Transaction, way: Legs) -> None:
    """Add the estimated links that these legs run over, and the wayside places at their ends."""
    for leg in way:
        if leg.ground.a and leg.ground not in routes.links(tx.campaign.gazetteer):
            put_link(
                tx, Link(join(tx, leg.ground.a), join(tx, leg.ground.b), "road", legs.whole(leg).miles, estimate=True)
            )


def already_there(place: Place) -> UserError:
    return UserError(
        tr("The map has {place} already. For a namesake, add its region in brackets after the name.", place=place.name)
    )


def drop_if_unused(tx: Transaction, place: int) -> None:
    """Forget a place that was named only for a leg which no longer leads there."""
    campaign = tx.campaign
    found = places.by_id(campaign.gazetteer).get(place)
    used = (
        *(end for link in campaign.gazetteer.links for end in (link.a, link.b)),
        *(each for group in campaign.groups for each in legs.places_on(group)),
        *(event.point.place for event in campaign.events if event.point),
        *(person.place for person in campaign.persons),
        *(lead.place for lead in campaign.leads),
    )
    if found and found.private and not found.notes and not found.on and place not in used:
        remove_place(tx, place)


def remove_place(tx: Transaction, place: int) -> None:
    """Remove a place and its links. A wayside place is taken off its road and river, but stays in the index."""
    known = tx.campaign.gazetteer
    if any(event.point and event.point.place == place and event.done is None for event in tx.campaign.events):
        raise UserError(
            tr("An event waits in {place}. Move or remove it first.", place=by_id(known.places, place).name)
        )
    references.detach(tx, {link.ground for link in known.links if place in (link.a, link.b)})
    references.forget_place(tx, place)
    links = tuple(link for link in known.links if place not in (link.a, link.b))
    shipped = wayside.as_shipped(known, place)
    removed = (*known.removed, wayside.fixed_id(shipped.name)) if shipped else known.removed
    change(tx, places=without_item(known.places, place), links=links, removed=removed)


def put_link(tx: Transaction, link: Link, old: Link | None = None) -> None:
    """Add a link, or put it in place of `old` or of an estimate."""
    known = tx.campaign.gazetteer
    same = routes.links(known).get(link.ground)
    old = old or (same if same and same.estimate else None)
    if link.a == link.b:
        raise UserError(tr("A link must join two different places."))
    if not old and len(known.links) >= limits.LINKS:
        raise UserError(tr("The gazetteer holds at most {limit} links.", limit=numbers.grouped(limits.LINKS)))
    if same and same != old:
        raise UserError(tr("A link of that kind joins those two places already."))
    if old and old.key[:2] != link.key[:2]:
        references.detach(tx, {old.ground})
    elif old and old.kind != link.kind:
        # The kind changes first, so that the groups are on the new ground by the time that its miles change.
        references.move_ground(tx, {old.ground: link.ground})
        old = _swap_link(tx, old, replace(old, kind=link.kind))
    _swap_link(tx, old, link if link.kind == "river" else replace(link, downstream=0))


def _swap_link(tx: Transaction, old: Link | None, new: Link) -> Link:
    links = tx.campaign.gazetteer.links
    change(tx, links=tuple(new if other == old else other for other in links) if old else (*links, new))
    return new


def link_at(known: Gazetteer, index: int) -> Link:
    if not 0 <= index < len(known.links):
        raise UserError(tr("That link is no longer in the gazetteer."))
    return known.links[index]


def edit_link(tx: Transaction, /, index: int, **changes: Unpack[LinkChanges]) -> None:
    old = link_at(tx.campaign.gazetteer, index)
    changes.setdefault("estimate", False)
    put_link(tx, replace(old, **changes), old)


def remove_link(tx: Transaction, link: Link) -> None:
    references.detach(tx, {link.ground})
    change(tx, links=tuple(other for other in tx.campaign.gazetteer.links if other != link))
