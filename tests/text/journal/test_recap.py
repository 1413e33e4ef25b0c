import re
from fractions import Fraction

import pytest
from msgspec.structs import replace

from tests.support.playing import act, campaign_of, infected, person, place, travelling
from tracker.exporting import chronicle_text
from tracker.model.events import Event
from tracker.model.journal import Entry
from tracker.model.journey import Position
from tracker.model.places import Point
from tracker.rules import clock, secrets, weather
from tracker.rules.characters import groups
from tracker.rules.health import healing
from tracker.rules.routing.rerouting import Stop
from tracker.rules.story import events, notes
from tracker.rules.travel import planning
from tracker.text import handout
from tracker.text.journal import chronicle
from tracker.text.journal.chronicle import Scope


def told(campaign, players=True, **scope):
    return chronicle_text.plain(chronicle.tell(secrets.view_for(campaign, players), Scope(**scope)))


def to_middenheim(*via):
    campaign = campaign_of(person(M=4, T=99), person("Pip", M=4, T=99), date="1 Nachexen 2522")
    campaign = act(campaign, planning.locate, place("Altdorf"))
    return act(campaign, planning.route, [*via, Stop(Position(place("Middenheim")))])


def played_out(campaign):
    while any(group.journey for group in campaign.groups):
        campaign = act(campaign, clock.next_day)
    return campaign


@pytest.mark.parametrize(("days", "sky"), [(1, "Heavy rain (1 day)"), (3, "Heavy rain (3 days)"), (99, "Heavy rain")])
def test_foul_weather_is_told_for_as_long_as_it_lasted(days, sky):
    campaign = to_middenheim()
    rain = next(each.id for each in campaign.rules.weather if each.name == "Heavy rain")
    story = told(played_out(act(campaign, weather.set_weather, campaign.day, campaign.day + days - 1, rain)))
    assert f" Weather: {sky}." in story


def test_days_on_the_road_run_together_with_means_weather_and_stays():
    campaign = to_middenheim(Stop(Position(place("Delberz")), 2))
    fog = next(each.id for each in campaign.rules.weather if each.name == "Fog")
    campaign = act(campaign, weather.set_weather, campaign.day, campaign.day, fog)
    story, log = told(played_out(act(act(campaign, clock.next_day), clock.rest))).split("\nTravel log\n")
    assert story.splitlines()[3:] == [
        "1–9 Nachexen 2522",
        "Gerta and Pip joined the campaign.",
        "The party set out from Altdorf for Middenheim. They travelled 200 miles on foot in 8 days. "
        "Another day was spent resting. They reached Delberz. Weather: Fog (1 day).",
        "",
        "10–15 Nachexen 2522",
        "The party moved on after 2 nights in Delberz. They travelled 120 miles in 5 days. "
        "The way led through Schwarzmarkt, Grubentreich, Arenberg and Warrenburg. They arrived in Middenheim.",
    ]
    assert "Altdorf to Middenheim, 1–15 Nachexen 2522: 13 travel days, 2 rest days, 320 miles." in log


def test_the_players_get_no_machinery_and_the_gm_keeps_it():
    campaign = travelling(campaign_of(person(T=50, fortune=1), person("Pip", T=50)), Fraction(5483, 100))
    campaign = infected(infected(campaign, 1, "Weevil Cough"), 2, "Weevil Cough")
    campaign = played_out(act(campaign, healing.damage, 1, 14))
    players, gm = told(campaign), told(campaign, False, in_full=True)
    assert "Gerta and Pip caught Weevil Cough." in players and "55 miles" in players
    for machinery in (r"\d\.\d", "from the book"):
        assert re.search(machinery, gm) and not re.search(machinery, players)


def test_a_secret_event_or_group_leaves_no_trace():
    plain = to_middenheim()
    hiding = act(plain, events.put_event, Event(0, "Ambush", point=Point(place("Delberz"))))
    hiding = act(hiding, groups.add_unnamed, "Assassin", place("Middenheim"))
    hiding = act(hiding, planning.head_for, Position(place("Altdorf")), group=hiding.groups[1].id)
    while hiding.groups[0].journey:
        hiding = act(hiding, clock.next_day)
    assert told(hiding) == told(played_out(plain))
    assert "The way led through Delberz, Schwarzmarkt, Grubentreich, Arenberg and Warrenburg." in told(hiding)
    assert "Travel log: Assassin" in told(hiding, False)


def test_groups_are_named_as_they_split_and_join():
    campaign = act(act(to_middenheim(), clock.next_day), groups.split, "The scout", [2])
    scout = campaign.groups[1].id
    sheet = handout.sections(secrets.for_players(campaign))
    assert [(each.heading, each.characters[0].name) for each in sheet] == [("The party", "Gerta"), ("The scout", "Pip")]
    campaign = played_out(act(campaign, planning.head_for, Position(place("Middenheim")), group=scout))
    story = told(act(campaign, groups.join, scout))
    assert all(words in story for words in ("Pip left the party", "The scout set out", "joined the party"))


def test_the_log_of_a_game_night_has_only_its_journeys():
    campaign = act(played_out(to_middenheim()), clock.advance, 3)
    campaign = act(act(campaign, notes.begin_game_night, "Friday"), planning.head_for, Position(place("Delberz")))
    campaign = played_out(campaign)
    story = told(campaign, night=next(chronicle.game_nights(campaign.journal))[0])
    assert "Middenheim to Delberz" in story and "Altdorf" not in story and "In all: 2 journeys" in story


def test_days_lost_to_weather_and_hunger_are_counted_not_listed():
    campaign = act(to_middenheim(), planning.set_rations, 20)
    blizzard = next(each.id for each in campaign.rules.weather if each.percent_off == 100)
    story = told(played_out(act(campaign, weather.set_weather, campaign.day + 1, campaign.day + 2, blizzard)))
    assert "The party lost 2 days to the weather (Blizzard). The party went hungry for 3 days." in story


def test_those_who_resist_a_disease_are_not_mentioned():
    campaign = to_middenheim()
    resisted = campaign.journal.extended([Entry(campaign.day, "resisted", 1, "Kruts")])
    campaign = replace(campaign, journal=resisted)
    assert "Kruts" in told(campaign, False) and "Kruts" not in told(campaign)


def test_warnings_and_exposures_that_came_to_nothing_are_not_mentioned():
    campaign = to_middenheim()
    noise = [Entry(campaign.day, kind, 1, "Kruts") for kind in ("stopped", "warning", "spread")]
    assert told(replace(campaign, journal=campaign.journal.extended(noise))) == told(campaign)


def test_half_a_mile_is_rounded_as_in_the_travel_log():
    campaign = act(to_middenheim(), groups.add_unnamed, "Rider", place("Altdorf"))
    meeting = Entry(campaign.day, "meeting", 0, "Delberz", group=1, other_group=campaign.groups[1].id, miles=52.5)
    campaign = replace(campaign, journal=campaign.journal.extended([meeting]))
    assert "53 miles short of Delberz" in told(act(campaign, groups.set_secret, False, group=meeting.other_group))
