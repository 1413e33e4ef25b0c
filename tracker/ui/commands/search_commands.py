"""Opening the one search."""

from PySide6.QtWidgets import QMainWindow

from tracker.ui.binding.controller import Controller


def find_anything(controller: Controller) -> None:
    from tracker.ui.search import commands
    from tracker.ui.search.box import SearchBox

    window = controller.window
    assert isinstance(window, QMainWindow)
    boxes: list[SearchBox] = list(window.findChildren(SearchBox))
    if not any(box.isVisible() for box in boxes):
        SearchBox(controller, commands.in_menus(window.menuBar(), without=controller.actions[find_anything]))
