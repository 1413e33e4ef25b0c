"""The whole road as a strip. A click pins an event, or on a place offers what can be done there."""

from fractions import Fraction
from functools import partial

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QFocusEvent, QMouseEvent

from tracker.language import tr, tr_context
from tracker.model.numbers import rough
from tracker.rules.travel import camps, legs
from tracker.text.travel import road_marks
from tracker.text.travel.road_marks import BadWeather, RoadMark, RoadMarkKind
from tracker.ui.binding.controller import Controller
from tracker.ui.commands import day_commands
from tracker.ui.travel import strip_layout
from tracker.ui.travel.strip_layout import ABOVE_THE_ROAD, MARGIN, PLACES, RANKS, WAYSIDE, Band, Marker
from tracker.ui.widgets import theme
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.controls import Menu
from tracker.ui.widgets.pen import Area, Hotspot, Pen, Ruler

HEIGHT = 42
# The middles of the three bands.
_ABOVE, _ROAD, _BELOW = 7, 21, 35
# Any other kind is muted.
_INKS: dict[RoadMarkKind, str] = {
    "event": "warn", "meeting": "odd", "here": "accent", "group": "odd", "stop": "text", "camp": "road",
    "encounter": "odd",
}  # fmt: skip


def _draw_marker(pen: Pen, x: float, kind: RoadMarkKind, named: bool) -> None:
    """A place on the way has its symbol only if its name is shown too. Otherwise it is a notch under the road."""
    ink = _INKS.get(kind, "muted")
    match "site" if kind in WAYSIDE and not named else kind:
        case "camp":
            pen.box(x - 1, _ROAD - 8, 3, 9, ink, radius=1)
        case "stop":
            pen.box(x - 5, _ROAD - 5, 11, 11, ink, radius=5)
        case "place" | "town" | "own":
            pen.box(x - 4, _ROAD - 4, 9, 9, "window", "text", radius=4)
        case "village":
            pen.box(x - 3, _ROAD - 3, 7, 7, ink, radius=3)
        case "inn":
            pen.box(x - 3, _ROAD - 3, 7, 7, "window", "text", radius=0)
        case "site":
            pen.fill(x, _ROAD + 2, 2 if named else 1, 5 if named else 3, ink)
        case _:
            pen.line(x, _ABOVE, 0, _ROAD - _ABOVE, ink)
            if kind in ("here", "group"):
                pen.polygon(x + 0.5, _ABOVE, ((-5, -4), (5, -4), (0, 6)), ink)
            elif kind == "meeting":
                pen.box(x - 4, _ABOVE - 4, 9, 9, "odd_wash", ink, radius=4)
            elif kind == "encounter":
                pen.diamond(x + 0.5, _ABOVE, ink, 5)
                pen.diamond(x + 0.5, _ABOVE, "window", 3)
            else:
                pen.diamond(x + 0.5, _ABOVE, ink, 5)


class RoadStrip(Canvas):
    def __init__(self, controller: Controller) -> None:
        super().__init__(tr("The road"))
        self._controller = controller
        self._marks: list[RoadMark] = []
        self._weather: list[BadWeather] = []
        self._units = controller.campaign.units
        self._done, self._length = Fraction(0), Fraction(1)
        self._tonight = ""
        # The milestone under the pointer, where no mark is.
        self._pointed: Fraction | None = None
        # The place under the pointer, and the two edges of each name that is shown, by its marker's x.
        self._hovered: Marker | None = None
        self._names: dict[float, tuple[float, float, Marker]] = {}
        # The markers, and the width that they were laid out for.
        self._markers: list[Marker] = []
        self._laid_out_for = 0
        self.setFixedHeight(theme.px(HEIGHT))

    def refresh(self) -> None:
        campaign, group = self._controller.campaign, self._controller.group
        marks, weather = road_marks.marks(campaign, group), road_marks.bad_weather(campaign, group)
        if (tonight := road_marks.tonight(campaign, group)) != self._tonight:
            self._tonight = tonight
            self.update()
        if (marks, weather, campaign.units) != (self._marks, self._weather, self._units):
            self._marks, self._weather, self._units, self._pointed = marks, weather, campaign.units, None
            self._hovered, self._laid_out_for = None, 0
            if group.journey:
                self._done, self._length = group.journey.done, legs.length(group.journey)
            self.describe(road_marks.describe(self._units, marks, weather, self._done))
            self.update()

    def _x(self, miles: Fraction) -> float:
        return MARGIN + (self.across - 2 * MARGIN) * rough(miles) / rough(self._length)

    def draw(self, pen: Pen) -> None:
        if self._laid_out_for != self.across:
            self._laid_out_for = self.across
            self._markers = strip_layout.markers(self._marks, self._length, self.across)
        for each in self._weather:
            pen.box(self._x(each.first), _ROAD - 6, self._x(each.last) - self._x(each.first), 13, "road_wash", radius=3)
        pen.fill(MARGIN, _ROAD - 1, self.across - 2 * MARGIN, 3, "edge")
        pen.fill(MARGIN, _ROAD - 1, self._x(self._done) - MARGIN, 3, "accent_fill")
        self._write_below(pen)
        for marker in reversed(self._markers):
            _draw_marker(pen, marker.x, marker.mark.kind, self._is_named(marker))
        self._write_above(pen)
        for marker in sorted(self._markers, key=lambda marker: marker.x):
            pen.spot(self._area(marker), partial(self._explain_marker, marker), partial(self._open, marker))

    def _is_named(self, marker: Marker) -> bool:
        return marker.x in self._names

    def _area(self, marker: Marker) -> Area:
        """Each row has its own top, as the keyboard tells spots apart by their corners.

        A notch leaves the road above it free, so that a click there still pins an event at that mile.
        """
        kind, left = marker.mark.kind, marker.x - 5
        if kind in ABOVE_THE_ROAD:
            return left, RANKS[kind], 11, _ROAD - 9 - RANKS[kind]
        if kind == "camp":
            return left, _ROAD - 9, 11, 6
        if kind in WAYSIDE and not self._is_named(marker):
            return left, _ROAD + 2, 11, 7
        return left, _ROAD - 3, 11, HEIGHT - _ROAD + 3

    def _write_below(self, pen: Pen) -> None:
        """The names of places, and of the weather. That comes before the places on the way."""
        band, self._names = Band(pen, _BELOW, self.across, 10), {}

        def write_names(kinds: tuple[RoadMarkKind, ...]) -> None:
            for marker in (each for each in self._markers if each.mark.kind in kinds):
                if edges := band.write(marker.x, strip_layout.name(marker), _INKS.get(marker.mark.kind, "muted")):
                    self._names[marker.x] = (*edges, marker)

        write_names(("stop", "place"))
        for each in self._weather:
            band.write((self._x(each.first) + self._x(each.last)) / 2, each.label, "road")
        write_names(WAYSIDE)

    def _write_above(self, pen: Pen) -> None:
        band = Band(pen, _ABOVE, self.across, 6)
        above = [marker for marker in self._markers if marker.mark.kind in ABOVE_THE_ROAD]
        for marker in above:
            band.reserve(marker.x - 5, marker.x + 5)
        if hovered := self._hovered:
            self._point_out(pen, band, hovered.x, road_marks.named((hovered.mark, *hovered.others)))
        elif self._pointed is not None:
            pen.line(self._x(self._pointed), _ROAD - 6, 0, 13, "accent")
            offer = road_marks.pin_offer(self._controller.campaign, self._controller.group, self._pointed)
            self._point_out(pen, band, self._x(self._pointed), offer)
        xs = [marker.x for marker in above]
        for marker in above:
            band.write_beside(
                marker.x, strip_layout.shared_label(pen, marker), _INKS.get(marker.mark.kind, "muted"), xs
            )
        if not hovered and self._pointed is None:
            self._write_tonight(band)

    def _write_tonight(self, band: Band) -> None:
        """Over tonight's camp, in as many words as the events and groups leave room for."""
        campaign, group = self._controller.campaign, self._controller.group
        x = self._x(camps.tonight(campaign, group) or self._done) - 1
        write = partial(band.write_over, x, ink=_INKS["camp"])
        if self._tonight and not write(self._tonight) and not write(road_marks.tonight(campaign, group, brief=True)):
            write(tr_context("over a camp on the road", "Tonight"))

    def _point_out(self, pen: Pen, band: Band, x: float, text: str) -> None:
        """Say what is under the pointer, over any markers that are in the way."""
        width = min(pen.width(text, "small") + 12, self.across)
        left = max(0, min(x - width / 2, self.across - width))
        pen.box(left, 0, width, 15, "chosen")
        pen.text(left + 6, _ABOVE, text, "accent", "small", most=width - 11)
        band.reserve(left, left + width)

    def _explain_marker(self, marker: Marker) -> str:
        others = marker.others if marker.mark.kind in PLACES else []
        return road_marks.explain(self._controller.campaign, self._controller.group, marker.mark, others)

    def _open(self, marker: Marker) -> None:
        mark = marker.mark
        marks = (mark, *marker.others)
        if mark.event:
            day_commands.edit_event(self._controller, mark.event)
        elif mark.encounter:
            from tracker.ui.day import encounter_menu

            below = QPoint(round(marker.x * self.scale), self.height())
            encounter_menu.pop_up(self._controller, mark.encounter, self, below)
        elif ahead := [each for each in marks if each.place and each.miles > self._done]:
            from tracker.ui.travel import place_menu

            menu = Menu(self)
            place_menu.fill(self._controller, ahead, menu)
            menu.pop_up_once(self.mapToGlobal(QPoint(round(marker.x * self.scale), self.height())))
        else:
            self._pin(mark.miles, mark.when)

    def _place_at(self, point: QPoint) -> Marker | None:
        """The place whose name or marker is at a point."""
        x, y = point.x() / self.scale, point.y() / self.scale
        if y >= _ROAD + 9 and (named := next((each for a, b, each in self._names.values() if a <= x <= b), None)):
            return named
        close = (each for each in self._markers if each.mark.kind in PLACES and abs(each.x - x) <= 6)
        return min((each for each in close if y >= self._area(each)[1]), key=lambda each: abs(each.x - x), default=None)

    def spot_at(self, point: QPoint) -> Hotspot | None:
        if place := self._place_at(point):
            area = Ruler(self.scale).pixels(*self._area(place))
            return Hotspot(area, partial(self._explain_marker, place), partial(self._open, place))
        return super().spot_at(point)

    def _pin(self, miles: Fraction, when: str = "") -> None:
        if miles > self._done:
            day_commands.add_event_at(self._controller, when or road_marks.when_at(self._units, miles))
        else:
            self._controller.said.emit(tr("An event can be pinned only on the road ahead."))

    def _mile_under(self, point: QPoint) -> Fraction | None:
        journey = self._controller.group.journey
        if not journey or self.spot_at(point):
            return None
        return road_marks.mile_at(self._units, journey, (point.x() / self.scale - MARGIN) / (self.across - 2 * MARGIN))

    def _point_at(self, miles: Fraction | None, place: Marker | None = None) -> None:
        if miles != self._pointed or place is not self._hovered:
            self._pointed, self._hovered = miles, place
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        point = event.position().toPoint()
        miles, place = self._mile_under(point), self._place_at(point)
        self._point_at(miles if miles and miles > self._done else None, place if place and place.mark.label else None)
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
