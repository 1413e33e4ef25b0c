"""The parts with targets of their own, timed without a window."""

import json
import random
import statistics
from fractions import Fraction

import icepool

from tests.support.playing import campaign_of, infected, person
from tools.bench import campaigns
from tools.bench.clock import timed
from tracker.importing import party_sheet
from tracker.rules.health import odds
from tracker.storage import campaign_file


def loading(path):
    """Opening a campaign, checks included, and `json.loads` on the same file."""
    ours = statistics.median(timed(lambda: campaign_file.read(path)) for _ in range(5))
    return ours, statistics.median(timed(lambda: json.loads(path.read_bytes())) for _ in range(5))


def _icepool_curve(toughness):
    def night(left):
        return 0 if left <= 0 else icepool.d100.map(lambda roll: left if roll <= left else max(0, left - 5))

    state, curve = icepool.Die([toughness]), []
    for _ in range(30):
        state = state.map(night)
        curve.append(Fraction(state.probability(">", 0)))
    return curve


def survival(seed):
    """A 30-night curve, ours and icepool's, for characters that neither has met."""
    ours, theirs = [], []
    for toughness in random.Random(seed).sample(range(28, 46), 7):
        campaign = infected(campaign_of(person(T=toughness)), 1, "Neiglish Rot")
        ours.append(timed(lambda c=campaign: odds.survival(c, c.characters[0]).after(30)))
        theirs.append(timed(lambda t=toughness: _icepool_curve(t)))
    return statistics.median(ours), statistics.median(theirs)


def big_sheet(path, seed):
    rng = random.Random(seed)
    path.write_bytes(party_sheet.write([campaigns.character(rng, number) for number in range(500)]))
    return path
