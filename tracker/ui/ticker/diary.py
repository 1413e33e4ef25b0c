"""The days in words, in whatever room the ticker's lanes leave."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPoint

from tracker.language import tr
from tracker.text import situation
from tracker.text.calendar import dates, diary
from tracker.ui.binding.controller import Controller
from tracker.ui.day import choices
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.pen import Pen

# Lines have the first height when there is room for the days to come, and the second when there is not.
LINE, TIGHTEST_LINE = 24, 17
_GAP = 5
_DATES = 200
_EMPTY = tr("Click a day to add an event, set its weather, rest or advance to it.")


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

    def _lines(self, room: int) -> Iterator[diary.Line]:
        """With room for only one line, it is yesterday's. The days to come are read only if they can be shown."""
        campaign = self._controller.campaign
        for offset in sorted(self._past):
            if -offset <= room:
                yield diary.Line(campaign.day + offset, diary.happened(campaign, self._past[offset]))
        if self._roomy:
            yield from diary.coming(self._controller.view)

    @property
    def _roomy(self) -> bool:
        return self.down >= _GAP + LINE * (len(self._past) + 2)

    def draw(self, pen: Pen) -> None:
        campaign, width = self._controller.campaign, self.across - _DATES
        step, top, spoken = LINE if self._roomy else TIGHTEST_LINE, _GAP, []
        for day, sentences in self._lines((self.down - _GAP) // step):
            past = day < campaign.day
            text = _fitting(pen, sentences, width * (1.8 if self._roomy else 1)) if past else "\n".join(sentences)
            height = step + round(pen.height(text, width) - pen.height("0", width)) if self._roomy else step
            if top + height > self.down:
                break
            ink, middle, date = "muted" if past else "text", top + step // 2, situation.near_date(campaign, day)
            if self._roomy or not spoken:
                pen.line(0, top - 1, self.across, 0, "line")
            taken = pen.text(0, middle, dates.short(day), ink, "strong" if day == campaign.day else "body")
            away = dates.days_away(day - campaign.day)
            if taken + pen.width(away, "small") < _DATES - 16:
                pen.text(_DATES - 10, middle, away, "muted", "small", "right")
            if self._roomy:
                pen.paragraph(_DATES, middle - pen.height("0", width) / 2, text, width, ink)
            else:
                pen.text(_DATES, middle, text, ink, most=width)
            below = QPoint(*pen.pixels(0, top + height, 0, 0)[:2])
            click = partial(choices.pop_up, self._controller, day, self, below)
            pen.spot((0, top, self.across, height - 1), "\n".join((date, *sentences)), click)
            spoken.append(f"{dates.short(day)}: {' '.join(sentences)}")
            top += height
        if self._roomy and top + 2 * LINE <= self.down:
            pen.text(0, top + LINE * 0.75, _EMPTY, "muted", "small", most=self.across)
        self.describe("\n".join(spoken) or _EMPTY)


def _fitting(pen: Pen, sentences: list[str], width: float) -> str:
    """The first sentence, and as many of the next as fit whole."""
    text = sentences[0]
    for sentence in sentences[1:]:
        if pen.width(longer := f"{text} {sentence}") >= width:
            break
        text = longer
    return text
