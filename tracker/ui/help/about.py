"""What the tracker is, whom it owes, and where it keeps things."""

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QWidget

from tracker import VERSION, paths, starter
from tracker.storage import folders
from tracker.storage.folders import Purpose
from tracker.ui.binding.dialog import Dialog, fields
from tracker.ui.widgets import controls

WHAT = (
    "An unofficial fan tool for Warhammer Fantasy Roleplay, 2nd edition. You need the rulebook to play: the tracker "
    "does not replace it. It is not made or endorsed by Games Workshop, whose trademark Warhammer is."
)
CREDITS = (
    starter.CREDIT,
    f"Built with Qt {qVersion()} and PySide6 (LGPL-3.0), msgspec (BSD-3-Clause), platformdirs and "
    "python-calamine (MIT), and chardet (0BSD).",
    "Headings are set in Vollkorn (SIL Open Font License 1.1). Icons are Lucide’s (ISC and MIT).",
)
PLACES: dict[str, Purpose] = {"Campaigns": "campaigns", "Backups": "backups", "Logs": "logs"}


def _path(name: str, text: str) -> QWidget:
    line = controls.entry(name, text)
    line.setReadOnly(True)
    line.setToolTip(controls.tip(text))
    return line


class About(Dialog):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window, "About WFRP Tracker", 620)
        self.heading.setText(f"WFRP Tracker {VERSION}")
        self.heading.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        places = {name: folders.folder(purpose) for name, purpose in PLACES.items()}
        places["Font and icon licences"] = paths.RESOURCES
        self.lay_out(
            controls.label(WHAT, wrap=True),
            *(controls.label(credit, "muted", wrap=True) for credit in CREDITS),
            controls.rule(),
            fields(*((name, _path(name, str(path))) for name, path in places.items())),
            buttons=[],
            cancel="Close",
        )
