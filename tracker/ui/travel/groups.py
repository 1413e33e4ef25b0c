"""What the planner shows only with several groups: whose it is, whom they will meet, and a rival's pace."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from tracker.language import tr, tr_count
from tracker.model import limits
from tracker.model.effects import SHORT_NAMES
from tracker.rules.characters import groups
from tracker.rules.transaction import Transaction
from tracker.text.travel import meetings_ahead
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.panel import Panel
from tracker.ui.binding.targets import Field, mark
from tracker.ui.commands import travel_commands
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import DropDown
from tracker.ui.widgets.line_label import LineLabel
from tracker.ui.widgets.pen import text_width

_MOST_MEETINGS = 12
_GAP = "  "


def _more(count: int) -> str:
    return _GAP + tr_count("(+{count} more)", "(+{count} more)", count)


class GroupChooser(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._box: DropDown[int] = DropDown(tr("Group"))
        self._box.setMaximumWidth(theme.px(190))
        self._box.setToolTip(tr("Whose journey is shown"))
        self._box.activated.connect(self._choose)
        self.setLayout(controls.row(self._box))

    def _choose(self) -> None:
        self.controller.select_group(self._box.value)

    def refresh(self) -> None:
        self._box.offer(travel_commands.group_names(self.controller), self.controller.group.id)


class PaceFields(Panel):
    """The Movement and transport of the members who have no sheets."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._walk = self.form.whole(
            tr("Group’s Movement"), lambda: controller.group.movement, self._set_movement, 1, limits.SCORE, width=36
        )
        by = self.form.choice(
            tr("Group’s transport"), self._transports, lambda: controller.group.transport, self._set_transport
        )
        by.setMaximumWidth(theme.px(110))
        self.setLayout(controls.row(SHORT_NAMES["M"], mark(self._walk, Field.PACE), by, spacing=5))

    def _transports(self) -> list[tuple[str, int]]:
        return [(tr("On foot"), 0), *((each.label, each.id) for each in self.controller.campaign.rules.transports)]

    def _set_movement(self, tx: Transaction, movement: int) -> None:
        group = tx.group(self.controller.group.id)
        groups.set_pace(tx, group.id, movement, group.transport)

    def _set_transport(self, tx: Transaction, transport: int) -> None:
        group = tx.group(self.controller.group.id)
        groups.set_pace(tx, group.id, group.movement, transport)


class Encounters(Panel):
    """The meetings and races ahead, in whole sentences on two lines at most. The tooltip has them all."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.setAccessibleName(tr("Meetings"))
        self._sentences: list[str] = []
        self._lines = LineLabel("odd"), LineLabel("odd")
        for line in self._lines:
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(controls.column(*self._lines, spacing=0))

    def refresh(self) -> None:
        view, group = self.controller.view, self.controller.group
        found, races = meetings_ahead.ahead(view, group, _MOST_MEETINGS), meetings_ahead.races(view.campaign, group)
        met = found[: len(found) - len(races)]
        if (sentences := [*met[:1], *races, *met[1:]]) != self._sentences:
            self._sentences = sentences
            self.setToolTip(controls.tip("\n".join(sentences)))
            self.setAccessibleDescription("\n".join(sentences))
            self._fit()

    def _fit(self) -> None:
        left = list(self._sentences)
        for line in self._lines:
            last = line is self._lines[-1]
            room = self.width() - (text_width(_more(99)) if last else 0)
            taken = next((n for n in range(1, len(left)) if text_width(_GAP.join(left[: n + 1])) > room), len(left))
            text, left = _GAP.join(left[:taken]), left[taken:]
            line.setText(text + _more(len(left)) if last and left else text)
            line.setVisible(bool(text))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
