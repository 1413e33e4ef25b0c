"""Typed dice in a long advance go on from the day of the question, and end as a replay from the start would."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import strategies
from tests.support.playing import act, campaign_of, infected, person
from tracker.model.base import UserError
from tracker.rules import clock, dice, house_rules
from tracker.rules.dice import Roll
from tracker.rules.rolling import Attempt, Question

ADVANCES = (
    lambda tx: clock.advance(tx, 6),
    lambda tx: clock.advance(tx, 6, in_time=True),
    lambda tx: (clock.advance(tx, 3), clock.advance(tx, 3, resting=True)),
    lambda tx: clock.advance_until_well(tx, in_time=True),
    lambda tx: clock.advance_to_arrival(tx, tx.campaign.groups[0].id),
)


def answer_to(ask):
    return dice.draw(ask.sides, *ask.key) if isinstance(ask, Roll) else dice.draw(2, *ask.key) == 1


def played(attempt, *, bookmarks, progress=None):
    """The questions asked, the outcome or the refusal, and the attempt that led to it."""
    asked = []
    while True:
        try:
            return asked, attempt.replay(progress), attempt
        except UserError as error:
            return asked, str(error), attempt
        except Question as question:
            asked.append((question.ask, question.campaign, question.entries))
            attempt = attempt.at(question) if bookmarks else attempt
            attempt = attempt.answered(question.ask.key, answer_to(question.ask))
            attempt = attempt._replace(rest_automatic=len(asked) > 25)


def poxed():
    campaign = act(campaign_of(person(T=99)), house_rules.configure, dice="hand")
    return infected(campaign, 1, "Green Pox", days=30)


@settings(max_examples=40)
@given(strategies.campaigns(travelling=True), st.sampled_from(ADVANCES))
def test_a_bookmark_changes_neither_the_questions_nor_the_outcome(campaign, advance):
    campaign = act(campaign, house_rules.configure, dice="hand")
    if patient := next((each for each in campaign.living if not each.illnesses and not each.animal), None):
        campaign = infected(campaign, patient.id, "Green Pox", days=8)
    attempt = Attempt(campaign, advance)
    assert played(attempt, bookmarks=True)[:2] == played(attempt, bookmarks=False)[:2]


def test_each_day_passes_once_however_many_dice_are_typed():
    days = []
    attempt = Attempt(poxed(), lambda tx: clock.advance(tx, 20))
    asked, _, _ = played(attempt, bookmarks=True, progress=lambda done, _: days.append(done))
    assert len(asked) >= 20 and days == list(range(1, 21))


def test_a_die_from_before_the_bookmark_can_be_rolled_again():
    _, outcome, attempt = played(Attempt(poxed(), lambda tx: clock.advance(tx, 5)), bookmarks=True)
    asked, _, _ = played(attempt.rerolling(outcome.rolls[:1], "die"), bookmarks=True)
    assert asked[0][0] == outcome.rolls[0][0]
