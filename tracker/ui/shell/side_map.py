"""The map beside the planner, on a wide screen."""

from tracker.language import tr
from tracker.mapping import picture
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.panel import Panel
from tracker.ui.players.steady_map import SteadyMap
from tracker.ui.widgets import controls


class SideMap(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._map = SteadyMap()
        self._map.setAccessibleName(tr("Map of the journey"))
        self.setLayout(controls.column(self._map))

    def refresh(self) -> None:
        controller = self.controller
        found, _ = picture.under(controller.campaign.gazetteer.picture)
        self._map.show_campaign(controller.view, found, controller.group.id)
