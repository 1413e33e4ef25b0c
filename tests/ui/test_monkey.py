"""Seeded random clicks, keys and menu picks. Any exception in a slot, or any Qt warning, fails the test.

So does a planted secret that can be read while secrets are hidden or the players' window is in front.
"""

import os
import random

import pytest
from PySide6.QtWidgets import (
    QFileDialog,
)

from tests.support import on_screen
from tests.support.monkey import AVOIDED, GROUP, LATE, WORDS, leaks, step, with_secrets
from tracker import starter
from tracker.storage import campaign_file
from tracker.ui.calendar.event_dialog import EventDialog
from tracker.ui.players.window import PlayersWindow

STEPS = int(os.environ.get("MONKEY_STEPS", "250"))
SEEDS = int(os.environ.get("MONKEY_SEEDS", "4"))


def test_the_search_for_leaks_finds_every_planted_word_while_secrets_show(start):
    user, found = start(with_secrets(starter.sick_party(1))), set()
    for title in ("Character", "Calendar", "Journal", "Travel"):
        user.tab(title)
        found |= {word for word, _, _ in leaks(user, [user.window])}
    fair = next(event for event in user.campaign.events if event.notes)
    EventDialog(user.window.controller, "", fair).open()
    found |= {word for word, _, _ in leaks(user, [user.dialog])}
    user.press("Esc")
    user.click_spot(f"Group: {GROUP}", "planner")
    user.menu("Party", "Groups", "Reveal the Group")
    for _ in range(3):
        user.press("F5")
        found |= {word for word, _, _ in leaks(user, [user.window])}
    assert found == set(WORDS)


@pytest.mark.parametrize("seed", range(1, SEEDS + 1))
def test_random_use_raises_nothing_leaks_nothing_and_saves_everything(start, monkeypatch, seed):
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: ("", ""))
    monkeypatch.setattr(QFileDialog, "exec", lambda _: 0)
    user, rng = start(with_secrets(starter.sick_party(seed))), random.Random(seed)
    for number in range(STEPS):
        step(user, rng, AVOIDED + LATE if number < STEPS * 0.8 else AVOIDED)
        watched = [w for w in on_screen.windows() if user.window.controller.hiding or isinstance(w, PlayersWindow)]
        assert not leaks(user, watched)
    user.window.save_now()
    assert campaign_file.read(user.window.files.document.path) == user.campaign
