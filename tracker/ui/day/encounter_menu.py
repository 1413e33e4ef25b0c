"""What can be done about an encounter that lies ahead. The strip and the ticker offer the same menu."""

from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from tracker.language import tr
from tracker.rules.story import encounters
from tracker.rules.story.encounters import Encounter
from tracker.text import encounter_words
from tracker.ui.binding.controller import Controller
from tracker.ui.commands import day_commands
from tracker.ui.widgets.controls import Menu


def pop_up(controller: Controller, encounter: Encounter, parent: QWidget, at: QPoint) -> None:
    """`at` is in the parent's pixels."""
    Menu(parent, partial(_fill, controller, encounter)).pop_up_once(parent.mapToGlobal(at))


def _fill(controller: Controller, encounter: Encounter, menu: Menu) -> None:
    which = encounter.group, encounter.day
    menu.add(encounter.row.label, lambda: None, encounter_words.describe(controller.campaign, encounter))
    menu.addSeparator()
    if encounter.dropped:
        bring_back = controller.handler(tr("Bring an encounter back"), encounters.set_dropped, *which, False)
        menu.add(tr("Bring it back"), bring_back)
        return
    menu.add(tr("Drop it"), controller.handler(tr("Drop an encounter"), encounters.set_dropped, *which, True))
    menu.add(tr("Roll it again"), partial(_roll_again, controller, encounter))
    menu.add(tr("Make it an event of your own…"), partial(_make_event, controller, encounter))


def _roll_again(controller: Controller, encounter: Encounter) -> None:
    if controller.perform(tr("Roll an encounter again"), encounters.roll_again, encounter.group, encounter.day):
        campaign = controller.campaign
        for new in encounters.ahead(campaign, campaign.group(encounter.group), range(encounter.day, encounter.day + 1)):
            controller.said.emit(tr("The encounter is now: {encounter}", encounter=new.row.label))


def _make_event(controller: Controller, encounter: Encounter) -> None:
    if controller.perform(tr("Make an encounter an event"), encounters.make_event, encounter.group, encounter.day):
        day_commands.edit_event(controller, controller.campaign.events[-1])
