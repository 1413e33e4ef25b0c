"""Opening the notes, people and leads of any place."""

from tracker.language import tr
from tracker.model.base import by_id
from tracker.ui.binding.controller import Controller
from tracker.ui.house_rules.editor import Editor
from tracker.ui.map.search import PlaceSearch
from tracker.ui.now.here import HerePanel
from tracker.ui.widgets import controls, theme


class PlaceDialog(Editor):
    """Every key is applied at once, so there is nothing to save. A wayside place joins the campaign by being edited."""

    def __init__(self, controller: Controller, place: int) -> None:
        super().__init__(controller, tr("Notes, people and leads"), 680)
        self.here, self.search = HerePanel(controller, place), PlaceSearch(controller)
        self.here.setMinimumHeight(theme.px(320))
        self.here.other_wanted.connect(self._turn_to)
        self.search.found.connect(self._turn_to)
        self.lay_out(self.search, controls.rule(), self.here, buttons=[self.undo_button])
        self._turn_to(place)
        self.refresh()

    def _turn_to(self, place: int) -> None:
        self.controller.document.stop_typing()
        self.here.place = place or self.here.place
        self.here.refresh()
        (self.here.notes if place and not self.controller.hiding else self.search).setFocus()


def show_place(controller: Controller, place_id: int) -> HerePanel:
    """Open a place for reading and editing. With 0, it is what belongs to no place."""
    dialog = PlaceDialog(controller, place_id)
    dialog.open()
    return dialog.here


def show_person(controller: Controller, who: int) -> None:
    show_place(controller, by_id(controller.campaign.persons, who).place or 0).focus_person(who)


def show_lead(controller: Controller, lead_id: int) -> None:
    show_place(controller, by_id(controller.campaign.leads, lead_id).place).focus_lead(lead_id)
