"""Going back to a backup."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from tracker.model.base import UserError
from tracker.rules.history import restoring
from tracker.storage import backups
from tracker.text import figures, situation
from tracker.text.journal.lost_preparation import losses
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import ActionDialog
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.progress import Progress

REASONS: dict[backups.Reason, str] = {
    "opening": "on opening",
    "closing": "on closing",
    "play": "during play",
    "death": "before a death",
    "advance": "before a long advance",
    "removal": "before a removal",
    "undo": "before an undo",
    "restore": "before a restore",
    "unsaved": "work that could not be saved",
    "unsaved-seen": "unsaved work",
    "newer": "newer than the file",
    "newer-seen": "before the file went back",
    "other": "unknown",
}


class RestoreDialog(ActionDialog):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "Restore a backup", 860)
        self._backups = backups.listed(controller.document.path)
        self._list = QTreeWidget()
        self._list.setAccessibleName("Backups")
        self._list.setRootIsDecorated(False)
        self._list.setMinimumHeight(theme.px(220))
        self._list.setHeaderLabels(["Made", "Why", "Game date", "Party"])
        with Progress(controller.window, "Reading backups") as progress:
            for done, backup in enumerate(self._backups):
                progress(done, len(self._backups))
                row = QTreeWidgetItem(self._list, [backup.when, REASONS[backup.reason], *self._describe(backup)])
                row.setToolTip(3, controls.tip(row.text(3)))
                row.setSizeHint(3, QSize(0, self.fontMetrics().height() + theme.px(10)))
        for column in range(3):
            self._list.setColumnWidth(column, self._list.sizeHintForColumn(column) + theme.px(24))
        if first := self._list.topLevelItem(0):
            self._list.setCurrentItem(first)
        self._keep = controls.check("Keep the notes I have written since", True)
        restore = self.button("Restore", self._restore, primary=True)
        controls.allow(restore, "" if first else "There are no backups yet.")
        hint = "Restoring is one step, which Undo takes back. For a removed character alone, use Party > Bring Back."
        self._losses = controls.label(wrap=True)
        self._losses.setAccessibleName("What would go")
        self.lay_out(self._list, self._keep, self._losses, controls.label(hint, "muted", wrap=True), buttons=[restore])
        if first:
            self._list.currentItemChanged.connect(self._show_losses)
            self._keep.toggled.connect(self._show_losses)
            self._show_losses()

    def _show_losses(self) -> None:
        backup, now = self._backups[self._list.currentIndex().row()], self.controller.document.campaign
        try:
            attempt = self.controller.attempt(restoring.restore, backup.load(), backup.when, self._keep.isChecked())
            lines = list(losses(now, attempt.replay().campaign))
        except UserError:
            self._losses.setText("This backup is damaged.")
            return
        heading = "These would go, or be as they were then:" if lines else "Nothing that you have prepared would go."
        self._losses.setText("\n".join([heading, *lines]))
        self.grow()

    def _describe(self, backup: backups.Backup) -> tuple[str, str]:
        try:
            earlier = backup.load_without_journal()
        except UserError:
            return "damaged", ""
        names = (c.name if c.alive else f"{c.name} (dead)" for c in earlier.characters)
        return situation.date(self.controller.campaign, earlier.day), figures.listed(names, 12) or "nobody"

    def _restore(self) -> None:
        backup = self._backups[self._list.currentIndex().row()]
        earlier, keep = backup.load(), self._keep.isChecked()
        self.controller.document.autosave.back_up("restore")
        self.controller.apply("Restore a backup", restoring.restore, earlier, backup.when, keep)
