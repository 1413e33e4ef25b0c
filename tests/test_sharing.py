"""What keeps the tracker quick, tested by what is shared and loaded rather than by the clock."""

import os
import subprocess
import sys
from fractions import Fraction

import pytest
from msgspec.structs import replace

from tests.support.playing import act, campaign_of, person, place, travelling
from tracker.model.base import LocatedError
from tracker.rules import clock
from tracker.rules.map import gazetteer
from tracker.rules.story import notes
from tracker.storage import codec, mornings

STARTED = """
import builtins, gc, os, sys
plain = builtins.__import__
from tracker.ui.shell.app import start
window = start(["--demo"])
print(builtins.__import__ is plain, gc.isenabled(), "tracker.ui.widgets.place_list" in sys.modules, flush=True)
os._exit(0)
"""
IMPORTED = """
import builtins, gc, sys
plain, frozen = builtins.__import__, gc.get_freeze_count()
gc.disable()
import tracker.ui
print(builtins.__import__ is plain, gc.isenabled(), gc.get_freeze_count() == frozen, "PySide6" in sys.modules)
"""


def test_a_reopened_campaign_shares_its_map_with_the_one_in_use():
    campaign = act(campaign_of(), gazetteer.edit_place, place("Altdorf"), notes="The Imperial seat")
    assert codec.decode(codec.encode(campaign)).gazetteer is campaign.gazetteer


def test_a_morning_read_from_the_disk_shares_the_unchanged_part_of_the_journal(tmp_path):
    def write_many(tx):
        for number in range(600):
            notes.write(tx, f"Note {number}")

    dawn = act(campaign_of(person()), write_many)
    now = act(dawn, clock.rest)
    mornings.MorningStore(tmp_path / "a.json").write(now.seed, mornings.following((), dawn, now, [now]))
    kept = mornings.MorningStore(tmp_path / "a.json").read(now)
    loaded = mornings.past(kept, kept[0], now).dawn
    assert loaded == dawn
    assert loaded.journal.chunks[:2] == now.journal.chunks[:2]
    edited = replace(now, journal=now.journal.rewritten(300))
    assert mornings.past(kept, kept[0], edited).dawn == dawn


def test_a_fault_in_one_replaced_leg_is_refused_and_placed_among_all_the_legs():
    campaign = travelling(campaign_of(person()), 10, 20, 30)
    journey = campaign.groups[0].journey
    faulty = replace(journey, legs=(*journey.legs[:2], replace(journey.legs[2], name="x" * 201)), done=Fraction(1))
    with pytest.raises(LocatedError, match=r"groups\[0\]\.journey\.legs\[2\]\.name"):
        act(campaign, lambda tx: tx.change_group(1, journey=faulty))


def test_importing_the_window_package_changes_nothing():
    ran = subprocess.run([sys.executable, "-c", IMPORTED], capture_output=True, text=True, timeout=60)
    assert ran.stdout.split() == ["True", "False", "True", "False"], ran.stderr


def test_the_start_leaves_python_as_it_found_it_and_the_suggestions_unloaded():
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    ran = subprocess.run([sys.executable, "-c", STARTED], capture_output=True, text=True, env=environment, timeout=60)
    assert ran.stdout.split() == ["True", "True", "False"], ran.stderr
