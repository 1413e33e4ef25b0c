"""What holds for every campaign and every action."""

import importlib
import inspect
import json
import pkgutil
from contextlib import suppress
from fractions import Fraction

from hypothesis import assume, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from pytest import approx

import tracker.rules
from tests.support import health_strategies, strategies
from tests.support.playing import Charmed, act, first
from tracker.input import route_fields, when
from tracker.model.base import UserError
from tracker.rules import clock, house_rules, secrets
from tracker.rules.actions import transact
from tracker.rules.characters import groups
from tracker.rules.health import disease, healing
from tracker.rules.history import kept_secrets, needs
from tracker.rules.map import gazetteer, references
from tracker.rules.story import announcements, date_correction, due_events, encounters, events, road_events
from tracker.rules.transaction import Dice, Transaction
from tracker.rules.travel import following, forecast, leg_editing, legs, planning, progress, ways
from tracker.storage import codec
from tracker.text import situation, status
from tracker.text.journal import entries, report
from tracker.text.names import Names
from tracker.text.travel import itinerary, journeys

# Parts of actions, which nothing but the rules calls.
STEPS = {
    following.fit_all,
    following.keep_up,
    disease.daily_tests,
    disease.lift,
    disease.survivors_test,
    healing.lose_wounds,
    healing.set_wounds,
    healing.heal_overnight,
    healing.heal_test,
    secrets.discard_secret,
    date_correction.log_passed_over,
    house_rules.dismount,
    kept_secrets.hide_strangers,
    kept_secrets.keep_secret_as_in,
    needs.on_todays_map,
    needs.return_rules,
    announcements.withdraw,
    announcements.write,
    encounters.fire,
    encounters.note_whereabouts,
    encounters.take_back,
    due_events.announce,
    due_events.announce_unreached,
    events.call_off,
    due_events.fire,
    events.put_events,
    due_events.meet_deadlines,
    road_events.note_passed_over,
    groups.drop_if_empty,
    gazetteer.add_estimates,
    gazetteer.add_listed,
    gazetteer.change,
    gazetteer.drop_if_unused,
    gazetteer.make_known,
    gazetteer.place_named,
    gazetteer.remember_way,
    planning.end_journey,
    planning.put_journey,
    progress.march_all,
    references.detach,
    references.drop_lost_spots,
    references.follow_lengths,
    references.follow_places,
    references.forget_place,
    references.move_ground,
} | set(health_strategies.STEPS)


class Spendthrift(Dice):
    def choose(self, tx, choice):
        return True


def step(campaign, dice):
    """The outcome of Next day, and why it would end an advance."""
    reasons = []
    return transact(campaign, lambda tx: reasons.append(clock.next_day(tx)), dice), *reasons


def test_the_strategies_cover_every_action():
    actions = set()
    for found in pkgutil.walk_packages(tracker.rules.__path__, "tracker.rules."):
        for name, function in inspect.getmembers(importlib.import_module(found.name), inspect.isfunction):
            first = next(iter(inspect.signature(function).parameters.values()), None)
            if first and first.annotation is Transaction and not name.startswith("_"):
                actions.add(function)
    assert actions - STEPS == set(strategies.ACTIONS)


def assert_sound(before, outcome):
    campaign = outcome.campaign
    assert codec.decode(codec.encode(campaign)) == campaign
    assert all(entries.word(entry, Names(campaign)) for entry in outcome.entries)
    assert all(line.text for line in report.summarise(campaign, outcome.entries, campaign.day - before.day))
    for seen in (campaign, secrets.for_players(campaign).campaign):
        assert all(status.lines(seen))
        assert json.dumps(status.data(seen), allow_nan=False)
        assert situation.next_step(seen)
        for group in seen.groups:
            assert all(itinerary.row(seen, group, day)[0] for day in range(min(3, itinerary.length(seen, group))))
            assert all(when.typed(seen, group, event) for event in seen.events)
    for group in campaign.groups:
        assert bool(route_fields.origin(campaign, group)) <= bool(legs.position(group))
        for way in ways.compare(campaign, group):
            adopted = act(campaign, ways.adopt, way, group=group.id)
            assert journeys.way_name(campaign, group, way)
            assert status.journey_lines(adopted, adopted.group(group.id))


@settings(max_examples=8)
@given(strategies.campaigns(), st.permutations(list(strategies.ACTIONS)), st.data())
def test_every_action_succeeds_or_is_refused_and_the_result_can_be_saved_and_shown(campaign, actions, data):
    for action in actions:
        try:
            outcome = transact(campaign, data.draw(strategies.moves(campaign, action)), Spendthrift())
        except UserError as error:
            assert str(error)
        else:
            assert_sound(campaign, outcome)
            campaign = outcome.campaign


@settings(max_examples=30)
@given(strategies.campaigns(), st.integers(1, 20), st.sampled_from([Dice(), Spendthrift()]), st.data())
def test_one_long_advance_equals_single_days_with_a_save_between(campaign, days, dice, data):
    with suppress(UserError):
        campaign = transact(campaign, data.draw(strategies.moves(campaign, events.put_event))).campaign
    at_once = transact(campaign, lambda tx: clock.advance(tx, days), dice).campaign
    for _ in range(days):
        outcome, reason = step(campaign, dice)
        campaign = codec.decode(codec.encode(outcome.campaign))
        if reason:
            break
    assert campaign == at_once


def assert_goes_as_forecast(campaign, watched=25):
    """Play the days, checking each against the first forecast, until someone dies or is saved by Fate."""
    start, plan = campaign, forecast.itinerary(*first(campaign))
    hungry = None
    for today in range(watched):
        assert plan.on(today).done_before == campaign.groups[0].journey.done
        own, everyone = [], set()
        while campaign.day == start.day + today and campaign.groups[0].journey:
            outcome = transact(campaign, clock.next_day, Charmed())
            campaign, written = outcome.campaign, outcome.entries
            own += (entry for entry in written if entry.group == start.groups[0].id)
            everyone |= {entry.kind for entry in written}
        kinds = {entry.kind for entry in own}
        assert sum(entry.miles for entry in own if entry.kind == "travel") == approx(float(plan.on(today).miles))
        assert ("arrival" in kinds) == (plan.nights == today)
        if everyone & {"death", "fate"}:
            return
        if "hungry" in kinds and not hungry:
            hungry = start.day + today
            assert forecast.first_hungry_night(*first(start)) == hungry
        if "arrival" in kinds:
            assert campaign.day == forecast.arrival(*first(start))
            assert forecast.first_hungry_night(*first(start)) == hungry
            if start.groups[0].rations is not None:
                assert campaign.groups[0].rations == max(
                    0, start.groups[0].rations - forecast.rations_needed(*first(start))
                )
            return


@settings(max_examples=70)
@given(strategies.under_way())
def test_each_days_miles_the_rations_and_the_arrival_are_as_estimated(campaign):
    assert_goes_as_forecast(campaign)


@settings(max_examples=40)
@given(strategies.campaigns(), strategies.journeys(), st.integers(1, 9))
def test_a_journey_that_ends_on_a_days_exact_last_mile_arrives_that_day(campaign, journey, nights):
    *before, last = journey.legs
    campaign = act(campaign, planning.set_out, replace(journey, legs=(*before, replace(last, miles=Fraction(9999)))))
    final = forecast.itinerary(*first(campaign)).on(nights)
    miles = final.done_before + final.miles - sum(leg.miles for leg in before)
    assume(final.miles and miles > 0)
    campaign = act(campaign, leg_editing.edit_leg, len(before), miles=miles)
    assert forecast.arrival(*first(campaign)) == campaign.day + nights
    assert_goes_as_forecast(campaign)


def spot(campaign):
    where = legs.position(campaign.groups[0])
    return where and legs.point(where)


@settings(max_examples=25)
@given(strategies.under_way())
def test_every_way_starts_where_the_party_is_and_arrives_when_it_said(campaign):
    for way in ways.compare(*first(campaign)):
        adopted = act(campaign, ways.adopt, way)
        assert forecast.itinerary(*first(adopted)) == forecast.itinerary(campaign, way.applied(campaign.groups[0]))
        assert spot(adopted) == spot(campaign)
        assert adopted.groups[0].journey.done == campaign.groups[0].journey.done
        assert_goes_as_forecast(adopted)
