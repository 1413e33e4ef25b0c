"""Conditions and tasks."""

import pytest

from tests.support.playing import act, arrived, campaign_of, first, person, travelling
from tracker.input import typed_effects
from tracker.model.base import UserError
from tracker.model.character import Healer, Skill
from tracker.model.definitions import Condition
from tracker.model.distances import MILES
from tracker.rules import clock, secrets
from tracker.rules.characters import profile
from tracker.rules.health import care, conditions, healing
from tracker.rules.travel import forecast
from tracker.text import figures
from tracker.text.calendar import dates
from tracker.text.health import effects
from tracker.text.journal import entries, recap
from tracker.text.names import Names

GERTA, LORIEN = 1, 2
HIRED = Healer(skill=50)


def party():
    return campaign_of(
        person("Gerta", WP=40), person("Lorien", Int=50, skills=(Skill("Heal"),)), date="1 Nachexen 2522"
    )


def having(*names, **options):
    campaign = party()
    for name in names:
        campaign = act(campaign, conditions.give, GERTA, name, **options)
    return campaign


def held(campaign):
    return [(each.name, each.days_left) for each in campaign.character(GERTA).modifiers]


def value(campaign, stat):
    return profile.current(campaign.rules, campaign.character(GERTA))[stat]


def told(campaign):
    return [entries.word(entry, Names(campaign)) for entry in campaign.journal]


def test_a_hundred_miles_with_a_disabled_leg_and_with_a_healer_who_passes_on_the_first_evening():
    lame = travelling(having("Disabled leg"), 100)
    assert dates.short(forecast.arrival(*first(lame))).startswith("13 Nachexen")
    assert arrived(lame).day == forecast.arrival(*first(lame))
    tended = act(lame, care.assign, [GERTA], Healer(LORIEN))
    assert forecast.arrival(*first(tended)) == forecast.arrival(*first(lame))
    treated = act(tended, clock.next_day, rolls=[50])
    assert not held(treated)
    assert not any(entry.kind == "die" for entry in treated.journal)
    assert dates.short(arrived(treated).day).startswith("5 Nachexen")


def test_a_cap_applies_after_halving_and_explains_itself():
    typed = typed_effects.parse("M at most 3, T halved, t AT MOST 20, WS at most 12")
    assert typed_effects.parse(effects.write(typed, MILES)) == typed
    campaign = act(party(), conditions.apply, GERTA, Condition(0, "Chains", typed))
    assert [value(campaign, stat) for stat in ("M", "T", "WS")] == [3, 15, 12]
    assert "M 4, but at most 3 with Chains" in figures.explain(campaign.rules, campaign.character(GERTA), "M")


def test_gaining_one_allows_a_heal_test_that_day_and_then_one_a_day():
    campaign = having("Broken ribs")
    for _ in range(2):
        campaign = act(campaign, healing.tend, GERTA, HIRED, rolls=[51])
        with pytest.raises(UserError, match="was treated today"):
            act(campaign, healing.tend, GERTA, HIRED)
        campaign = act(campaign, clock.next_day)
    campaign = act(act(campaign, conditions.give, GERTA, "Scalp wound"), conditions.give, GERTA, "Lost leg")
    assert held(act(campaign, healing.tend, GERTA, HIRED, rolls=[50])) == [("Lost leg", None)]


@pytest.mark.parametrize(("lost", "after"), [(0, 0), (5, 1), (9, 9)])
def test_a_draught_treats_even_when_it_restores_nothing(lost, after):
    campaign = act(act(having("Disabled leg"), healing.damage, GERTA, lost), healing.drink_draught, GERTA)
    assert (held(campaign), campaign.character(GERTA).wounds_lost) == ([], after)


def test_giving_again_restarts_and_drink_replaces_drink_until_morning():
    campaign = act(act(party(), conditions.give, GERTA, "Scalp wound", "1d10", rolls=[7]), clock.advance, 2)
    assert held(campaign) == [("Scalp wound", 5)]
    assert held(act(campaign, conditions.give, GERTA, "scalp WOUND", 9)) == [("Scalp wound", 9)]
    drunk = having("Tipsy", "Very drunk", "Drunk")
    assert (held(drunk), value(drunk, "WS")) == ([("Drunk", 1)], 10)
    assert told(drunk)[-1] == "Gerta gains Drunk, until morning."
    assert not held(act(drunk, clock.next_day))


@pytest.mark.parametrize(("name", "days"), [("Studying", None), ("", 3), ("Studying", 0), ("Drunk", "soon")])
def test_what_cannot_be_given_is_refused(name, days):
    with pytest.raises(UserError):
        act(party(), conditions.give, GERTA, name, days)


def test_a_daily_test_is_never_rolled_unasked_and_failing_lasts_until_morning():
    campaign = act(having("Knives of Memory"), clock.advance, 3)
    ((_, knives),) = conditions.tests_due(campaign)
    assert value(campaign, "WP") == 40
    assert not any(entry.kind == "test" for entry in campaign.journal)
    assert value(act(campaign, conditions.daily_test, GERTA, knives.id, rolls=[40]), "WP") == 40
    failed = act(campaign, conditions.daily_test, GERTA, knives.id, rolls=[41])
    assert (value(failed, "WP"), conditions.tests_due(failed)) == (30, [])
    with pytest.raises(UserError, match="No test is due"):
        act(failed, conditions.daily_test, GERTA, knives.id)
    morning = act(failed, clock.next_day)
    assert (value(morning, "WP"), len(conditions.tests_due(morning))) == (40, 1)


def test_a_secret_condition_and_its_care_leave_no_trace_for_the_players():
    def seen(campaign):
        return secrets.for_players(campaign).campaign

    secret = having("Disabled leg", secret=True)
    assert seen(secret) == seen(party())
    tended = act(secret, care.assign, [GERTA], Healer(LORIEN))
    assert seen(tended) == seen(party())
    for roll in (1, 100):
        assert seen(act(tended, clock.next_day, rolls=[roll])) == seen(act(party(), clock.next_day))
    treated = act(act(party(), healing.damage, GERTA, 5), healing.tend, GERTA, HIRED, rolls=[100])
    assert seen(act(treated, conditions.give, GERTA, "Disabled leg", secret=True)) == seen(treated)
    with pytest.raises(UserError, match="The players know"):
        act(having("Tipsy"), conditions.give, GERTA, "Drunk", secret=True)


def test_the_recap_tells_of_a_task_and_of_a_treated_injury():
    campaign = act(act(having("Disabled leg"), conditions.give, LORIEN, "Studying", 2), healing.drink_draught, GERTA)
    campaign = act(campaign, clock.advance, 9)
    story = repr(list(recap.tell(campaign, campaign.journal)))
    for sentence in ("Lorien began Studying.", "Gerta recovered from Disabled leg.", "Lorien finished Studying."):
        assert sentence in story
