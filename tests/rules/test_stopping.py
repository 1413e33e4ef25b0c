"""An advance that stops in time, and one that the players are watching."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import strategies
from tests.support.playing import act, campaign_of, infected, person, travelling
from tracker.model.base import UserError
from tracker.model.events import Event
from tracker.rules import clock
from tracker.rules.actions import transact
from tracker.rules.characters import groups
from tracker.rules.health import care, disease, healing
from tracker.rules.rolling import Scripted
from tracker.rules.story import events
from tracker.rules.travel import planning
from tracker.storage import codec
from tracker.text.journal import report

PASS, FAIL = 1, 100


def run(start, rolls=(), action=lambda tx, **options: clock.advance(tx, 12, **options), **options):
    """The days that passed, and the report's first line."""
    outcome = transact(start, lambda tx: action(tx, **{"in_time": True} | options), Scripted(rolls))
    days = outcome.campaign.day - start.day
    return days, report.summarise(outcome.campaign, outcome.entries, days)[0].text


def two(**gerta):
    return campaign_of(person(**gerta), person("Pip"))


TURNS = [
    (90, "Neiglish Rot", {}, [PASS] * 13, 7, "Gerta has mutated"),
    (30, "Kruts", {"onset": 4}, [], 4, "Gerta shows the first signs of Kruts"),
    (30, "Kruts", {"spreads": True}, [FAIL, 30], 3, "Pip has caught Kruts"),
    (16, "Green Pox", {}, [FAIL, PASS, FAIL, FAIL, *[PASS] * 8], 4, "Gerta could die tonight"),
]


@pytest.mark.parametrize(("toughness", "name", "options", "rolls", "days", "why"), TURNS)
def test_it_stops_and_says_why_but_not_for_a_secret_while_players_watch(toughness, name, options, rolls, days, why):
    known, secret = (infected(two(T=toughness), 1, name, secret=each, **options) for each in (False, True))
    stopped = (days, f"Stopped early: {why}.")
    assert run(known, rolls) == run(known, rolls, for_players=True) == run(secret, rolls) == stopped
    assert run(secret, rolls, for_players=True)[0] == run(known, rolls, in_time=False)[0] == 12


def test_it_stops_only_before_the_first_deadly_night_and_only_for_a_players_character():
    assert run(infected(two(T=5), 1, "Green Pox"), [PASS] * 12)[0] == 12
    assert run(infected(two(T=10, player=False), 1, "Green Pox"), [FAIL, *[PASS] * 11])[0] == 12


def test_a_danger_is_reported_when_the_advance_ends_there_anyway():
    assert run(infected(two(T=10), 1, "Green Pox"), [FAIL], clock.next_day) == (1, "Gerta could die tonight.")


def test_it_stops_once_before_the_food_runs_out_but_not_on_the_day_of_arrival():
    start = act(travelling(two(), 500), planning.set_rations, 5)
    stopped = (2, "Stopped early: there is not enough food for the party tonight.")
    assert run(start) == run(start, action=lambda tx, **options: clock.advance_to_arrival(tx, 1, **options)) == stopped
    assert run(act(start, clock.advance, 2))[0] == 12
    assert run(act(travelling(two(), 60), planning.set_rations, 5)) == (2, "The party arrives.")
    assert run(act(two(), planning.set_rations, 5))[0] == 12


def test_until_everyone_is_well_stops_in_time_too():
    start = infected(two(), 1, "Kruts", onset=2)
    assert run(start, action=clock.advance_until_well)[0] == 2


def test_a_stop_leaves_no_trace_in_the_campaign():
    start = infected(two(), 1, "Kruts", onset=4)
    assert act(start, clock.advance, 12, in_time=True) == act(start, clock.advance, 4)


def test_a_private_event_ends_an_advance_whoever_watches():
    start = act(two(), events.put_event, Event(0, "Raid", two().day + 3))
    assert [run(start, for_players=watching)[0] for watching in (False, True)] == [3, 3]


def secret_arrival(campaign):
    campaign = act(campaign, groups.split, "Spies", [2], True)
    return act(campaign, planning.set_out, travelling(two(), 70).groups[0].journey, group=2)


def secret_death(_):
    return infected(campaign_of(person(), person("Spy", T=15, secret=True, player=False)), 2, "Green Pox")


@pytest.mark.parametrize("prepare", [secret_arrival, secret_death])
def test_while_players_watch_no_other_secret_ends_an_advance(prepare):
    start = prepare(two())
    assert [run(start, [FAIL] * 3, for_players=watching)[0] for watching in (False, True)] == [3, 12]


def test_a_death_that_the_players_can_see_ends_it_whatever_its_cause():
    assert run(infected(two(T=5), 1, "Green Pox", secret=True), [FAIL], for_players=True)[0] == 1


@settings(max_examples=40)
@given(strategies.campaigns(), st.data())
def test_however_days_are_grouped_and_stopped_the_campaign_and_its_mornings_are_the_same(start, data):
    for action in (disease.infect, care.assign_all, healing.damage, disease.infect):
        with suppress(UserError):
            start = transact(start, data.draw(strategies.moves(start, action))).campaign
    watching = data.draw(st.booleans())
    outcome = transact(start, lambda tx: clock.advance(tx, 8, for_players=watching, in_time=True))
    campaign = start
    for morning in outcome.mornings:
        campaign = act(campaign, clock.next_day)
        assert morning == campaign == codec.decode(codec.encode(morning))
    assert outcome.campaign in (campaign, act(campaign, clock.next_day))
    assert all(line.text for line in report.summarise(outcome.campaign, outcome.entries, len(outcome.mornings)))
