"""Places, stops, events and groups, through the command line. Every campaign starts on 1 Nachexen 2522."""

from pathlib import Path

import pytest

from tests.cli.test_commands import Shell


@pytest.fixture
def start(tmp_path, capsys, monkeypatch):
    """Starts a campaign whose characters have these Movements."""
    monkeypatch.chdir(tmp_path)

    def start(**movements):
        rows = (f"{name},30,30,30,30,30,30,30,30,1,10,{m},0" for name, m in movements.items())
        Path("party.csv").write_text("\n".join(["Name,WS,BS,S,T,Ag,Int,WP,Fel,A,W,M,Mag", *rows]))
        wfrp = Shell(tmp_path / "Road.json", capsys)
        wfrp("new --party party.csv --seed 1")
        return wfrp

    return start


def date(written):
    return written and written.partition(", ")[2].removesuffix(" 2522")


def now(wfrp):
    status = wfrp.status()
    return date(status["date"]), status["hour"], status["groups"][0]["place"]


def group(wfrp, name="The party"):
    return next(each for each in wfrp.status()["groups"] if each["name"] == name)


def visits(wfrp, name="The party"):
    return [(each["place"], date(each["arrived"]), date(each["left"])) for each in group(wfrp, name)["visits"]]


def test_a_via_halts_the_clock_and_costs_no_time(start):
    wfrp = start(Gerta=4)
    wfrp("journey --from Altdorf --to Middenheim")
    direct = wfrp.status()["journey"]
    wfrp("journey --to Middenheim --via Delberz")
    assert wfrp.status()["journey"] == direct == group(wfrp)["journey"]
    assert "8 Nachexen: The party reaches Delberz." in wfrp("advance --days 30")
    assert (now(wfrp), group(wfrp)["travelled"]) == (("8 Nachexen", 8 / 7, "Delberz"), {"days": 8, "miles": 200})
    assert visits(wfrp) == [("Altdorf", None, "1 Nachexen"), ("Delberz", "8 Nachexen", None)]
    assert "The party leaves Delberz." in wfrp("advance")
    assert now(wfrp) == ("9 Nachexen", 0, None)
    wfrp("advance --days 30")
    assert (now(wfrp)[::2], group(wfrp)["travelled"]) == (("12 Nachexen", "Middenheim"), {"days": 12, "miles": 320})


def test_a_place_without_a_halt_is_passed(start):
    wfrp = start(Gerta=4)
    assert "The party passes through Delberz." in wfrp("journey --from Altdorf --to Middenheim", "advance --days 30")
    assert visits(wfrp)[1:] == [("Delberz", "8 Nachexen", "8 Nachexen"), ("Middenheim", "12 Nachexen", None)]


def test_a_stay_of_two_nights(start):
    wfrp = start(Gerta=4)
    assert "14 Nachexen" in wfrp("journey --from Altdorf --to Middenheim --via Delberz:2")
    assert "reaches Delberz and stays 2 nights" in wfrp("advance --days 30")
    assert wfrp("advance --days 30").count("The party rests.") == 1
    assert visits(wfrp)[1:] == [("Delberz", "8 Nachexen", "10 Nachexen"), ("Middenheim", "14 Nachexen", None)]
    assert group(wfrp)["travelled"] == {"days": 13, "miles": 320}


def test_an_event_at_mile_50_is_not_moved_by_a_rest(start):
    wfrp = start(Durak=3)
    wfrp("journey --from Altdorf --to Middenheim", "event Ambush --when 'mile 50'", "advance", "advance --rest")
    assert "Ambush" in wfrp("advance --days 30")
    assert (now(wfrp), wfrp.status()["journey"]["miles_done"]) == (("4 Nachexen", 4, None), 50)
    assert "Ambush" not in wfrp("advance --days 30")


@pytest.mark.parametrize(
    ("when", "stops"),
    [
        ("'5 Nachexen'", ("5 Nachexen", 0, None)),
        ("'in 3 days'", ("4 Nachexen", 0, None)),
        ("'at Delberz'", ("10 Nachexen", 8, "Delberz")),
        ("'Mile 50,5'", ("3 Nachexen", 4.2, None)),
        ("'night 3'", ("3 Nachexen", 8, None)),
    ],
)
def test_each_way_to_say_when(start, when, stops):
    wfrp = start(Durak=3)
    assert "Ambush" in wfrp(
        "journey --from Altdorf --to Middenheim", f"event Ambush --when {when}", "advance --days 30"
    )
    assert now(wfrp) == stops


def test_miles_count_from_the_start_and_nights_from_tonight(start):
    wfrp = start(Durak=3)
    wfrp("journey --from Altdorf --to Middenheim", "advance --days 2")
    assert "3 Nachexen · evening" in wfrp("event Wolves --when 'night 1'")
    assert "off the route" in wfrp("event Fair --when 'at Nuln'")
    for when, cause in (("mile 40", "not ahead"), ("mile 321", "only 320 miles"), ("night 0", "The night")):
        wfrp.refuses(f"event Wolves --when '{when}'", cause)
    wfrp.refuses("event Wolves --when soon", "mile 50")
    wfrp.refuses("event Wolves --when 'at Delberzz'", "Did you mean Delberz")


def test_a_spot_needs_a_journey(start):
    start(Durak=3).refuses("event Wolves --when 'mile 5'", "No journey")


def test_only_shared_events_reach_the_players(start):
    wfrp = start(Durak=3)
    wfrp("journey --from Altdorf --to Delberz", "event Ambush --when 'mile 5'", "event Toll --when 'mile 9' --shared")
    wfrp("advance", "advance", "export out.md")
    assert ("Ambush" in Path("out.md").read_text("utf-8"), "Toll" in Path("out.md").read_text("utf-8")) == (False, True)


def test_a_place_from_the_index_is_estimated(start):
    wfrp = start(Gerta=4)
    assert "Untergard to Middenheim: 95 miles, estimated." in wfrp("journey --from untergard --to Middenheim")
    assert wfrp.status()["journey"]["miles_left"] == 95
    wfrp.refuses("journey --to Middenhiem", "Did you mean Middenheim")


def test_a_place_of_the_gms_own(start):
    wfrp = start(Gerta=4)
    wfrp.refuses("journey --from Altdorf --to 'The Black Mill'", "no place called “The Black Mill”")
    wfrp("place 'The Black Mill' --miles 12 --from Delberz", "journey --from Altdorf --to 'the black mill'")
    assert wfrp.status()["journey"]["miles_left"] == 212
    wfrp.refuses("place 'The Black Mill' --miles 5 --from Altdorf", "The map has The Black Mill already")
    wfrp.refuses("place Hut --miles 0 --from Altdorf", "above 0")
    wfrp.refuses("place Altdorf --miles 5 --from Altdorf", "two different places")


@pytest.mark.parametrize(("ends", "days"), [("--from Nuln --to Kemperbad", 4), ("--from Kemperbad --to Nuln", 6)])
def test_a_boat_with_the_current_and_against_it(start, ends, days):
    wfrp = start(Gerta=4)
    assert "walked" not in wfrp(f"journey {ends} --by 'river boat'")
    assert wfrp.status()["journey"]["days_left"] == days
    assert "by River boat" in wfrp("advance --days 30")
    assert group(wfrp)["travelled"] == {"days": days, "miles": 135}


def test_what_a_boat_cannot_cover_is_walked(start):
    out = start(Gerta=4)("journey --from Nuln --to Helmgart --by 'River boat'")
    assert "This must be walked:" in out and "73 miles to Helmgart" in out


def test_a_ship_makes_40_miles_a_day(start):
    wfrp = start(Gerta=4)
    wfrp("journey --from Erengrad --to Salkalten --by Ship", "advance")
    assert (wfrp.status()["journey"]["miles_done"], wfrp.status()["journey"]["miles_left"]) == (40, 65)


def test_a_journey_starts_where_the_group_stands(start):
    wfrp = start(Gerta=4)
    wfrp.refuses("journey --to Nuln", "Give --from")
    wfrp("journey --from Altdorf --to Delberz", "advance", "journey --to Carroburg --wait 1")
    assert (wfrp.status()["journey"]["miles_left"], wfrp.status()["journey"]["days_left"]) == (118, 6)


def test_a_rider_overtakes(start):
    wfrp = start(Durak=3)
    wfrp("journey --from Altdorf --to Middenheim", "group 'The rider' --at Altdorf --movement 8 --secret")
    out = wfrp("journey --group 'the rider' --to Middenheim --wait 3")
    assert "The rider will overtake the party on 5 Nachexen (6.3 miles past The Forest Hearth, Middenland)." in out
    assert "The rider will reach Middenheim first, 7 days before the party." in out
    meeting = {"groups": ["The party", "The rider"], "date": "Wellentag, 5 Nachexen 2522", "hour": 16 / 3}
    assert wfrp.status()["meetings"][0] == meeting
    assert "The rider overtook the party" in wfrp("advance --days 30")
    assert now(wfrp) == ("5 Nachexen", 16 / 3, None)
    assert [each["journey"]["miles_done"] for each in wfrp.status()["groups"]] == [280 / 3] * 2
    assert "The rider arrived in Middenheim." in wfrp("advance --days 30")
    assert now(wfrp)[:2] == ("10 Nachexen", 0)
    wfrp("export players.md", "export gm.md --gm")
    assert ["rider" in Path(name).read_text("utf-8") for name in ("players.md", "gm.md")] == [False, True]


def test_two_groups_meet_head_on(start):
    wfrp = start(Gerta=4, Durak=3)
    wfrp("journey --from Altdorf --to Bögenhafen", "group Dwarfs Durak --at Bögenhafen")
    wfrp("journey --group Dwarfs --to Altdorf", "advance --days 9")
    assert (now(wfrp), wfrp.status()["journey"]["miles_done"]) == (("2 Nachexen", 7, None), 52.5)
    wfrp("group 'The party' Durak")
    assert [(each["name"], each["members"]) for each in wfrp.status()["groups"]] == [("The party", ["Gerta", "Durak"])]
    wfrp("advance")
    assert wfrp.status()["journey"]["miles_done"] == 55


def test_road_and_river_are_different_ground(start):
    wfrp = start(Gerta=4)
    wfrp("journey --from Altdorf --to Carroburg", "group Smugglers --at Carroburg")
    wfrp("journey --group Smugglers --to Altdorf --by 'River boat'")
    assert wfrp.status()["meetings"] == []


def test_riders_fetch_help_and_find_the_camp_again(start):
    wfrp = start(Gerta=4, Durak=3, Pip=4)
    wfrp("journey --from Bögenhafen --to Altdorf", "advance", "group Sick Durak")
    assert (group(wfrp, "Sick")["journey"], group(wfrp, "Sick")["place"]) == (None, None)
    wfrp("journey --to Sick --via Altdorf --by Horse")
    assert (wfrp.status()["journey"]["miles_left"], date(wfrp.status()["meetings"][0]["date"])) == (140, "4 Nachexen")
    wfrp("advance --days 9")
    wfrp.refuses("group Sick Pip", "Pip is not in the same place as the group “Sick”")
    assert "The party comes upon Sick" in wfrp("advance --days 9")
    wfrp("group Sick Gerta Pip")
    assert [each["name"] for each in wfrp.status()["groups"]] == ["Sick"]


def test_the_others_go_on_when_one_group_arrives(start):
    wfrp = start(Gerta=4, Durak=3)
    wfrp("group Dwarfs Durak", "journey --miles 7", "journey --group Dwarfs --miles 100", "advance")
    assert (now(wfrp)[1], group(wfrp, "Dwarfs")["journey"]["miles_done"]) == (2, 5)
    wfrp("advance", "advance --rest")
    assert (now(wfrp)[0], group(wfrp, "Dwarfs")["journey"]["miles_done"]) == ("3 Nachexen", 20)
    assert (list(wfrp.status()["groups"][1]["journey"]["alive_on_arrival"]), wfrp.status()["journey"]) == (
        ["Durak"],
        None,
    )


def test_a_rider_follows_the_party_until_they_meet(start):
    wfrp = start(Gerta=3)
    wfrp("journey --from Altdorf --to Middenheim", "advance --days 3", "group Rider --at Altdorf --movement 8 --secret")
    wfrp("journey --group Rider --to 'The party'")
    assert group(wfrp, "Rider")["journey"]["miles_left"] == pytest.approx(93.33, abs=0.01)
    wfrp("advance --days 5")
    assert group(wfrp, "Rider")["journey"] is None
    assert group(wfrp, "The party")["journey"]["miles_done"] == pytest.approx(93.33, abs=0.01)


def test_a_secret_group_goes_on_while_the_open_ones_rest(start):
    wfrp = start(Gerta=4)
    wfrp("group Cult --at Nuln --movement 3 --secret", "journey --group Cult --to Kemperbad", "advance --rest --days 2")
    assert (group(wfrp, "Cult")["journey"]["miles_done"], group(wfrp, "Cult")["secret"]) == (40, True)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("journey --group Nobody --miles 5", "no group called “Nobody”"),
        ("journey --to Altdorf", "two different places"),
        ("journey --to Nuln --via Kemperbad:x", "nights of a stay"),
        ("journey --to Nuln --by Dragon", "Dragon"),
        ("group Scouts Otto", "no character called “Otto”"),
        ("group Rivals Gerta", "not in the same place as the group “Rivals”"),
        ("group Rivals --movement 0", "Movement must be from 1"),
        ("group 'The party' --secret", "must stay open"),
        ("group ' '", "needs a name"),
        ("event ' ' --when tomorrow", "needs a name"),
    ],
)
def test_what_is_refused(start, line, cause):
    wfrp = start(Gerta=4)
    wfrp("group 'The party' --at Altdorf", "group Rivals --at Nuln --secret", "journey --group Rivals --miles 9")
    wfrp.refuses(line, cause)


def test_toward_puts_a_place_on_the_road(start):
    wfrp = start(Gerta=4)
    wfrp("place 'The Hanged Miller' --miles 40 --from Middenheim --toward Altdorf")
    assert "0 of 320 miles" in wfrp("journey --from Middenheim --to Altdorf --via 'The Hanged Miller'")
    wfrp("advance --days 9")
    assert now(wfrp)[::2] == ("2 Nachexen", "The Hanged Miller")
