"""Distances that the GM is asked about, in place: one that is unknown, and one that is estimated."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tracker.input import distance_question
from tracker.input.distance_question import DistanceQuestion
from tracker.language import tr, tr_context
from tracker.rules.map import places
from tracker.rules.transaction import Transaction
from tracker.rules.travel import leg_editing
from tracker.text.figures import shortened
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.panel import Panel
from tracker.ui.binding.place_field import PlaceSuggestions
from tracker.ui.commands import travel_commands
from tracker.ui.travel.places import RouteField
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import Button, DropDown
from tracker.ui.widgets.line_label import LineLabel


class DistanceBar(QWidget):
    """Asks one question about the text in a route field. `close` takes the bar away."""

    def __init__(self, controller: Controller, close: Callable[[], object]) -> None:
        super().__init__()
        self._controller, self._close = controller, close
        self._asked: tuple[RouteField, DistanceQuestion, str] | None = None
        self._meant = ""
        self._origin = controls.entry(tr("Measured from"), width=140, placeholder=tr("a known place"))
        PlaceSuggestions(self._origin, controller)
        self._place = LineLabel(face="strong")
        self._miles = controls.entry("", width=66)
        on_road = tr_context("where a new place stands", "on the road")
        self._road = DropDown(tr("On or off the road"), [(on_road, True), (tr("off the road"), False)])
        hint = tr("On the road, it adds no distance. One as far as the next stop, or further, is always off the road.")
        self._road.setToolTip(controls.tip(hint))
        self._add = Button(tr("Add the place"), self._answer, "primary")
        self._instead = Button("", self._take_instead)
        self._origin.returnPressed.connect(self._origin_given)
        self._miles.returnPressed.connect(self._answer)
        cancel = Button(tr("Cancel"), self._cancel, icon="x")
        origin = tr_context("before a place", "From")
        answers = controls.row(origin, self._origin, self._miles, self._road, self._add, None, cancel, spacing=6)
        self.setLayout(controls.column(controls.row(self._place, None, self._instead), answers, spacing=2))

    def ask(self, field: RouteField, question: DistanceQuestion, text: str, at_once: bool) -> None:
        self._asked = field, question, text
        self._origin.setText(question.origin)
        units = self._controller.campaign.units
        asking = units.pick(tr("How many miles to {place}?"), tr("How many km to {place}?"))
        self._place.setText(asking.format(place=shortened(question.place, 40)))
        self._miles.setAccessibleName(units.pick(tr("How many miles"), tr("How many kilometres")))
        self._miles.setPlaceholderText(units.suffix)
        self._miles.clear()
        self._road.setCurrentIndex(0)
        self._road.setVisible(bool(question.toward))
        self._add.setText(tr("Add the place") if question.new else tr("Add the road"))
        alike = places.suggest(self._controller.campaign.gazetteer, question.place, 1) if question.new else []
        self._meant = alike[0].label if alike and question.place in text else ""
        self._instead.setText(controls.literal(tr("I meant {place}", place=self._meant), 32))
        self._instead.setVisible(bool(self._meant))
        if at_once:
            (self._miles if question.origin else self._origin).setFocus()

    def _origin_given(self) -> None:
        if self._origin.text().strip():
            controls.take_typing(self._miles)
        else:
            self._answer()

    def _answer(self) -> None:
        if not self._asked:
            return
        field, question, text = self._asked
        given = question, self._origin.text(), self._miles.text(), partial(field.plan, text=text)
        if self._controller.perform(tr("Add place"), distance_question.answer, *given, self._road.value):
            # If the text names another unknown place, this asks about that one.
            self._leave(field)
            field.try_text(text)

    def _take_instead(self) -> None:
        if self._asked:
            field, question, text = self._asked
            self._leave(field)
            field.try_text(self._meant.join(text.rsplit(question.place, 1)))

    def _cancel(self) -> None:
        if self._asked:
            self._leave(self._asked[0])

    def _leave(self, field: RouteField) -> None:
        field.setFocus()
        field.typing.drop_draft()
        self._close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._cancel()
        else:
            event.ignore()


class EstimateBar(Panel):
    """The next estimated distance on the road. Typing another, or confirming it, makes it a measured one."""

    # The typing is over, so the bar may no longer be needed.
    finished = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._leg = travel_commands.next_estimate(controller)
        self._ends = LineLabel("warn")
        self._miles = self.form.distance(
            tr("Estimated miles"), tr("Estimated kilometres"), self._read, self._measure, width=52
        )
        self._miles.editingFinished.connect(self._finished)
        confirm = Button(tr("Confirm"), self._confirm, "compact", hint=tr("This is the real distance"))
        # Taking the focus would end the typing, and the click would then confirm the next estimate.
        confirm.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(controls.row(self._ends, self._miles, self.form.unit_label(), confirm, spacing=5))

    @property
    def in_use(self) -> bool:
        """The first key ends the estimate, but the bar must stay for the rest."""
        typist = self.controller.document.typist
        return isinstance(typist, QObject) and typist.parent() is self._miles

    def _finished(self) -> None:
        self.finished.emit()
        self.refresh()

    def _confirm(self) -> None:
        if self.in_use:
            self.controller.document.stop_typing()
            self._finished()
        else:
            travel_commands.confirm_estimate(self.controller)

    def _read(self) -> Fraction | None:
        return self._leg.miles if self._leg else None

    def _measure(self, tx: Transaction, miles: Fraction) -> None:
        if self._leg:
            leg_editing.measure(tx, self._leg.ground, miles)

    def refresh(self) -> None:
        if not self.in_use:
            self._leg = travel_commands.next_estimate(self.controller)
        if self._leg:
            known = places.by_id(self.controller.campaign.gazetteer)
            start, end = known[self._leg.start].name, known[self._leg.end].name
            self._ends.setText(tr("Estimate: {start} to {end}", start=start, end=end))
            hint = tr("A straight line. Type the real distance, or confirm this one.")
            self._ends.setToolTip(controls.tip(f"{self._ends.text()}\n{hint}"))
        self.form.refresh()
