"""Answers a night's dice with the keys that the buttons show, and prints the keys, rolls and widths."""

import json
import os
import re

from PySide6.QtWidgets import QApplication, QPushButton

from tests.support import offscreen
from tests.support.playing import act, campaign_of, infected, person
from tests.support.user import User
from tracker.language import tr
from tracker.rules import house_rules

if __name__ == "__main__":
    offscreen.use()
    application = QApplication([])
    campaign = campaign_of(*(person(name, T=30, fate=1) for name in ("Gerta", "Pip", "Otto")))
    for who in (1, 2, 3):
        campaign = infected(campaign, who, "Neiglish Rot")
    user, pressed, widths = User(act(campaign, house_rules.configure, dice="hand")), [], set()

    def press(label):
        wanted = re.escape(tr(label)).replace(re.escape("{key}"), "(.)")
        buttons = (button for button in user.dialog.findChildren(QPushButton) if button.isVisible())
        (key,) = (found[1] for button in buttons if (found := re.fullmatch(wanted, button.text())))
        pressed.append(key)
        widths.add(user.dialog.width())
        user.press(key)

    def roll(die):
        user.type(die)
        user.press("Return")

    user.press("F5")
    roll("99")
    press("No ({key})")
    press("Back ({key})")
    press("Spend it ({key})")
    roll("1")
    press("Roll for me ({key})")
    if tr("Does {who} spend Fortune to roll again?", who="Pip") in user.labels():
        press("No ({key})")
    press("Roll all the rest ({key})")
    rolls = [(entry.who, entry.roll) for entry in user.campaign.journal if entry.kind == "test"]
    print(json.dumps({"keys": "".join(dict.fromkeys(pressed)), "rolls": rolls, "widths": list(widths)}), flush=True)
    os._exit(0)
