"""The party and its itinerary on one page. What does not fit is left out, and counted."""

from functools import partial

from PySide6.QtGui import QFont, QFontMetricsF, QPagedPaintDevice

from tracker.exporting import paper
from tracker.exporting.paper import ACCENT, INK, MUTED, Paper, font
from tracker.language import tr_count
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
# The itinerary's headings and its fewest rows.
_JOURNEY = 880 + 3 * _DAY
_NAMES = 0.3
# The relative widths of the last columns: Wounds, IP, Fate and Fortune. Every other column's is 1.
_LAST_SHARES = [1.7, 1, 1.1, 1.55]
# The most of the page's width that each of the itinerary's columns may take, up to the pace.
_DAY_SHARES = (0.045, 0.21, 0.06, 0.065, 0.18)
# Of the rest, the share for where the day ends. A longer name pushes that row's notes along.
_SPOT_SHARE = 0.55
_CELL_GAP = 70


def draw(view: View, device: QPagedPaintDevice) -> None:
    with paper.on(device, _MARGIN) as page:
        page.text(0, 190, view.campaign.name, paper.heading(view.campaign.name, 230, page.width))
        page.text(0, 360, handout.subtitle(view), font(95), MUTED)
        _journey(page, view, _party(page, view))


def pdf(view: View) -> bytes:
    return paper.pdf(view.campaign.name, partial(draw, view))


def _party(page: Paper, view: View) -> float:
    shares = [1.0] * (len(handout.COLUMNS) - len(_LAST_SHARES)) + _LAST_SHARES
    unit = page.width * (1 - _NAMES) / sum(shares)
    middles = [page.width * _NAMES + unit * (sum(shares[:n]) + share / 2) for n, share in enumerate(shares)]
    for x, column in zip(middles, handout.COLUMNS, strict=True):
        page.text(x, _HEAD - 50, column, font(70, "bold"), MUTED, align="centre")
    page.rule(_HEAD, ACCENT, 8)
    sections = handout.sections(view)[:_MOST_SECTIONS]
    room = page.height - _HEAD - _JOURNEY - _DAY - sum(_SECTION for section in sections if section.heading)
    everyone = sorted((c for section in sections for c in section.characters), key=lambda each: not each.alive)
    shown = {character.id for character in everyone[: int(room // (_MEMBER + _DETAIL))]}
    details = min(int((room / max(len(shown), 1) - _MEMBER) // _DETAIL), 5)
    y: float = _HEAD
    for heading, standing, characters in sections:
        if heading:
            y += _SECTION
            used = page.text(0, y - 50, heading, font(115, "serif"), ACCENT, page.width * _NAMES) + 80
            page.text(used, y - 50, standing, font(75), MUTED, page.width - used)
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
    page.text(0, top + 245, member.description, font(75), MUTED, room)
    for x, (now, sheet) in zip(middles, member.figures, strict=True):
        page.text(x, top + 140, now, font(92, "bold" if sheet else "plain"), ACCENT if sheet else INK, align="centre")
        if sheet:
            page.text(x, top + 245, f"({sheet})", font(66), MUTED, align="centre")
    y, face = top + 245, font(75)
    for text, ink in ((member.conditions, ACCENT), (member.abilities, INK)):
        layout = paper.wrapped(text[:2000], face, page.width)
        lines = min(layout.lineCount(), details) if text else 0
        for number in range(lines):
            y += _DETAIL
            if number == lines - 1 < layout.lineCount() - 1:
                # Qt counts in UTF-16.
                rest = layout.text().encode("utf-16-le")[2 * layout.lineAt(number).textStart() :]
                page.text(0, y, rest.decode("utf-16-le"), face, ink)
            else:
                page.line(layout, number, 0, y, ink)
        details -= lines
    return y + _MEMBER - 245


def _journey(page: Paper, view: View, top: float) -> None:
    heading, standing = handout.journey(view)
    page.text(0, top + 300, heading, font(150, "serif"))
    layout, y = paper.wrapped(standing, font(85), page.width), top + 320
    for number in range(min(layout.lineCount(), 3)):
        y += 120
        page.line(layout, number, 0, y, MUTED)
    y += 200
    rows = handout.days(view, int((page.height - y) // _DAY))
    headings = itinerary.columns(view.campaign.units)
    widths = _widths(page, headings, rows)
    if rows:
        _cells(page, y - 40, headings, widths, heading=True)
        page.rule(y, ACCENT, 8)
    for row in rows:
        y += _DAY
        _cells(page, y - 38, row, widths)
        page.rule(y, thickness=2)


def _cell_font(heading: bool) -> QFont:
    return font(70, "bold") if heading else font(75)


def _widths(page: Paper, headings: tuple[str, ...], rows: list[tuple[str, ...]]) -> list[float]:
    """The first columns take no more than they need."""
    bold, plain = QFontMetricsF(_cell_font(True)), QFontMetricsF(_cell_font(False))
    whole = [row for row in rows if len(row) == len(headings)]

    def needed(column: int) -> float:
        return max([bold.horizontalAdvance(headings[column]), *(plain.horizontalAdvance(row[column]) for row in whole)])

    return [min(needed(column) + _CELL_GAP, page.width * share) for column, share in enumerate(_DAY_SHARES)]


def _cells(page: Paper, y: float, cells: tuple[str, ...], widths: list[float], heading: bool = False) -> None:
    x, face, ink = 0.0, _cell_font(heading), MUTED if heading else INK
    for text, width in zip(cells, widths, strict=False):
        page.text(x, y, text, face, ink, width - 15)
        x += width
    if len(cells) > len(widths):
        spot, notes = cells[len(widths) :]
        room = page.width - x
        x += max(page.text(x, y, spot, face, ink, room * (0.8 if notes else 1)) + _CELL_GAP, room * _SPOT_SHARE)
        if notes:
            page.text(x, y, notes, face, ink, page.width - x)
