"""The date, the buttons that move it, and those that face the players."""

from PySide6.QtWidgets import QWidget

from tracker.language import tr, tr_context
from tracker.text import situation
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.panel import Panel
from tracker.ui.commands import advancing, app_commands, day_commands, search_commands
from tracker.ui.shell.date_line import DateLine
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.action_button import ActionButton
from tracker.ui.widgets.controls import Menu

_BUTTON_HEIGHT = 32


class HeaderPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._date = DateLine(controller)
        self._secrets_bar: QWidget | None = None
        actions = controller.actions
        self._next = ActionButton(actions[day_commands.next_day], tr("Next day"), "primary")
        self._next.setMinimumWidth(theme.px(150))
        self._go_on = ActionButton(actions[day_commands.go_on], "")
        self._go_on.hide()
        clusters = (
            (
                ActionButton(actions[app_commands.undo], tr("Undo"), icon="undo-2"),
                ActionButton(actions[app_commands.redo], tr("Redo"), icon="redo-2"),
                ActionButton(actions[search_commands.find_anything], tr("Find anything"), icon="search"),
            ),
            (
                ActionButton(actions[app_commands.players_window], tr_context("opens their window", "Players")),
                ActionButton(actions[app_commands.export_chronicle], tr_context("noun on a button", "Recap")),
            ),
            (controls.menu_button(tr("Pass days"), self._fill_days_menu), self._go_on, self._next),
        )
        for cluster in clusters:
            for button in cluster:
                button.setFixedHeight(theme.px(_BUTTON_HEIGHT))
        rows = (controls.row(*cluster, spacing=4) for cluster in clusters)
        line = controls.row(self._date, *rows, spacing=14, margins=(16, 1, 16, 1), grow=self._date)
        self._column = controls.column(line, spacing=0)
        self.setLayout(self._column)

    def _fill_days_menu(self, menu: Menu) -> None:
        actions = self.controller.actions
        menu.addActions([actions[day_commands.rest], actions[day_commands.advance]])
        menu.addSeparator()
        menu.addActions([actions[advancing.toggle_stop_in_time], actions[day_commands.go_back]])

    def refresh(self) -> None:
        self._date.refresh()
        self._next.setText(controls.literal(situation.next_step(self.controller.campaign), 30))
        self._follow_goal()
        self._follow_hiding()

    def _follow_goal(self) -> None:
        text = day_commands.go_on_text(self.controller)
        if not text and self._go_on.hasFocus():
            self._next.setFocus()
        self._go_on.setText(controls.literal(text, 36))
        self._go_on.setVisible(bool(text))

    def _follow_hiding(self) -> None:
        if self.controller.hiding and not self._secrets_bar:
            from tracker.ui.shell.secrets_bar import SecretsBar

            # Beneath the buttons, so that none of them moves.
            self._secrets_bar = SecretsBar(self.controller)
            self._column.addWidget(self._secrets_bar)
        if self._secrets_bar:
            self._secrets_bar.setVisible(self.controller.hiding)
