"""What the players see. It is laid out on a small page, which is enlarged to fill the window."""

import math

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QResizeEvent

from tracker.model.campaign import Campaign
from tracker.rules import calendar
from tracker.rules.secrets import View
from tracker.rules.travel import legs
from tracker.text import dates, journeys, situation
from tracker.ui.map.picture import Picture
from tracker.ui.map.view import MapView
from tracker.ui.players import cards
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.pen import Pen, Ruler

PAGE_WIDTH, PAGE_HEIGHT = 960, 540
MARGIN, GAP, TOP, FOOT = 20, 8, 92, 30
MOST_CARDS = 12


def _facts(campaign: Campaign) -> str:
    return "  ·  ".join(filter(None, situation.now(campaign, campaign.groups[0])))


def _journey(view: View) -> tuple[str, ...]:
    """Where to, how far along, and when."""
    campaign, journey = view.campaign, view.campaign.groups[0].journey
    if not journey:
        return ()
    goal = situation.destination(campaign, journey)
    return (
        f"To {goal}" if goal else "On the road",
        journeys.progress(journey),
        journeys.expected_arrival(view, campaign.groups[0]),
    )


def _coming(campaign: Campaign) -> str:
    return "  ·  ".join(f"{name}: {when}" for name, when in situation.soon(campaign))


class Board(Canvas):
    def __init__(self) -> None:
        super().__init__("Players’ window")
        self._view: View | None = None
        self.chart = MapView()
        self.chart.setParent(self)
        self.setFocusProxy(self.chart)

    def show_view(self, view: View, picture: Picture | None) -> None:
        campaign, before = view.campaign, self._view
        self._view = view
        legs = [
            each.campaign.groups[0].journey.legs if each and each.campaign.groups[0].journey else None
            for each in (before, view)
        ]
        self.chart.show_campaign(campaign, picture)
        if legs[0] != legs[1]:
            self.chart.fit_journey()
        self._arrange()
        lines = (situation.date(campaign), _facts(campaign), situation.moons(campaign, campaign.day), *_journey(view))
        party = (cards.spoken(view, character) for character in cards.in_order(campaign)[:MOST_CARDS])
        self.describe("\n".join(filter(None, (*lines, *party, _coming(campaign)))))
        self.update()

    @property
    def scale(self) -> float:
        """The page fills the window, whatever the GM's text size."""
        return min(self.width() / PAGE_WIDTH, self.height() / PAGE_HEIGHT)

    def _areas(self, campaign: Campaign) -> tuple[QRect, QRect, int]:
        """The journey's part of the page, the party's, and the party's number of columns."""
        width, height = self.across, self.down
        body = QRect(MARGIN, TOP, width - 2 * MARGIN, height - TOP - FOOT)
        columns = 1 if len(campaign.characters) <= 6 else 2
        taken = (340 if columns == 1 else 540) if campaign.characters else -2 * GAP
        return body.adjusted(0, 0, -taken - 2 * GAP, 0), body.adjusted(body.width() - taken, 0, 0, 0), columns

    def _arrange(self) -> None:
        if self._view:
            campaign, zoom = self._view.campaign, self.scale
            road = self._areas(campaign)[0]
            heading = (
                50 + round(Ruler(zoom).height(_journey(self._view)[-1], road.width()))
                if campaign.groups[0].journey
                else 0
            )
            area = QRectF(road.adjusted(0, heading, 0, 0))
            self.chart.magnify = round(zoom * 1.05, 1)
            self.chart.setGeometry(QRectF(area.topLeft() * zoom, area.size() * zoom).toRect())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def draw(self, pen: Pen) -> None:
        if not self._view:
            return
        view, campaign = self._view, self._view.campaign
        road, party, columns = self._areas(campaign)
        right, foot = self.across - MARGIN, road.bottom() + FOOT // 2 + 1
        self._draw_date(pen, campaign, right)
        if journey := campaign.groups[0].journey:
            goal, progress, when = _journey(view)
            used = pen.text(road.right(), road.top() + 13, progress, "muted", align="right", most=road.width() // 2)
            pen.text(MARGIN, road.top() + 11, goal, face="title", most=road.width() - used - GAP)
            share = float(journey.done / legs.length(journey))
            pen.bar(MARGIN, road.top() + 33, road.width(), share, "accent_fill", 8)
            pen.paragraph(MARGIN, road.top() + 43, when, road.width())
        self._draw_party(pen, view, party, columns)
        used = 0 if self.isFullScreen() else pen.text(right, foot, "F11: full screen", "muted", "small", "right")
        pen.text(MARGIN, foot, _coming(campaign), "accent", most=right - MARGIN - used - GAP)
        # The workings behind the figures are for the GM.
        pen.spots.clear()

    @staticmethod
    def _draw_date(pen: Pen, campaign: Campaign, right: int) -> None:
        day, left = campaign.day, right - 170
        pen.painter.save()
        # A size between the theme's two largest faces.
        Pen(pen.painter, pen.scale * 0.82).text(MARGIN / 0.82, 32 / 0.82, situation.date(campaign), face="huge")
        pen.painter.restore()
        pen.text(MARGIN, 65, _facts(campaign), "muted", "figure", most=left - MARGIN - GAP)
        moons = (
            ("Mannslieb", calendar.mannslieb(day), "text"),
            ("Morrslieb", calendar.morrslieb(day, campaign.seed), "good"),
        )
        for row, (name, cycle, ink) in enumerate(moons):
            y = 27 + 34 * row
            pen.moon(right - 14, y, 14 - 3 * row, cycle, ink)
            pen.text(right - 38, y - 7, name, face="strong", align="right")
            pen.text(right - 38, y + 8, dates.phase(cycle), "muted", align="right")

    @staticmethod
    def _draw_party(pen: Pen, view: View, area: QRect, columns: int) -> None:
        everyone = cards.in_order(view.campaign)
        slots = min(len(everyone), MOST_CARDS)
        rows = max(1, math.ceil(slots / columns))
        width, height = (area.width() + GAP) // columns, min((area.height() + GAP) // rows, cards.TALLEST)
        for index, character in enumerate(everyone[:slots]):
            card = QRect(
                area.x() + index % columns * width, area.y() + index // columns * height, width - GAP, height - GAP
            )
            if index == slots - 1 and len(everyone) > slots:
                pen.text(
                    card.center().x(), card.center().y(), f"and {len(everyone) - index} more", "muted", "name", "centre"
                )
            else:
                cards.draw(pen, view, character, card)
