"""The page shown when no campaign is open."""

import os
from functools import partial

from PySide6.QtWidgets import QLabel, QWidget

from tracker.language import tr, tr_context
from tracker.model.distances import UNITS, USUAL_UNITS
from tracker.ui.files.opening import Files
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button, LayoutItem
from tracker.ui.widgets.pen import text_width

# How far the demo's party has to go.
_DEMO_MILES = 90


def _offer(button: Button, hint: str, width: int, height: int) -> LayoutItem:
    button.setFixedSize(width, theme.px(height))
    return controls.row(button, hint, None, spacing=16)


class Welcome(QWidget):
    def __init__(self, files: Files) -> None:
        super().__init__()
        emblem = QLabel()
        emblem.setPixmap(theme.icon("app").pixmap(theme.px(84)))
        title = controls.column(
            controls.label("WFRP Tracker", face="huge"),  # not shown
            tr("Illness, Movement and the road, on one clock."),
            spacing=0,
        )
        distance = UNITS[USUAL_UNITS].long(_DEMO_MILES, places=0)
        offers = (
            (Button(tr("New campaign"), files.new, "primary"), tr("Start with your own party and date.")),
            (Button(tr("Open a campaign…"), files.choose), tr("Carry on from a saved file.")),
            (
                Button(tr("Try the demo"), files.open_demo),
                tr("A sick party, {distance} from help. Opens as a copy.", distance=distance),
            ),
        )
        width = max(theme.px(210), *(text_width(button.text(), "strong") + theme.px(28) for button, _ in offers))
        parts: list[LayoutItem] = [controls.row(emblem, title, None, spacing=18), 22]
        parts += (_offer(button, hint, width, 40) for button, hint in offers)
        # Path.exists raises for a folder that may not be entered.
        if recent := [path for path in files.preferences.recent if os.path.isfile(path)][:4]:  # noqa: PTH113
            parts += [12, tr_context("campaigns", "Recent")]
            for path in recent:
                button = Button("", partial(files.open, path), hint=str(path))
                button.setText(controls.literal(path.stem, 24))
                parts.append(
                    _offer(
                        button,
                        tr_context("where a file is", "in {folder}", folder=path.parent.name[:40] or path.parent),
                        width,
                        30,
                    )
                )
        footer = controls.label(
            tr("An unofficial fan tool for the 2nd edition. You need the rulebook."), "muted", "small"
        )
        self.setLayout(controls.row(None, controls.column(None, *parts, 26, footer, None, spacing=10), None))
