"""The chosen place, edited beside the map."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Unpack

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tracker.language import tr, tr_context
from tracker.model import phrases
from tracker.model.changes import PlaceChanges
from tracker.model.numbers import ZERO
from tracker.model.places import Link, Place
from tracker.rules.map import gazetteer, places, standing, wayside
from tracker.rules.routing import routes
from tracker.rules.transaction import Transaction
from tracker.text.travel import map_words
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.form import Form
from tracker.ui.commands import reasons
from tracker.ui.map import going
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import Button, Menu
from tracker.ui.widgets.line_label import LineLabel

_KNOWN = tr("Otherwise their map shows it only while it is on their route. Going there makes it known.")
_KNOWN_ON_A_LINK = tr("Otherwise they pass it without knowing. Halting there makes it known.")


class _SpotRow(QWidget):
    """How far along its road, or else its river, a place stands. Typing a distance moves it."""

    def __init__(self, form: Form, controller: Controller, afloat: bool) -> None:
        super().__init__()
        self._controller, self._afloat, self._place = controller, afloat, 0
        self._link: Link | None = None
        self._share, self._from = ZERO, LineLabel()
        if afloat:
            names = tr("Miles along the river"), tr("Kilometres along the river")
        else:
            names = tr("Miles along the road"), tr("Kilometres along the road")
        miles = form.distance(*names, self._read, self._move, places=1, width=52)
        self.setLayout(controls.row(self._from, miles, form.unit_label(), spacing=4))

    def show_place(self, place: Place) -> None:
        known = self._controller.campaign.gazetteer
        point = next((at for at in wayside.points(known, place.id) if at.afloat == self._afloat), None)
        self._place, self._share = place.id, point.share if point else ZERO
        self._link = link = routes.links(known).get(point.ground) if point and point.ground else None
        self.setVisible(bool(link))
        if link:
            start, end = (places.name_of(known, each) for each in link.key[:2])
            text = tr("By water from {start}") if self._afloat else tr("By road from {start}")
            self._from.setText(text.format(start=start))
            hint = tr("It stands on the way from {start} to {end}. Type a distance to move it.", start=start, end=end)
            self.setToolTip(controls.tip(hint))

    def _read(self) -> Fraction | None:
        return self._link.miles * self._share if self._link else None

    def _move(self, tx: Transaction, miles: Fraction) -> None:
        if self._link:
            standing.move(tx, self._place, self._link.ground, miles)


class PlaceEditor(QWidget):
    link_chosen = Signal(int)
    join_wanted = Signal()
    remove_wanted = Signal()

    def __init__(self, controller: Controller, fill_known: Callable[[Menu], object]) -> None:
        super().__init__()
        self._controller, self._place = controller, Place(0, "")
        form = self._form = Form(controller)
        self.name = form.text(tr("Place name"), lambda: self._place.name, lambda tx, name: self._edit(tx, name=name))
        region = form.text(
            tr("Region"),
            lambda: phrases.shown(self._place.region),
            lambda tx, text: self._edit(tx, region=text),
            112,
            tr("Region"),
        )
        region.setToolTip(controls.tip(tr("Tells apart places of the same name.")))
        self._go = Button(tr("Travel here"), self._travel, "primary")
        self._here = Button("", self._locate)
        self._note, self._visits = controls.label(ink="muted", wrap=True), controls.label(wrap=True)
        self._links = controls.menu_button(tr_context("roads and rivers", "Links"), self._fill_links, "compact")
        self._join = Button(tr("Join to…"), self.join_wanted.emit, "compact")
        self._remove = Button(tr("Remove place"), self.remove_wanted.emit, "compact")
        notes = Button(tr("Notes, people and leads…"), self._open_notes)
        self._notes = LineLabel("muted")
        known = form.check(
            tr("The players know of it"),
            lambda: not self._place.private,
            lambda tx, on: self._edit(tx, private=not on),
            _KNOWN,
        )
        many = controls.menu_button(tr_context("button: show or hide many places", "Many"), fill_known, "compact")
        # The players' view has neither, so there is nothing true to show while secrets are hidden.
        self._private_parts = controls.boxed(
            controls.column(self._notes, notes, controls.row(known, None, many), spacing=4)
        )
        self._spots = [_SpotRow(form, controller, afloat) for afloat in (False, True)]
        self._known = known
        self.setLayout(
            controls.column(
                controls.row(self.name, region, spacing=4),
                controls.row(self._go, self._here, spacing=4),
                self._note,
                self._visits,
                *self._spots,
                self._private_parts,
                controls.row(self._links, self._join, None, self._remove, spacing=4),
                spacing=4,
            )
        )

    def _edit(self, tx: Transaction, /, **changes: Unpack[PlaceChanges]) -> None:
        gazetteer.edit_place(tx, self._place.id, **changes)

    def show_place(self, place: Place) -> None:
        controller, self._place, self._form.subject = self._controller, place, place.id
        for row in self._spots:
            row.show_place(place)
        self._form.refresh()
        on_its_own = place.on and not wayside.as_shipped(controller.campaign.gazetteer, place.id)
        self._known.setToolTip(controls.tip(_KNOWN_ON_A_LINK if on_its_own else _KNOWN))
        self._notes.setText(place.notes.strip().partition("\n")[0][:200])
        self._notes.setToolTip(controls.tip(place.notes))
        self._notes.setVisible(bool(place.notes.strip()))
        self._private_parts.setVisible(not controller.hiding)
        self._go.setText(going.go_text(controller, place.id))
        self._here.setText(controls.literal(going.is_here(controller), 26))
        controls.allow(self._go, going.why_not_go(controller, place.id))
        controls.allow(self._here, going.why_not_locate(controller, place.id))
        no_links = tr("It has no link of its own.") if place.on else tr("Nothing leads here yet.")
        controls.allow(self._links, "" if self._own_links() else no_links)
        controls.allow(self._join, why_not_join(controller))
        controls.allow(self._remove, reasons.why_hiding(controller))
        for label, text in (
            (self._note, going.note(controller, place.id)),
            (self._visits, map_words.visits(controller.campaign, place.id)),
        ):
            label.setText(text)
            label.setVisible(bool(text))

    def _open_notes(self) -> None:
        from tracker.ui.now import place_dialog

        place_dialog.show_place(self._controller, self._place.id)

    def _own_links(self) -> list[tuple[int, Link]]:
        place, links = self._place.id, self._controller.campaign.gazetteer.links
        return [(index, link) for index, link in enumerate(links) if place in (link.a, link.b)]

    def _fill_links(self, menu: Menu) -> None:
        for index, link in self._own_links():
            text = map_words.link(self._controller.campaign, link, self._place.id)
            menu.add(text, partial(self.link_chosen.emit, index))

    def _travel(self) -> None:
        going.go(self._controller, self._place.id)

    def _locate(self) -> None:
        going.locate(self._controller, self._place.id)


def why_not_join(controller: Controller) -> str:
    return "" if len(controller.campaign.gazetteer.places) > 1 else tr("Add a second place first.")
