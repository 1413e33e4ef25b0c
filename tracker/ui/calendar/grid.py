"""A month in eight-day weeks. A festival, having no weekday, lies across the top or the bottom."""

from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent

from tracker.language import tr
from tracker.model import numbers
from tracker.rules import calendar, weather
from tracker.text import situation
from tracker.text.calendar import dates, holy_days, months, prepared
from tracker.text.calendar.months import DayItem, Month
from tracker.text.figures import labelled
from tracker.ui.widgets import theme
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.pen import Pen

WEEK = len(dates.WEEKDAYS)
HEAD = 18
FESTIVAL = 25
LINE = 13
_EXPLAINED = 8


def _split_line(pen: Pen, text: str, room: int) -> list[str]:
    """One line if the text fits, or else two: the words that fit, and the rest."""
    words = text.split(maxsplit=12)
    fitting = sum(pen.width(" ".join(words[:taken]), "small") <= room for taken in range(2, len(words) + 1)) + 1
    return [part for part in (" ".join(words[:fitting]), " ".join(words[fitting:])) if part]


class MonthGrid(Canvas):
    chosen = Signal(int)
    # Months forward or back.
    turned = Signal(int)
    opened = Signal()
    # Where to show the selected day's menu.
    menu_wanted = Signal(QPoint)

    def __init__(self, month: Month, selected: int) -> None:
        super().__init__(tr("Month"))
        self.month, self.selected = month, selected
        self._below_selected = QPoint()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(theme.px(440), theme.px(200))

    def show_month(self, month: Month, selected: int) -> None:
        self.month, self.selected = month, selected
        due = (labelled(dates.short(day), item.brief) for day in month.days for item in month.due(day, _EXPLAINED))
        self.describe("\n".join((self._explain_day(selected), *due)))
        self.update()

    def _explain_day(self, day: int) -> str:
        month, campaign = self.month, self.month.campaign
        more, headline, written = month.count_due(day) - _EXPLAINED, month.headline(day), month.written(day)
        date = situation.date(campaign, day)
        lines = (
            tr("{date} (today)", date=date) if day == campaign.day else date,
            months.sky(campaign, day),
            situation.weather(campaign, day),
            *(item.text for item in month.due(day, _EXPLAINED)),
            prepared.and_more(more) if more > 0 else "",
            headline.text if headline else "",
            tr("Journal entries: {number}", number=numbers.grouped(written)) if written else "",
        )
        return "\n".join(filter(None, lines))

    def draw(self, pen: Pen) -> None:
        days, top, width = self.month.days, 0, self.across // WEEK
        if not calendar.date(days[0]).number:
            self._draw_festival(pen, days[0], 0, width * WEEK - 2)
            days, top = days[1:], FESTIVAL
        after = None if calendar.date(days[-1]).number else days[-1]
        days, bottom = (days, self.down) if after is None else (days[:-1], self.down - FESTIVAL)
        for column, name in enumerate(dates.WEEKDAYS):
            pen.text(column * width + 5, top + HEAD // 2 - 1, name, "muted", "small", most=width - 6)
        first = calendar.weekday(days[0], self.month.campaign.settings.weekday_shift) or 0
        rows = -(-(first + len(days)) // WEEK)
        height = (bottom - top - HEAD + 2) // rows
        for place, day in enumerate(days, first):
            row, column = divmod(place, WEEK)
            self._draw_day(pen, day, column * width, top + HEAD + row * height, width - 2, height - 2)
        if after is not None:
            self._draw_festival(pen, after, top + HEAD + rows * height, width * WEEK - 2)

    def _draw_square(self, pen: Pen, day: int, title: str, x: int, y: int, width: int, height: int) -> int:
        """Draw the box, title and moons of any day. Returns the x at which the free space after the title starts."""
        campaign, selected = self.month.campaign, day == self.selected
        fill = "chosen" if selected else "window" if day < campaign.day else "card"
        pen.box(x, y, width, height, fill, "accent" if selected else "line")
        if selected:
            self._below_selected = pen.point(x, y + height).toPoint()
        if selected and self.hasFocus():
            pen.box(x + 1, y + 1, width - 2, height - 2, "", "accent", 3)
        pen.spot((x, y, width, height), partial(self._explain_day, day), partial(self.chosen.emit, day))
        pen.moon(x + width - 20, y + 11, 4.5, calendar.mannslieb(day))
        pen.moon(x + width - 9, y + 11, 3.5, calendar.morrslieb(day, campaign.seed), "good")
        left = x + 5 + pen.text(x + 5, y + 11, title, "muted" if day < campaign.day else "text", "strong")
        if day == campaign.day:
            pen.box(x + 2, y + 3, left - x + 1, 16, "accent_fill", radius=3)
            pen.text(x + 5, y + 11, title, "on_accent", "strong")
        if self.month.written(day):
            for line in (7, 10, 13):
                pen.line(left + 6, y + line, 7, 0, "muted")
            left += 13
        return left + 5

    def _other_items(self, day: int) -> list[DayItem]:
        """What a square shows if its events leave room."""
        sky, season = weather.on(self.month.campaign, day), months.new_season(day)
        holy = holy_days.name(day)
        others = (
            self.month.headline(day),
            DayItem(holy, holy, "accent") if holy else None,
            DayItem(season, season, "accent") if season else None,
            DayItem(sky.label, sky.label, "muted") if sky else None,
        )
        return [item for item in others if item]

    def _draw_day(self, pen: Pen, day: int, x: int, y: int, width: int, height: int) -> None:
        lines, due, others = max(1, (height - 17) // LINE), self.month.count_due(day), self._other_items(day)
        items = self.month.due(day, lines) + others
        left = self._draw_square(pen, day, str(calendar.date(day).number), x, y, width, height)
        if (left_out := due + len(others) - lines) > 0:
            # Beside the date, where it takes no room from a name. In a narrow square it covers the moons.
            more = f"+{left_out}"
            badge = pen.width(more, "small") + 6
            left = min(left, x + width - badge - 2)
            ink = "odd" if due > lines else "muted"
            pen.box(left, y + 4, badge, 14, f"{ink}_wash")
            pen.text(left + 3, y + 11, more, ink, "small")
        rows = [(item.brief, item.ink) for item in items[:lines]]
        if 0 < len(rows) < lines:
            rows[:1] = ((part, rows[0][1]) for part in _split_line(pen, rows[0][0], width - 8))
        for number, (text, ink) in enumerate(rows):
            pen.text(x + 5, y + 25 + number * LINE, text, ink, "small", most=width - 8)

    def _draw_festival(self, pen: Pen, day: int, y: int, width: int) -> None:
        x, end = self._draw_square(pen, day, dates.short(day), 0, y, width, FESTIVAL - 3) + 4, width - 32
        items = self.month.due(day, _EXPLAINED) + self._other_items(day)
        x += pen.text(x, y + 11, tr("festival, with no weekday"), "muted", "small", most=end - x) + 14
        for item in items:
            if end - x < min(160, pen.width(item.brief, "small")):
                break
            x += pen.text(x, y + 11, item.brief, item.ink, "small", most=min(160, end - x)) + 14

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key
        steps: dict[int, int] = {key.Key_Left: -1, key.Key_Right: 1, key.Key_Up: -WEEK, key.Key_Down: WEEK}
        if step := steps.get(event.key()):
            self.chosen.emit(self.selected + step)
        elif event.key() in (key.Key_PageUp, key.Key_PageDown):
            self.turned.emit(1 if event.key() == key.Key_PageDown else -1)
        elif event.key() == key.Key_Home:
            self.chosen.emit(self.month.campaign.day)
        elif event.key() in (key.Key_Return, key.Key_Enter):
            self.opened.emit()
        elif event.key() == key.Key_Space:
            self.menu_wanted.emit(self._below_selected)
        else:
            event.ignore()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() != QContextMenuEvent.Reason.Mouse:
            self.menu_wanted.emit(self._below_selected)
        elif (spot := self.spot_at(event.pos())) and spot.click:
            spot.click()
            self.menu_wanted.emit(event.pos())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.spot_at(event.position().toPoint()):
            self.opened.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Redraw only: the selected day already shows where the keyboard is."""
        self.update()
