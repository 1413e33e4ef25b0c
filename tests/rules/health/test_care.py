"""Heal tests for Wounds, and standing care."""

import pytest

from tests.support.looking import case, logged, story, wounds
from tests.support.playing import act, campaign_of, infected, person, tend_group
from tracker.model.base import UserError
from tracker.model.character import Healer, Skill
from tracker.rules import clock, house_rules, secrets
from tracker.rules.characters import groups, party
from tracker.rules.health import care, death, healing, secret_care
from tracker.rules.rolling import Attempt, Question
from tracker.rules.secrets import View
from tracker.text.health import sickroom

PASS, FAIL = 1, 100
GERTA, PIP, OTTO, LORIEN = 1, 2, 3, 4
HIRED = Healer(skill=55)


def ward(**lorien):
    return campaign_of(
        person(W=12, T=45),
        person("Pip"),
        person("Otto", Int=41, skills=(Skill("Heal"),)),
        person("Lorien", Int=48, skills=(Skill("Heal", 10),), **lorien),
    )


def tended(campaign, healer=LORIEN, patients=(GERTA,)):
    return act(campaign, care.assign, patients, Healer(healer))


def heal_tests(campaign):
    return [entry for entry in logged(campaign, "test") if entry.why.startswith("treat")]


def test_each_wounding_allows_one_attempt_and_each_later_day_another():
    def attempts(campaign):
        made = 0
        while not healing.why_not_tend(campaign.character(GERTA)):
            campaign, made = act(campaign, healing.tend, GERTA, HIRED, rolls=[FAIL]), made + 1
        return made

    hurt = act(ward(), healing.damage, GERTA, 4)
    twice, treated = act(hurt, healing.damage, GERTA, 2), act(hurt, healing.tend, GERTA, HIRED, rolls=[FAIL])
    assert [attempts(each) for each in (hurt, twice, treated)] == [1, 2, 0]
    assert [attempts(act(treated, healing.damage, GERTA, lost)) for lost in (0, 1)] == [0, 1]
    tomorrow = act(twice, clock.next_day)
    assert [attempts(tomorrow), attempts(act(tomorrow, healing.damage, GERTA, 1))] == [1, 2]


@pytest.mark.parametrize(
    ("talents", "poultice", "left", "target", "then"),
    [((), False, 3, 58, 4), (("surgery",), False, 3, 68, 5), ((), True, 3, 58, 10), (("Surgery",), False, 4, 68, 11)],
)
def test_surgery_and_poultices(talents, poultice, left, target, then):
    campaign = act(ward(talents=talents), healing.damage, GERTA, 12 - left)
    campaign = act(campaign, healing.tend, GERTA, Healer(LORIEN), poultice=poultice, rolls=[PASS, 7])
    assert (heal_tests(campaign)[0].target, wounds(campaign)) == (target, then)


def test_a_hired_surgeon():
    campaign = act(act(ward(), healing.damage, GERTA, 10), healing.tend, GERTA, Healer(0, 50, True), rolls=[60])
    assert wounds(campaign) == 4


def test_a_draught_helps_only_the_lightly_wounded():
    unhurt, light, heavy = (act(ward(), healing.damage, GERTA, lost) for lost in (0, 8, 9))
    words = [sickroom.wounded(each.rules, each.character(GERTA)) for each in (unhurt, light, heavy)]
    assert words == ["", "Lightly wounded", "Heavily wounded"]
    assert story(act(light, healing.drink_draught, GERTA), light) == ["Gerta regains 4 Wounds by a draught."]
    for campaign, cause in ((unhurt, "is unhurt"), (heavy, "heavily wounded")):
        with pytest.raises(UserError, match=cause):
            act(campaign, healing.drink_draught, GERTA)


def test_the_best_healer_is_offered_first_and_never_the_patient():
    campaign = ward()
    assert [label for label, _ in sickroom.healer_choices(campaign, 1)] == ["Lorien (Heal 58)", "Otto (Heal 41)"]
    assert sickroom.healer_choices(campaign, 1, LORIEN) == [("Otto (Heal 41)", Healer(OTTO))]


def test_care_comes_before_the_night_in_party_order_with_illnesses_before_wounds():
    campaign = infected(infected(infected(ward(), PIP, "Kruts"), GERTA, "Green Pox"), GERTA, "Bloody Flux")
    campaign = tended(act(campaign, healing.damage, GERTA, 9), patients=(PIP, GERTA))
    after = act(campaign, clock.next_day, rolls=[PASS, FAIL, PASS, FAIL, PASS])
    assert [(test.why, test.about, test.people) for test in logged(after, "test")] == [
        ("treat_illness", "Green Pox", (GERTA,)),
        ("treat_illness", "Bloody Flux", (GERTA,)),
        ("treat_wounds", "", (GERTA,)),
        ("treat_illness", "Kruts", (PIP,)),
        ("nightly", "Green Pox", ()),
    ]
    assert ([illness.days_left for illness in after.character(GERTA).illnesses], wounds(after)) == ([12, 2], 5)


@pytest.mark.parametrize("roll", [PASS, FAIL])
def test_an_illness_is_tested_every_third_day_once_it_shows(roll):
    start = tended(infected(ward(), GERTA, "Kruts", days=20, onset=2))
    after = act(start, clock.advance, 9, rolls=[roll] * 3)
    assert [test.day - start.day for test in heal_tests(after)] == [2, 5, 8]
    assert case(after).days_left == (10 if roll == PASS else 13)


def test_care_leaves_secret_and_resistant_illnesses_alone():
    start = tended(infected(infected(ward(), GERTA, "Kruts", secret=True), GERTA, "Neiglish Rot"))
    assert heal_tests(act(start, clock.next_day)) == []
    allowed = act(start, house_rules.configure, heal_shortens_resistant=True)
    assert [test.about for test in heal_tests(act(allowed, clock.next_day))] == ["Neiglish Rot"]


@pytest.mark.parametrize(
    ("away", "back", "words"),
    [
        (groups.leave_behind, lambda tx, who: groups.move(tx, 1, [who]), "Care paused: Lorien is elsewhere"),
        (death.dies, death.revive, "Not tended: Lorien is dead"),
        (party.remove, party.bring_back, "Care paused: the healer has left"),
    ],
)
def test_care_pauses_while_the_healer_is_away(away, back, words):
    paused = act(act(tended(infected(ward(), GERTA, "Kruts")), away, LORIEN), clock.next_day)
    assert (heal_tests(paused), sickroom.tended(View(paused), paused.character(GERTA))) == ([], words)
    resumed = act(act(paused, back, LORIEN), clock.next_day)
    assert len(heal_tests(resumed)) == 1
    assert sickroom.tended(View(resumed), resumed.character(GERTA)) == "Tended by Lorien (Heal 58)"


def test_a_week_of_care_for_a_whole_group_takes_two_actions():
    campaign = ward()
    for who in (GERTA, PIP, LORIEN):
        campaign = act(campaign, healing.damage, who, 8)
    week = act(act(campaign, tend_group, Healer(LORIEN)), clock.advance, 7, rolls=[FAIL] * 21)
    made = [(test.who, *test.people) for test in heal_tests(week)]
    assert made == [(LORIEN, GERTA), (LORIEN, PIP), (OTTO, LORIEN)] * 7
    assert heal_tests(act(act(week, care.stop, [GERTA, PIP, OTTO, LORIEN]), clock.next_day)) == heal_tests(week)


def test_real_dice_are_asked_for_unless_the_patient_is_hidden():
    campaign = act(tended(infected(ward(), GERTA, "Kruts")), house_rules.configure, dice="players")
    with pytest.raises(Question) as asked:
        Attempt(campaign, clock.next_day).replay()
    assert (asked.value.ask.key.who, asked.value.ask.target.value) == (LORIEN, 58)
    assert len(Attempt(act(campaign, party.edit, GERTA, secret=True), clock.next_day).replay().rolls) == 1


def test_the_players_learn_nothing_of_a_hidden_healer():
    start = act(infected(ward(secret=True, fate=1), GERTA, "Kruts"), healing.damage, GERTA, 10)
    after = act(tended(start), clock.next_day, rolls=[FAIL, PASS, PASS], choices=[True])
    view = secrets.for_players(after)
    assert sickroom.tended(view, view.campaign.character(GERTA)) == ""
    assert secret_care.for_players(after, after.character(GERTA)).carer is None
    told = [story(secrets.for_players(each).campaign) for each in (start, act(after, care.stop, [GERTA]))]
    assert (told[1], len(heal_tests(after))) == (told[0], 3)


def test_the_players_learn_nothing_of_a_healer_in_a_secret_group():
    apart = act(act(ward(), clock.next_day), groups.split, "Cultists", [GERTA, LORIEN], True)
    back = act(tended(apart), groups.move, [GERTA])
    view = secrets.for_players(back)
    assert (sickroom.tended(view, view.campaign.character(GERTA)), logged(view.campaign, "care")) == ("", [])
    assert secret_care.for_players(back, back.character(GERTA)).carer is None


def test_care_for_someone_who_seems_well_is_kept_from_the_players_until_it_is_explained():
    def known(campaign):
        seen = secrets.for_players(campaign).campaign
        return [each.id for each in seen.characters if each.carer], [e.who for e in seen.journal if e.kind == "care"]

    campaign = act(infected(ward(), PIP, "Green Pox", secret=True), care.assign, [GERTA, PIP], HIRED)
    assert known(campaign) == known(act(campaign, care.stop, [GERTA, PIP])) == ([], [])
    assert known(act(campaign, secrets.reveal, campaign.secrets[0].id)) == ([PIP], [PIP])
    assert known(infected(campaign, GERTA, "Kruts")) == ([GERTA], [])
