"""Going back to the morning of an earlier day."""

from tracker.language import tr, tr_context
from tracker.text import figures, situation
from tracker.text.journal import mornings
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import ActionDialog
from tracker.ui.day import changes
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.cells import Cell, Column
from tracker.ui.widgets.table import Table

_COLUMNS = (Column(tr("The morning of")), Column(tr("What happened that day"), grows=True))
_MOST_LETTERS = 140
_NONE_YET = tr("No morning has been kept yet. From now on, one is kept for each day that passes.")
_HINT = tr(
    "What has happened since is taken back. What you have prepared stays: events, places, sheets, rivals, rules "
    "and notes. Undo returns to now."
)


class GoBackDialog(ActionDialog):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr("Go back to the morning of…"), 820)
        document = controller.document
        self._mornings = document.mornings
        self._entries = mornings.days_entries(document.campaign, [morning.moment for morning in self._mornings])
        self._list = Table(tr("Mornings"), ruled=True)
        self._list.setSelectionMode(Table.SelectionMode.SingleSelection)
        self._list.setMinimumHeight(min(theme.px(320), self.screen().availableSize().height() // 2))
        self._list.show_rows(_COLUMNS, len(self._mornings), self._cells)
        self._go = self.button(tr("Go back"), self._go_back, primary=True)
        if not self._mornings:
            self.lay_out(controls.label(_NONE_YET, wrap=True), buttons=[])
            return
        self.lay_out(self._list, controls.label(_HINT, "muted", wrap=True), buttons=[self._go])
        self._list.selectionModel().currentRowChanged.connect(self._name_the_day)
        earlier = (row for row, morning in enumerate(self._mornings) if morning.day != controller.campaign.day)
        self._list.setCurrentIndex(self._list.rows.index(next(earlier, 0), 0))
        self._list.setFocus()

    def _cells(self, row: int) -> list[Cell]:
        controller, day = self.controller, self._mornings[row].day
        day_told = mornings.highlights(
            controller.campaign, controller.visible(controller.document.campaign, self._entries[row])
        )
        nothing = (
            tr("Nothing yet: this is today.")
            if day == controller.campaign.day and not row
            else tr_context("of one day", "A quiet day.")
        )
        told = figures.shortened(day_told.in_brief(lambda text: len(text) <= _MOST_LETTERS), _MOST_LETTERS)
        return [
            Cell(situation.date(controller.campaign, day)),
            Cell(told or nothing, "text" if told else "muted", "\n".join(day_told.sentences), "paragraph"),
        ]

    def _name_the_day(self) -> None:
        day = self._mornings[self._list.currentIndex().row()].day
        self._go.setText(tr("Go back to {date}", date=situation.near_date(self.controller.campaign, day)))

    def _go_back(self) -> None:
        changes.go_back_to(self.controller, self._mornings[self._list.currentIndex().row()])
