"""What the Map menu does. Each command first turns to the Map tab."""

from functools import partial
from typing import TYPE_CHECKING

from tracker.language import tr
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.targets import Page
from tracker.ui.commands.app_commands import turn_to
from tracker.ui.shell.expanding import ExpandingPanel
from tracker.ui.widgets.controls import Menu

if TYPE_CHECKING:
    from tracker.ui.map.panel import MapPanel
    from tracker.ui.map.pointer_view import Tool


def _panel(controller: Controller) -> "MapPanel":
    from tracker.ui.map.panel import MapPanel

    return turn_to(controller, Page.MAP, MapPanel)


def _on_show(controller: Controller) -> "MapPanel | None":
    """The map's modules take a while to import, so that waits until there is a panel that may be the map."""
    panels: list[ExpandingPanel] = list(controller.window.findChildren(ExpandingPanel))
    if not (shown := [panel for panel in panels if panel.isVisible()]):
        return None
    from tracker.ui.map.panel import MapPanel

    return next((panel for panel in shown if isinstance(panel, MapPanel)), None)


def find(controller: Controller) -> None:
    _panel(controller).search.setFocus()


def show_place(controller: Controller, name: str) -> None:
    _panel(controller).search.look_for(name)


def fill_window(controller: Controller) -> None:
    _panel(controller).toggle_expansion()


def take_tool(tool: "Tool", controller: Controller) -> None:
    _panel(controller).take(tool)


def zoom(steps: int, controller: Controller) -> None:
    _panel(controller).map.zoom(steps)


def fit_all(controller: Controller) -> None:
    _panel(controller).map.fit_all()


def fit_journey(controller: Controller) -> None:
    _panel(controller).map.fit_journey()


def fill_chosen_menu(controller: Controller, menu: Menu) -> None:
    if (panel := _on_show(controller)) and panel.map.chosen.found:
        panel.fill_chosen_menu(menu)
    else:
        menu.add(tr("Find one"), partial(find, controller))


def fill_known_menu(controller: Controller, menu: Menu) -> None:
    from tracker.ui.map import menus

    panel = _on_show(controller)
    menus.fill_known(controller, menu, panel.map.places_in_sight() if panel else set())


def fill_picture_menu(controller: Controller, menu: Menu) -> None:
    from tracker.ui.map import menus

    menus.fill_picture(
        controller,
        menu,
        lambda: _panel(controller).lay_picture(),
        lambda tool: take_tool(tool, controller),
        lambda: _panel(controller).print_map(),
    )
