"""Seeded random clicks, keys and menu picks. Any exception in a slot, or any Qt warning, fails the test.

So does a planted secret that can be read while secrets are hidden or the players' window is in front, and any text
that is cut off at 1366 × 690. Each language has a process of its own, which first opens every tab and dialog.
"""

import json
import os

import pytest

from tests.support import made_up
from tests.support.monkey import GROUP, WORDS, leaks, with_secrets
from tracker import language, starter
from tracker.ui.calendar.event_dialog import EventDialog

STEPS = int(os.environ.get("MONKEY_STEPS", "200"))
SEEDS = int(os.environ.get("MONKEY_SEEDS", "1"))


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
@pytest.mark.parametrize("code", language.available())
def test_random_use_raises_nothing_leaks_nothing_cuts_no_text_and_saves_everything(code, seed):
    # Each language gets other clicks.
    seed += 100 * language.available().index(code)
    found = json.loads(made_up.run(language.LOCALE, "tests.support.random_use", seed, STEPS, code=code))
    assert found == {"errors": [], "cut": []}
