from fractions import Fraction

import pytest

from tests.importing.test_gazetteer_sheet import BLANK, EMPIRE, merged, read
from tests.support.locations import SAMPLES
from tracker.model.base import UserError

SHEETS = SAMPLES / "spreadsheets"


def sample(name):
    return (SHEETS / name).read_text("utf-8")


def links(pasted):
    return {(*sorted((line.a, line.b)), line.kind, line.miles) for line in read(pasted).items()}


@pytest.mark.parametrize(
    "chart",
    [
        sample("mileage-chart.csv"),
        ",Aufeld,Bergdorf,Krugheim\nAufeld,0\nBergdorf,40,0\nKrugheim,75,35,0",
        "Roads\n\n;Bergdorf;Krugheim\nAufeld;40;74\nBergdorf;;35",
        "From/To,Aufeld,Bergdorf\nBergdorf,40,\nKrugheim,75,35",
        "Town,Aufeld,Bergdorf,Krugheim\nAufeld,x,40,75\nBergdorf,40,X,35\nKrugheim,75,35,x",
        "Aufeld,Bergdorf,Krugheim,Town,Population\n-,40,75,Aufeld,9\n40,-,35,Bergdorf,8\n75,35,-,Krugheim,7",
        "Aufeld\n40\tBergdorf\n75\t35\tKrugheim",
    ],
)
def test_a_mileage_chart_gives_links_and_no_shortcut(chart):
    assert links(chart) == {("Aufeld", "Bergdorf", "road", 40), ("Bergdorf", "Krugheim", "road", 35)}
    assert any("through other places" in remark for remark in read(chart).remarks)


def test_a_chart_keeps_a_way_that_is_really_shorter_and_takes_its_unit_and_kind_from_the_corner():
    found = links(sample("mileage-chart.csv").replace("75", "60").replace("Town", "River (km)"))
    assert len(found) == 3
    assert ("Aufeld", "Krugheim", "river", 60 / Fraction("1.609344")) in found


def test_the_halves_of_a_chart_must_agree():
    with pytest.raises(UserError, match=r"In row 3, column B.*disagrees with row 2, column C"):
        links(sample("mileage-chart.csv").replace("Bergdorf,40", "Bergdorf,50"))


def test_distances_side_by_side_give_a_link_of_each_kind():
    found = links("From,To,Road miles,By river (km),Trail\nAu,Berg,10,16.09344,-\nBerg,Tal,,0,7")
    assert found == {("Au", "Berg", "road", 10), ("Au", "Berg", "river", 10), ("Berg", "Tal", "trail", 7)}


def test_a_road_column_beside_the_miles_holds_names():
    assert links("From,To,Road,Miles\nAu,Berg,Old Forest Road,10") == {("Au", "Berg", "road", 10)}


def test_a_name_close_to_a_known_one_is_queried():
    reading = read(sample("near-duplicates.csv") + "Altdorf,Altdorf 2,5\n", EMPIRE)
    assert [(each.text, each.cells) for each in reading.suggestions] == [
        ("Grenzstadt", ((2, 1),)),
        ("Middenheim", ((3, 1),)),
    ]


def test_a_point_in_a_position_is_ambiguous_unless_the_other_numbers_settle_it():
    with pytest.raises(UserError, match="could be 1305 or a decimal"):
        read(sample("position-thousands.csv")).items()
    assert read("Place,East,North\nAu,-1.305,175.25").items()[0].position == (-1.305, 175.25)


def test_a_huge_position_is_refused_in_plain_words():
    with pytest.raises(UserError, match=r"at most 100,000 miles .* this is 2,658,395\."):
        read(sample("huge-position.csv")).items()


def test_a_few_bad_rows_can_be_left_out_of_a_thousand():
    good = "\n".join(f"Place {number},{number},5" for number in range(1000))
    reading = read(f"Name,X,Y\n{good}\n,3,4\nAu,far,4", leave_out=True)
    assert (len(reading.items()), [record.place for record in reading.faulty]) == (1000, ["row 1002", "row 1003"])


def test_imported_figures_do_not_carry_the_starter_credit():
    assert EMPIRE.gazetteer.credit
    assert not merged(EMPIRE, "From,To,Miles\nAltdorf,Inn,5").gazetteer.credit


def test_sea_links_and_the_lower_end_of_a_river():
    after = merged(BLANK, "From,To,Road,River,Sea,Downstream\nAu,Berg,10,12,30,berg").gazetteer
    assert [(link.kind, link.miles, link.downstream) for link in after.links] == [
        ("road", 10, 0), ("river", 12, after.places[1].id), ("sea", 30, 0),
    ]  # fmt: skip
    with pytest.raises(UserError, match="one of its two places"):
        merged(BLANK, "From,To,Kind,Miles,Downstream\nAu,Berg,river,3,Tal")


def test_namesakes_are_told_apart_by_region():
    both = merged(BLANK, "Place,Region,X,Y,Notes\nAu,Stirland,1,2,A mill\nAu,Ostland,3,4,\nBerg,Ostland,5,6,")
    assert [(place.region, place.notes) for place in both.gazetteer.places[:2]] == [
        ("Stirland", "A mill"),
        ("Ostland", ""),
    ]
    with pytest.raises(UserError, match=r"Write Au \(Stirland\) or Au \(Ostland\)"):
        merged(both, "From,To,Miles\nAu,Berg,3")
    after = merged(both, "From,To,Miles\nau (ostland),Berg,3").gazetteer
    assert (after.places, after.links[0].key) == (both.gazetteer.places, (2, 3, "road"))


def test_a_region_on_one_side_only_makes_no_second_place():
    plain, with_region = "Place,X,Y\nAu,1,2", "Place,Region,X,Y\nAu,Stirland,1,2"
    for first, second in ((plain, with_region), (with_region, plain)):
        assert len(merged(merged(BLANK, first), second).gazetteer.places) == 1


@pytest.mark.parametrize("name", ["3 Feathers", "“The Crown”", "*Aue", "(Old) Mill", "’t Veer"])
@pytest.mark.parametrize(
    "chart",
    [
        "Miles,{0},Berg,Celle\n{0},0,12,20\nBerg,12,0,14\nCelle,20,14,0",
        "Miles,Berg,Celle,{0}\nBerg,,,\nCelle,14,,\n{0},12,20,",
        "Berg,,\n14 Miles,Celle,\n12 Miles,20 Miles,{0}",
    ],
)
def test_a_chart_keeps_a_place_whose_name_starts_with_a_number_or_a_mark(chart, name):
    found = {(frozenset((a, b)), miles) for a, b, _, miles in links(chart.format(name))}
    expected = [(name, "Berg", 12), (name, "Celle", 20), ("Berg", "Celle", 14)]
    assert found == {(frozenset((a, b)), miles) for a, b, miles in expected}


@pytest.mark.parametrize("footnote", ["* by ferry", "Measured by cart"])
def test_a_footnote_does_not_turn_a_charts_other_columns_into_places(footnote):
    chart = f"Miles,Aue,Berg,Population\nAue,0,12,900\nBerg,12,0,400\n{footnote},,,"
    assert links(chart) == {("Aue", "Berg", "road", 12)}


def test_a_charts_headings_are_names_whatever_they_look_like():
    found = links("Miles,7th stone,Berg,Celle\nBerg,12,,\nCelle,20,14,\n3 oaks,9,8,7")
    assert {("7th stone", "Berg", "road", 12), ("3 oaks", "Celle", "road", 7)} <= found


def test_a_charts_row_with_no_name_is_a_problem():
    with pytest.raises(UserError, match=r"row 4.*needs a place at each end"):
        links("Miles,Aue,Berg\nAue,0,12\nBerg,12,0\n,20,14")


@pytest.mark.parametrize(
    "chart",
    [
        "Aufeld,Bergdorf,Krugheim\n0,40,75\n40,0,35\n75,35,0",
        "Miles,Aufeld,Bergdorf,Krugheim\n,0,40,75\n,40,0,35\n,75,35,0",
        "Roads\nAufeld,Bergdorf,Krugheim\nx\n40,x\n75,35,x",
    ],
)
def test_a_chart_with_no_names_down_its_side_is_told_what_it_lacks(chart):
    with pytest.raises(UserError, match="no names down its side"):
        links(chart)
