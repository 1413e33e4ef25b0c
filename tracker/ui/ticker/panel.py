"""The day ticker: the coming days, with a lane for the road and one for each illness."""

from functools import partial

from PySide6.QtGui import QWheelEvent

from tracker.model import limits
from tracker.rules import calendar
from tracker.text import situation
from tracker.ui.controller import Controller
from tracker.ui.panel import Panel
from tracker.ui.ticker.lanes import Lane, lanes
from tracker.ui.widgets import controls
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.controls import Button
from tracker.ui.widgets.pen import Pen, text_width

NARROWEST_LABELS = 208
HEAD = 36
LANE = 24
CELL = 44
EMPTY = "Nothing is coming. Illnesses, journeys and events show here, day by day."


class Timeline(Canvas):
    def __init__(self, controller: Controller) -> None:
        super().__init__("Day ticker")
        self._controller = controller
        self.first = 0
        self.lanes: list[Lane] = []

    @property
    def columns(self) -> int:
        return max(3, (self.width() - NARROWEST_LABELS) // CELL)

    @property
    def _labels(self) -> int:
        return self.width() - self.columns * CELL

    def refresh(self) -> None:
        self.lanes = lanes(self._controller.view)
        self.setMinimumHeight(HEAD + LANE * max(1, len(self.lanes)))
        self.update()

    def scroll_by(self, days: int) -> None:
        self.first = min(max(0, self.first + days), limits.FORECAST_DAYS)
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if sideways := event.angleDelta().x():
            self.scroll_by(-1 if sideways > 0 else 1)
        else:
            event.ignore()

    def draw(self, pen: Pen) -> None:
        campaign, days = self._controller.campaign, range(self.first, self.first + self.columns)
        labels = self._labels
        months = dict.fromkeys(calendar.date(calendar.month(campaign.day + n)[-1]).name for n in (days[0], days[-1]))
        pen.text(0, 23, " – ".join(months), "muted", most=labels - 8)
        if not self.first:
            pen.box(labels, 0, CELL - 2, HEAD - 3, "chosen")
        for column, offset in enumerate(days):
            day, x = campaign.day + offset, labels + column * CELL
            weekday, date = calendar.weekday(day, campaign.settings.weekday_shift), calendar.date(day)
            name = "feast" if weekday is None else calendar.WEEKDAYS[weekday][:3]
            pen.text(x + CELL / 2 - 1, 9, name, "muted", "small", "centre")
            pen.text(x + CELL / 2 - 1, 23, str(date.number or f"{date.name[:4]}."), align="centre")
            pen.spot((x, 0, CELL - 2, HEAD - 3), partial(situation.date, campaign, day))
        if not self.lanes:
            pen.text(0, HEAD + LANE // 2 + 4, EMPTY, "muted", most=self.width())
        in_sight = self.rows_in_sight(HEAD, LANE)
        for number, lane in enumerate(self.lanes):
            top = HEAD + number * LANE
            pen.spot(
                (0, top, labels - 6, LANE - 2),
                lane.explain,
                partial(self._controller.select, lane.who) if lane.who else None,
            )
            if number in in_sight:
                self._draw_lane(pen, lane, top, days, labels)

    def _draw_lane(self, pen: Pen, lane: Lane, top: int, days: range, labels: int) -> None:
        middle = top + LANE // 2 - 1
        room = labels - 8
        if days.stop <= lane.days.stop < limits.FORECAST_DAYS:
            last = calendar.date(self._controller.campaign.day + lane.days.stop - 1)
            room -= pen.text(room + 2, middle, f"to {last.number or ''} {last.name[:4]}.", "muted", "small", "right")
        pen.text(0, middle, lane.title, most=room)
        shown = range(max(days.start, lane.days.start), min(days.stop, lane.days.stop))
        for offset in shown:
            if not (cell := lane.cell(offset)):
                continue
            x = labels + (offset - days.start) * CELL
            pen.box(x, top, CELL - 2, LANE - 3, "" if cell.faint else f"{lane.ink}_wash", f"{lane.ink}_wash", 3)
            if cell.text:
                pen.text(x + CELL / 2 - 1 - 3 * cell.marked, middle, cell.text, "text", "small", "centre", CELL - 4)
            if cell.marked:
                pen.diamond(x + CELL - 7 if cell.text else x + CELL / 2 - 1, middle, radius=3.5)
            pen.spot((x, top, CELL - 2, LANE - 3), cell.explain)
        if lane.days.stop < days.stop and lane.after:
            x = labels + max(0, lane.days.stop - days.start) * CELL + 6
            if self.width() - x > min(text_width(lane.after, "small"), 36):
                pen.text(x, middle, lane.after, "muted", "small", most=self.width() - x)


class _Legend(Canvas):
    def __init__(self, timeline: Timeline) -> None:
        super().__init__("Legend")
        self._timeline = timeline
        self.setFixedHeight(26)

    def draw(self, pen: Pen) -> None:
        left, x = pen.text(0, 13, "Day ticker", face="name") + 30, self.width() - 8
        if any(lane.mutates for lane in self._timeline.lanes):
            x -= pen.text(x, 13, "mutation roll", "muted", "small", "right") + 8
            pen.diamond(x, 13, "muted")
            x -= 20
        if any(lane.has_odds for lane in self._timeline.lanes):
            pen.text(x, 13, "% alive after that night", "muted", "small", "right", max(1, x - left))


class TickerPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.timeline = Timeline(controller)
        self._legend = _Legend(self.timeline)
        self._legend.setFocusPolicy(self.focusPolicy())
        self._shown: object = None
        earlier = Button("Earlier days", partial(self._page, -1), "compact", icon="chevron-left")
        later = Button("Later days", partial(self._page, 1), "compact", icon="chevron-right")
        title = controls.row(self._legend, earlier, later, spacing=3, grow=self._legend)
        self.setLayout(controls.column(title, controls.scrolled(self.timeline), spacing=4, margins=(16, 6, 12, 2)))
        self.setMinimumSize(330, 110)

    def _page(self, way: int) -> None:
        self.timeline.scroll_by(way * (self.timeline.columns - 1))

    def refresh(self) -> None:
        if self.controller.view is not self._shown:
            self._shown = self.controller.view
            self.timeline.refresh()
            self._legend.update()
