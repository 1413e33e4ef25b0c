import pytest
from msgspec.structs import replace

from tests.support.looking import case, logged, story
from tests.support.playing import act, campaign_of, infected, person
from tracker.model.definitions import Disease
from tracker.rules import clock, house_rules, secrets
from tracker.rules.characters import groups
from tracker.rules.health import spreading
from tracker.rules.secrets import View
from tracker.text.health import sickroom

PASS, FAIL = 1, 100
# Fails to resist, and then leaves the length as it is listed.
CATCH = [FAIL, 30]


def inn():
    return campaign_of(person(), person("Pip"), person("Durak"))


def exposures(campaign, start):
    return [(test.day - start.day + 1, test.who) for test in logged(campaign, "test") if test.why == "resist"]


def test_no_shipped_disease_spreads_unless_told():
    start = inn()
    assert not any(disease.spreads for disease in start.rules.diseases)
    assert exposures(act(infected(start, 1, "Kruts"), clock.advance, 5), start) == []


@pytest.mark.parametrize(("days", "onset", "nights"), [(6, 0, [3, 6]), (5, 0, [3]), (3, 2, [5]), (2, 0, [])])
def test_every_third_night_of_symptoms_exposes_the_rest_and_the_last_night_counts(days, onset, nights):
    start = infected(inn(), 2, "Kruts", days=days, onset=onset, spreads=True)
    after = act(start, clock.advance, 9, rolls=[PASS] * 9)
    assert exposures(after, start) == [(night, who) for night in nights for who in (1, 3)]
    assert spreading.nights_to_exposure(start, case(start, 2)) == (nights[0] if nights else None)


def test_a_disease_has_its_own_rhythm_and_difficulty_and_caught_cases_its_own_incubation():
    ague = Disease(0, "Ague", "4", "2", drain=1, spreads=True, spread_every=1, spread_difficulty=-20)
    start = infected(act(inn(), house_rules.put_disease, ague), 3, "Ague", onset=0)
    after = act(start, clock.next_day, rolls=[PASS, *CATCH, PASS])
    tests = [(test.who, test.why, test.target) for test in logged(after, "test")]
    assert tests == [(3, "nightly", 30), (1, "resist", 10), (1, "length", 10), (2, "resist", 10)]
    assert (case(after).incubation, case(after).nights) == (2, 0)


def test_caught_cases_spread_but_nobody_catches_one_outbreak_twice():
    start = infected(inn(), 1, "Bloody Flux", spreads=True)
    over = act(start, clock.advance, 20, rolls=[*CATCH, PASS, *CATCH])
    assert exposures(over, start) == [(3, 2), (3, 3), (6, 3)]
    again = act(infected(over, 1, "Bloody Flux", spreads=True), clock.advance, 3, rolls=[PASS] * 2)
    assert exposures(again, over)[3:] == [(3, 2), (3, 3)]


def test_animals_and_other_groups_are_not_exposed():
    start = campaign_of(person(), person("Bess", animal=True), person("Pip"), person("Durak"))
    start = infected(act(start, groups.leave_behind, 3), 1, "Kruts", spreads=True)
    assert exposures(act(start, clock.advance, 3), start) == [(3, 4)]


def test_a_patient_kept_apart_exposes_nobody_until_let_back():
    start = infected(inn(), 1, "Kruts", days=6, spreads=True)
    apart = act(act(start, spreading.keep_apart, 1), clock.advance, 5)
    assert (exposures(apart, start), sickroom.spreading_note(View(apart))) == ([], "")
    back = act(apart, spreading.keep_apart, 1, False)
    assert sickroom.next_exposure(View(back), back.character(1), case(back)) == "The group is exposed tonight."
    assert exposures(act(back, clock.next_day), start) == [(6, 2), (6, 3)]


@pytest.mark.parametrize("hidden", [False, True])
def test_cases_caught_from_a_secret_are_secret_and_revealing_one_does_not_name_its_source(hidden):
    start = inn()
    start = replace(start, characters=(replace(start.character(1), secret=hidden), *start.characters[1:]))
    ill = infected(start, 1, "Kruts", secret=not hidden, spreads=True)
    after = act(act(ill, clock.advance, 3, rolls=[*CATCH, PASS]), spreading.keep_apart, 1)
    before, seen = (secrets.for_players(each).campaign for each in (start, after))
    assert (story(seen), seen.character(2).illnesses) == (story(before), ())
    told = story(secrets.for_players(act(after, secrets.reveal, case(after, 2).id)).campaign, before)
    assert "Pip catches Kruts." in told
    assert not any("Gerta" in line for line in told)
