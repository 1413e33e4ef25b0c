"""Going back to a backup."""

from tracker.model.base import UserError
from tracker.rules.history import restoring
from tracker.storage import backups
from tracker.text import figures, situation
from tracker.text.journal.lost_preparation import losses
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import ActionDialog
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.cells import Cell, Column
from tracker.ui.widgets.table import Table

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
_COLUMNS = (Column("Made"), Column("Why"), Column("Game date"), Column("Party", grows=True))


class RestoreDialog(ActionDialog):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "Restore a backup", 860)
        self._backups = backups.listed(controller.document.path)
        self._list = Table("Backups")
        self._list.setSelectionMode(Table.SelectionMode.SingleSelection)
        self._list.setMinimumHeight(theme.px(220))
        # The table reads the backups that it has room for, so it is given its height first.
        self._list.resize(self.width(), theme.px(220))
        self._list.show_rows(_COLUMNS, len(self._backups), self._cells)
        self._keep = controls.check("Keep the notes I have written since", True)
        restore = self.button("Restore", self._restore, primary=True)
        controls.allow(restore, "" if self._backups else "There are no backups yet.")
        hint = "Restoring is one step, which Undo takes back. For a removed character alone, use Party > Bring Back."
        self._losses = controls.label(wrap=True)
        self._losses.setAccessibleName("What would go")
        self.lay_out(self._list, self._keep, self._losses, controls.label(hint, "muted", wrap=True), buttons=[restore])
        if self._backups:
            self._list.setCurrentIndex(self._list.rows.index(0, 0))
            self._list.selectionModel().currentRowChanged.connect(self._show_losses)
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

    def _cells(self, row: int) -> list[Cell]:
        backup = self._backups[row]
        date, party = self._describe(backup)
        return [Cell(backup.when), Cell(REASONS[backup.reason]), Cell(date), Cell(party, explain=party)]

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
