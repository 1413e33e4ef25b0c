"""Controls that the rolling dialogs have in common."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from tracker.language import tr
from tracker.model.character import Character
from tracker.model.numbers import signed
from tracker.rules.characters import roster
from tracker.rules.characters.profile import DIFFICULTIES
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.field_drafts import DRAFT_KEY
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import DropDown

_COLUMNS = 4
_MOST_ROWS = 4


def difficulty() -> DropDown[int]:
    return DropDown(tr("Difficulty"), ((f"{name} ({signed(value)})", value) for name, value in DIFFICULTIES.items()), 0)


def one_of_the_living(controller: Controller, name: str) -> DropDown[int]:
    return DropDown(
        name, ((character.name, character.id) for character in roster.present(controller.campaign)), controller.who
    )


class People(QWidget):
    """A tick for each character. With `whole`, one more of that name ticks all of `party`."""

    changed = Signal()

    def __init__(
        self, characters: Iterable[Character], ticked: Iterable[int] = (), *, party: Iterable[int] = (), whole: str = ""
    ) -> None:
        super().__init__()
        self._start, characters = set(ticked), list(characters)
        self._boxes = {
            c.id: controls.check(c.name[:18] + "…" * (len(c.name) > 18), c.id in self._start) for c in characters
        }
        self._party = set(party)
        self._all = controls.check(whole) if len(self._party) > 1 else None
        for who, box in self._boxes.items():
            box.setProperty(DRAFT_KEY, f"character-{who}")
        if self._all:
            self._all.setProperty(DRAFT_KEY, "everyone")
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        boxes = [*self._boxes.values(), *([self._all] if self._all else [])]
        columns = _COLUMNS + (len(boxes) == _COLUMNS + 1)
        for index, box in enumerate(boxes):
            grid.addWidget(box, *divmod(index, columns))
            box.clicked.connect(self._clicked)
        grid.setColumnStretch(columns, 1)
        if len(boxes) <= _COLUMNS * _MOST_ROWS:
            self.setLayout(grid)
        else:
            self.setLayout(controls.column(controls.scrolled(grid)))
            self.setFixedHeight(theme.px(26) * _MOST_ROWS)

    @property
    def chosen(self) -> list[int]:
        return [who for who, box in self._boxes.items() if box.isChecked()]

    def _clicked(self) -> None:
        if self._all and self.sender() is self._all:
            for who, box in self._boxes.items():
                box.setChecked(who in (self._party if self._all.isChecked() else self._start))
        elif self._all:
            self._all.setChecked(set(self.chosen) == self._party)
        self.changed.emit()


def selected_people(controller: Controller) -> People:
    """Everyone who can be rolled for, with the selected ticked. "Whole party" means the selected character's group."""
    campaign = controller.campaign
    group = campaign.group(campaign.character(controller.who).group)
    return People(
        roster.present(campaign),
        (character.id for character in controller.selection),
        party=(character.id for character in campaign.people(group)),
        whole=tr("Whole party") if group is campaign.groups[0] else tr("Whole group"),
    )
