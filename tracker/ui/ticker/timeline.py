"""The ticker's days and lanes. Only whole lanes are drawn, and a title that is too long takes more lines."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate, groupby

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QWheelEvent

from tracker.language import tr, tr_context, tr_count
from tracker.model import limits
from tracker.rules.story.encounters import Encounter
from tracker.text import situation
from tracker.text.calendar import dates, diary, holy_days
from tracker.text.figures import labelled
from tracker.ui.binding.controller import Controller
from tracker.ui.day import choices
from tracker.ui.ticker import cells
from tracker.ui.ticker.cells import CELL, HEAD
from tracker.ui.ticker.lanes import Lane, lanes
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.pen import Pen, Ruler, explained
from tracker.ui.widgets.theme import Face

# The titles take a third of the width, within these limits.
NARROWEST_LABELS, WIDEST_LABELS = 200, 260
# Lanes shrink from the first height to the second before any is left out.
LANE, TIGHTEST_LANE = 26, 18
_NOTCH = 120
_UNTIL = tr_context("the last day of an illness or a journey", "to {date}")
EMPTY = tr("Nothing is coming. Click a day to add an event, set its weather or advance to it.")


def _shorter(heading: str) -> Iterator[str]:
    """The heading as it is, then without its line break, and then with fewer and fewer of its names."""
    yield heading
    names = heading.replace("\n", "  ").split(", ")
    yield ", ".join(names)
    yield from (", ".join([*names[:kept], "…"]) for kept in range(len(names) - 1, 0, -1))
    yield heading.partition("\n")[0]


class Timeline(Canvas):
    # The lanes have been worked out again.
    refreshed = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__(tr("Day ticker"))
        self._controller = controller
        # How many days and lanes have been scrolled past.
        self.first = self._first_lane = 0
        self._turned = QPoint()
        self.lanes: list[Lane] = []
        self.past: diary.PastDays = {}
        # The height that each lane's title needs beyond its first line.
        self._wrapped: list[int] = []

    @property
    def columns(self) -> int:
        labels = min(max(NARROWEST_LABELS, self.across // 3), WIDEST_LABELS)
        return max(diary.PAST_DAYS + 2, (self.across - labels) // CELL)

    @property
    def _labels(self) -> int:
        return self.across - self.columns * CELL

    @property
    def days(self) -> range:
        """The days shown, counted from today."""
        today = self._controller.campaign.day
        first = self.first - min(diary.PAST_DAYS, today)
        return range(first, first + self.columns)

    def height_with(self, lane_height: int) -> int:
        """The height that shows every lane, in design units."""
        return HEAD + (lane_height * len(self.lanes) + sum(self._wrapped) or LANE)

    @property
    def least_height(self) -> int:
        """Room for any one lane, and for the line that leads to the others."""
        return HEAD + 2 * TIGHTEST_LANE + max(self._wrapped, default=0)

    @property
    def _lane_height(self) -> int:
        room = self.down - HEAD - sum(self._wrapped)
        return max(TIGHTEST_LANE, min(LANE, room // max(1, len(self.lanes))))

    @property
    def lanes_shown(self) -> range:
        """The numbers of the lanes that fit. If some do not, the last line says how many."""
        if self.height_with(TIGHTEST_LANE) <= self.down:
            return range(len(self.lanes))
        heights, room = [TIGHTEST_LANE + more for more in self._wrapped], self.down - HEAD - TIGHTEST_LANE
        last_page = max(1, sum(total <= room for total in accumulate(reversed(heights))))
        first = max(0, min(self._first_lane, len(heights) - last_page))
        fitting = max(1, sum(total <= room for total in accumulate(heights[first:])))
        return range(first, min(first + fitting, len(heights)))

    def refresh(self) -> None:
        self.past = diary.past_days(self._controller.campaign)
        self.lanes = lanes(self._controller.view, self.days, self.past)
        ruler = Ruler(self.scale)
        self._wrapped = [self._extra_height(ruler, lane) for lane in self.lanes]
        self.update()
        self.refreshed.emit()

    def _note(self, lane: Lane) -> str:
        """What follows a lane's title: the days left, or else its last day if that is out of sight."""
        if lane.left or not self.days.stop <= lane.days.stop < limits.FORECAST_DAYS:
            return lane.left
        return self._until(lane)

    def _until(self, lane: Lane) -> str:
        return _UNTIL.format(date=dates.short(self._controller.campaign.day + lane.days.stop - 1))

    def _note_end(self, lane: Lane) -> int:
        """A note uses the past days' columns if its lane has nothing in them."""
        return self._labels - 6 + (0 if lane.past_cell else CELL * max(0, -self.days.start))

    def _title_room(self, ruler: Ruler, lane: Lane) -> int:
        note = self._note(lane)
        return max(CELL, self._note_end(lane) - (ruler.width(note, "small") + 6 if note else 0))

    def _extra_height(self, ruler: Ruler, lane: Lane) -> int:
        # A group's title is bold while the group is chosen.
        room, bold = self._title_room(ruler, lane), bool(lane.group) and len(self._controller.campaign.groups) > 1
        if ruler.width(lane.title, "strong" if bold else "body") <= room:
            return 0
        return round(ruler.height(lane.title, room, "strong" if bold else "body") - ruler.height("0", room))

    def scroll_by(self, days: int) -> None:
        self.first = min(max(0, self.first + days), limits.FORECAST_DAYS)
        self.refresh()

    def _scroll_lanes(self, lanes_down: int) -> None:
        self._first_lane = max(0, self.lanes_shown.start + lanes_down)
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A trackpad sends many small turns, which add up to a wheel's notch."""
        turn = event.angleDelta()
        self._turned += QPoint(turn.x(), 0) if abs(turn.x()) > abs(turn.y()) else QPoint(0, turn.y())
        across, down = int(self._turned.x() / _NOTCH), int(self._turned.y() / _NOTCH)
        self._turned -= QPoint(across, down) * _NOTCH
        if across:
            self.scroll_by(-across)
        if down:
            self._scroll_lanes(-down)

    def _offer(self, offset: int, y: float, group: int = 0) -> None:
        """Open a day's menu at this height. A cell in a group's lane also chooses the group."""
        controller = self._controller
        x, day = self._labels + (offset - self.days.start) * CELL, controller.campaign.day + offset
        if group and len(controller.campaign.groups) > 1:
            controller.select_group(group)
        if day <= limits.LAST_DAY:
            choices.pop_up(controller, day, self, QPoint(round(x * self.scale), round(y * self.scale)))

    def _offer_encounter(self, encounter: Encounter, at: QPoint) -> None:
        from tracker.ui.day import encounter_menu

        encounter_menu.pop_up(self._controller, encounter, self, at)

    def _offer_at(self, point: QPoint) -> None:
        if 0 <= (column := int((point.x() / self.scale - self._labels) // CELL)) < self.columns:
            self._offer(self.days[column], point.y() / self.scale + 4)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The whole of a day's column can be clicked, even where no lane has a cell."""
        point = event.position().toPoint()
        if event.button() == Qt.MouseButton.LeftButton and not self.spot_at(point):
            self._offer_at(point)
        else:
            super().mousePressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            self._offer_at(event.pos())

    def draw(self, pen: Pen) -> None:
        self._draw_days(pen)
        if not self.lanes:
            pen.text(0, HEAD + LANE // 2, EMPTY, "muted", most=self.across)
        top, shown, spoken = HEAD, self.lanes_shown, []
        for number, lane in enumerate(self.lanes):
            values = [lane.left] if lane.left else []
            if number in shown:
                self._draw_title(pen, lane, top, self._wrapped[number])
                values += self._draw_lane(pen, lane, top + self._wrapped[number] // 2)
                top += self._lane_height + self._wrapped[number]
            spoken.append(labelled(lane.title, ", ".join(values)) if values else lane.title)
        self._draw_more(pen, shown)
        self.describe("\n".join(spoken) or EMPTY)

    def _draw_days(self, pen: Pen) -> None:
        campaign, days, labels = self._controller.campaign, self.days, self._labels
        names = holy_days.heading([campaign.day + offset for offset in days])
        face: Face = "body" if "\n" not in names and pen.width(names) <= labels - 4 else "small"
        names = next((each for each in _shorter(names) if pen.height(each, labels - 4, face) <= HEAD - 5), "")
        pen.paragraph(0, HEAD - 5 - pen.height(names, labels - 4, face), names, labels - 4, "muted", face)
        for column, offset in enumerate(days):
            day, x, shift = campaign.day + offset, labels + column * CELL, campaign.settings.weekday_shift
            pen.part((x, 0, CELL, HEAD - 3), "window", cells.draw_day, day, shift, offset < 0, not offset)
            pen.spot((x, 0, CELL - 2, HEAD - 3), partial(self._explain_day, offset), partial(self._offer, offset, HEAD))

    def _explain_day(self, offset: int) -> str:
        campaign = self._controller.campaign
        happened = diary.happened(campaign, self.past[offset]).sentences if offset in self.past else ()
        day = campaign.day + offset
        return "\n".join(filter(None, (situation.date(campaign, day), holy_days.describe(day), *happened)))

    def _draw_more(self, pen: Pen, shown: range) -> None:
        above, below, top = shown.start, len(self.lanes) - shown.stop, self.down - TIGHTEST_LANE
        links = (
            (below, tr_count("▼ {count} more below", "▼ {count} more below", below), len(shown), 0),
            (above, tr_count("▲ {count} more above", "▲ {count} more above", above), -len(shown), self._labels),
        )
        for count, text, step, x in links:
            if count:
                width = pen.text(x + 2, top + TIGHTEST_LANE // 2, text, "accent", "small")
                pen.spot((x, top, width + 4, TIGHTEST_LANE - 1), text, partial(self._scroll_lanes, step))

    def _choose(self, lane: Lane) -> Callable[[], object] | None:
        """What a click on a lane's title does."""
        controller = self._controller
        if lane.group and len(controller.campaign.groups) > 1:
            return partial(controller.select_group, lane.group)
        return partial(controller.select, lane.who) if lane.who else None

    def _draw_title(self, pen: Pen, lane: Lane, top: int, wrapped: int) -> None:
        controller, height, room = self._controller, self._lane_height + wrapped, self._title_room(pen, lane)
        chosen = len(controller.campaign.groups) > 1 and lane.group == controller.group.id
        middle = top + height // 2 - 1
        pen.spot((0, top, self._note_end(lane), height - 2), lane.explain, self._choose(lane))
        if note := self._note(lane):
            pen.text(self._note_end(lane), middle, note, "muted", "small", "right")
        if wrapped:
            title_top = middle - pen.height(lane.title, room, "strong" if chosen else "body") / 2
            pen.paragraph(0, title_top, lane.title, room, face="strong" if chosen else "body")
        else:
            pen.text(0, middle, lane.title, face="strong" if chosen else "body")

    def _draw_lane(self, pen: Pen, lane: Lane, top: int) -> list[str]:
        """Returns what it drew of today and after, in words. The diary tells the past days."""
        days, labels, height = self.days, self._labels, self._lane_height
        values: list[str] = []
        found = [(offset, cell) for offset in days if (cell := lane.on(offset))]
        # Days in a row with the same weather share one box, which has room for its name.
        for _, grouped in groupby(found, lambda pair: (pair[1].past, (lane.is_weather and pair[1].text) or pair[0])):
            run = list(grouped)
            offset, cell = run[0]
            x, width = labels + (offset - days.start) * CELL, CELL * len(run) - 2
            # The explanation is dropped so that cells which look alike share one cached picture.
            look = cell._replace(explain="", encounter=None)
            pen.part((x, top, width, height - 2), "window", cells.draw_cell, look, lane.ink, width, height)
            values += () if cell.past else cells.spoken(cell, dates.short(self._controller.campaign.day + offset))
        for offset, cell in found:
            area = labels + (offset - days.start) * CELL, top, CELL - 2, height - 3
            if cell.encounter:
                below = pen.point(area[0], top + height).toPoint()
                pen.spot(area, cell.explain, partial(self._offer_encounter, cell.encounter, below))
            else:
                pen.spot(area, cell.explain, partial(self._offer, offset, top + height, lane.group))
        if 0 < lane.days.stop < limits.FORECAST_DAYS:
            values.append(self._until(lane))
        if lane.days.stop < days.stop and (after := explained(lane.after)):
            values.append(after)
            x = labels + max(0, lane.days.stop - days.start) * CELL + 4
            if pen.width(after, "small") <= self.across - x:
                pen.text(x, top + height // 2 - 1, after, "muted", "small")
        return values
