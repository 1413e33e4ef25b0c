"""Kill a saving process at random moments, and check the campaign and its backups after each kill.

python -m tools.kill_saves [KILLS] [--seed N]
"""

import argparse
import multiprocessing
import os
import random
import tempfile
import time
from collections import Counter
from pathlib import Path

from msgspec.structs import replace

from tracker import starter
from tracker.model.journal import Entry
from tracker.storage import backups, campaign_file, codec
from tracker.storage.campaign_file import CampaignFile

WINDOW_SECONDS = 0.02


def numbered(campaign, number):
    """Each save differs from the last in length, and at both ends of the file."""
    last = Entry(campaign.day, "note", text="x" * (number % 97 * 50 + 1), amount=number)
    party = replace(campaign.groups[0], rations=number)
    return replace(campaign, groups=(party,), journal=campaign.journal.rewritten(len(campaign.journal) - 1, last))


def save_for_ever(path, pipe):
    file, campaign = CampaignFile.open(path)
    pipe.send(campaign.groups[0].rations)
    file.back_up_as_opened()
    while True:
        campaign = numbered(campaign, campaign.groups[0].rations + 1)
        file.save(campaign)
        pipe.send(campaign.groups[0].rations)


def kill_once(context, path, delay):
    """Returns the number of the last save that the child reported."""
    ours, theirs = context.Pipe(duplex=False)
    child = context.Process(target=save_for_ever, args=(path, theirs), daemon=True)
    child.start()
    theirs.close()
    with ours:
        reported = ours.recv()
        time.sleep(delay)
        assert child.is_alive(), "The saving process ended by itself"
        child.kill()
        child.join()
        try:
            while True:
                reported = ours.recv()
        except (EOFError, OSError):
            return reported


def run(folder, kills, seed):
    context = multiprocessing.get_context("fork" if hasattr(os, "fork") else "spawn")
    demo, path = starter.sick_party(seed), folder / "campaign.json"
    base = replace(demo, journal=demo.journal.extended(list(demo.journal) * 100))
    CampaignFile.create(path, numbered(base, 0)).close()
    chance, tally = random.Random(seed), Counter()
    for _ in range(kills):
        reported = kill_once(context, path, chance.uniform(0, WINDOW_SECONDS))
        found = campaign_file.read(path).groups[0].rations
        assert found in (reported, reported + 1), f"Save {reported} was reported, but the file holds {found}"
        assert path.read_bytes() == codec.encode(numbered(base, found)), f"Save {found} is not whole"
        for backup in backups.listed(path):
            assert backup.holds(codec.encode(numbered(base, backup.load().groups[0].rations))), (
                f"{backup.path} is not whole"
            )
            backup.path.unlink()
        others = [other.name for other in folder.iterdir() if other.is_file() and other != path]
        assert len(others) <= 1 and all(name.endswith(".saving") for name in others), f"Left behind: {others}"
        tally["with a half-made save beside the file"] += len(others)
        tally["just after the rename"] += found > reported
    print(f"{kills} kills in {found} saves, no file lost or unreadable.")
    for moment, count in tally.items():
        print(f"  {count} {moment}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kills", nargs="?", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["WFRP_TRACKER_HOME"] = str(Path(scratch, "home"))
        run(Path(scratch), arguments.kills, arguments.seed)
