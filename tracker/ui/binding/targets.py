"""Ids of the tabs and fields that commands take the GM to."""

from enum import Enum, auto
from typing import TypeVar

from PySide6.QtWidgets import QLineEdit, QWidget


class Page(Enum):
    TRAVEL = auto()
    CHARACTER = auto()
    MAP = auto()
    CALENDAR = auto()
    JOURNAL = auto()
    WAYS = auto()
    LEGS = auto()
    ITINERARY = auto()
    PACE = auto()


class Field(Enum):
    ORIGIN = auto()
    DESTINATION = auto()
    HOURS_NOW = auto()
    WAIT = auto()
    PACE = auto()
    ROAD = auto()
    LEG_MILES = auto()
    LEG_END = auto()
    CHARACTER_NAME = auto()
    DAYS_LEFT = auto()
    MODIFIER_NAME = auto()
    NEW_NOTE = auto()
    JOURNAL_SEARCH = auto()


# The pages to turn to for each field, outermost first.
PAGES = {
    Field.ORIGIN: (Page.TRAVEL,),
    Field.DESTINATION: (Page.TRAVEL,),
    Field.HOURS_NOW: (Page.TRAVEL, Page.PACE),
    Field.WAIT: (Page.TRAVEL, Page.PACE),
    Field.PACE: (Page.TRAVEL, Page.PACE),
    Field.ROAD: (Page.TRAVEL,),
    Field.LEG_MILES: (Page.TRAVEL, Page.LEGS),
    Field.LEG_END: (Page.TRAVEL, Page.LEGS),
    Field.CHARACTER_NAME: (Page.CHARACTER,),
    Field.DAYS_LEFT: (Page.CHARACTER,),
    Field.MODIFIER_NAME: (Page.CHARACTER,),
    Field.NEW_NOTE: (Page.JOURNAL,),
    Field.JOURNAL_SEARCH: (Page.JOURNAL,),
}

Marked = TypeVar("Marked", bound=QWidget)


def _object_name(field: Field, key: int) -> str:
    return f"{field.name}_{key}"


def mark(widget: Marked, field: Field, key: int = 0) -> Marked:
    """Let `controller.go_to` find the widget. `key` tells apart the rows that each have such a field."""
    widget.setObjectName(_object_name(field, key))
    return widget


def find(top: QWidget, field: Field, key: int) -> QWidget | None:
    marked: list[QWidget] = list(top.findChildren(QWidget, _object_name(field, key)))
    return next((widget for widget in reversed(marked) if widget.isVisible()), None)


def focus(top: QWidget, field: Field, key: int = 0) -> None:
    """Give a marked widget the focus, so that what is typed next replaces its text."""
    if widget := find(top, field, key):
        widget.setFocus()
        if isinstance(widget, QLineEdit):
            widget.selectAll()
