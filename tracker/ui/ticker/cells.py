"""Drawing one day of the ticker: its heading, and its cell in a lane."""

from tracker.language import tr, tr_context
from tracker.rules import calendar
from tracker.text.calendar import dates, holy_days
from tracker.ui.ticker.lanes import DayCell
from tracker.ui.widgets.pen import Pen

HEAD = 36
CELL = 40
# The room that the sign of a mutation roll takes at the end of a cell.
_DIAMOND = 9
# For each level of risk: the cell's fill, how strongly the ink of danger is laid over it, and the ink of its text.
_SHADES = (("muted_wash", 0.0, "text"), ("bad_wash", 0.0, "text"), ("bad_wash", 0.3, "text"), ("bad", 0.0, "window"))


def draw_cell(pen: Pen, cell: DayCell, ink: str, width: int, height: int) -> None:
    middle = height // 2 - 1
    fill, overlay, text_ink = (f"{ink}_wash", 0.0, "text") if cell.risk is None else _SHADES[cell.risk]
    pen.box(0, 0, width, height - 3, "" if cell.faint else fill, fill, 3)
    if overlay:
        pen.painter.setOpacity(overlay)
        pen.box(0, 0, width, height - 3, "bad", radius=3)
        pen.painter.setOpacity(1)
    if text := cell.brief or cell.text:
        if cell.mutates and pen.width(text, "small") > width - _DIAMOND:
            # The legend says that these are percentages.
            text = text.rstrip("% \N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}")
        text_ink = "muted" if cell.past else text_ink
        pen.text((width - _DIAMOND * cell.mutates) / 2, middle, text, text_ink, "small", "centre", width)
    if cell.mutates:
        pen.diamond(width - _DIAMOND / 2 if cell.text else width / 2, middle, text_ink, 3.5)
    if cell.stops:
        pen.polygon(width, 0, ((-9, 0), (0, 0), (0, 9)), "road")
    if cell.meets:
        pen.box(1, 1, 7, 7, "odd", radius=3)


def draw_day(pen: Pen, day: int, weekday_shift: int, past: bool, today: bool) -> None:
    """The name of a festival or holy day is too long for a column, so it has a sign that the heading explains."""
    weekday, number = calendar.weekday(day, weekday_shift), calendar.date(day).number
    if today:
        pen.box(0, 0, CELL - 2, HEAD - 3, "chosen", "accent")
    name = tr_context("in a day's small cell: a festival", "feast") if weekday is None else dates.WEEKDAYS[weekday][:3]
    pen.text(CELL / 2 - 1, 9, name, "muted", "small", "centre", CELL - 2)
    ink = "muted" if past else "text"
    pen.text(CELL / 2 - 1, 23, str(number or holy_days.SIGN), ink, "strong" if today else "body", "centre")
    if number and holy_days.on(day):
        pen.text(CELL - 8, 23, holy_days.SIGN, "accent", "small", "centre")


def spoken(cell: DayCell, date: str) -> list[str]:
    words = [f"{date} {cell.text}"] if cell.text else []
    if cell.mutates:
        words.append(tr("mutation roll on {date}", date=date))
    if cell.stops:
        words.append(tr("stop on {date}", date=date))
    if cell.meets:
        words.append(tr("meeting on {date}", date=date))
    return words
