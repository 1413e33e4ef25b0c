from fractions import Fraction as F

import pytest
from msgspec.structs import replace

from tests.support.looking import logged, story
from tests.support.playing import act, campaign_of, first, infected, person, place, travelling
from tracker.model.base import UserError
from tracker.model.definitions import MutationRow, Transport
from tracker.model.effects import Changes, Effects
from tracker.model.journey import Leg
from tracker.rules import clock, house_rules, weather
from tracker.rules.characters import groups, party
from tracker.rules.health import death
from tracker.rules.travel import forecast, leg_editing, movement, planning, progress
from tracker.text import situation
from tracker.text.calendar import dates
from tracker.text.travel import journeys

PONY, HORSE, CART, COACH, BOAT, SHIP, GRIFFON = range(1, 8)
DRIZZLE = 2

TABLES = {
    "local": "24 48 72 96 120 144 168 192 216 240",
    "local, hampered": "12 24 36 48 60 72 84 96 108 120",
    "overland": "1 2 2.5 3.5 4.5 5.5 6 7 8 9",
    "overland, hampered": "0.5 1 1.25 1.75 2.25 2.75 3 3.5 4 4.5",
}


@pytest.mark.parametrize("row", TABLES)
def test_tables_6_8_and_6_9_with_m_0_halted_and_m_11_as_10(row):
    rate = movement.yards_a_minute if "local" in row else movement.miles_an_hour
    cells = [F(cell) for cell in TABLES[row].split()]
    assert [rate(m, "hampered" in row) for m in range(12)] == [0, *cells, cells[-1]]


def walker():
    return campaign_of(person())


def first_day(campaign):
    return act(campaign, clock.next_day).groups[0].journey.done


def daily_miles(campaign):
    return [entry.miles for entry in logged(act(campaign, clock.advance, 99), "travel")]


@pytest.mark.parametrize(
    ("hours", "miles"),
    [(8, "28"), (9, "31.15"), (10, "33.95"), (12, "38.5"), (17, "43.75"), (24, "43.75"), ("8.5", "29.575")],
)
def test_pushing_on(hours, miles):
    assert first_day(travelling(walker(), 100, hours=F(hours))) == F(miles)


def test_the_slowest_sets_the_pace_in_the_drizzle():
    campaign = travelling(campaign_of(person(), person("Durak", M=3)), 100)
    assert daily_miles(act(campaign, weather.set_weather, campaign.day, campaign.day, DRIZZLE))[:2] == [18, 20]


def test_hampered_for_ten_hours_with_thirty_percent_off():
    assert first_day(travelling(walker(), Leg("", F(100), "hampered"), hours=F(10), percent_off=F(30))) == F("11.8825")


@pytest.mark.parametrize(("today", "miles"), [(20, 14), (90, 0)])
def test_percentages_add_up_to_a_hundred_at_most(today, miles):
    campaign = travelling(walker(), Leg("", F(100), percent_off=F(10)), percent_off=F(10))
    campaign = act(campaign, weather.set_weather, campaign.day, campaign.day, DRIZZLE)
    assert first_day(act(campaign, planning.adjust_today, percent_off=F(today))) == miles


def test_a_cough_that_ends_on_the_way():
    start = travelling(infected(campaign_of(person(), person("Durak", M=3)), 2, "Weevil Cough"), 100)
    assert journeys.arrival(*first(start)) == "Arrives Angestag, 2 Pflugzeit, on day 7"
    assert journeys.pace(*first(start)) == "Durak (M 1, Weevil Cough) sets the pace: 8 miles a day for 3 days, then 20."
    assert daily_miles(start) == [8, 8, 8, 20, 20, 20, 16]
    end = act(start, clock.advance, 99)
    assert (dates.write(end.day), end.day - start.day, end.groups[0].journey) == ("Angestag, 2 Pflugzeit 2522", 6, None)


@pytest.mark.parametrize(("miles", "nights"), [("311.5", 9), ("311.500000001", 10)])
def test_the_exact_last_mile_neither_adds_nor_drops_a_day(miles, nights):
    start = travelling(walker(), miles, hours=F(9))
    assert forecast.arrival(*first(start)) == act(start, clock.advance, 99).day == start.day + nights


def test_the_hours_left_after_a_leg_go_to_the_next_at_its_rate():
    assert daily_miles(travelling(walker(), 14, Leg("Marsh", F(21), "hampered"))) == [21, 14]


def test_a_change_at_midday_applies_to_the_hours_left():
    noon = act(travelling(walker(), 100), progress.travel, F(3))
    assert (noon.groups[0].journey.done, situation.time_of_day(*first(noon))) == (F("10.5"), "3 hours on the road")
    assert first_day(infected(noon, 1, "Weevil Cough")) == F("20.5")


def test_a_day_in_pieces_is_worth_the_whole_day():
    campaign = travelling(walker(), 100, hours=F(12))
    for hours in (F("7.5"), F(2), None):
        campaign = act(campaign, progress.travel, hours)
    assert (situation.next_step(campaign), first_day(campaign)) == ("Spend the night", F("38.5"))
    with pytest.raises(UserError, match="used up"):
        act(campaign, progress.travel)


def test_todays_hours_hold_for_today_only():
    assert daily_miles(act(travelling(walker(), 50), planning.adjust_today, hours=F(2))) == [7, 28, 15]


def test_arrival_interrupts_the_day_and_the_next_journey_waits_for_morning():
    start = travelling(infected(walker(), 1, "Neiglish Rot"), 7)
    there = act(start, clock.advance, 5)
    assert (there.day, logged(there, "test"), situation.time_of_day(*first(there))) == (start.day, [], "Evening")
    onward = travelling(there, 100)
    assert first_day(onward) == 0
    assert first_day(act(onward, planning.leave_at_once)) == 21


def test_resting():
    assert act(travelling(walker(), 100), clock.rest).groups[0].journey.done == 0
    start = travelling(walker(), 28, rest_days=2)
    assert forecast.arrival(*first(start)) == start.day + 2
    assert story(act(start, clock.advance, 9), start)[:3] == ["The party rests."] * 2 + [
        "The party sets out: 28 miles to go."
    ]


def test_the_dead_and_those_left_behind_do_not_count():
    campaign = travelling(campaign_of(person(), person("Durak", M=3), person("Otto", M=1)), 100)
    campaign = act(act(campaign, death.dies, 3), groups.leave_behind, 2)
    assert first_day(campaign) == 28


def test_m_0_halts_the_party_until_recovery():
    assert daily_miles(travelling(infected(campaign_of(person(M=2)), 1, "Weevil Cough"), 20)) == [0, 0, 0, 16, 4]
    stuck = travelling(campaign_of(person(M=0)), 20)
    assert (forecast.arrival(*first(stuck)), forecast.rations_needed(*first(stuck))) == (None, None)
    assert journeys.pace(*first(stuck)).startswith("Halted by Gerta (M 0)")


def with_griffon(*characters):
    return act(campaign_of(*characters), house_rules.put_transport, Transport(0, "Griffon", "flyer", F(9)))


@pytest.mark.parametrize(
    ("how", "going", "miles"),
    [
        ({"travels": "foot"}, "standard", 0),
        ({"travels": "riding", "mount": PONY}, "standard", 44),
        ({"travels": "riding", "mount": HORSE}, "standard", 56),
        ({"travels": "riding", "mount": HORSE}, "hampered", 28),
        ({"travels": "riding", "mount": HORSE}, "river", 0),
        ({"travels": "riding", "mount": GRIFFON}, "hampered", 64),
        ({"travels": "flying", "flying": 6}, "hampered", 28),
        ({"travels": "flying", "flying": 6}, "river", 28),
        ({"travels": "carried"}, "standard", 0),
    ],
)
def test_how_someone_whose_cough_leaves_m_0_gets_along(how, going, miles):
    campaign = act(infected(with_griffon(person(M=2)), 1, "Weevil Cough"), party.edit, 1, **how)
    assert first_day(travelling(campaign, Leg("", F(100), going))) == miles


@pytest.mark.parametrize("going", ["standard", "hampered"])
def test_a_party_that_carries_someone_ignores_their_m_and_is_hampered(going):
    campaign = campaign_of(person(), person("Durak", M=0, travels="carried"))
    assert first_day(travelling(campaign, Leg("", F(100), going))) == 14
    assert movement.local_rate(campaign.rules, campaign.characters, going == "hampered") == 48


@pytest.mark.parametrize(
    ("by", "going", "rate"),
    [
        (CART, "standard", 2),
        (COACH, "hampered", 5),
        (BOAT, "river", 4),
        (COACH, "river", 0),
        (HORSE, "hampered", F("3.5")),
        (GRIFFON, "river", 8),
        (SHIP, "sea", 5),
        (BOAT, "sea", 0),
    ],
)
def test_a_legs_transport_carries_everyone_and_hours_and_percentages_still_apply(by, going, rate):
    campaign = travelling(with_griffon(person(M=0)), Leg("", F(100), going, by=by), hours=F(9), percent_off=F(50))
    assert first_day(campaign) == rate * F("8.9") / 2


def test_without_the_horse_everyone_walks():
    campaign = travelling(campaign_of(person(travels="riding", mount=HORSE)), Leg("", F(100), by=HORSE))
    assert first_day(act(campaign, house_rules.remove_transport, HORSE)) == 28


def test_rations_fall_by_a_mouth_a_night_on_the_road_and_nobody_starves():
    campaign = act(campaign_of(person(), person("Pip"), person("Otto")), groups.leave_behind, 3)
    campaign = act(campaign, planning.set_rations, 3)
    start = travelling(campaign, 100, rest_days=1)
    assert (forecast.rations_needed(*first(start)), forecast.first_hungry_night(*first(start))) == (6, start.day + 2)
    assert [act(start, clock.advance, days).groups[0].rations for days in (1, 2, 3)] == [3, 1, 0]
    end = act(start, clock.advance, 9)
    assert [entry.amount for entry in logged(end, "hungry")] == [1, 2]
    assert end.characters == tuple(replace(character, known=True) for character in start.characters)


def test_editing_legs_keeps_the_party_where_it_is():
    campaign = act(travelling(walker(), 10, 30, 5), clock.next_day)
    assert act(campaign, leg_editing.edit_leg, 0, miles=F(15)).groups[0].journey.done == 33
    assert [act(campaign, leg_editing.remove_leg, index).groups[0].journey.done for index in range(3)] == [18, 10, 28]
    with pytest.raises(UserError, match="already done on this leg is 18 miles"):
        act(campaign, leg_editing.edit_leg, 1, miles=F(17))


@pytest.mark.parametrize("action", [leg_editing.edit_leg, leg_editing.remove_leg])
@pytest.mark.parametrize("index", [-1, 1])
def test_a_leg_that_is_gone_is_refused(action, index):
    with pytest.raises(UserError, match="no longer in the journey"):
        act(travelling(walker(), 10), action, index)


def test_the_miles_done_can_be_corrected_right_up_to_the_end():
    start = travelling(walker(), 100)
    campaign = act(start, planning.correct_miles, F(100))
    assert (story(campaign, start), forecast.nights_to_go(*first(campaign))) == (["Corrected: Miles done: 0 → 100."], 0)
    for miles, cause in ((101, "only 100 miles"), (-1, "below 0")):
        with pytest.raises(UserError, match=cause):
            act(start, planning.correct_miles, F(miles))


def test_abandoning():
    campaign = act(act(travelling(walker(), Leg("", F(100), end=place("Nuln"))), clock.next_day), planning.abandon)
    assert (campaign.groups[0].journey, story(campaign)[-1]) == (
        None,
        "The party gives up the journey to Nuln after 28 miles.",
    )


def test_advancing_to_arrival_goes_on_when_a_mutation_slows_the_party():
    campaign = infected(campaign_of(person(T=100)), 1, "Neiglish Rot", days=7)
    limp = MutationRow(1, 100, "Club foot", Effects(Changes(M=-2)))
    start = travelling(act(campaign, house_rules.set_mutations, (limp,)), 280)
    end = act(start, clock.advance_to_arrival)
    assert (forecast.arrival(*first(start)) - start.day, end.day - start.day, end.groups[0].journey) == (9, 12, None)
    with pytest.raises(UserError, match="never arrive"):
        act(travelling(campaign_of(person(M=0)), 20), clock.advance_to_arrival)
