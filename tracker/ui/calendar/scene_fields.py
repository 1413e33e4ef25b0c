"""The part of the event dialog that is about one occurrence: telling it, postponing it or dropping it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from tracker.language import tr, tr_context
from tracker.model import amounts
from tracker.rules import calendar
from tracker.rules.story import scenes
from tracker.rules.story.scenes import Scene
from tracker.rules.transaction import Action
from tracker.text import today
from tracker.text.calendar import dates
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import Button, Menu

TELL, IN_RECAP = tr("Tell the players"), tr("In the recap")
LINE_HINT = tr("One line for their journal and the recap. Without one, they get the name.")
_POSTPONEMENTS = (1, 2, 3, 4, 5, calendar.WEEK, 2 * calendar.WEEK, 4 * calendar.WEEK)

# Runs an action under an undo label.
Perform = Callable[[str, Action], object]


def fill_postponements(scene: Scene, perform: Perform, menu: Menu) -> None:
    for days in _POSTPONEMENTS:
        date = "" if scene.day is None else dates.short(scene.day + days)
        action = partial(scenes.postpone, event_id=scene.event.id, days=days, day=scene.day)
        menu.add(" · ".join(filter(None, (amounts.days(days), date))), partial(perform, tr("Postpone"), action))


def drop(scene: Scene, perform: Perform) -> None:
    perform(tr("Drop a scene"), partial(scenes.drop, event_id=scene.event.id, day=scene.day))


class SceneFields(QWidget):
    """`perform` saves the dialog with one more action."""

    def __init__(self, parent: QWidget, scene: Scene, perform: Perform) -> None:
        super().__init__(parent)
        self._scene = scene
        self._line = controls.entry(TELL, placeholder=tr("A line of your own, or else the name"))
        self._line.setToolTip(controls.tip(LINE_HINT))
        self._told = controls.check(IN_RECAP)
        self._line.textEdited.connect(self._tick)
        self.reset()
        buttons = []
        if scene.state == "dropped":
            undrop = partial(scenes.undrop, event_id=scene.event.id, day=scene.day)
            buttons = [Button(tr("Bring it back"), partial(perform, tr("Bring a scene back"), undrop), "compact")]
        elif scene.state != "happened":
            buttons = [
                controls.menu_button(tr("Postpone"), partial(fill_postponements, scene, perform), "compact"),
                Button(tr_context("call off a scene", "Drop"), partial(drop, scene, perform), "compact"),
            ]
        standing = controls.row(controls.label(today.standing(scene)), None, *buttons, spacing=5)
        self.setLayout(controls.column(standing, controls.row(self._line, self._told)))

    def reset(self) -> None:
        self._line.setText(self._scene.line)
        self._told.setChecked(self._scene.told)

    def _tick(self, text: str) -> None:
        self._told.setChecked(bool(text.strip()) or self._scene.told)

    def changes(self) -> list[Action]:
        """What saving must do about the telling."""
        scene, line, told = self._scene, self._line.text(), self._told.isChecked()
        if (line, told) == (scene.line, scene.told):
            return []
        return [
            partial(scenes.set_line, event_id=scene.event.id, line=line, day=scene.day),
            partial(scenes.set_told, event_id=scene.event.id, told=told, day=scene.day),
        ]
