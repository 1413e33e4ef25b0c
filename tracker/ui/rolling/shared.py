"""Controls that the rolling dialogs have in common."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from tracker.model.character import Character
from tracker.model.numbers import signed
from tracker.rules.profile import DIFFICULTIES
from tracker.ui.controller import Controller
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import DropDown

_COLUMNS = 4
_MOST_ROWS = 4


def difficulty() -> DropDown[int]:
    return DropDown("Difficulty", ((f"{name} ({signed(value)})", value) for name, value in DIFFICULTIES.items()), 0)


def one_of_the_living(controller: Controller, name: str) -> DropDown[int]:
    return DropDown(name, ((character.name, character.id) for character in controller.campaign.living), controller.who)


class People(QWidget):
    """A tick for each character. With a group's id as `party`, one more ticks all its people."""

    changed = Signal()

    def __init__(self, characters: Iterable[Character], ticked: Iterable[int] = (), *, party: int = 0) -> None:
        super().__init__()
        self._start, characters = set(ticked), list(characters)
        self._boxes = {
            c.id: controls.check(c.name[:18] + "…" * (len(c.name) > 18), c.id in self._start) for c in characters
        }
        self._party = {character.id for character in characters if character.group == party and not character.animal}
        self._all = controls.check("Whole party") if party and len(self._party) > 1 else None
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
