"""The campaign's dice, and actions played with real ones."""

from collections import Counter

import pytest
from msgspec.structs import replace

from tests.support.looking import logged, story
from tests.support.playing import act, campaign_of, infected, person
from tracker.model.base import UserError
from tracker.rules import clock, dice, house_rules
from tracker.rules.characters import skill_tests
from tracker.rules.health import disease
from tracker.rules.rolling import Attempt, Question
from tracker.rules.story import date_correction


def poxed(mode, *characters, secret=False):
    campaign = act(campaign_of(*characters), house_rules.configure, dice=mode)
    for character in campaign.characters:
        campaign = infected(campaign, character.id, "Green Pox", secret=secret)
    return campaign


def nights(campaign, days=1):
    return Attempt(campaign, lambda tx: clock.advance(tx, days))


def question(attempt):
    with pytest.raises(Question) as asked:
        attempt.replay()
    return asked.value


def answering(attempt, *answers):
    for answer in answers:
        attempt = attempt.answered(question(attempt).ask.key, answer)
    return attempt


def rolls(outcome):
    return [value for _, value in outcome.rolls]


def test_every_face_comes_up_about_as_often():
    faces = Counter(dice.draw(10, 1, number) for number in range(5000))
    assert sorted(faces) == list(range(1, 11))
    assert all(420 < times < 580 for times in faces.values())


def test_no_roll_moves_another_and_a_repeated_test_gets_a_new_die():
    start = poxed("automatic", person(), person("Pip"))
    busy = act(act(start, skill_tests.call_for, 1, "T"), skill_tests.call_for, 1, "T")
    assert len({test.roll for test in logged(busy, "test")}) == 2
    assert rolls(nights(busy, 3).replay()) == rolls(nights(start, 3).replay())


def test_typed_rolls():
    assert [dice.parse_roll(text) for text in ("00", "100", " 07 ")] == [100, 100, 7]
    for text, sides in (("0", 100), ("101", 100), ("11", 10), ("00", 10), ("4.5", 10), ("", 100), ("x", 100)):
        with pytest.raises(UserError):
            dice.parse_roll(text, sides)


def test_a_night_by_hand_with_fortune_and_fate_equals_the_same_dice_scripted():
    start = poxed("hand", person(T=10, fate=1))
    attempt = answering(nights(start, 2), 57, True, 88, 90, False)
    asked = question(attempt)
    assert (asked.ask.point, asked.entries[-1].kind) == ("fate", "drained")
    scripted = act(start, clock.advance, 2, rolls=[57, 88, 90, 3], choices=[True, False, True])
    assert answering(attempt, True, 3).replay().campaign == scripted
    assert (scripted.character(1).alive, scripted.character(1).fate) == (True, 0)


def test_a_question_says_who_tests_what_and_going_back_asks_it_again():
    attempt = answering(nights(poxed("hand", person(T=35)), 3), 99)
    ask = question(attempt).ask
    assert (ask.key.who, ask.target.name, ask.target.value, ask.purpose[:3]) == (
        1,
        "Toughness",
        30,
        ("nightly", 3, "Green Pox"),
    )
    assert question(answering(attempt._replace(answers=()), 1)).ask.target.value == 35


@pytest.mark.parametrize("answer", [0, 101])
def test_an_impossible_answer_is_a_mistake(answer):
    with pytest.raises(UserError, match="A d100 shows 1 to 100"):
        answering(nights(poxed("hand", person())), answer).replay()


def test_roll_for_me_and_roll_the_rest_use_the_campaigns_dice():
    automatic = rolls(nights(poxed("automatic", person(T=60)), 3).replay())
    by_hand = nights(poxed("hand", person(T=60)), 3)
    assert rolls(answering(by_hand, None, None, None).replay()) == automatic
    assert rolls(answering(by_hand, 5)._replace(rest_automatic=True).replay()) == [5, *automatic[1:]]


def test_fate_is_asked_about_even_with_automatic_dice():
    attempt = nights(poxed("automatic", person(T=0, fate=1)))
    assert question(attempt).ask.point == "fate"
    assert not answering(attempt, False).replay().campaign.character(1).alive


def test_players_roll_for_their_own_open_illnesses_only():
    people = (person("Otto", player=False), person())
    attempt = nights(poxed("players", *people))
    assert question(attempt).ask.key.who == 2
    assert rolls(answering(attempt, 7).replay())[1] == 7
    assert len(nights(poxed("players", *people, secret=True)).replay().rolls) == 2


def test_automatic_dice_spend_no_fortune_on_other_tests():
    outcome = Attempt(campaign_of(person(T=1, fate=1)), lambda tx: skill_tests.call_for(tx, 1, "T")).replay()
    assert [(entry.kind, entry.passed) for entry in outcome.entries] == [("test", False)]


def test_redrawing_one_roll_leaves_the_others_and_is_journalled():
    attempt = nights(poxed("automatic", person(), person("Pip")))
    outcomes = [attempt.replay()]
    for _ in range(2):
        attempt = attempt.rerolling(outcomes[-1].rolls[:1], "die")
        outcomes.append(attempt.replay())
    gertas, pips = zip(*map(rolls, outcomes), strict=True)
    assert (len(set(gertas)), len(set(pips))) == (3, 1)
    assert story(outcomes[-1].campaign)[-2:] == [
        f"Corrected: The GM had this rolled again. Gerta tests Toughness against Green Pox: {roll}."
        for roll in gertas[:2]
    ]


def test_redrawing_a_typed_roll_asks_for_it_and_for_fortune_again():
    attempt = answering(nights(poxed("hand", person(fate=1))), 99, False)
    attempt = attempt.rerolling(attempt.replay().rolls[:1], "die")
    assert question(answering(attempt, 98)).ask.point == "fortune"


def test_a_long_advance_reports_its_progress():
    heard = []
    nights(campaign_of(person()), 3).replay(lambda *progress: heard.append(progress))
    assert heard == [(1, 3), (2, 3), (3, 3)]


def test_days_that_come_round_again_after_a_corrected_date_have_new_dice():
    start = poxed("automatic", person(T=90))
    first = nights(start, 5).replay()
    corrected = act(first.campaign, date_correction.correct, start.day)
    again = rolls(nights(corrected, 5).replay())
    assert all(old != new for old, new in zip(rolls(first), again, strict=True))
    assert rolls(nights(corrected, 5).replay()) == again


def test_renaming_a_disease_or_its_patient_changes_no_die():
    def illness(tx):
        disease.expose(tx, 1, 5, difficulty=-90)
        clock.advance(tx, 8)

    start = campaign_of(person(T=90))
    renamed = act(start, house_rules.put_disease, replace(start.rules.diseases[4], name="Nurgle’s Rot"))
    renamed = act(renamed, lambda tx: tx.change(1, name="Hilda"))
    old, new = (Attempt(campaign, illness).replay() for campaign in (start, renamed))
    assert (rolls(new), new.entries[0].about) == (rolls(old), "Nurgle’s Rot")
    assert len(rolls(old)) == 11
