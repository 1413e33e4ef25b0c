"""What the planner shows only with several groups: whose it is, and whom they will meet."""

from PySide6.QtGui import QResizeEvent

from tracker.language import tr
from tracker.text import figures
from tracker.text.travel import meetings_ahead
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.panel import Panel
from tracker.ui.commands import travel_commands
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import DropDown
from tracker.ui.widgets.line_label import WrappedLabel

_MOST_MEETINGS = 12
_GAP = "  "
_TWO_LINES = "1\n2"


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


class MeetingsAhead(Panel):
    """The meetings and races ahead, in whole sentences on two lines at most. The tooltip has them all."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.setAccessibleName(tr("Meetings"))
        self._sentences: list[str] = []
        self._text = WrappedLabel("odd")
        self.setLayout(controls.column(self._text))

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
        """The first sentence is shown however long it is."""
        self._text.resize(self.width(), self._text.height())
        most, shown = self._text.height_of(_TWO_LINES), ""
        for count in range(1, len(self._sentences) + 1):
            left = len(self._sentences) - count
            text = _GAP.join(self._sentences[:count]) + (_GAP + figures.plus_more(left) if left else "")
            if shown and self._text.height_of(text) > most:
                break
            shown = text
        self._text.setText(shown)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
