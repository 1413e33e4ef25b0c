"""All that the selected day holds, with Edit and Remove beside each event."""

from functools import partial
from itertools import accumulate

from tracker.model.events import Event
from tracker.rules import events
from tracker.text.months import Item
from tracker.ui.calendar.event_dialog import EventDialog
from tracker.ui.controller import Controller
from tracker.ui.widgets import controls
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.pen import Pen, paragraph_height, text_width

WIDTH = 290
# The same with or without a scroll bar, so that one appearing reflows nothing.
_ROOM = WIDTH - 12
_LINKS = 92
_GAP = 5


class DayList(Canvas):
    def __init__(self, controller: Controller) -> None:
        super().__init__("Selected day")
        self._controller = controller
        self._items: list[Item] = []
        self._tops = [0]
        self.area = controls.scrolled(self)
        self.area.setFixedWidth(WIDTH)

    def show_items(self, items: list[Item]) -> None:
        if items != self._items:
            self._items = items
            heights = (paragraph_height(item.text, _room(item)) + _GAP for item in items)
            self._tops = list(accumulate(heights, initial=0))
            self.setMinimumHeight(self._tops[-1])
            self.setAccessibleDescription("\n".join(item.text for item in items))
            self.update()

    def draw(self, pen: Pen) -> None:
        for item, top in zip(self._items, self._tops, strict=False):
            pen.paragraph(0, top, item.text, _room(item), item.ink)
            if event := item.event:
                x, every = _ROOM - _LINKS + 4, "" if event.repeat == "once" else ", with all its repeats"
                for verb, act in (("Edit", self._edit), ("Remove", self._remove)):
                    width = text_width(verb, "small") + 10
                    pen.box(x, top, width, 19, "field", "line")
                    pen.text(x + 5, top + 9, verb, face="small")
                    pen.spot((x, top, width, 19), f"{verb} {event.name}{every}", partial(act, event))
                    x += width + 3

    def _edit(self, event: Event) -> None:
        EventDialog(self._controller, event.day, event).open()

    def _remove(self, event: Event) -> None:
        self._controller.perform("Remove event", events.remove_event, event.id)


def _room(item: Item) -> int:
    return _ROOM - _LINKS if item.event else _ROOM
