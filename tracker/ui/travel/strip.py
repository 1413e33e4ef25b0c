"""The whole road as a strip, where a click pins an event."""

from fractions import Fraction
from functools import partial

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QFocusEvent, QMouseEvent

from tracker.language import tr
from tracker.model.numbers import rough
from tracker.rules.travel import legs
from tracker.text.travel import road_marks
from tracker.text.travel.road_marks import BadWeather, RoadMark, RoadMarkKind
from tracker.ui.binding.controller import Controller
from tracker.ui.commands import day_commands
from tracker.ui.widgets import theme
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.pen import Pen

HEIGHT = 42
# The middles of the three bands, and the room at each end of the road.
_ABOVE, _ROAD, _BELOW, _MARGIN = 7, 21, 35, 8
_LONGEST_LABEL = 220
_ON_THE_ROAD = ("place", "stop", "camp")
# Where labels would overlap, the kind that comes first here is shown.
_INKS: dict[RoadMarkKind, str] = {
    "event": "warn", "meeting": "odd", "here": "accent", "group": "odd", "past event": "muted",  # not shown
    "stop": "text", "place": "muted", "camp": "road",
}  # fmt: skip
_RANKS = {kind: rank for rank, kind in enumerate(_INKS)}


class _Band:
    """A line of labels that never overlap. One with no room is left out."""

    def __init__(self, pen: Pen, middle: int, across: int) -> None:
        self._pen, self._middle, self._across = pen, middle, across
        self._taken: list[tuple[float, float]] = []

    def reserve(self, left: float, right: float) -> None:
        self._taken.append((left, right))

    def write(self, x: float, text: str, ink: str, *, beside: bool = False) -> None:
        """Centred on `x`, or `beside` a marker there."""
        if not text or (not beside and any(a < x < b for a, b in self._taken)):
            return
        width = min(self._pen.width(text, "small"), _LONGEST_LABEL)
        lefts = (x + 8, x - 8 - width, x + 20) if beside else (min(max(x - width / 2, 0), self._across - width),)
        for left in lefts:
            if 0 <= left <= self._across - width and all(b < left or a > left + width for a, b in self._taken):
                self.reserve(left - 6, left + width + 6)
                self._pen.text(left, self._middle, text, ink, "small", most=width)
                return


class RoadStrip(Canvas):
    def __init__(self, controller: Controller) -> None:
        super().__init__(tr("The road"))
        self._controller = controller
        self._marks: list[RoadMark] = []
        self._weather: list[BadWeather] = []
        self._units = controller.campaign.units
        self._done, self._length = Fraction(0), Fraction(1)
        # The milestone under the pointer, where no mark is.
        self._pointed: Fraction | None = None
        self.setFixedHeight(theme.px(HEIGHT))

    def refresh(self) -> None:
        campaign, group = self._controller.campaign, self._controller.group
        marks, weather = road_marks.marks(campaign, group), road_marks.bad_weather(campaign, group)
        if (marks, weather, campaign.units) != (self._marks, self._weather, self._units):
            self._marks, self._weather, self._units, self._pointed = marks, weather, campaign.units, None
            if group.journey:
                self._done, self._length = group.journey.done, legs.length(group.journey)
            self.describe(road_marks.describe(self._units, marks, weather, self._done))
            self.update()

    def _x(self, miles: Fraction) -> float:
        return _MARGIN + (self.across - 2 * _MARGIN) * rough(miles) / rough(self._length)

    def draw(self, pen: Pen) -> None:
        above, below = _Band(pen, _ABOVE, self.across), _Band(pen, _BELOW, self.across)
        for each in self._weather:
            pen.box(self._x(each.first), _ROAD - 6, self._x(each.last) - self._x(each.first), 13, "road_wash", radius=3)
        pen.fill(_MARGIN, _ROAD - 1, self.across - 2 * _MARGIN, 3, "edge")
        pen.fill(_MARGIN, _ROAD - 1, self._x(self._done) - _MARGIN, 3, "accent_fill")
        shown = self._thinned(pen)
        for x, mark in reversed(shown):
            self._draw_marker(pen, x, mark.kind)
            if mark.kind not in _ON_THE_ROAD:
                above.reserve(x - 5, x + 5)
        if self._pointed is not None:
            pen.line(self._x(self._pointed), _ROAD - 6, 0, 13, "accent")
            self._point_out(pen, above, self._pointed)
        for x, mark in shown:
            band = below if mark.kind in _ON_THE_ROAD else above
            band.write(x, mark.label, _INKS[mark.kind], beside=band is above)
        for each in self._weather:
            below.write((self._x(each.first) + self._x(each.last)) / 2, each.label, "road")
        for x, mark in sorted(shown, key=lambda pair: pair[0]):
            top, height = (_ROAD - 6, 13) if mark.kind == "camp" else (_ROAD - 5, 26)
            if mark.kind not in _ON_THE_ROAD:
                # The keyboard tells spots apart by their corners.
                top, height = _RANKS[mark.kind], _ROAD - 6 - _RANKS[mark.kind]
            pen.spot((x - 5, top, 11, height), partial(self._explain_mark, mark), partial(self._open, mark))

    def _thinned(self, pen: Pen) -> list[tuple[float, RoadMark]]:
        """The marks that there is room for, each with its place across the strip, the most important first."""
        found: dict[tuple[object, int], tuple[float, RoadMark]] = {}
        labels: dict[tuple[object, int], list[str]] = {}
        ends = self._length, 0
        per_mile = (self.across - 2 * _MARGIN) / float(self._length)
        for mark in sorted(
            self._marks, key=lambda mark: (_RANKS[mark.kind], mark.kind == "stop" and mark.miles not in ends)
        ):
            x = _MARGIN + per_mile * rough(mark.miles)
            key: tuple[object, int] = (None, int(x / 10)) if mark.kind in _ON_THE_ROAD else (mark.kind, int(x / 2))
            found.setdefault(key, (x, mark))
            if key[0] and mark.label:
                labels.setdefault(key, []).append(mark.label)
        for key, (first, *rest) in labels.items():
            if rest:
                label, (x, mark) = ", ".join((first, *rest)), found[key]
                fits = pen.width(label, "small") <= _LONGEST_LABEL
                found[key] = x, mark._replace(label=label if fits else f"{first} +{len(rest)}")
        return list(found.values())

    @staticmethod
    def _draw_marker(pen: Pen, x: float, kind: RoadMarkKind) -> None:
        ink = _INKS[kind]
        if kind == "camp":
            pen.box(x - 1, _ROAD - 4, 3, 9, ink, radius=1)
        elif kind == "stop":
            pen.box(x - 5, _ROAD - 5, 11, 11, ink, radius=5)
        elif kind == "place":
            pen.box(x - 4, _ROAD - 4, 9, 9, "window", "text", radius=4)
        else:
            pen.line(x, _ABOVE, 0, _ROAD - _ABOVE, ink)
            if kind in ("here", "group"):
                pen.polygon(x + 0.5, _ABOVE, ((-5, -4), (5, -4), (0, 6)), ink)
            elif kind == "meeting":
                pen.box(x - 4, _ABOVE - 4, 9, 9, "odd_wash", ink, radius=4)
            else:
                pen.diamond(x + 0.5, _ABOVE, ink, 5)

    def _point_out(self, pen: Pen, band: _Band, miles: Fraction) -> None:
        """Say what a click would do, over any markers that are in the way."""
        day = road_marks.passing(self._controller.campaign, self._controller.group, miles)
        # Translators: the spot is such as "mile 50".
        text = " · ".join(filter(None, (tr("Pin an event at {spot}", spot=self._units.mark(miles)), day)))
        width = pen.width(text, "small") + 12
        left = max(0, min(self._x(miles) - width / 2, self.across - width))
        pen.box(left, 0, width, 15, "chosen")
        pen.text(left + 6, _ABOVE, text, "accent", "small")
        band.reserve(left, left + width)

    def _explain_mark(self, mark: RoadMark) -> str:
        return road_marks.explain(self._controller.campaign, self._controller.group, mark)

    def _open(self, mark: RoadMark) -> None:
        if mark.event:
            day_commands.edit_event(self._controller, mark.event)
        else:
            self._pin(mark.miles, mark.when)

    def _pin(self, miles: Fraction, when: str = "") -> None:
        if miles > self._done:
            day_commands.add_event_at(self._controller, when or road_marks.when_at(self._units, miles))
        else:
            self._controller.said.emit(tr("An event can be pinned only on the road ahead."))

    def _mile_under(self, point: QPoint) -> Fraction | None:
        journey = self._controller.group.journey
        if not journey or self.spot_at(point):
            return None
        return road_marks.mile_at(
            self._units, journey, (point.x() / self.scale - _MARGIN) / (self.across - 2 * _MARGIN)
        )

    def _point_at(self, miles: Fraction | None) -> None:
        if miles != self._pointed:
            self._pointed = miles
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        miles = self._mile_under(event.position().toPoint())
        self._point_at(miles if miles and miles > self._done else None)
        if self._pointed:
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """A command that comes here starts at the first spot ahead."""
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.OtherFocusReason:
            self.repaint()
            here = self._x(self._done) * self.scale
            if ahead := next((spot for spot in self.spots if spot.area[0] > here), None):
                self._move(ahead)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        miles = self._mile_under(event.position().toPoint())
        if miles is None:
            super().mousePressEvent(event)
        elif event.button() == Qt.MouseButton.LeftButton:
            self._pin(miles)
