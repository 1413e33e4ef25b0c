"""The Help menu's commands. Their windows are imported when first used."""

from PySide6.QtWidgets import QWidget

from tracker.ui.desk import Desk


def guide(window: QWidget) -> None:
    from tracker.ui.help.guide import Guide

    (window.findChild(Guide) or Guide(window)).present()


def quick_reference(desk: Desk) -> None:
    from tracker.ui.help.reference import Reference

    (desk.window.findChild(Reference) or Reference(desk)).present()


def about(window: QWidget) -> None:
    from tracker.ui.help.about import About

    About(window).open()
