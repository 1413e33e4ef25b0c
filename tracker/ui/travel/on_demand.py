"""A part of the planner that most journeys never need."""

from collections.abc import Callable
from functools import cached_property
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from tracker.ui.widgets import controls

Content = TypeVar("Content", bound=QWidget)


class OnDemand(QWidget, Generic[Content]):
    """Hidden at first. Its content is built when it is first wanted, which keeps the start quick."""

    def __init__(self, make: Callable[[], Content]) -> None:
        super().__init__()
        self._make = make
        self.hide()

    @cached_property
    def content(self) -> Content:
        content = self._make()
        self.setLayout(controls.row(content))
        return content

    def show_if(self, wanted: bool) -> None:
        if wanted == self.isHidden():
            self.content.setVisible(wanted)
            self.setVisible(wanted)
