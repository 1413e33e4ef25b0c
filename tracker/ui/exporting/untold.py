"""The recap's question about scenes and leads that the players were never told of."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from tracker.language import tr, tr_context, tr_count
from tracker.model.journal import Entry
from tracker.rules.story import scenes, untold
from tracker.rules.story.scenes import Scene
from tracker.text import figures
from tracker.text.calendar import dates
from tracker.ui.binding.controller import Controller
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button

# Earlier ones come into the list as these are answered.
_MOST = 30


class UntoldList(QWidget):
    """It shows only while there is something to ask. `run` carries out an answer, given the words that it tells."""

    def __init__(self, controller: Controller, run: Callable[[Callable[[], object], str], object]) -> None:
        super().__init__()
        self._controller, self._run = controller, run
        self._asked: Sequence[Scene | Entry] = ()
        self.setAccessibleName(tr("Never told"))
        self.setFixedWidth(theme.px(250))
        self._heading = controls.label(face="name", wrap=True)
        self._list = controls.scrolled(QWidget())
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        about = controls.label(tr("Tell puts the words in the recap and in the players’ journal."), "muted", wrap=True)
        self.setLayout(controls.column(self._heading, about, self._list, spacing=6, grow=self._list))
        self.hide()

    def ask(self, asked: Sequence[Scene | Entry]) -> None:
        if asked == self._asked:
            return
        self._asked, scrolled = asked, self._list.verticalScrollBar().value()
        self._heading.setText(tr_count("{count} thing was never told", "{count} things were never told", len(asked)))
        # Deleted later, as the button that was just clicked is in it.
        old = self._list.takeWidget()
        old.setParent(self)
        old.hide()
        old.deleteLater()
        self._list.setWidget(controls.boxed(controls.column(*map(self._card, asked[-_MOST:]), None, spacing=6)))
        self._list.verticalScrollBar().setValue(scrolled)
        self.setVisible(bool(asked))

    def _card(self, asked: Scene | Entry) -> QFrame:
        apply, date = self._controller.apply_afterwards, dates.short(asked.day or 0)
        tell_label, hide_label = tr_context("verb on a button", "Tell"), tr("Leave out")
        if isinstance(asked, Scene):
            told, event = asked.line or asked.event.label, asked.event.id
            words = figures.shortened(told, 160)
            tell = partial(apply, tr("Tell a scene"), scenes.tell, event, None, asked.day)
            leave = partial(apply, tr("Leave a scene untold"), scenes.hide, event, asked.day)
            buttons = [self._button(hide_label, tr("Leave out: {scene}", scene=words), leave)]
        else:
            told, date, buttons = asked.text, tr("Lead, ticked off on {date}", date=date), []
            words = figures.shortened(told, 160)
            tell = partial(apply, tr("Share a lead"), untold.tell_lead, asked)
        answers = controls.row(self._button(tell_label, tr("Tell: {scene}", scene=words), tell, told), *buttons, None)
        card = QFrame()
        card.setProperty("kind", "scene")
        texts = controls.label(date, "muted", "small"), controls.label(words, face="strong", wrap=True)
        card.setLayout(controls.column(*texts, answers, spacing=4, margins=8))
        return card

    def _button(self, text: str, name: str, answer: Callable[[], object], told: str = "") -> Button:
        button = Button(text, partial(self._run, answer, told), "compact")
        button.setAccessibleName(name)
        return button
