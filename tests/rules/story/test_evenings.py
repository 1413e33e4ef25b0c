"""Scenes of the evening, which come after every group's march and before the night."""

from tests.support.playing import act, bound, campaign_of, person
from tracker.model.events import Event
from tracker.rules import clock
from tracker.rules.history import going_back
from tracker.rules.story import date_correction, events, scenes
from tracker.text import situation

TOWN = campaign_of(person(), date="1 Nachexen 2522")
ROAD = bound(TOWN, "Altdorf", "Delberz")


def with_dream(campaign, days=0):
    return act(campaign, events.put_event, Event(0, "Dream", campaign.day + days, evening=True))


def due(campaign):
    return [scene.event.name for scene in scenes.due(campaign)]


def test_a_dream_on_the_third_night_comes_then_although_the_party_rests():
    campaign = act(act(act(with_dream(ROAD, 2), clock.next_day), clock.rest), clock.advance, 9)
    assert (campaign.day - ROAD.day, campaign.groups[0].journey.done, due(campaign)) == (2, 56, ["Dream"])
    after = act(campaign, clock.next_day)
    assert (after.day - ROAD.day, after.groups[0].journey.done, due(after), after.evening) == (3, 56, [], False)


def test_the_mornings_scene_is_over_by_the_evening_even_if_the_evenings_is_postponed():
    campaign = with_dream(act(TOWN, events.put_event, Event(0, "Market", TOWN.day)))
    assert (due(campaign), situation.next_step(campaign)) == (["Market"], "On to the evening")
    campaign = act(campaign, clock.next_day)
    assert (campaign.day, due(campaign)) == (TOWN.day, ["Dream"])
    assert due(act(campaign, scenes.postpone, 2, 1)) == []


def test_a_corrected_date_passes_over_tonight():
    assert [event.name for _, event in date_correction.passed_over(with_dream(TOWN), TOWN.day + 1)] == ["Dream"]


def test_going_back_to_the_morning_makes_the_evening_wait_again():
    dawn = with_dream(ROAD)
    back = act(act(dawn, clock.next_day), going_back.go_back, going_back.Past(dawn, dawn))
    assert (due(back), back.evening) == ([], False)
    assert due(act(back, clock.next_day)) == ["Dream"]
