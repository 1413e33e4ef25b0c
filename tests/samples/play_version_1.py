"""Play campaigns with the first release, and record what it says of each, for tests/storage/test_migration.py.

    git worktree add ../released a0794d0
    PYTHONPATH=../released python tests/samples/play_version_1.py tests/samples/played-in-version-1.json.xz

It imports that release's `tracker` and `tests`, not ours.
"""

import argparse
import json
import lzma
from contextlib import suppress
from pathlib import Path

from choosing import varied
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from tracker.exchange import starter
from tracker.rules.table import Dice, play
from tracker.words import entries, status

from tests import strategies
from tracker.model.base import Mistake
from tracker.rules import day, forecast, odds, secrets, travel
from tracker.storage import codec


class Spendthrift(Dice):
    def choose(self, table, choice):
        return True


def seen_in(campaign):
    names = entries.names(campaign)
    return {
        "journal": [[entry.day, entries.word(entry, names)] for entry in campaign.journal],
        "characters": status.data(campaign)["characters"],
        "events": [event.name for event in campaign.events],
        "arrival": forecast.arrival(campaign),
    }


def record(campaign):
    return {
        "file": codec.encode(campaign).decode(),
        "gm": seen_in(campaign),
        "players": seen_in(secrets.for_players(campaign).campaign),
        "journey": status.data(campaign)["journey"],
        "hungry": forecast.first_hungry_night(campaign),
        "odds": [
            [odds.survival(campaign, c, fortune).after(nights) for fortune in (None, False, True) for nights in (3, 60)]
            for c in campaign.characters
        ],
        "left_behind": [c.name for c in campaign.characters if not c.with_party],
    }


def played(count, first_seed):
    found = []

    @seed(first_seed)
    @settings(
        max_examples=count,
        database=None,
        phases=[Phase.generate],
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(strategies.campaigns(), st.randoms(use_true_random=True), st.data())
    def run(campaign, chance, data):
        for _ in range(40):
            action = chance.choice([*strategies.ACTIONS, *[day.next_day, travel.travel] * 5])
            with suppress(Mistake):
                campaign = play(campaign, data.draw(strategies.moves(campaign, action)), Spendthrift()).campaign
        found.append(record(campaign))

    run()
    return found


if __name__ == "__main__":
    # The release would otherwise find the data of whichever version is installed.
    starter.DATA = Path(strategies.__file__).parents[1] / "resources" / "data"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--play", type=int, default=300)
    parser.add_argument("--keep", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    kept = varied(played(arguments.play, arguments.seed), arguments.keep)
    arguments.out.write_bytes(lzma.compress(json.dumps(kept).encode()))
