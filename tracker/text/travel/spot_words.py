"""A spot in words: `Delberz`, `near The Forest Hearth, Middenland` or `6 miles past Hopsten, Reikland`."""

from tracker.language import tr, tr_context
from tracker.model.distances import Units
from tracker.model.journal import Relation
from tracker.rules.map.spots import Spot

# A sentence or a label for each way in which a spot is named. Its parts are the `place` and the `distance`.
Wordings = dict[Relation, str]

_LABELS: Wordings = {
    "at": "{place}",
    # Translators: here and wherever a spot is named, the place may have its region: "Hopsten, Reikland".
    "near": tr_context("a spot on the road", "near {place}"),
    "past": tr("{distance} past {place}"),
    "short": tr("{distance} short of {place}"),
}
PLACE_KINDS = {
    "city": tr_context("kind of place", "city"),
    "town": tr_context("kind of place", "town"),
    "village": tr_context("kind of place", "village"),
    "inn": tr_context("kind of place", "inn"),
    "fort": tr_context("kind of place", "fort"),
    "temple": tr_context("kind of place", "temple"),
    "hold": tr_context("kind of place", "hold"),
}


def in_region(name: str, region: str) -> str:
    return f"{name}, {region}" if region else name


def word(units: Units, spot: Spot | None, wordings: Wordings = _LABELS) -> str:
    """Empty if the spot has no name."""
    if not spot:
        return ""
    return wordings[spot.relation].format(place=in_region(spot.name, spot.region), distance=units.long(spot.miles))


def compact(units: Units, spot: Spot | None) -> str:
    """With a distance or a region but not both, where other facts share the line."""
    return brief(units, spot) if spot and spot.miles else word(units, spot)


def brief(units: Units, spot: Spot | None) -> str:
    """Without the region, where room is short."""
    return word(units, spot and spot._replace(region=""))
