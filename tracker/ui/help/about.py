"""What the tracker is, whom it owes, and where it keeps things."""

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QWidget

from tracker import VERSION, paths, starter
from tracker.language import tr, tr_context
from tracker.storage import folders
from tracker.storage.folders import Purpose
from tracker.ui.binding.dialog import Dialog, fields
from tracker.ui.widgets import controls

WHAT = tr(
    "An unofficial fan tool for Warhammer Fantasy Roleplay, 2nd edition. You need the rulebook to play: the tracker "
    "does not replace it. It is not made or endorsed by Games Workshop, whose trademark Warhammer is."
)
CREDITS = (
    starter.CREDIT,
    tr(
        "Built with Qt {version} and PySide6 (LGPL-3.0), msgspec (BSD-3-Clause), platformdirs and "
        "python-calamine (MIT), and chardet (0BSD).",
        version=qVersion(),
    ),
    tr("Headings are set in Vollkorn (SIL Open Font License 1.1). Icons are Lucide’s (ISC and MIT)."),
    tr("The translations from English were made by a language model, and no native speaker has reviewed them."),
)
FOLDERS: dict[Purpose, str] = {
    "campaigns": tr("Campaigns"),
    "backups": tr("Backups"),
    "logs": tr_context("folder of error logs", "Logs"),
}


def _path(name: str, text: str) -> QWidget:
    line = controls.entry(name, text)
    line.setReadOnly(True)
    line.setToolTip(controls.tip(text))
    return line


class About(Dialog):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window, tr("About WFRP Tracker"), 620)
        self.heading.setText(f"WFRP Tracker {VERSION}")  # not shown
        self.heading.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        places = [(name, folders.folder(purpose)) for purpose, name in FOLDERS.items()]
        places.append((tr("Font and icon licences"), paths.RESOURCES))
        self.lay_out(
            controls.label(WHAT, wrap=True),
            *(controls.label(credit, "muted", wrap=True) for credit in CREDITS),
            controls.rule(),
            fields(*((name, _path(name, str(path))) for name, path in places)),
            buttons=[],
        )
