"""The forecast and the odds agree with real days, whatever conditions the characters have."""

from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from tests.rules.test_properties import assert_goes_as_forecast
from tests.support.health_strategies import own_conditions
from tests.support.playing import act, campaign_of, infected, person, travelling
from tracker.model.definitions import Disease
from tracker.rules import clock, house_rules
from tracker.rules.actions import transact
from tracker.rules.dice import chance
from tracker.rules.health import conditions, odds
from tracker.rules.rolling import Scripted

STARTERS = st.sampled_from(["Disabled leg", "Lost leg", "False leg", "Plate armour", "Drunk", "Knives of Memory"])


@st.composite
def afflicted(draw):
    """Two characters with some conditions. Each daily test has been passed, failed or left."""
    campaign = campaign_of(person("Anna", T=35), person("Bert", M=5), seed=draw(st.integers(0, 99)))
    for who, condition in draw(st.lists(st.tuples(st.sampled_from([1, 1, 2]), own_conditions), min_size=1, max_size=4)):
        campaign = act(campaign, conditions.apply, who, condition)
    for name in draw(st.lists(STARTERS, max_size=2)):
        campaign = act(campaign, conditions.give, 1, name, draw(st.sampled_from([None, 2, "1d3"])))
    for character, held in conditions.tests_due(campaign):
        if roll := draw(st.sampled_from([100, 100, 1, None])):
            campaign = act(campaign, conditions.daily_test, character.id, held.id, rolls=[roll])
    return campaign


@settings(max_examples=60)
@given(afflicted(), st.integers(1, 70))
def test_a_journey_goes_as_forecast(campaign, miles):
    assert_goes_as_forecast(travelling(campaign, miles), watched=10)


def played_out(campaign, nights):
    """The chance that Anna lives, from real nights with her one test passed and failed."""
    if not nights or not campaign.character(1).alive:
        return float(campaign.character(1).alive)
    passed, failed = (transact(campaign, clock.next_day, Scripted([roll])) for roll in (1, 100))
    ((roll, _),) = passed.rolls
    share = chance(roll.target.value)
    return share * played_out(passed.campaign, nights - 1) + (1 - share) * played_out(failed.campaign, nights - 1)


@settings(max_examples=40)
@given(afflicted())
def test_the_odds_are_those_of_real_nights(campaign):
    campaign = infected(act(campaign, house_rules.put_disease, Disease(0, "Ague", "4", drain=15)), 1, "Ague")
    assert odds.survival(campaign, campaign.character(1), False).after(4) == approx(played_out(campaign, 4))
