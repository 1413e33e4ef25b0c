"""Above the players' map: the journey, or among several groups a few lines for each."""

from typing import NamedTuple

from PySide6.QtCore import QRect

from tracker.language import tr, tr_count
from tracker.model.group import Group
from tracker.rules.secrets import View
from tracker.rules.travel import legs
from tracker.text import roster_words, situation
from tracker.text.travel import journeys
from tracker.ui.widgets.pen import Pen, Ruler
from tracker.ui.widgets.theme import Face

_GAP = 8
# With several groups: a name's line, and what a bar and an arrival add to it.
_LINE, _DETAIL = 23, 33
# The map keeps the rest.
_MOST_HEIGHT = 230


class JourneyLines(NamedTuple):
    """What is said of a group. Without a journey there is no `share` of it done."""

    title: str
    aside: str
    when: str = ""
    share: float | None = None
    # Where it is on its way. With one group, the date line says that.
    spot: str = ""
    # For a title that has no room.
    brief_title: str = ""


def _lines(view: View, group: Group) -> JourneyLines:
    campaign, journey = view.campaign, group.journey
    title = "  ·  ".join(filter(None, (group.label, roster_words.whereabouts(campaign, group))))
    brief = "  ·  ".join(filter(None, (group.label, roster_words.brief_whereabouts(campaign, group))))
    if not journey:
        return JourneyLines(title, "", brief_title=brief)
    when, progress = journeys.expected_arrival(view, group), journeys.progress(journey, view.campaign.units)
    share = float(journey.done / legs.length(journey))
    if len(campaign.groups) > 1:
        return JourneyLines(title, progress, when, share, situation.compact_place(campaign, group), brief)
    goal = situation.destination(campaign, journey)
    return JourneyLines(tr("To {place}", place=goal) if goal else tr("On the road"), progress, when, share)


class Journeys:
    """Worded once for each view, then measured and drawn."""

    def __init__(self, view: View) -> None:
        every = view.campaign.groups
        self._several = len(every) > 1
        most = _MOST_HEIGHT // _LINE
        shown = every if len(every) <= most else every[: most - 1]
        self._lines = [_lines(view, group) for group in shown if self._several or group.journey]
        if len(shown) < len(every):
            more = tr_count("and {count} more group", "and {count} more groups", len(every) - len(shown))
            self._lines.append(JourneyLines(more, ""))
        under_way = sum(lines.share is not None for lines in self._lines)
        self._detail = _DETAIL if _LINE * len(self._lines) + _DETAIL * under_way <= _MOST_HEIGHT else 0

    @property
    def spoken(self) -> list[str]:
        return [text for lines in self._lines for text in (lines.title, lines.spot, lines.aside, lines.when)]

    def height(self, ruler: Ruler, width: int) -> int:
        if self._several:
            return 4 + sum(_LINE + self._detail * (lines.share is not None) for lines in self._lines)
        return 50 + round(ruler.height(self._lines[0].when, width)) if self._lines else 0

    def draw(self, pen: Pen, area: QRect) -> None:
        left, right, top, width = area.left(), area.right(), area.top(), area.width()
        for title, aside, when, share, spot, brief_title in self._lines:
            face: Face = "name" if self._several else "title"
            spare = width - pen.width(title, face) - 2 * _GAP
            room = max(width // 2, spare)
            # The bar shows the progress too, so its words give way to the title's and the spot's.
            both = "  ·  ".join(filter(None, (spot, aside)))
            words = pen.fitting((both, spot), spare)
            used = pen.text(right, top + 12, words, "muted", align="right", most=room)
            left_over = width - used - _GAP
            title = pen.fitting((title, brief_title or title), left_over, face)
            pen.text(left, top + 11, title, face=face, most=left_over)
            if not self._several:
                pen.bar(left, top + 33, width, share or 0, "accent_fill", 8)
                pen.paragraph(left, top + 43, when, width)
            elif self._detail and share is not None:
                pen.bar(left, top + 27, width, share, "accent_fill")
                pen.text(left, top + 42, when, face="body" if pen.width(when) <= width else "small", most=width)
                top += self._detail
            top += _LINE
