"""What a click on a place ahead offers: to stop there, to pin an event, or to open its notes."""

from collections.abc import Sequence
from functools import partial

from tracker.language import tr, tr_context
from tracker.rules.map import gazetteer, places
from tracker.rules.travel import staying
from tracker.text.travel import road_marks
from tracker.text.travel.road_marks import RoadMark
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import ActionDialog
from tracker.ui.commands import day_commands, reasons
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import Menu


class PlaceNotesDialog(ActionDialog):
    """A wayside place joins the campaign only if its notes are changed."""

    def __init__(self, controller: Controller, place: int, name: str) -> None:
        super().__init__(controller, tr("Notes on {place}", place=name))
        known = places.by_id(controller.campaign.gazetteer).get(place)
        self._place, self._before = place, known.notes if known else ""
        self._notes = controls.notes(tr("Notes on the place"), 160)
        self._notes.setPlaceholderText(tr("Your notes, shown to you on arrival"))
        self._notes.setPlainText(self._before)
        self.lay_out(
            self._notes, buttons=[self.button(tr_context("verb on a button", "Save"), self._save, primary=True)]
        )
        self._notes.setFocus()

    def draft_subject(self) -> str:
        return str(self._place)

    def _save(self) -> None:
        if (notes := self._notes.toPlainText()) != self._before:
            self.controller.apply(tr("Notes on the place"), gazetteer.edit_place, self._place, notes=notes)


def _open_notes(controller: Controller, mark: RoadMark) -> None:
    PlaceNotesDialog(controller, mark.place, mark.name).open()


def _fill_for(controller: Controller, mark: RoadMark, menu: Menu) -> None:
    group = controller.group
    stop = controller.handler(tr("Stop for the night"), staying.stop_for_the_night, group.id, mark.place, mark.miles)
    menu.add(tr("Stop for the night at {place}", place=mark.name), stop, staying.why_not_stop(group, mark.miles))
    when = mark.when or road_marks.when_at(controller.campaign.units, mark.miles)
    menu.add(tr("Pin an event here…"), partial(day_commands.add_event_at, controller, when))
    menu.add(tr("Notes…"), partial(_open_notes, controller, mark), reasons.why_hiding(controller))


def fill(controller: Controller, marks: Sequence[RoadMark], menu: Menu) -> None:
    """The first place has its items in the menu itself. Those that share its marker have a submenu each."""
    first, *others = marks
    _fill_for(controller, first, menu)
    if others:
        menu.addSeparator()
    for mark in sorted(others, key=lambda mark: mark.miles):
        submenu = Menu(menu, partial(_fill_for, controller, mark))
        submenu.setTitle(controls.literal(mark.name))
        menu.addMenu(submenu)
