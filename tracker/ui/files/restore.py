"""Going back to a backup."""

from tracker.language import tr, tr_context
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
    "opening": tr_context("why a backup was made", "on opening"),
    "closing": tr_context("why a backup was made", "on closing"),
    "play": tr_context("why a backup was made", "during play"),
    "death": tr_context("why a backup was made", "before a death"),
    "advance": tr_context("why a backup was made", "before a long advance"),
    "removal": tr_context("why a backup was made", "before a removal"),
    "undo": tr_context("why a backup was made", "before an undo"),
    "restore": tr_context("why a backup was made", "before a restore"),
    "unsaved": tr_context("why a backup was made", "work that could not be saved"),
    "unsaved-seen": tr_context("why a backup was made", "unsaved work"),
    "newer": tr_context("why a backup was made", "newer than the file"),
    "newer-seen": tr_context("why a backup was made", "before the file went back"),
    "other": tr_context("why a backup was made", "unknown"),
}
_COLUMNS = (
    Column(tr_context("when a backup was made", "Made")),
    Column(tr_context("why a backup was made", "Why")),
    Column(tr("Game date")),
    Column(tr("Party"), grows=True),
)


class RestoreDialog(ActionDialog):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr("Restore a backup"), 860)
        self._backups = backups.listed(controller.document.path)
        self._list = Table(tr("Backups"))
        self._list.setSelectionMode(Table.SelectionMode.SingleSelection)
        self._list.setMinimumHeight(theme.px(220))
        # The table reads the backups that it has room for, so it is given its height first.
        self._list.resize(self.width(), theme.px(220))
        self._list.show_rows(_COLUMNS, len(self._backups), self._cells)
        self._keep = controls.check(tr("Keep the notes I have written since"), True)
        restore = self.button(tr("Restore"), self._restore, primary=True)
        controls.allow(restore, "" if self._backups else tr("There are no backups yet."))
        hint = tr(
            "Restoring is one step, which Undo takes back. For a removed character alone, use Party > Bring Back."
        )
        self._losses = controls.label(wrap=True)
        self._losses.setAccessibleName(tr("What would go"))
        self.lay_out(self._list, self._keep, self._losses, controls.label(hint, "muted", wrap=True), buttons=[restore])
        if self._backups:
            self._list.setCurrentIndex(self._list.rows.index(0, 0))
            self._list.selectionModel().currentRowChanged.connect(self._show_losses)
            self._keep.toggled.connect(self._show_losses)
            self._show_losses()

    def _show_losses(self) -> None:
        backup, now = self._backups[self._list.currentIndex().row()], self.controller.document.campaign
        try:
            attempt = self.controller.attempt(restoring.restore, backup.load(now), backup.made, self._keep.isChecked())
            lines = list(losses(now, attempt.replay().campaign))
        except UserError:
            self._losses.setText(tr("This backup is damaged."))
            return
        heading = (
            tr("These would go, or be as they were then:") if lines else tr("Nothing that you have prepared would go.")
        )
        self._losses.setText("\n".join([heading, *lines]))

    def _cells(self, row: int) -> list[Cell]:
        backup = self._backups[row]
        date, party = self._date_and_party(backup)
        return [Cell(backup.when), Cell(REASONS[backup.reason]), Cell(date), Cell(party, explain=party)]

    def _date_and_party(self, backup: backups.Backup) -> tuple[str, str]:
        try:
            earlier = backup.outline()
        except UserError:
            return tr_context("a backup", "damaged"), ""
        names = (c.name if c.alive else tr("{who} (dead)", who=c.name) for c in earlier.characters)
        return situation.date(self.controller.campaign, earlier.day), figures.listed(names, 12) or tr("nobody")

    def _restore(self) -> None:
        backup = self._backups[self._list.currentIndex().row()]
        earlier, keep = backup.load(self.controller.document.campaign), self._keep.isChecked()
        self.controller.document.autosave.back_up("restore")
        self.controller.apply(tr("Restore a backup"), restoring.restore, earlier, backup.made, keep)
