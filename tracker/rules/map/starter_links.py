"""How many of the starter links a campaign has. Places are matched by name, so that the index need not be loaded."""

import csv
from functools import cache, lru_cache
from typing import NamedTuple

from tracker.model.base import fold
from tracker.model.places import Gazetteer, Link
from tracker.paths import DATA


class Tally(NamedTuple):
    """A link that is only an estimate, or a river without its direction, is `lacking`."""

    held: int
    lacking: int


@cache
def rows() -> list[dict[str, str]]:
    return list(csv.DictReader((DATA / "starter_links.csv").read_text("utf-8").splitlines()))


@lru_cache(maxsize=4)
def tally(gazetteer: Gazetteer) -> Tally:
    names = {place.id: fold(place.index_name) for place in gazetteer.places}
    own: dict[tuple[frozenset[str], str], Link] = {
        (frozenset((names[link.a], names[link.b])), link.kind): link for link in gazetteer.links
    }
    found = ((own.get((frozenset((fold(row["from"]), fold(row["to"]))), row["kind"])), row) for row in rows())
    held = sum(bool(link and not link.estimate and (link.downstream or not row["downstream"])) for link, row in found)
    return Tally(held, len(rows()) - held)
