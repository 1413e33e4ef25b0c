"""The chosen link, edited beside the map."""

from fractions import Fraction
from functools import partial
from typing import Unpack

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from tracker.language import tr, tr_context
from tracker.model.changes import LinkChanges
from tracker.model.places import Link
from tracker.rules.map import gazetteer, map_picture, places
from tracker.rules.transaction import Transaction
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import fields
from tracker.ui.binding.form import Form
from tracker.ui.binding.place_field import PlaceSuggestions
from tracker.ui.map.dialogs import HAMPERED, KINDS
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import Button


class LinkEditor(QWidget):
    remove_wanted = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self._link, self._ends = controller, Link(0, 0, "road", Fraction(1)), ("", "")
        # Among all the campaign's links, of which the map shows only some while secrets are hidden.
        self._index = 0
        form = self._form = Form(controller)
        start, end = self._end_field(tr("Link from"), 0), self._end_field(tr("Link to"), 1)
        kind = form.choice(
            tr("Kind of link"), KINDS.copy, lambda: self._link.kind, lambda tx, k: self._edit(tx, kind=k)
        )
        miles = form.distance(tr("Miles of link"), tr("Kilometres of link"), lambda: self._link.miles, self._set_miles)
        self._hampered = form.check(
            tr_context("kind of ground", "Hampered"),
            lambda: self._link.hampered,
            lambda tx, on: self._edit(tx, hampered=on),
            HAMPERED,
        )
        self._current = form.choice(
            tr_context("of a river", "Current"),
            self._currents,
            lambda: self._link.downstream,
            lambda tx, end: self._edit(tx, downstream=end),
        )
        self._straight = Button(
            "", self._take_suggestion, "compact", hint=tr("The straight line, by the picture’s scale")
        )
        confirm = Button(tr("Confirm"), self._confirm, "compact", hint=tr("Take this distance as measured"))
        self._estimate = controls.boxed(
            controls.row(controls.label(tr("This distance is an estimate."), "warn"), None, confirm)
        )
        remove = Button(tr("Remove link"), self.remove_wanted.emit, "compact")
        self.setLayout(
            controls.column(
                fields((tr_context("before a place", "From"), start), (tr_context("before a place", "To"), end)),
                controls.row(kind, miles, form.unit_label(), None, self._straight, spacing=4),
                self._estimate,
                controls.row(self._hampered, self._current, None, remove, spacing=4),
                spacing=6,
            )
        )

    def _end_field(self, name: str, side: int) -> QLineEdit:
        field = self._form.text(name, lambda: self._ends[side], partial(self._set_end, side))
        PlaceSuggestions(field, self._controller)
        return field

    def show_link(self, index: int) -> None:
        controller, known = self._controller, self._controller.campaign.gazetteer
        link = self._link = known.links[index]
        self._index = self._form.subject = controller.document.campaign.gazetteer.links.index(link)
        self._ends = places.label(known, link.a), places.label(known, link.b)
        self._form.refresh()
        self._hampered.setVisible(link.kind in ("road", "trail"))
        self._current.setVisible(link.kind == "river")
        self._estimate.setVisible(link.estimate)
        miles = self._suggestion()
        self._straight.setVisible(bool(miles) and miles != link.miles)
        self._straight.setText(tr("Use {number}", number=controller.campaign.units.number(miles)))

    def _edit(self, tx: Transaction, /, **changes: Unpack[LinkChanges]) -> None:
        gazetteer.edit_link(tx, self._index, **changes)

    def _set_miles(self, tx: Transaction, miles: Fraction) -> None:
        self._edit(tx, miles=miles)

    def _currents(self) -> list[tuple[str, int]]:
        ends = zip(self._ends, (self._link.a, self._link.b), strict=True)
        return [(tr("No current"), 0), *((tr("Flows to {place}", place=name[:16]), place) for name, place in ends)]

    def _suggestion(self) -> int:
        return map_picture.suggested_miles(self._controller.campaign.gazetteer, self._link.a, self._link.b) or 0

    def _take_suggestion(self) -> None:
        self._controller.perform(tr("Use the straight line"), self._set_miles, Fraction(self._suggestion()))

    def _confirm(self) -> None:
        self._controller.perform(tr("Confirm the distance"), self._set_miles, self._link.miles)

    def _set_end(self, side: int, tx: Transaction, name: str) -> None:
        old = tx.campaign.gazetteer.links[self._index]
        # While secrets are hidden, neither a secret place nor the message about an unknown one may name it.
        if self._controller.hiding:
            place = places.find(self._controller.campaign.gazetteer, name).id
        else:
            place = gazetteer.resolve(tx, name)
        gazetteer.put_link(tx, old.with_end(side, place), old)
