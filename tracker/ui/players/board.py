"""What the players see. It is laid out on a small page, which is enlarged to fill the window."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPaintEvent, QRegion, QResizeEvent

from tracker.language import tr
from tracker.mapping.picture import Picture
from tracker.model.campaign import Campaign
from tracker.model.journey import Leg
from tracker.rules import calendar
from tracker.rules.secrets import View
from tracker.text import figures, situation
from tracker.text.calendar import dates
from tracker.ui.commands import keys
from tracker.ui.players import cards
from tracker.ui.players.journeys import Journeys
from tracker.ui.players.steady_map import SteadyMap
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.pen import Pen, Ruler

PAGE_WIDTH, PAGE_HEIGHT = 960, 540
MARGIN, GAP, TOP, FOOT = 20, 8, 92, 30
_BETWEEN = "  ·  "


def _facts(campaign: Campaign) -> list[str]:
    """With several groups, each one's place is beside its journey."""
    first = campaign.groups[0]
    facts = situation.now(campaign, first)
    if len(campaign.groups) > 1:
        rations = (figures.labelled(g.label, situation.rations(g)) for g in campaign.groups if g.rations is not None)
        facts = (situation.time_of_day(campaign, first), situation.weather(campaign, campaign.day), *rations)
    return list(filter(None, facts))


def _routes(view: View | None) -> list[tuple[Leg, ...]]:
    return [group.journey.legs for group in view.campaign.groups if group.journey] if view else []


def _coming(campaign: Campaign) -> str:
    return "  ·  ".join(figures.labelled(name, when) for name, when in situation.soon(campaign))


class Board(Canvas):
    def __init__(self) -> None:
        super().__init__(tr("Players’ window"))
        self._view: View | None = None
        self._journeys: Journeys | None = None
        self._tiles: list[cards.Tile] = []
        self._to_paint = QRegion()
        self.chart = SteadyMap()
        self.chart.setParent(self)
        self.setFocusProxy(self.chart)

    def show_view(self, view: View, picture: Picture | None) -> None:
        campaign, before = view.campaign, self._view
        self._view, self._journeys = view, Journeys(view)
        self.chart.show_campaign(view, picture)
        if _routes(view) != _routes(before):
            self.chart.fit_journey()
        looks = {tile.look for tile in self._tiles}
        self._arrange()
        lines = (situation.date(campaign), _BETWEEN.join(_facts(campaign)), situation.moons(campaign, campaign.day))
        party = (tile.text for tile in self._tiles)
        self.describe("\n".join(filter(None, (*lines, *self._journeys.spoken, *party, _coming(campaign)))))
        # Most cards are the same from one day to the next, and they are most of the painting.
        changed = QRegion(self.rect())
        for tile in self._tiles:
            if tile.look in looks:
                changed -= QRegion(self._pixels(tile))
        self.update(changed)

    def _pixels(self, tile: cards.Tile) -> QRect:
        area = tile.area
        return QRect(*Ruler(self.scale).pixels(area.x(), area.y(), area.width(), area.height()))

    @property
    def scale(self) -> float:
        """The page fills the window, whatever the GM's text size."""
        return min(self.width() / PAGE_WIDTH, self.height() / PAGE_HEIGHT)

    def _areas(self, campaign: Campaign) -> tuple[QRect, QRect, int]:
        """The journey's part of the page, the party's, and the party's number of columns."""
        width, height = self.across, self.down
        body = QRect(MARGIN, TOP, width - 2 * MARGIN, height - TOP - FOOT)
        columns = cards.columns_for(campaign, body.height())
        taken = (340 if columns == 1 else 540) if campaign.characters else -2 * GAP
        return body.adjusted(0, 0, -taken - 2 * GAP, 0), body.adjusted(body.width() - taken, 0, 0, 0), columns

    def _arrange(self) -> None:
        if self._view and self._journeys:
            (road, party, columns), zoom = self._areas(self._view.campaign), self.scale
            self._tiles = cards.lay_out(self._view, party, columns)
            heading = self._journeys.height(Ruler(zoom), road.width())
            area = QRectF(road.adjusted(0, heading, 0, 0))
            self.chart.magnify = round(zoom * 1.05, 1)
            self.chart.setGeometry(QRectF(area.topLeft() * zoom, area.size() * zoom).toRect())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._to_paint = QRegion(event.region())
        super().paintEvent(event)

    def draw(self, pen: Pen) -> None:
        if not self._view or not self._journeys:
            return
        view, campaign = self._view, self._view.campaign
        road = self._areas(campaign)[0]
        right, foot = self.across - MARGIN, road.bottom() + FOOT // 2 + 1
        self._draw_date(pen, campaign, right)
        self._journeys.draw(pen, road)
        for tile in self._tiles:
            if self._to_paint.intersects(self._pixels(tile)):
                cards.draw(pen, view, tile)
        hint = tr("{key}: full screen", key=keys.name(keys.EXPAND))
        used = 0 if self.isFullScreen() else pen.text(right, foot, hint, "muted", "small", "right")
        pen.text(MARGIN, foot, _coming(campaign), "accent", most=right - MARGIN - used - GAP)
        # The workings behind the figures are for the GM.
        pen.spots.clear()

    @staticmethod
    def _draw_date(pen: Pen, campaign: Campaign, right: int) -> None:
        day = campaign.day
        pen.painter.save()
        # A size between the theme's two largest faces.
        Pen(pen.painter, pen.scale * 0.82).text(MARGIN / 0.82, 32 / 0.82, situation.date(campaign), face="huge")
        pen.painter.restore()
        moons = (
            ("Mannslieb", calendar.mannslieb(day), "text"),  # not shown
            ("Morrslieb", calendar.morrslieb(day, campaign.seed), "good"),  # not shown
        )
        widest = max(132, *(pen.width(dates.phase(cycle)) for _, cycle, _ in moons))
        facts, room = _facts(campaign), right - 38 - widest - MARGIN - GAP
        # The first two, which are the time and the place, are never left out.
        lines = (_BETWEEN.join(facts[:count]) for count in range(max(len(facts), 2), 1, -1))
        pen.text(MARGIN, 65, pen.fitting(lines, room, "figure"), "muted", "figure", most=room)
        for row, (name, cycle, ink) in enumerate(moons):
            y = 27 + 34 * row
            pen.moon(right - 14, y, 14 - 3 * row, cycle, ink)
            pen.text(right - 38, y - 7, name, face="strong", align="right")
            pen.text(right - 38, y + 8, dates.phase(cycle), "muted", align="right")
