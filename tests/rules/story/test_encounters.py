"""Encounters come as forecast, move nothing else, and are scenes like any other."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.support import strategies
from tests.support.playing import Charmed, act, bound, campaign_of, first, infected, person
from tracker import starter
from tracker.input import route_fields
from tracker.model import stock_encounters
from tracker.model.base import UserError
from tracker.model.definitions import EncounterRow
from tracker.rules import clock, house_rules, secrets
from tracker.rules.actions import transact
from tracker.rules.history import going_back
from tracker.rules.story import encounters, events, scenes
from tracker.rules.travel import forecast, marching, progress
from tracker.storage import codec
from tracker.text import status


def turned_on(campaign, chance=1):
    return act(campaign, house_rules.configure, encounters=True, encounter_chance=chance)


def on_the_road(chance=1, seed=1, goal="Middenheim", by=None):
    return turned_on(bound(campaign_of(person(M=4), seed=seed), "Altdorf", goal, by=by), chance)


def coming(campaign, days=10):
    window = range(campaign.day, campaign.day + days)
    return [each for group in campaign.groups for each in encounters.ahead(campaign, group, window)]


def told(campaign):
    return [e.text or e.subject for e in secrets.for_players(campaign).campaign.journal if e.kind == "event"]


def played_until(campaign, last, step=lambda campaign, left: act(campaign, clock.advance, left)):
    """The campaign on that morning, and the day, group, line and hour of each encounter on the way."""
    came = {}
    while campaign.day < last:
        campaign = step(campaign, last - campaign.day)
        for scene in (each for each in scenes.due(campaign) if each.event.encounter):
            hour = None if campaign.evening else campaign.hour
            came.setdefault(scene.event.id, (scene.day, scene.group, scene.event.name, hour))
    return campaign, sorted(came.values(), key=lambda each: each[:2])


def charmed(campaign, action):
    return transact(campaign, action, Charmed()).campaign


def healthy(campaign):
    """A forecast supposes that nobody falls ill, mutates or is cured early."""
    return replace(campaign, characters=tuple(replace(each, illnesses=()) for each in campaign.characters))


@settings(max_examples=40)
@given(strategies.campaigns(), st.sampled_from([1, 2, 6]), st.data())
def test_every_encounter_comes_on_its_forecast_day_and_hour(campaign, chance, data):
    campaign = turned_on(healthy(campaign), chance)
    foreseen = sorted(((e.day, e.group, e.row.name, e.hour) for e in coming(campaign, 8)), key=lambda each: each[:2])

    def step(now, left):
        how = data.draw(st.sampled_from(["advance", "advance", "restart", "undo", "hours"]))
        if how == "restart":
            now = codec.decode(codec.encode(now))
        elif how == "undo":
            charmed(now, clock.next_day)
        elif how == "hours" and any(not marching.why_not_travel(now, group) for group in now.open_groups):
            hours = data.draw(st.sampled_from([Fraction(1), Fraction(5, 2)]))
            return charmed(now, lambda tx: progress.travel(tx, hours))
        return charmed(now, lambda tx: clock.advance(tx, left))

    assert played_until(campaign, campaign.day + 8, step)[1] == foreseen


@settings(max_examples=30)
@given(strategies.campaigns(), st.sampled_from([1, 3]))
def test_turning_encounters_on_moves_no_other_die_and_no_arrival(campaign, chance):
    def played(start):
        rolls = []

        def step(now, left):
            outcome = transact(now, lambda tx: clock.advance(tx, left))
            rolls.extend((roll.key, value) for roll, value in outcome.rolls)
            return outcome.campaign

        end = played_until(start, start.day + 8, step)[0]
        arrivals = sorted((e.day, e.group, e.kind, e.subject) for e in end.journal if e.kind in ("arrival", "meeting"))
        return rolls, arrivals, end.groups, end.characters

    campaign = act(campaign, house_rules.configure, encounters=False)
    assert played(turned_on(campaign, chance)) == played(campaign)


def test_they_are_off_until_ticked_and_then_come_one_day_in_six():
    campaign = campaign_of(person())
    assert not coming(campaign, 1200)
    found = coming(act(campaign, house_rules.configure, encounters=True), 1200)
    assert 160 < len(found) < 240
    assert all(each.hour is None and "town" in each.row.where for each in found)


def test_a_long_advance_stops_for_each_and_keeps_only_the_latest_as_events():
    campaign = on_the_road()
    foreseen = [(e.day, e.group, e.row.name, e.hour) for e in coming(campaign, 230)]
    after, came = played_until(campaign, campaign.day + 230)
    assert came == foreseen and {hour for *_, hour in came} > {None}
    assert len(after.events) == 200 and len(after.encounter_days) <= 41
    assert status.data(after)["events"] == []


def test_rows_fit_where_the_group_is_that_morning():
    rows = (
        EncounterRow("South", ("road",), ("reikland",)),
        EncounterRow("North", ("road",), ("Middenland", "Hochland")),
        EncounterRow("Street", ("town",)),
        EncounterRow("Water", ("river", "sea")),
    )
    campaign = act(on_the_road(), house_rules.set_encounters, rows)
    names = {each.day: each.row.name for each in coming(campaign, 14)}
    arrival = forecast.arrival(*first(campaign))
    assert [names[day] for day in (campaign.day, arrival, arrival + 1)] == ["South", "North", "Street"]
    boat = house_rules.find_transport(campaign, "River boat").id
    afloat = act(on_the_road(goal="Nuln", by=boat), house_rules.set_encounters, rows)
    assert {each.row.name for each in coming(afloat, 5)} == {"Water"}


def test_a_day_of_rest_in_town_has_a_town_encounter_in_the_evening():
    campaign = act(on_the_road(), clock.rest)
    (scene,) = scenes.due(campaign)
    (row,) = (row for row in campaign.rules.encounters if row.name == scene.event.name)
    assert campaign.evening and "town" in row.where
    assert act(campaign, clock.next_day).groups[0].journey.done == 0


def test_one_ahead_can_be_dropped_brought_back_and_rolled_again():
    campaign = on_the_road()
    before, day = coming(campaign), campaign.day + 1
    dropped = act(campaign, encounters.set_dropped, day, True)
    assert day not in [each[0] for each in played_until(dropped, day + 2)[1]]
    assert coming(act(dropped, encounters.set_dropped, day, False)) == before
    for _ in range(12):
        was, campaign = coming(campaign)[1], act(campaign, encounters.roll_again, day)
        now = coming(campaign)
        assert now[1].row != was.row and now[1].hour == was.hour and now[2:] == before[2:]
    assert played_until(campaign, day + 1)[1][1][2] == now[1].row.name
    with pytest.raises(UserError, match="No other row"):
        act(act(campaign, house_rules.set_encounters, (EncounterRow("Only"),)), encounters.roll_again, day)


@pytest.mark.parametrize("evening", [False, True])
def test_one_made_an_event_comes_once_at_the_same_moment(evening):
    campaign = on_the_road()
    chosen = next(each for each in coming(campaign, 20) if (each.hour is None) == evening)
    campaign = act(campaign, encounters.make_event, chosen.day)
    (event,) = campaign.prepared
    while event.id not in [scene.event.id for scene in scenes.due(campaign)]:
        campaign = act(campaign, clock.next_day)
    assert (campaign.day, None if campaign.evening else campaign.hour) == (chosen.day, chosen.hour)
    assert [scene.event.name for scene in scenes.due(campaign)] == [chosen.row.name]


def test_one_that_is_due_is_private_until_told_and_can_be_postponed_or_dropped():
    campaign = act(on_the_road(), clock.next_day)
    (scene,) = scenes.due(campaign)
    assert not told(campaign) and scenes.untold(campaign) == [scene]
    assert told(act(campaign, scenes.tell, scene.event.id, "We met a pedlar")) == ["We met a pedlar"]
    for action in ((scenes.drop, scene.event.id), (events.remove_event, scene.event.id)):
        assert act(act(campaign, *action), clock.next_day).day == campaign.day + 1
    postponed = act(campaign, scenes.postpone, scene.event.id, 2)
    later = played_until(postponed, campaign.day + 2)[0]
    assert [each.event.id for each in scenes.due(later)] == [scene.event.id]


def test_roll_one_now_works_anywhere_and_leaves_the_days_own_alone():
    nowhere = campaign_of(person())
    for campaign in (nowhere, act(nowhere, route_fields.set_origin, "Nuln"), act(on_the_road(), clock.next_day)):
        rolled = act(campaign, encounters.roll_now)
        assert len(scenes.due(rolled)) == len(scenes.due(campaign)) + 1
        assert coming(rolled) == coming(campaign)
    with pytest.raises(UserError, match="starter rows"):
        act(act(nowhere, house_rules.set_encounters, ()), encounters.roll_now)


def test_going_back_brings_them_round_again_with_the_gms_choices():
    dawn = infected(on_the_road(), 1, "Kruts")
    campaign = act(dawn, clock.next_day)
    campaign = act(campaign, scenes.tell, campaign.events[-1].id, "A fine line")
    campaign = act(act(campaign, encounters.roll_again, dawn.day + 2), encounters.set_dropped, dawn.day + 3, True)
    campaign = act(played_until(campaign, dawn.day + 1)[0], clock.next_day)
    campaign = act(campaign, scenes.drop, campaign.events[-1].id)
    campaign, later = played_until(campaign, dawn.day + 5)
    back = act(campaign, going_back.go_back, going_back.Past(dawn, dawn))
    assert not scenes.due(back) and not back.prepared
    assert played_until(back, dawn.day + 5)[1] == [played_until(dawn, dawn.day + 1)[1][0], *later]
    again = act(back, clock.next_day)
    assert [(scene.line, scene.told) for scene in scenes.due(again)] == [("A fine line", False)]


def test_the_starter_rows_are_codes_that_an_older_campaign_can_add():
    shipped = starter.rules()
    assert [row.name for row in shipped.encounters] == list(stock_encounters.WORDING)
    older = act(campaign_of(person()), house_rules.set_encounters, (EncounterRow("Mine"),))
    older = act(older, house_rules.remove_disease, house_rules.find_disease(older, "Kruts").id)
    added = act(older, house_rules.add_starter_encounters, shipped)
    assert [row.name for row in added.rules.encounters] == ["Mine", *stock_encounters.WORDING]
    assert act(added, house_rules.add_starter_encounters, shipped).rules == added.rules
