"""The chosen place or link, edited beside the map."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tracker.model import limits
from tracker.model.group import Group
from tracker.model.journey import Position
from tracker.model.places import Link, Place
from tracker.rules.transaction import Transaction
from tracker.rules.travel import gazetteer, legs, map_picture, places, planning
from tracker.rules.travel.places import by_id as places_by_id
from tracker.text import journeys, situation
from tracker.ui.controller import Controller
from tracker.ui.dialog import fields
from tracker.ui.form import Form, attributes
from tracker.ui.map.dialogs import HAMPERED, KINDS
from tracker.ui.map.pointer_view import describe
from tracker.ui.travel.places import PlaceField
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import Button, Menu


def why_not_go(group: Group, place: int) -> str:
    where = legs.position(group)
    if not where:
        return "First say where the party is: choose a place, then “The party is here”."
    if where == Position(place):
        return "The party is here."
    return "This is the destination." if group.journey and group.journey.legs[-1].to_place == place else ""


def go(controller: Controller, place: int) -> None:
    controller.perform("Choose destination", planning.head_for, controller.group.id, Position(place))


def locate(controller: Controller, place: int) -> None:
    controller.perform("Place the party", planning.locate, controller.group.id, place)


class PlaceEditor(QWidget):
    link_chosen = Signal(int)

    def __init__(self, controller: Controller, join: Callable[[], object], remove: Callable[[], object]) -> None:
        super().__init__()
        self._controller, self._form, self._place = controller, Form(controller), Place(0, "")
        field = attributes(lambda: self._place, lambda t, **change: gazetteer.edit_place(t, self._place.id, **change))
        self.name = self._form.text("Place name", *field("name"))
        self._go = Button("Travel here", self._travel, "primary")
        self._here = Button("The party is here", self._locate)
        self._note = controls.label(ink="muted", wrap=True)
        self._links = controls.menu_button("Links", self._fill_links, "compact")
        self._join = Button("Join to…", join, "compact")
        edits = controls.row(self._links, self._join, None, Button("Remove place", remove, "compact"), spacing=4)
        moves = controls.row(self._go, self._here, spacing=4)
        self.setLayout(controls.column(self.name, moves, edits, self._note, spacing=6))

    def show_place(self, place: Place) -> None:
        self._place, campaign = place, self._controller.campaign
        self._form.refresh()
        view = self._controller.view
        why_not, journey = why_not_go(self._controller.group, place.id), self._controller.group.journey
        controls.allow(self._go, why_not)
        controls.allow(
            self._here, "The party is here already." * (legs.position(self._controller.group) == Position(place.id))
        )
        controls.allow(self._links, "" if self._own_links() else "Nothing leads here yet.")
        controls.allow(self._join, "" if len(campaign.gazetteer.places) > 1 else "Add a second place first.")
        self._go.setText("Redirect here" if journey and not why_not else "Travel here")
        note = why_not
        if journey and journey.legs[-1].end == place.id:
            note = f"{journeys.progress(journey)}. {journeys.expected_arrival(view, self._controller.group)}."
        elif journey and not why_not:
            goal = situation.destination(campaign, journey)[:40]
            note = f"Redirecting replaces the journey{f' to {goal}' if goal else ''} ({journeys.progress(journey)})."
        self._note.setText(note)

    def _own_links(self) -> list[tuple[int, Link]]:
        place = self._place.id
        return [
            (n, link) for n, link in enumerate(self._controller.campaign.gazetteer.links) if place in (link.a, link.b)
        ]

    def _fill_links(self, menu: Menu) -> None:
        for index, link in self._own_links():
            text = describe(self._controller.campaign.gazetteer, link, self._place.id)
            menu.add(text, partial(self.link_chosen.emit, index))

    def _travel(self) -> None:
        go(self._controller, self._place.id)

    def _locate(self) -> None:
        locate(self._controller, self._place.id)


class LinkEditor(QWidget):
    def __init__(self, controller: Controller, remove: Callable[[], object]) -> None:
        super().__init__()
        self._controller, self._index = controller, 0
        form = self._form = Form(controller)
        field = attributes(lambda: self._link, lambda t, **change: gazetteer.edit_link(t, self._index, **change))
        start, end = (
            PlaceField(form, name, "", partial(self._end, side), partial(self._set_end, side))
            for name, side in (("Link from", "a"), ("Link to", "b"))
        )
        kind = form.choice("Kind of link", KINDS.copy, *field("kind"))
        miles = form.exact("Miles of link", *field("miles"), limits.MILES, above=True)
        self._hampered = form.check("Hampered", *field("hampered"))
        self._straight = Button("", self._take_suggestion, "compact", hint="The straight line, by the picture’s scale")
        self.setLayout(
            controls.column(
                fields(("From", start), ("To", end)),
                controls.row(kind, miles, "miles", None, self._straight, spacing=4),
                controls.row(self._hampered, None, Button("Remove link", remove, "compact")),
                spacing=6,
            )
        )

    @property
    def _link(self) -> Link:
        return self._controller.campaign.gazetteer.links[self._index]

    def show_link(self, index: int) -> None:
        self._index = index
        self._form.refresh()
        controls.allow(self._hampered, "Terrain does not slow a boat." * (self._link.kind == "river"), HAMPERED)
        miles = self._suggestion()
        self._straight.setVisible(bool(miles) and miles != self._link.miles)
        self._straight.setText(f"Use {miles}")

    def _suggestion(self) -> int:
        return map_picture.suggested_miles(self._controller.campaign.gazetteer, self._link.a, self._link.b) or 0

    def _take_suggestion(self) -> None:
        self._controller.perform("Miles of link", gazetteer.edit_link, self._index, miles=Fraction(self._suggestion()))

    def _end(self, side: str) -> str:
        return places_by_id(self._controller.campaign.gazetteer)[getattr(self._link, side)].name

    def _set_end(self, side: str, tx: Transaction, name: str) -> None:
        old = tx.campaign.gazetteer.links[self._index]
        gazetteer.put_link(tx, replace(old, downstream=0, **{side: places.find(tx.campaign.gazetteer, name).id}), old)
