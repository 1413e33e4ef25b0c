"""The day ticker: the coming days, with lanes for the journeys, the weather, events and illnesses."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from PySide6.QtGui import QResizeEvent, QWheelEvent

from tracker.language import tr, tr_context
from tracker.model import limits
from tracker.rules import calendar
from tracker.text import situation
from tracker.text.calendar import dates
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.panel import Panel
from tracker.ui.commands import day_commands
from tracker.ui.ticker.lanes import DayCell, Lane, lanes
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.controls import Button
from tracker.ui.widgets.line_label import LineLabel
from tracker.ui.widgets.pen import Pen, explained

NARROWEST_LABELS = 208
HEAD = 36
# Lanes shrink from the first height to the second before the ticker begins to scroll.
LANE, TIGHTEST_LANE = 24, 18
CELL = 44
_NOTCH = 120
_UNTIL = tr_context("the last day of an illness or a journey", "to {date}")
EMPTY = tr("Nothing is coming. Illnesses, journeys and events show here, day by day.")


def _draw_cell(pen: Pen, cell: DayCell, ink: str, width: int, height: int) -> None:
    middle = height // 2 - 1
    pen.box(0, 0, width, height - 3, "" if cell.faint else f"{ink}_wash", f"{ink}_wash", 3)
    if cell.text:
        pen.text(width / 2 - 3 * cell.mutates, middle, cell.brief or cell.text, "text", "small", "centre", width - 2)
    if cell.mutates:
        pen.diamond(width - 5 if cell.text else width / 2, middle, radius=3.5)
    if cell.stops:
        pen.polygon(width, 0, ((-9, 0), (0, 0), (0, 9)), "road")
    if cell.meets:
        pen.box(1, 1, 7, 7, "odd", radius=3)


def _draw_day(pen: Pen, day: int, weekday_shift: int, today: bool) -> None:
    weekday, date = calendar.weekday(day, weekday_shift), calendar.date(day)
    if today:
        pen.box(0, 0, CELL - 2, HEAD - 3, "chosen")
    name = tr_context("in a day's small cell: a festival", "feast") if weekday is None else dates.WEEKDAYS[weekday][:3]
    pen.text(CELL / 2 - 1, 9, name, "muted", "small", "centre", CELL - 2)
    pen.text(CELL / 2 - 1, 23, str(date.number or f"{date.name[:4]}."), align="centre")


def _spoken(cell: DayCell, date: str) -> list[str]:
    words = [f"{date} {cell.text}"] if cell.text else []
    if cell.mutates:
        words.append(tr("mutation roll on {date}", date=date))
    if cell.stops:
        words.append(tr("stop on {date}", date=date))
    if cell.meets:
        words.append(tr("meeting on {date}", date=date))
    return words


class Timeline(Canvas):
    def __init__(self, controller: Controller) -> None:
        super().__init__(tr("Day ticker"))
        self._controller = controller
        self.first = self._turned = 0
        self.lanes: list[Lane] = []

    @property
    def columns(self) -> int:
        return max(3, (self.across - NARROWEST_LABELS) // CELL)

    @property
    def _labels(self) -> int:
        return self.across - self.columns * CELL

    @property
    def _lane_height(self) -> int:
        return max(TIGHTEST_LANE, min(LANE, (self.down - HEAD) // max(1, len(self.lanes))))

    @property
    def days(self) -> range:
        """The days shown, counted from today."""
        return range(self.first, self.first + self.columns)

    def refresh(self) -> None:
        self.lanes = lanes(self._controller.view, self.days)
        self.setMinimumHeight(theme.px(HEAD + max(LANE, TIGHTEST_LANE * len(self.lanes))))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.refresh()

    def scroll_by(self, days: int) -> None:
        self.first = min(max(0, self.first + days), limits.FORECAST_DAYS)
        self.refresh()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A trackpad sends many small turns, which add up to a wheel's notch."""
        turn = event.angleDelta()
        if abs(turn.x()) <= abs(turn.y()):
            event.ignore()
            return
        self._turned += turn.x()
        if notches := int(self._turned / _NOTCH):
            self._turned -= notches * _NOTCH
            self.scroll_by(-notches)

    def draw(self, pen: Pen) -> None:
        campaign, days = self._controller.campaign, self.days
        labels = self._labels
        months = dict.fromkeys(calendar.date(calendar.month(campaign.day + n)[-1]).name for n in (days[0], days[-1]))
        pen.text(0, 23, " – ".join(months), "muted", most=labels - 8)
        for column, offset in enumerate(days):
            day, x = campaign.day + offset, labels + column * CELL
            pen.part((x, 0, CELL, HEAD - 3), "window", _draw_day, day, campaign.settings.weekday_shift, not offset)
            pen.spot((x, 0, CELL - 2, HEAD - 3), partial(situation.date, campaign, day))
        if not self.lanes:
            pen.text(0, HEAD + LANE // 2 + 4, EMPTY, "muted", most=self.across)
        height = self._lane_height
        in_sight, spoken = self.rows_in_sight(HEAD, height), []
        for number, lane in enumerate(self.lanes):
            top = HEAD + number * height
            pen.spot((0, top, labels - 6, height - 2), lane.explain, self._click(lane))
            values = self._draw_lane(pen, lane, top, days, labels) if number in in_sight else []
            spoken.append(f"{lane.title}: {', '.join(values)}" if values else lane.title)
        self.describe("\n".join(spoken) or EMPTY)

    def _click(self, lane: Lane, offset: int | None = None) -> Callable[[], object] | None:
        """What a click does on a lane's title, or on one of its days."""
        controller = self._controller
        if lane.group and len(controller.campaign.groups) > 1:
            return partial(controller.select_group, lane.group)
        if offset is None:
            return partial(controller.select, lane.who) if lane.who else None
        day = controller.campaign.day + offset
        return partial(day_commands.set_weather_on, controller, day) if lane.is_weather else None

    def _draw_lane(self, pen: Pen, lane: Lane, top: int, days: range, labels: int) -> list[str]:
        """Returns what it drew, in words."""
        height = self._lane_height
        middle, room, today = top + height // 2 - 1, labels - 8, self._controller.campaign.day
        values = []
        if days.stop <= lane.days.stop < limits.FORECAST_DAYS:
            last = calendar.date(today + lane.days.stop - 1)
            until = _UNTIL.format(date=f"{last.number or ''} {last.name[:4]}.".lstrip())
            room -= pen.text(room + 2, middle, until, "muted", "small", "right")
        chosen = len(self._controller.campaign.groups) > 1 and lane.group == self._controller.group.id
        pen.text(0, middle, lane.title, face="strong" if chosen else "body", most=room)
        shown = range(max(days.start, lane.days.start), min(days.stop, lane.days.stop))
        cells = [(offset, cell) for offset in shown if (cell := lane.cell(offset))]
        # Days in a row with the same weather share one box, which has room for its name.
        for _, grouped in groupby(cells, lambda pair: (lane.is_weather and pair[1].text) or pair[0]):
            run = list(grouped)
            offset, cell = run[0]
            x, width = labels + (offset - days.start) * CELL, CELL * len(run) - 2
            # The explanation is dropped so that cells which look alike share one cached picture.
            pen.part(
                (x, top, width, height - 2), "window", _draw_cell, cell._replace(explain=""), lane.ink, width, height
            )
            values += _spoken(cell, dates.short(today + offset))
        for offset, cell in cells:
            x = labels + (offset - days.start) * CELL
            pen.spot((x, top, CELL - 2, height - 3), cell.explain, self._click(lane, offset))
        if lane.days.stop < limits.FORECAST_DAYS:
            values.append(_UNTIL.format(date=dates.short(today + lane.days.stop - 1)))
        if lane.days.stop < days.stop and (after := explained(lane.after)):
            values.append(after)
            x = labels + max(0, lane.days.stop - days.start) * CELL + 6
            if self.across - x > min(pen.width(after, "small"), 36):
                pen.text(x, middle, after, "muted", "small", most=self.across - x)
        return values


class TickerPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.timeline = Timeline(controller)
        self._legend = LineLabel("muted", "small")
        heading = controls.label(tr("Day ticker"), face="name")
        heading.setFixedHeight(theme.px(26))
        self._shown: object = None
        self._group = 0
        earlier = Button(tr("Earlier days"), partial(self._page, -1), "compact", icon="chevron-left")
        later = Button(tr("Later days"), partial(self._page, 1), "compact", icon="chevron-right")
        title = controls.row(heading, 12, None, self._legend, 6, earlier, later, spacing=3)
        self.setLayout(controls.column(title, controls.scrolled(self.timeline), spacing=4, margins=(16, 6, 12, 2)))
        self.setMinimumSize(theme.px(330), theme.px(110))

    def _page(self, step: int) -> None:
        self.timeline.scroll_by(step * (self.timeline.columns - 1))

    def refresh(self) -> None:
        controller = self.controller
        if controller.group.id != self._group:
            self._group = controller.group.id
            self.timeline.update()
        if controller.view is not self._shown:
            self._shown = controller.view
            self.timeline.refresh()
            shown = self.timeline.lanes
            keys = (
                tr("◥ stop") if any(lane.has_stops for lane in shown) else "",
                tr("● meeting") if any(lane.has_meetings for lane in shown) else "",
                tr("% alive after that night") if any(lane.has_odds for lane in shown) else "",
                tr("~ means about") if any(lane.has_estimates for lane in shown) else "",
                tr("◆ mutation roll") if any(lane.mutates for lane in shown) else "",
            )
            self._legend.setText("      ".join(filter(None, keys)))
