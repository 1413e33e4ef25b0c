"""The odds with standing care, beside a lean icepool version of the same rules."""

import random
import statistics

import icepool

from tests.support.playing import act, campaign_of, infected, person
from tools.bench import clock
from tracker.model.character import Healer
from tracker.rules.health import care, odds

NIGHTS, DRAIN, HEAL = 14, 5, 55
DEAD, WELL = (0, 0), (1, 0)


def _icepool_curve(toughness):
    """A state is (Toughness left, days left). A test has two outcomes, and all who are dead or well share a state."""

    def treat(left, days):
        if not days:
            return left, days
        return icepool.Die([(left, days - 1) if days > 1 else WELL, (left, days)], times=[HEAL, 100 - HEAL])

    def night(left, days):
        if not days:
            return left, days
        passed, failed = ((each, days - 1) if days > 1 else WELL for each in (left, left - DRAIN))
        return icepool.Die([passed, failed if left > DRAIN else DEAD], times=[left, 100 - left])

    state, curve = icepool.Die([(toughness, NIGHTS)]), []
    for number in range(NIGHTS):
        if number % 3 == 0:
            state = state.map(treat, star=True)
        state = state.map(night, star=True)
        curve.append(1 - state.probability(DEAD))
    return curve


def _timed(act, *arguments):
    began = clock.now()
    result = act(*arguments)
    return clock.now() - began, result


def _our_curve(campaign):
    curve = odds.survival(campaign, campaign.characters[0])
    return [curve.after(night) for night in range(1, NIGHTS + 1)]


def survival_with_care(seed):
    """Green Pox with a hired healer: our milliseconds and icepool's, for characters that neither has met."""
    ours, theirs = [], []
    for toughness in random.Random(seed).sample(range(28, 56), 15):
        campaign = infected(campaign_of(person(T=toughness)), 1, "Green Pox")
        campaign = act(campaign, care.assign, [1], Healer(skill=HEAL))
        (our_time, found), (their_time, expected) = _timed(_our_curve, campaign), _timed(_icepool_curve, toughness)
        assert all(abs(one - other) < 1e-12 for one, other in zip(found, expected, strict=True))
        ours.append(our_time)
        theirs.append(their_time)
    return statistics.median(ours), statistics.median(theirs)
