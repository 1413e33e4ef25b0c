"""A place on the map that the campaign does not have yet. Looking at it copies nothing."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tracker.language import tr
from tracker.mapping.geometry import Site
from tracker.model.base import fold
from tracker.model.journey import Position
from tracker.rules.map import gazetteer, place_index, places
from tracker.rules.map.place_index import Listed
from tracker.rules.routing.estimates import MilesNeeded
from tracker.rules.transaction import Transaction
from tracker.rules.travel import legs, planning
from tracker.text.travel.spot_words import PLACE_KINDS
from tracker.ui.binding.controller import Controller
from tracker.ui.commands import reasons
from tracker.ui.map import going
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import Button, Menu

_KEEP = tr("Add to my map")


def _listed(site: Site) -> Listed:
    return place_index.by_name()[fold(site.name)]


def _join(tx: Transaction, site: Site) -> int:
    if site.place:
        return gazetteer.join(tx, site.place)
    return gazetteer.add_listed(tx, _listed(site))


def describe(site: Site) -> str:
    listed = place_index.by_name().get(fold(site.name))
    return " · ".join(filter(None, (PLACE_KINDS.get(site.kind), listed.region if listed else "")))


class UnjoinedPlace(QWidget):
    # The id that the place has, now that it is the campaign's.
    joined = Signal(int)

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self._site = controller, Site(0, 0, "", "place", 0)
        self._name, self._about = controls.label(face="name", wrap=True), controls.label(ink="muted", wrap=True)
        self._go = Button(tr("Travel here"), self.go, "primary")
        self._keep = Button(_KEEP, self.keep, hint=tr("To give it notes or links, or to put a group there"))
        self._note = controls.label(ink="muted", wrap=True)
        buttons = controls.row(self._go, self._keep, spacing=4)
        self.setLayout(controls.column(self._name, self._about, buttons, self._note, spacing=4))

    def show_site(self, site: Site) -> None:
        controller, self._site = self._controller, site
        self._name.setText(site.name)
        self._about.setText(describe(site))
        self._go.setText(self._go_text())
        self._note.setText(going.what_redirecting_does(controller))
        controls.allow(self._go, self._why_not_go())
        controls.allow(self._keep, reasons.why_hiding(controller))

    def fill_menu(self, menu: Menu) -> None:
        menu.add(self._go_text(), self.go, self._why_not_go())
        menu.add(_KEEP, self.keep, reasons.why_hiding(self._controller))

    def _go_text(self) -> str:
        return tr("Redirect here") if self._controller.group.journey else tr("Travel here")

    def _why_not_go(self) -> str:
        return "" if legs.position(self._controller.group) else going.first_say_where(self._controller)

    def _joined(self) -> int:
        known = self._controller.document.campaign.gazetteer
        place = self._site.place or places.find(known, places.with_region(_listed(self._site))).id
        self.joined.emit(place)
        return place

    def keep(self) -> int:
        """Returns the place's id, or 0 if it could not be added."""
        return self._joined() if self._controller.perform(tr("Add place"), _join, self._site) else 0

    def _head_for(self) -> None:
        site, group = self._site, self._controller.group.id

        def head_for(tx: Transaction) -> None:
            planning.head_for(tx, group, Position(_join(tx, site)))

        self._controller.apply(tr("Choose destination"), head_for)
        self._joined()

    def go(self) -> None:
        """If no road is known, the GM is asked for one."""

        def go_or_ask() -> None:
            try:
                self._head_for()
            except MilesNeeded:
                if place := self.keep():
                    going.go(self._controller, place)

        self._controller.guard(go_or_ask)

    def go_if_harmless(self) -> None:
        if not self._why_not_go():
            going.if_harmless(self._controller, self._head_for, self._go_text())
