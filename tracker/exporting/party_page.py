"""The party and its journeys on one page. What does not fit is left out, and counted."""

from functools import partial

from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPagedPaintDevice

from tracker.exporting import paper
from tracker.exporting.paper import ACCENT, INK, MUTED, Paper, font
from tracker.language import tr_count
from tracker.model.group import Group
from tracker.rules.secrets import View
from tracker.text import handout
from tracker.text.handout import Member
from tracker.text.travel import itinerary

_MARGIN = 400
_HEAD = 620
_MEMBER = 300
_DETAIL = 105
_SECTION = 230
_MOST_SECTIONS = 10
_DAY = 135
_FEWEST_DAYS = 3
# The itinerary's headings and its fewest rows.
_JOURNEY = 880 + _FEWEST_DAYS * _DAY
# A further journey's heading, and the two lines on how it stands.
_FURTHER_JOURNEY = 560
_LINE = 92
_MOST_LINES, _MOST_LETTERS = 3, 2000
_NAMES = 0.3
# The widest usual figure under each heading. The last four are Wounds, IP, Fate and Fortune.
_FIGURES = (*["00"] * (len(handout.COLUMNS) - 4), "00/00", "00", "00", "00")
# The most of the page's width that the cells of each of the itinerary's columns may take, up to the pace.
_DAY_SHARES = (0.05, 0.21, 0.06, 0.065, 0.21)
# Of the rest, the share for where the day ends.
_SPOT_SHARE = 0.55
_CELL_GAP = 70


def draw(view: View, device: QPagedPaintDevice) -> None:
    with paper.on(device, _MARGIN) as page:
        page.text(0, 190, view.campaign.name, paper.heading(view.campaign.name, 230, page.width))
        page.text(0, 360, handout.subtitle(view), font(95), MUTED)
        groups = handout.travelling(view)[:_MOST_SECTIONS] or view.campaign.groups[:1]
        y = _party(page, view, _JOURNEY + _FURTHER_JOURNEY * (len(groups) - 1))
        wanted = [_JOURNEY + max(0, itinerary.length(view.campaign, group) - _FEWEST_DAYS) * _DAY for group in groups]
        for index, group in enumerate(groups):
            # The journeys still to come share the room equally, but none keeps more than it wants.
            share = (page.height - y) / (len(groups) - index)
            y = _journey(page, view, group, y, page.height - sum(min(each, share) for each in wanted[index + 1 :]))


def pdf(view: View) -> bytes:
    return paper.pdf(view.campaign.name, partial(draw, view))


def _line_count(face: QFont, text: str, width: float) -> int:
    return min(paper.wrapped(text[:_MOST_LETTERS], face, width).lineCount(), _MOST_LINES)


def _wrap(
    page: Paper, x: float, y: float, text: str, face: QFont, ink: QColor, width: float, most: int, step: int = _LINE
) -> int:
    """Set at most so many lines, the first with its baseline at `y`, and return how many there were.

    If the text is longer, the last line ends in an ellipsis.
    """
    layout = paper.wrapped(text[:_MOST_LETTERS], face, width)
    lines = min(layout.lineCount(), most) if text else 0
    for number in range(lines):
        if number == lines - 1 < layout.lineCount() - 1:
            # Qt counts in UTF-16.
            rest = layout.text().encode("utf-16-le")[2 * layout.lineAt(number).textStart() :]
            page.text(x, y + number * step, rest.decode("utf-16-le"), face, ink, width)
        else:
            page.line(layout, number, x, y + number * step, ink)
    return lines


def _party(page: Paper, view: View, kept_free: float) -> float:
    small, large = QFontMetricsF(font(70, "bold")).horizontalAdvance, QFontMetricsF(font(92, "bold")).horizontalAdvance
    shares = [max(small(a), large(b)) + _CELL_GAP for a, b in zip(handout.COLUMNS, _FIGURES, strict=True)]
    unit = page.width * (1 - _NAMES) / sum(shares)
    middles = [page.width * _NAMES + unit * (sum(shares[:n]) + share / 2) for n, share in enumerate(shares)]
    for x, column in zip(middles, handout.COLUMNS, strict=True):
        page.text(x, _HEAD - 50, column, font(70, "bold"), MUTED, align="centre")
    page.rule(_HEAD, ACCENT, 8)
    sections = handout.sections(view)[:_MOST_SECTIONS]
    room = page.height - _HEAD - kept_free - _DAY - sum(_SECTION + _LINE for section in sections if section.heading)
    everyone = sorted((c for section in sections for c in section.characters), key=lambda each: not each.alive)
    shown = {character.id for character in everyone[: max(0, int(room // (_MEMBER + _DETAIL)))]}
    details = min(int((room / max(len(shown), 1) - _MEMBER) // _DETAIL), 5)
    y: float = _HEAD
    for heading, standing, characters in sections:
        if heading:
            y += _SECTION
            used = page.text(0, y - 50, heading, font(115, "serif"), ACCENT, page.width * _NAMES) + 80
            y += _LINE * max(0, _wrap(page, used, y - 50, standing, font(75), MUTED, page.width - used, 2) - 1)
            page.rule(y, ACCENT)
        for character in (each for each in characters if each.id in shown):
            y = _member(page, handout.member(view, character), y, middles, details)
            page.rule(y)
    if left_out := len(view.campaign.characters) - len(shown):
        y += _DAY
        more = tr_count(
            "And {count} more, for whom there is no room.", "And {count} more, for whom there is no room.", left_out
        )
        page.text(0, y, more, font(80, "italic"), MUTED)
    return y


def _member(page: Paper, member: Member, top: float, middles: list[float], details: int) -> float:
    """`details` is the most lines for conditions and then abilities."""
    room = page.width * _NAMES - 30
    page.text(0, top + 140, member.name, paper.heading(member.name, 115, room), INK, room)
    # The description may take one of the lines for details, if another is left for the conditions.
    extra = max(0, _wrap(page, 0, top + 245, member.description, font(75), MUTED, room, min(details, 2), _DETAIL) - 1)
    for x, (now, sheet) in zip(middles, member.figures, strict=True):
        page.text(x, top + 140, now, font(92, "bold" if sheet else "plain"), ACCENT if sheet else INK, align="centre")
        if sheet:
            page.text(x, top + 245, f"({sheet})", font(66), MUTED, align="centre")
    used = extra
    for text, ink in ((member.conditions, ACCENT), (member.abilities, INK)):
        used += _wrap(
            page, 0, top + 245 + (used + 1) * _DETAIL, text, font(75), ink, page.width, details - used, _DETAIL
        )
    return top + _MEMBER + used * _DETAIL


def _journey(page: Paper, view: View, group: Group, top: float, bottom: float) -> float:
    """The itinerary is left out if not even its fewest rows fit above `bottom`."""
    heading, standing = handout.journey(view, group)
    page.text(0, top + 300, heading, paper.heading(heading, 150, page.width))
    lines = min(_MOST_LINES, int((bottom - top - 320) // 120))
    y = top + 320 + 120 * _wrap(page, 0, top + 440, standing, font(85), MUTED, page.width, lines, 120)
    headings = itinerary.columns(view.campaign.units)
    rows = _rows(page, view, group, bottom - y - 200)
    columns = _columns(page, headings, [row for row, _ in rows])
    if rows:
        y += 200
        for (x, width), title in zip(columns, headings, strict=True):
            page.text(x, y - 40, title, font(70, "bold"), MUTED, width)
        page.rule(y, ACCENT, 8)
    for row, lines in rows:
        for (x, width), text in zip(columns, row, strict=False):
            _wrap(page, x, y + _DAY - 38, text, font(75), INK, width, lines)
        y += _DAY + (lines - 1) * _LINE
        page.rule(y, thickness=2)
    return y


def _columns(page: Paper, headings: tuple[str, ...], rows: list[tuple[str, ...]]) -> list[tuple[float, float]]:
    """Where each of the itinerary's columns starts, and the room for its text. The first take only what they need."""
    bold, plain = QFontMetricsF(font(70, "bold")), QFontMetricsF(font(75))

    def needed(column: int, most: float) -> float:
        cells = (min(plain.horizontalAdvance(row[column]) + _CELL_GAP, most) for row in rows if column < len(row))
        return max([bold.horizontalAdvance(headings[column]) + _CELL_GAP, *cells])

    widths = [needed(column, page.width * share) for column, share in enumerate(_DAY_SHARES)]
    rest = page.width - sum(widths)
    widths += [rest * _SPOT_SHARE, rest * (1 - _SPOT_SHARE)]
    return [(sum(widths[:column]), width - _CELL_GAP / 2) for column, width in enumerate(widths)]


def _rows(page: Paper, view: View, group: Group, room: float) -> list[tuple[tuple[str, ...], int]]:
    """The days that fit, each with its number of lines. Days give way to wrapped text, down to the fewest."""
    most = int(room // _DAY)
    while most >= _FEWEST_DAYS:
        rows = handout.days(view, group, most)
        widths = [width for _, width in _columns(page, itinerary.columns(view.campaign.units), rows)]
        lines = [max(map(partial(_line_count, font(75)), row, widths)) for row in rows]
        excess = sum(_DAY + (count - 1) * _LINE for count in lines) - room
        if excess <= 0 or most == _FEWEST_DAYS:
            return [(row, count if excess <= 0 else 1) for row, count in zip(rows, lines, strict=True)]
        most = max(_FEWEST_DAYS, min(most, len(rows)) - max(1, int(excess // (_DAY + _MOST_LINES * _LINE))))
    return []
