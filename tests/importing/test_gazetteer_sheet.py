import math
from fractions import Fraction
from itertools import combinations

import pytest
from msgspec.structs import replace

from tests.support.playing import act, campaign_of
from tracker import starter
from tracker.importing import gazetteer_sheet, spreadsheet
from tracker.importing.gazetteer_lines import LinkLine, PlaceLine
from tracker.importing.reading import Choices
from tracker.model import limits
from tracker.model.base import UserError
from tracker.model.places import Gazetteer
from tracker.rules.map import places

EMPIRE = campaign_of()
BLANK = replace(EMPIRE, gazetteer=Gazetteer())


def read(pasted, campaign=BLANK, **choices):
    return gazetteer_sheet.read(spreadsheet.from_text(pasted), campaign, Choices(**choices))


def merged(campaign, pasted, **options):
    return act(campaign, gazetteer_sheet.bring_in, read(pasted, campaign), **options)


def position(campaign, name):
    place = places.find(campaign.gazetteer, name)
    return place.east, place.north


def shipped(name):
    if name == "links":
        return (starter.DATA / "starter_links.csv").read_text("utf-8")
    rows = (f"{place.name}\t{place.east}\t{place.north}\t{place.region}" for place in starter.empire().places)
    return "\n".join(("place\teast\tnorth\tregion", *rows))


def test_the_starter_sheets_make_the_starter_gazetteer():
    gazetteer = merged(merged(BLANK, shipped("places")), shipped("links")).gazetteer
    unknown_to_players = tuple(replace(place, private=True) for place in starter.empire().places)
    assert gazetteer == replace(starter.empire(), places=unknown_to_players, credit="")


@pytest.mark.parametrize(
    "pasted",
    [
        "from,to,kind,miles\nAu,Berg,road,12.5",
        "Roads, by me\n\nMILES;Kind;From;To;Name\n12,5;ROAD;Au;Berg;Old Road",
        "From\tTo\tDistance (km)\nAu\tBerg\t20,1168",
        "From,To,Distance\nAu,Berg,20.1168 km",
        "From,To,Miles,Km\nAu,Berg,12.5,20",
        "From,To,Miles,Km\nAu,Berg,-,20.1168",
        "Z;Do;Rodzaj;Km\nAu;Berg;droga;20,1168",
        "De;À;Type;Kilomètres\nAu;Berg;route;20,1168",
        "From,Au\nTo,Berg\nMiles,12.5",
    ],
)
def test_forms_of_a_link(pasted):
    assert read(pasted).items() == [LinkLine("Au", "Berg", "road", Fraction("12.5"), False)]


@pytest.mark.parametrize("cell", ["1250.5", "1 250,5", "1,250.5", "1.250,5"])
def test_thousands_that_cannot_be_mistaken(cell):
    assert read(f"from;to;miles\nAu;Berg;{cell}").items()[0].miles == Fraction("1250.5")


def test_places_with_decimal_commas_and_other_columns():
    reading = read("Name;Type;East;North\nAu;village;−1,5;20\nBerg;town;;")
    assert reading.items() == [PlaceLine("Au", (-1.5, 20)), PlaceLine("Berg", None)]
    assert reading.remarks == ["Ignored “Type” (column B).", "Took row 3 with a schematic position."]


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("from;to;miles\nAu;Berg;1,250", "Row 2, column C.*could be 1250"),
        ("from;to;km\nAu;Berg;1.250", "Row 2, column C.*could be 1250"),
        ("from,to,miles\nAu,Berg,12,5", "Row 2, column D.*quotes"),
        ("from,to,distance\nAu,Berg,12", "miles or kilometres"),
        ("from,to,distance (leagues)\nAu,Berg,12", "No column is headed Miles"),
        ("from,to,miles\nAu,Berg,0", "above 0"),
        ("from,to,miles\nAu,Berg,", "needs a distance"),
        ("from,to,miles,km\nAu,Berg,10,50", "also says 10"),
        ("from,to,miles\nAu,AU,3", "two different places"),
        ("from,to,miles,kind\nAu,Berg,3,tunnel", "road, trail, river or sea"),
        ("from,to,miles\nAu,Berg,3\nberg,au,4", "Row 3, column C.*disagrees with row 2.*3 miles"),
        ("from,to,miles,going\nAu,Berg,3,\nAu,Berg,3,hampered", "Row 3, column D.*disagrees"),
        ("place,east,north\nAu,1,2\nau,1,3", "Row 3, column C.*disagrees with row 2"),
        ("place,east,north\nAu,1,", "needs East and North"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_named(pasted, cause):
    with pytest.raises(UserError, match=cause):
        merged(BLANK, pasted)


def test_duplicates_that_agree_count_once():
    pasted = "from,to,kind,miles\nAu,Berg,road,3\nBerg,Au,road,3\nAu,Berg,river,5"
    assert len(merged(BLANK, pasted).gazetteer.links) == 2
    assert "Skipped row 3, the same as an earlier line." in read(pasted).remarks


def test_the_gm_maps_columns():
    reading = read("von,nach,Distance\nAu,Berg,1.609344", mapping={1: "from", 2: "to", 3: "km"})
    assert reading.items() == [LinkLine("Au", "Berg", "road", 1, False)]


def test_the_gazetteer_changes_only_when_an_update_is_asked_for():
    links, places = "from,to,miles,going\nbogenhafen,ALTDORF,95,hampered", "place,east,north\naltdorf,5,6"
    assert "Road from Altdorf (Reikland) to Bögenhafen (Reikland) · 90 miles" in read(links, EMPIRE).remarks[0]
    assert read(places, EMPIRE).records[0].present
    assert merged(merged(EMPIRE, links), places) == EMPIRE
    after = merged(merged(EMPIRE, links, update=True), places, update=True)
    (link,) = set(after.gazetteer.links) - set(EMPIRE.gazetteer.links)
    assert (link.miles, link.hampered, position(after, "Altdorf")) == (95, True, (5, 6))


def test_an_update_keeps_the_going_if_the_sheet_has_none():
    before = merged(BLANK, "from,to,miles,going\nAu,Berg,3,hampered")
    assert merged(before, "from,to,miles\nAu,Berg,4", update=True).gazetteer.links[0].hampered


def test_a_place_named_only_by_links_lies_between_its_neighbours():
    after = merged(EMPIRE, "from,to,miles\nAltdorf,Inn,85\nInn,Bögenhafen,85\nFar,Farther,10")
    assert all(55 < math.dist(position(after, "Inn"), position(after, end)) < 85 for end in ("Altdorf", "Bögenhafen"))
    assert position(after, "Far")[0] > max(place.east for place in EMPIRE.gazetteer.places)
    assert after.gazetteer.places[: len(EMPIRE.gazetteer.places)] == EMPIRE.gazetteer.places


@pytest.mark.parametrize("pasted", [shipped("links"), "Place\n" + "\n".join("ABCDEFGHIJKLM")], ids=["links", "names"])
def test_placed_places_keep_apart(pasted):
    places = merged(BLANK, pasted).gazetteer.places
    assert min(math.dist((a.east, a.north), (b.east, b.north)) for a, b in combinations(places, 2)) > 10


def test_the_limit_on_places(monkeypatch):
    monkeypatch.setattr(limits, "PLACES", 1)
    with pytest.raises(UserError, match="at most 1 places"):
        merged(BLANK, "from,to,miles\nAu,Berg,3")
