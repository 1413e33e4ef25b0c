"""Play campaigns with the second release, and record what it says of each, for tests/storage/test_version_2.py.

    git worktree add ../released 15aae25
    PYTHONPATH=../released python tests/samples/play_version_2.py tests/samples/played-in-version-2.json.xz

With corners-of-version-2.json.xz as the name, it makes the campaigns for tests/ui/files/test_version_2_corners.py.
It imports that release's `tracker` and `tests`, not ours.
"""

import json
import lzma
import os
import sys
import tempfile
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

from choosing import varied
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

from tests import strategies
from tests.support import act, arrived, bound, campaign_of, infected, person, place
from tracker import cli, starter
from tracker.model.base import UserError
from tracker.model.definitions import Disease, Transport
from tracker.model.events import Event
from tracker.rules import clock, events, groups, house_rules, party, secrets
from tracker.rules.health import disease
from tracker.rules.transaction import transact
from tracker.rules.travel import forecast, gazetteer, leg_editing, legs, planning, progress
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


def with_mornings(campaign, advances, afterwards=lambda campaign: campaign):
    """A campaign after advances of so many days on the command line, with the pieces of its mornings."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["WFRP_TRACKER_HOME"] = home
        path = Path(home, "demo.json")
        path.write_bytes(codec.encode(campaign))
        for days in advances:
            cli.main(["advance", str(path), "--days", str(days)])
        path.write_bytes(codec.encode(afterwards(codec.decode(path.read_bytes()))))
        pieces = (folders.backups_of(path) / "mornings").iterdir()
        return {"file": path.read_text("utf-8"), "mornings": {piece.name: piece.read_bytes().hex() for piece in pieces}}


def with_reused_ids():
    """A place, a disease, a mount and an event are used, and then removed and replaced by others."""

    def add(campaign, names, size):
        campaign = act(campaign, leg_editing.add_joined, names[0], place("Altdorf"), Fraction(150 * size))
        campaign = act(campaign, house_rules.put_disease, Disease(0, names[1], str(10 * size)))
        campaign = act(campaign, house_rules.put_transport, Transport(0, names[2], "mount", Fraction(3 * size)))
        return act(campaign, events.put_event, Event(0, names[3], campaign.day + size, secret=size == 1))

    def replaced(campaign):
        campaign = act(act(campaign, planning.abandon), planning.locate, place("Altdorf"))
        campaign = act(campaign, disease.cure, 1, campaign.characters[0].illnesses[0].id)
        campaign = act(campaign, gazetteer.remove_place, place("Old Mill", campaign))
        campaign = act(campaign, house_rules.remove_disease, campaign.rules.diseases[-1].id)
        campaign = act(campaign, house_rules.remove_transport, campaign.rules.transports[-1].id)
        campaign = act(campaign, events.remove_event, campaign.events[-1].id)
        return add(campaign, ("Cult Lair", "Black Rot", "Griffon", "The fair"), 2)

    campaign = add(campaign_of(person()), ("Old Mill", "Sniffles", "Donkey", "The murder"), 1)
    campaign = act(campaign, party.set_travelling, 1, "riding", campaign.rules.transports[-1].id)
    return with_mornings(bound(infected(campaign, 1, "Sniffles"), "Altdorf", "Old Mill"), [1, 2], replaced)


def backed_up_before_ids_were_reused():
    """A shared place is made private and removed, and a shared one takes its id. An event is rewritten and hidden."""

    def shared(campaign, name, miles):
        campaign = act(campaign, leg_editing.add_joined, name, place("Altdorf"), Fraction(miles))
        return act(campaign, gazetteer.make_known, place(name, campaign))

    backup = shared(campaign_of(person()), "Old Mill", 150)
    backup = act(backup, events.put_event, Event(0, "The fair", backup.day + 3, secret=False))
    mill = place("Old Mill", backup)
    now = shared(act(act(backup, gazetteer.edit_place, mill, secret=True), gazetteer.remove_place, mill), "Ford", 300)
    now = act(now, events.put_event, Event(now.events[0].id, "Murder at the fair", now.day + 4, secret=True))
    return {"file": codec.encode(now).decode(), "mornings": {}, "backup": codec.encode(backup).decode()}


def camped_on_a_detour():
    """The scouts stay at the far end of a detour that has no name, and the party goes on to Delberz."""
    campaign = bound(campaign_of(person(), person("Pip")), "Altdorf", "Delberz")
    campaign = act(act(campaign, planning.correct_miles, Fraction(20)), leg_editing.detour)
    campaign = act(act(campaign, planning.correct_miles, Fraction(25)), groups.split, "Scouts", [2])
    return {"file": codec.encode(arrived(campaign)).decode(), "mornings": {}}


if __name__ == "__main__":
    if "corners" in sys.argv[1]:
        recorded = {
            "reused": with_reused_ids(),
            "backed up": backed_up_before_ids_were_reused(),
            "detour": camped_on_a_detour(),
        }
    else:
        recorded = {"played": varied(played(), KEPT), "demo": with_mornings(starter.demo(seed=1), [3])}
    Path(sys.argv[1]).write_bytes(lzma.compress(json.dumps(recorded).encode()))
