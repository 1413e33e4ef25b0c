"""Which of the road's marks and labels there is room for on the strip."""

from bisect import bisect
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from tracker.model.numbers import rough
from tracker.text import figures
from tracker.text.travel.road_marks import RoadMark, RoadMarkKind
from tracker.ui.widgets.pen import Pen, Ruler

# The room at each end of the road.
MARGIN = 8
LONGEST_LABEL = 220
WAYSIDE: tuple[RoadMarkKind, ...] = ("town", "own", "village", "inn", "site")
PLACES: tuple[RoadMarkKind, ...] = ("stop", "place", *WAYSIDE)
ABOVE_THE_ROAD: tuple[RoadMarkKind, ...] = ("event", "meeting", "here", "group", "encounter", "past event")  # not shown
# Where marks or labels would overlap, the kind that comes first here is shown.
RANKS = {kind: rank for rank, kind in enumerate((*ABOVE_THE_ROAD, *PLACES, "camp"))}
# The least distance between the markers of two places or two camps, and between those of two others of one kind.
_ON_THE_ROAD_GAP, _ABOVE_GAP = 10, 2
# How far a label may stand from its mark and still be read as belonging to it.
_REACH = 12
# From a label to the middle of its own marker, and at least to that of any other.
_BESIDE, _CLEAR = 8, 18


class Marker(NamedTuple):
    """A mark at its place across the strip. It stands for the `others` too, which are too close to have their own."""

    x: float
    mark: RoadMark
    others: list[RoadMark]


class _Row:
    """Markers from left to right, no two of them closer than a gap."""

    def __init__(self, gap: int) -> None:
        self._gap = gap
        self._xs: list[float] = []
        self._markers: list[Marker] = []

    def close_to(self, x: float) -> Marker | None:
        index = bisect(self._xs, x)
        closest = min(self._markers[max(index - 1, 0) : index + 1], key=lambda each: abs(each.x - x), default=None)
        return closest if closest and abs(closest.x - x) < self._gap else None

    def add(self, marker: Marker) -> None:
        index = bisect(self._xs, marker.x)
        self._xs.insert(index, marker.x)
        self._markers.insert(index, marker)


def markers(marks: Iterable[RoadMark], length: Fraction, across: int) -> list[Marker]:
    """The most important first."""
    per_mile, ends, found = (across - 2 * MARGIN) / float(length), (length, 0), []
    places = _Row(_ON_THE_ROAD_GAP)
    rows = {kind: _Row(_ABOVE_GAP) for kind in ABOVE_THE_ROAD} | dict.fromkeys(PLACES, places)
    rows["camp"] = _Row(_ON_THE_ROAD_GAP)
    for mark in sorted(marks, key=lambda mark: (RANKS[mark.kind], mark.kind == "stop" and mark.miles not in ends)):
        x = MARGIN + per_mile * rough(mark.miles)
        if close := rows[mark.kind].close_to(x):
            close.others.append(mark)
        elif not (mark.kind == "camp" and (place := places.close_to(x)) and place.mark.miles == mark.miles):
            found.append(Marker(x, mark, []))
            rows[mark.kind].add(found[-1])
    return found


def name(marker: Marker) -> str:
    """An inn goes without the article that its name begins with in the index, as on a map."""
    mark = marker.mark
    return mark.label.removeprefix("The ") if mark.kind == "inn" else mark.label  # not shown


def shared_label(ruler: Ruler, marker: Marker) -> str:
    """`Ambush, Wolves`, or `Ambush +3` if that would be too long. After a meeting's date, the count is in words."""
    labels = [mark.label for mark in (marker.mark, *marker.others) if mark.label]
    if len(labels) < 2:
        return "".join(labels)
    first, more = labels[0], len(labels) - 1
    shorter = (f"{first} {figures.plus_more(more)}", first) if marker.mark.kind == "meeting" else (f"{first} +{more}",)
    return ruler.fitting((", ".join(labels), *shorter), LONGEST_LABEL, "small")


class Band:
    """A line of labels that never overlap. One with no room is left out."""

    def __init__(self, pen: Pen, middle: int, across: int, gap: int) -> None:
        self._pen, self._middle, self._across, self._gap = pen, middle, across, gap
        self._taken: list[tuple[float, float]] = []

    def reserve(self, left: float, right: float) -> None:
        self._taken.append((left, right))

    def write(self, x: float, text: str, ink: str) -> tuple[float, float] | None:
        """Centred on `x` or nearly so. Returns its two edges, if there was room."""
        if not text or any(a < x < b for a, b in self._taken):
            return None
        width = min(self._pen.width(text, "small"), LONGEST_LABEL)
        centred, slack = min(max(x - width / 2, 0), self._across - width), max(width / 2 - 8, 0)
        return self._write_at((centred, centred + slack, centred - slack), width, text, ink)

    def write_beside(self, x: float, text: str, ink: str, markers: Iterable[float]) -> None:
        """Next to the marker at `x`, on a side where it cannot be taken for the label of another of the `markers`."""
        width = min(self._pen.width(text, "small"), LONGEST_LABEL)
        others = [each for each in markers if abs(each - x) >= _ABOVE_GAP]
        sides = (x + _BESIDE, x, x + _BESIDE + width + _CLEAR), (x - _BESIDE - width, x - _BESIDE - width - _CLEAR, x)
        lefts = (left for left, start, end in sides if text and not any(start < each < end for each in others))
        self._write_at(lefts, width, text, ink)

    def write_over(self, x: float, text: str, ink: str) -> tuple[float, float] | None:
        """Starting at `x`, or shifted as little as there is room for, but always over it or just beside it."""
        width = self._pen.width(text, "small")
        lefts = [min(x, self._across - width)]
        lefts += (left for a, b in self._taken for left in (b + self._gap, a - self._gap - width))
        close = (left for left in lefts if left - _REACH <= x <= left + width + _REACH)
        return self._write_at(sorted(close, key=lambda left: abs(left - x)), width, text, ink)

    def _write_at(self, lefts: Iterable[float], width: int, text: str, ink: str) -> tuple[float, float] | None:
        """At the first of these left edges that has room."""
        for left in lefts:
            if 0 <= left <= self._across - width and all(b < left or a > left + width for a, b in self._taken):
                self.reserve(left - self._gap, left + width + self._gap)
                self._pen.text(left, self._middle, text, ink, "small", most=width)
                return left, left + width
        return None
