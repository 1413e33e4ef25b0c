"""Scenes: when they are due, postponing and dropping them, and what the players are told."""

import pytest
from msgspec.structs import replace

from tests.support.playing import act, bound, campaign_of, first, person
from tracker.input import when
from tracker.model.base import UserError
from tracker.model.events import Event
from tracker.rules import clock, secrets
from tracker.rules.characters import groups
from tracker.rules.health import healing
from tracker.rules.history import going_back, restoring
from tracker.rules.story import date_correction, events, lateness, notes, scenes, schedule
from tracker.rules.travel import forecast, progress
from tracker.storage import codec, last_played
from tracker.text import situation
from tracker.text.calendar import event_times, prepared
from tracker.text.journal import chronicle
from tracker.text.travel import road_marks

TOWN = campaign_of(person(), person("Pip"))
ROAD = bound(TOWN, "Altdorf", "Middenheim")


def with_event(campaign, due, place="", name="Murder", **options):
    return act(campaign, when.put_event, Event(0, name, **options), due, place)


def due(campaign):
    return [scene.event.name for scene in scenes.due(campaign)]


def state(campaign):
    scene = scenes.of(campaign, campaign.events[0])
    return scene.state, scene.day and scene.day - TOWN.day


def fired(campaign):
    return [entry.day - TOWN.day for entry in campaign.journal if entry.kind == "event"]


def run(campaign, days):
    while campaign.day < TOWN.day + days:
        campaign = act(campaign, clock.advance, TOWN.day + days - campaign.day)
    return campaign


def shown_days(campaign):
    found = schedule.within(campaign, range(TOWN.day, TOWN.day + 13))
    return sorted(day - TOWN.day for series in found for day in series.days)


def recap(campaign, players=True):
    return str(list(chronicle.tell(secrets.view_for(campaign, players), chronicle.Scope())))


@pytest.mark.parametrize("time", ["in 2 days", "mile 60"])
def test_a_scene_is_due_over_a_restart_until_the_clock_moves_on(time):
    campaign = with_event(ROAD, time)
    assert state(campaign) == ("waiting", 2)
    campaign = act(act(campaign, clock.advance, 9), notes.write, "Long ago", day=5)
    campaign = codec.decode(codec.encode(campaign))
    assert (due(campaign), state(campaign)) == (["Murder"], ("due", 2))
    for action in (clock.next_day, clock.rest, progress.travel):
        later = act(campaign, action)
        assert (due(later), state(later)) == ([], ("happened", 2))
    with pytest.raises(UserError, match="already happened"):
        act(later, scenes.postpone, 1, 1)


def test_a_scene_on_the_road_is_its_groups_and_is_due_though_another_group_marched_too():
    campaign = bound(act(ROAD, groups.split, "Scouts", [2]), "Altdorf", "Nuln", group=2)
    campaign = with_event(with_event(campaign, "mile 9", name="Toll"), "mile 5")
    assert [(s.event.name, s.group) for s in scenes.later_today(campaign)] == [("Murder", 1), ("Toll", 1)]
    campaign = act(campaign, clock.next_day)
    assert [(s.event.name, s.group) for s in scenes.due(campaign)] == [("Murder", 1)]
    assert [s.event.name for s in scenes.later_today(campaign)] == ["Toll"]


@pytest.mark.parametrize("time", ["in 2 days", "mile 60"])
@pytest.mark.parametrize("when_due", [False, True])
def test_a_postponed_scene_comes_later_once_and_every_forecast_knows(time, when_due):
    campaign = with_event(ROAD, time, private=False)
    campaign = act(act(campaign, clock.advance, 9) if when_due else campaign, scenes.postpone, 1, 3)
    assert (state(campaign), due(campaign), shown_days(campaign)) == (("waiting", 5), [], [5])
    assert "Murder" not in recap(campaign)
    assert "1 Pflugzeit" in event_times.describe(*first(campaign), campaign.events[0])
    offset = TOWN.day + 5 - campaign.day
    assert [day for day in range(9) if road_marks.events_on(*first(campaign), day)] == [offset]
    campaign = act(campaign, clock.advance, 9)
    assert (state(campaign), fired(campaign)) == (("due", 5), [5])
    assert fired(run(act(campaign, scenes.postpone, 1, 1), 8)) == [6]


@pytest.mark.parametrize("time", ["in 2 days", "mile 60"])
@pytest.mark.parametrize("when_due", [False, True])
def test_a_dropped_scene_stops_nothing_and_can_be_brought_back(time, when_due):
    campaign = with_event(ROAD, time)
    before = act(campaign, clock.advance, 9) if when_due else campaign
    dropped = act(before, scenes.drop, 1)
    assert (state(dropped)[0], due(dropped), shown_days(dropped)) == ("dropped", [], [])
    assert event_times.describe(*first(dropped), dropped.events[0]).endswith("dropped")
    assert fired(act(dropped, clock.advance, 4)) == []
    assert state(act(dropped, scenes.undrop, 1)) == state(before)
    assert fired(run(act(dropped, scenes.undrop, 1), 5)) == [2]


def test_a_dropped_deadline_is_neither_met_nor_missed():
    campaign = act(with_event(ROAD, "in 2 days", "Nuln", deadline=True), scenes.drop, 1)
    assert lateness.missed(*first(campaign)) == []
    assert prepared.standings(*first(campaign), prepared.in_order(campaign)) == [None]


def test_only_one_occurrence_of_a_repeating_event_is_touched():
    campaign = with_event(with_event(TOWN, "tomorrow", repeat="days", every=4), "in 20 days", name="Fair")
    campaign = act(act(campaign, scenes.postpone, 1, 2), scenes.drop, 1, TOWN.day + 5)
    assert shown_days(campaign) == fired(run(campaign, 12)) == [3, 9]
    assert fired(run(act(campaign, scenes.undrop, 1), 12)) == [3, 5, 9]
    again = act(act(act(campaign, scenes.drop, 1), scenes.undrop, 1), scenes.postpone, 1, 1)
    assert fired(run(again, 12)) == [4, 9]


def test_a_corrected_date_moves_a_postponed_scene_of_the_road():
    campaign = act(act(with_event(ROAD, "mile 5"), clock.next_day), scenes.postpone, 1, 2)
    assert state(act(campaign, date_correction.correct, TOWN.day + 6, True)) == ("waiting", 8)
    assert state(act(campaign, date_correction.correct, TOWN.day + 6, False)) == ("happened", 2)


@pytest.mark.parametrize("goal", ["Delberz", "Middenheim"])
def test_a_deadline_whose_place_is_reached_on_its_day_is_due_on_arrival(goal):
    days = forecast.arrival(*first(bound(TOWN, "Altdorf", "Delberz"))) - TOWN.day
    morning = run(with_event(bound(TOWN, "Altdorf", goal), f"in {days} days", "Delberz", deadline=True), days)
    assert (due(morning), [s.event.name for s in scenes.later_today(morning)]) == ([], ["Murder"])
    arrived = act(morning, clock.advance, 5)
    assert (due(arrived), situation.place(*first(arrived))) == (["Murder"], "Delberz")
    assert fired(run(arrived, days + 2)) == [days]
    resting = act(morning, clock.rest)
    assert (due(resting), resting.day) == (["Murder"], morning.day)


def test_no_button_foretells_a_private_scene_to_the_players():
    campaign = act(with_event(ROAD, "mile 5"), scenes.tell, 1, "A scream")
    known = secrets.for_players(campaign).campaign
    assert (situation.next_step(campaign), situation.next_step(known)) == ("On to the event", "Next day")
    assert scenes.later_today(known) == [] and "scream" not in codec.encode(known).decode()


@pytest.mark.parametrize("time", ["in 2 days", "mile 60"])
def test_the_recap_follows_what_the_players_are_told(time):
    campaign = act(with_event(ROAD, time, notes="Hemlock"), clock.advance, 9)
    assert len(scenes.untold(campaign)) == 1 and "Murder" not in recap(campaign)
    assert "Murder" in recap(act(campaign, scenes.tell, 1))
    told = act(campaign, scenes.tell, 1, "A body is found.")
    assert [scene.line for scene in scenes.due(secrets.for_players(told).campaign)] == ["A body is found."]
    for later in (told, run(told, 4), act(told, events.remove_event, 1), with_event(told, "in 5 days", name="Fair")):
        assert "A body is found." in recap(later) and "A body is found." in recap(later, players=False)
        assert not any(word in codec.encode(secrets.for_players(later).campaign) for word in (b"Murder", b"Hemlock"))
    hidden = act(told, scenes.hide, 1)
    assert "body" not in recap(hidden) and scenes.untold(hidden) == scenes.untold(told) == []
    assert "body" not in recap(act(hidden, restoring.restore, told, last_played.now(), True))


def test_each_occurrence_has_its_own_line_and_keeps_it_when_the_event_is_moved():
    campaign = run(with_event(TOWN, "tomorrow", repeat="days", every=2), 4)
    assert [s.day - TOWN.day for s in scenes.untold(act(campaign, scenes.tell, 1, "One", TOWN.day + 1))] == [3]
    once = run(act(with_event(TOWN, "tomorrow"), scenes.tell, 1, "A body"), 2)
    again = run(act(once, events.put_event, replace(once.events[0], day=TOWN.day + 3)), 4)
    assert [(scene.line, scene.told) for scene in scenes.played(again)] == [("A body", True), ("", False)]


@pytest.mark.parametrize("time", ["in 2 days", "mile 60"])
def test_going_back_keeps_a_line_unshared_and_a_postponement(time):
    start = with_event(ROAD, time)
    played = act(act(act(start, clock.advance, 9), scenes.postpone, 1, 1), clock.advance, 9)
    back = act(act(played, scenes.tell, 1, "A body"), going_back.go_back, going_back.Past(start, start))
    assert state(back) == ("waiting", 3)
    (scene,) = scenes.due(act(back, clock.advance, 9))
    assert (scene.day, scene.line, scene.told) == (TOWN.day + 3, "A body", False)


def test_going_back_to_a_morning_whose_scene_was_postponed_takes_back_that_days_wounds_too():
    dawn = act(with_event(TOWN, "tomorrow"), clock.next_day)
    planned = act(act(dawn, scenes.postpone, 1, 2), healing.damage, 1, 3)
    back = act(run(planned, 5), going_back.go_back, going_back.Past(dawn, planned))
    assert (state(back), fired(back), back.character(1).wounds_lost) == (("waiting", 3), [], 0)
