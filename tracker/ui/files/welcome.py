"""The page shown when no campaign is open."""

import os
from functools import partial

from PySide6.QtWidgets import QLabel, QWidget

from tracker.ui.files.opening import Files
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button, LayoutItem


def _offer(button: Button, hint: str, height: int) -> LayoutItem:
    button.setFixedSize(theme.px(210), theme.px(height))
    return controls.row(button, hint, None, spacing=16)


class Welcome(QWidget):
    def __init__(self, files: Files) -> None:
        super().__init__()
        emblem = QLabel()
        emblem.setPixmap(theme.icon("app").pixmap(theme.px(84)))
        title = controls.column(
            controls.label("WFRP Tracker", face="huge"), "Illness, Movement and the road, on one clock.", spacing=0
        )
        offers = (
            (Button("New campaign", files.new, "primary"), "Start with your own party and date."),
            (Button("Open a campaign…", files.choose), "Carry on from a saved file."),
            (Button("Try the demo", files.open_demo), "A sick party, 90 miles from help. Opens as a copy."),
        )
        parts: list[LayoutItem] = [controls.row(emblem, title, None, spacing=18), 22]
        parts += (_offer(button, hint, 40) for button, hint in offers)
        # Path.exists raises for a folder that may not be entered.
        if recent := [path for path in files.preferences.recent if os.path.isfile(path)][:4]:  # noqa: PTH113
            parts += [12, "Recent"]
            for path in recent:
                button = Button("", partial(files.open, path), hint=str(path))
                button.setText(controls.literal(path.stem, 24))
                parts.append(_offer(button, f"in {path.parent.name[:40] or path.parent}", 30))
        footer = controls.label("An unofficial fan tool for the 2nd edition. You need the rulebook.", "muted", "small")
        self.setLayout(controls.row(None, controls.column(None, *parts, 26, footer, None, spacing=10), None))
