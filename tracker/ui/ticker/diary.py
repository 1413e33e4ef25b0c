"""The days in words, in whatever room the ticker's lanes leave."""

from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from tracker.language import tr
from tracker.model import limits
from tracker.text import figures, situation
from tracker.text.calendar import dates, diary
from tracker.text.journal.mornings import Highlights
from tracker.ui.binding.controller import Controller
from tracker.ui.day import choices
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.pen import Pen

# Lines have the first height when there is room for the past days and one more, and the second when there is not.
LINE, TIGHTEST_LINE = 24, 17
_GAP = 5
_DATES = 200


class _Row(NamedTuple):
    line: diary.Line
    text: str
    height: int
    wraps: bool = False


def least_height(past_days: int) -> int:
    """The room that the past days need."""
    return _GAP + TIGHTEST_LINE * past_days if past_days else 0


class Diary(Canvas):
    def __init__(self, controller: Controller) -> None:
        super().__init__(tr("Days in words"))
        self._controller = controller
        self._past: diary.PastDays = {}

    def show_days(self, past: diary.PastDays) -> None:
        self._past = past
        self.forget_spots()
        self.update()

    @property
    def _roomy(self) -> bool:
        return self.down >= _GAP + LINE * (len(self._past) + 1)

    def _row(self, pen: Pen, line: diary.Line, room: int) -> _Row:
        """On one line, if the `room` is too little for it to wrap."""
        width = self.across - _DATES
        if self._roomy:
            text = "\n".join(line.sentences) if line.due else _fitting(pen, line, 1.8 * width)
            if (height := LINE + round(pen.height(text, width) - pen.height("0", width))) <= room:
                return _Row(line, text, height, wraps=True)
        return _Row(line, _fitting(pen, line, width), LINE if self._roomy else TIGHTEST_LINE)

    def _rows(self, pen: Pen) -> list[_Row]:
        """As many as fit: the next day with something due, the past days, the other days due, and the free days."""
        view, campaign = self._controller.view, self._controller.campaign
        rows: dict[int, _Row] = {}
        room, least = self.down - _GAP, LINE if self._roomy else TIGHTEST_LINE
        past = (diary.past_day(campaign, campaign.day + offset, e) for offset, e in self._past.items())
        days, coming = range(campaign.day, limits.LAST_DAY + 1), diary.coming(view)
        free = islice((diary.free_day(campaign, day) for day in days if day not in rows), self.down // least)
        lines = chain(islice(coming, 1), past, coming, free)
        while room >= least and (line := next(lines, None)):
            # A row that wraps leaves a line for each of the first few, which all fit if the diary is roomy.
            row = rows[line.day] = self._row(pen, line, room - least * max(0, len(self._past) - len(rows)))
            room -= row.height
        return [rows[day] for day in sorted(rows)]

    def draw(self, pen: Pen) -> None:
        rows, top = self._rows(pen), _GAP
        for row in rows:
            if self._roomy or top == _GAP:
                pen.line(0, top - 1, self.across, 0, "line")
            self._draw_row(pen, row, top)
            top += row.height
        self.describe(
            "\n".join(figures.labelled(dates.short(row.line.day), " ".join(row.line.sentences)) for row in rows)
        )

    def _draw_row(self, pen: Pen, row: _Row, top: int) -> None:
        campaign, day, width = self._controller.campaign, row.line.day, self.across - _DATES
        ink, middle = "text" if row.line.due else "muted", top + min(row.height, LINE) // 2
        taken = pen.text(0, middle, dates.short(day), ink, "strong" if day == campaign.day else "body")
        away = dates.days_away(day - campaign.day)
        if taken + pen.width(away, "small") < _DATES - 16:
            pen.text(_DATES - 10, middle, away, "muted", "small", "right")
        if row.wraps:
            pen.paragraph(_DATES, middle - pen.height("0", width) / 2, row.text, width, ink)
        else:
            pen.text(_DATES, middle, row.text, ink, most=width)
        click = partial(choices.pop_up, self._controller, day, self, pen.point(0, top + row.height).toPoint())
        explanation = "\n".join((situation.date(campaign, day), *row.line.sentences))
        pen.spot((0, top, self.across, row.height - 1), explanation, click)


def _fitting(pen: Pen, line: diary.Line, width: float) -> str:
    return Highlights(line.sentences, line.ranked).in_brief(lambda text: pen.width(text) < width)
