"""The bar that says that secrets are hidden, and brings them back."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from tracker.language import tr
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import tell
from tracker.ui.commands import keys
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import Button
from tracker.ui.widgets.line_label import LineLabel


class SecretsBar(QFrame):
    """The players may be reading it, so it says the same whether or not the campaign has any secret."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.setProperty("kind", "hiding")
        title, meaning = LineLabel("road", "strong"), LineLabel()
        title.setText(tr("Secrets are hidden."))
        meaning.setText(tr("This window shows only what the players know."))
        button = Button(tr("Show secrets"), self._ask_or_show, "compact", hint=keys.name(keys.HIDE_SECRETS))
        # A stray Enter or Space must not show them. Keyboard users have the shortcut and the View menu.
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # The button is on the left, where no click that just misses Next day can land.
        self.setLayout(controls.row(title, meaning, 4, button, None, margins=(16, 2, 16, 2)))

    def _ask_or_show(self) -> None:
        """Undo cannot take back what the players have seen, so it asks when they are likely to be looking."""
        if self._controller.shares_screen:
            text = tr("The players’ window is on this screen, so the players may see whatever this window shows.")
            tell(self._controller.window, tr("Show secrets?"), text, (tr("Show them anyway"), self._show_secrets))
        else:
            self._show_secrets()

    def _show_secrets(self) -> None:
        self._controller.hide_secrets(False)
