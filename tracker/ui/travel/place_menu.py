"""What a click on a place ahead offers: to stop there, to pin an event, or to open its notes."""

from collections.abc import Sequence
from functools import partial

from tracker.language import tr
from tracker.rules.travel import staying
from tracker.text.travel import road_marks
from tracker.text.travel.road_marks import RoadMark
from tracker.ui.binding.controller import Controller
from tracker.ui.commands import day_commands, reasons
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import Menu


def _show_place(controller: Controller, place: int) -> None:
    from tracker.ui.now import place_dialog

    place_dialog.show_place(controller, place)


def _fill_for(controller: Controller, mark: RoadMark, menu: Menu) -> None:
    group = controller.group
    stop = controller.handler(tr("Stop for the night"), staying.stop_for_the_night, group.id, mark.place, mark.miles)
    menu.add(tr("Stop for the night at {place}", place=mark.name), stop, staying.why_not_stop(group, mark.miles))
    when = mark.when or road_marks.when_at(controller.campaign.units, mark.miles)
    menu.add(tr("Pin an event here…"), partial(day_commands.add_event_at, controller, when))
    menu.add(
        tr("Notes, people and leads…"), partial(_show_place, controller, mark.place), reasons.why_hiding(controller)
    )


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
