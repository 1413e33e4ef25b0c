"""The card of whatever the clock has stopped at: the scenes that are due, and groups that have met."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QFrame, QSizePolicy

from tracker.language import tr, tr_context
from tracker.model import numbers
from tracker.model.events import Event
from tracker.model.journal import Entry
from tracker.rules.story import scenes
from tracker.rules.story.scenes import Scene
from tracker.rules.transaction import Transaction
from tracker.text import today
from tracker.text.figures import shortened
from tracker.text.journal import entries
from tracker.text.names import Names
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.form import Form
from tracker.ui.calendar import scene_fields
from tracker.ui.commands import day_commands
from tracker.ui.now import offers
from tracker.ui.now.offers import Choice, Offer, OfferButtons
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button, Menu
from tracker.ui.widgets.fitted import FittedLine, FittedText
from tracker.ui.widgets.line_label import WrappedLabel
from tracker.ui.widgets.pen import Ruler

_NO_SCENE = Scene(Event(0, ""), None, "due")
_MOST_OTHERS, _MOST_IN_MENU, _MOST_MEETINGS = 2, 30, 3
_MOST_TOLD_LINES = 3
_BUTTON_ROOM = 228


def _reading(name: str, face: theme.Face, most: int) -> FittedText:
    text = FittedText(name, most=most, kind="reading")
    text.setFont(theme.font(face))
    text.setReadOnly(True)
    return text


def _also_due(event: str) -> str:
    """With as much of the event's name as a button has room for."""
    wordings = (tr("Also due: {event}", event=shortened(event, letters)) for letters in range(24, 7, -2))
    return Ruler(theme.scale()).fitting(wordings, _BUTTON_ROOM)


class SceneCard(QFrame):
    """One scene is open at a time, and the others that are due are a click away."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self._scene = controller, _NO_SCENE
        self._due: Sequence[Scene] = ()
        self._meetings: Sequence[Entry] = ()
        self.setProperty("kind", "scene")
        self.setAccessibleName(tr("Scene"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._caption = WrappedLabel("odd", "small")
        self._edit = Button(tr("Edit the scene"), self._open_event, "quiet", icon="ellipsis")
        self._name = _reading(tr("Name of the scene"), "heading", 3)
        self._notes = _reading(tr("Notes on the scene"), "reading", 30)
        self._met = _reading(tr("Meeting"), "name", 6)
        self._form, self._offers = Form(controller), OfferButtons()
        line = self._line = FittedLine(scene_fields.TELL, scene_fields.TELL, most=_MOST_TOLD_LINES, kind="")
        line.entered.connect(self._form.bind(line, lambda: self._scene.line, self._set_line).finish)
        line.textChanged.connect(self._widen_line)
        line.setToolTip(controls.tip(scene_fields.LINE_HINT))
        never = tr("The players never see the notes.")
        told = self._form.check(scene_fields.IN_RECAP, lambda: self._scene.told, self._set_told, never)
        self._telling_row = controls.row(line, told, spacing=6)
        self._telling = controls.boxed(self._telling_row)
        self._go_on = Button(tr("Go on"), partial(day_commands.go_on, controller), "primary")
        self._postpone = controls.menu_button(tr("Postpone"), self._fill_postponements)
        self._drop = Button(tr_context("call off a scene", "Drop"), self._drop_scene, hint=tr("It does not happen."))
        top = controls.row(self._caption, self._edit, spacing=0, grow=self._caption)
        words = controls.column(top, self._name, self._notes, spacing=2)
        buttons = controls.row(self._go_on, self._postpone, self._drop, spacing=5, grow=self._go_on)
        parts = words, self._telling, self._met, self._offers, buttons
        self.setLayout(controls.column(*parts, spacing=6, margins=(10, 4, 10, 10)))

    def show_stop(self, due: Sequence[Scene], meetings: Sequence[Entry]) -> None:
        controller, campaign, opened = self._controller, self._controller.campaign, self._scene
        self._due, self._meetings = due, meetings
        same = (each for each in due if (each.event.id, each.day) == (opened.event.id, opened.day))
        scene = self._scene = next(same, due[0] if due else _NO_SCENE)
        caption = today.scene_caption(campaign, scene, due.index(scene) + 1, len(due)) if due else tr("Meeting")
        # A scene that the players know only by its line has that for a name.
        notes = scene.line if controller.hiding and scene.line != scene.event.label else scene.event.notes
        names = Names(campaign)
        met = "\n".join(entries.word(entry, names) for entry in meetings[:_MOST_MEETINGS])
        self._caption.setText(caption)
        for text, words in ((self._name, scene.event.label), (self._notes, notes), (self._met, met)):
            text.show_text(words)
        self.setAccessibleDescription("\n".join(filter(None, (caption, scene.event.label, notes, met))))
        self._form.subject = scene.event.id, scene.day
        self._form.refresh()
        for part in (self._edit, self._telling, self._postpone, self._drop):
            part.setVisible(bool(due) and not controller.hiding)
        self._go_on.setToolTip(controls.tip(day_commands.go_on_text(controller) or tr("Go on with the day.")))
        self._offers.show_offers([*offers.offers(controller, due, meetings), *self._others()])

    def _widen_line(self) -> None:
        """Once something is written, the tick box moves under the field and leaves it the card's whole width."""
        way = QBoxLayout.Direction
        self._telling_row.setDirection(way.TopToBottom if self._line.toPlainText() else way.LeftToRight)

    def _others(self) -> list[list[Offer]]:
        """A button for each of the other scenes, or one menu for many."""
        others = [scene for scene in self._due[: _MOST_IN_MENU + 1] if scene is not self._scene]
        choices = [Choice(scene.event.label, partial(self._turn_to, scene)) for scene in others]
        if len(choices) > _MOST_OTHERS:
            return [[Offer(tr("Also due: {number} more", number=numbers.grouped(len(self._due) - 1)), "", choices)]]
        return [[Offer(_also_due(c.text), c.text, [c])] for c in choices]

    def _turn_to(self, scene: Scene) -> None:
        self._controller.document.stop_typing()
        self._scene = scene
        self.show_stop(self._due, self._meetings)

    def _open_event(self) -> None:
        day_commands.edit_event(self._controller, self._scene.event, self._scene.day)

    def _set_line(self, tx: Transaction, line: str) -> None:
        scenes.set_line(tx, self._scene.event.id, line, self._scene.day)

    def _set_told(self, tx: Transaction, told: bool) -> None:
        scenes.set_told(tx, self._scene.event.id, told, self._scene.day)

    def _fill_postponements(self, menu: Menu) -> None:
        scene_fields.fill_postponements(self._scene, self._controller.perform, menu)

    def _drop_scene(self) -> None:
        scene_fields.drop(self._scene, self._controller.perform)
