"""Play campaigns with the second release, and record what it says of each, for tests/storage/test_version_2.py.

    git worktree add ../released 15aae25
    PYTHONPATH=../released python tests/samples/play_version_2.py tests/samples/played-in-version-2.json.xz

It imports that release's `tracker` and `tests`, not ours.
"""

import json
import lzma
import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from choosing import varied
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

from tests import strategies
from tracker import cli, starter
from tracker.model.base import UserError
from tracker.rules import clock, secrets
from tracker.rules.transaction import transact
from tracker.rules.travel import forecast, legs, progress
from tracker.storage import codec, folders
from tracker.text import status

PLAYED, KEPT, STEPS = int(os.environ.get("PLAY", 150)), int(os.environ.get("KEEP", 30)), 50


def spot(group):
    where = legs.position(group)
    point = where and legs.point(where)
    return point and [point.place, point.ground and [point.ground.a, point.ground.b], str(point.share)]


def record(campaign):
    known = secrets.for_players(campaign).campaign
    return {
        "file": codec.encode(campaign).decode(),
        "characters": status.data(campaign)["characters"],
        "groups": [[group.id, spot(group), forecast.arrival(campaign, group)] for group in campaign.groups],
        "players": {
            "characters": [character.id for character in known.characters],
            "groups": [group.id for group in known.groups],
            "places": [place.id for place in known.gazetteer.places],
            "events": [event.id for event in known.events],
        },
    }


def played():
    found = []

    @seed(1)
    @settings(
        max_examples=PLAYED,
        database=None,
        phases=[Phase.generate],
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(strategies.campaigns(), st.randoms(use_true_random=True), st.data())
    def run(campaign, chance, data):
        for _ in range(STEPS):
            action = chance.choice([*strategies.ACTIONS, *[clock.next_day, progress.travel] * 10])
            with suppress(UserError):
                campaign = transact(campaign, data.draw(strategies.moves(campaign, action))).campaign
        found.append(record(campaign))

    run()
    return found


def with_mornings():
    """The demo after three days on the command line, with the pieces of its mornings."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["WFRP_TRACKER_HOME"] = home
        path = Path(home, "demo.json")
        path.write_bytes(codec.encode(starter.demo(seed=1)))
        cli.main(["advance", str(path), "--days", "3"])
        pieces = (folders.backups_of(path) / "mornings").iterdir()
        return {"file": path.read_text("utf-8"), "mornings": {piece.name: piece.read_bytes().hex() for piece in pieces}}


if __name__ == "__main__":
    recorded = {"played": varied(played(), KEPT), "demo": with_mornings()}
    Path(sys.argv[1]).write_bytes(lzma.compress(json.dumps(recorded).encode()))
