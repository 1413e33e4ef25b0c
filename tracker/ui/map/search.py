"""The map's search field."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit

from tracker.language import tr
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.model.places import Place
from tracker.rules import secrets
from tracker.rules.map import gazetteer, places, wayside
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.place_field import PlaceSuggestions
from tracker.ui.commands import keys
from tracker.ui.widgets import controls


def _is_on_players_route(campaign: Campaign, place: int) -> bool:
    known = secrets.for_players(campaign).campaign
    ways = (group.journey.legs for group in known.groups if group.journey)
    return any(each.id == place for way in ways for _, each in wayside.along(known.gazetteer, way))


class PlaceSearch(QLineEdit):
    """A place that only the index has is added to the campaign when it is chosen."""

    # The place's id.
    found = Signal(int)

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        controls.dress(self, tr("Find a place"), 0, tr("Find a place"))
        PlaceSuggestions(self, controller).taken.connect(self._search)
        self.returnPressed.connect(self._search)
        # What the GM was looking for may be a secret.
        controller.hid.connect(self.clear)

    def _search(self) -> None:
        if self.text().strip() and self.look_for(self.text()):
            self.clear()

    def look_for(self, text: str) -> bool:
        """Returns whether the place was found. If not, the GM is told why."""
        return self._controller.guard(lambda: self._find(text))

    def _find(self, text: str) -> None:
        controller = self._controller
        found = places.look_up(controller.campaign.gazetteer, text)
        if not found:
            unknown = places.UnknownPlace(controller.campaign.gazetteer, text)
            advice = tr("To make one of your own, press Add and click on the map.")
            raise UserError(f"{unknown} {advice}")
        if not isinstance(found, Place):
            if controller.hiding:
                raise UserError(
                    tr(
                        "{place} is not on the players’ map. Show secrets ({key}) to add it.",
                        place=found.name,
                        key=keys.name(keys.HIDE_SECRETS),
                    )
                )
            controller.apply(tr("Add place"), gazetteer.resolve, text)
            added = places.find(controller.campaign.gazetteer, text)
            controller.said.emit(
                tr("Added {place} from the index. It is on the players’ route.", place=found.name)
                if _is_on_players_route(controller.campaign, added.id)
                else tr("Added {place} from the index. The players do not know of it yet.", place=found.name)
            )
        self.found.emit(places.find(controller.campaign.gazetteer, text).id)
