"""The curve of a character's chance to be alive, night by night."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPen

from tracker.language import tr, tr_context
from tracker.rules.health import care, odds
from tracker.rules.travel import forecast
from tracker.text import figures
from tracker.text.calendar import dates
from tracker.text.health import characters, sickroom
from tracker.ui.binding.controller import Controller
from tracker.ui.widgets import theme
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.pen import Pen

MOST_NIGHTS = 60
_LEFT, _TOP, _BOTTOM = 42, 28, 68


class SurvivalChart(Canvas):
    def __init__(self, controller: Controller) -> None:
        super().__init__(tr("Chance to be alive"))
        self._controller = controller
        self.setFixedHeight(theme.px(104))

    def refresh(self) -> None:
        character = self._controller.selected
        self.setVisible(
            bool(character and self._controller.view.gm and odds.draining(self._controller.campaign.rules, character))
        )
        self.update()

    def draw(self, pen: Pen) -> None:
        campaign, character = self._controller.campaign, self._controller.selected
        if not character:
            return
        plain, lucky = (odds.survival(campaign, character, fortune) for fortune in (False, True))
        curves = [(lucky, "good", Qt.PenStyle.DashLine), (plain, "bad", Qt.PenStyle.SolidLine)]
        legend = [("bad", tr("solid: without Fortune")), ("good", tr("dashed: with Fortune"))]
        if care.shortened(campaign, character):
            basis = characters.fortune_basis(campaign, character)
            other = None if care.active(campaign, character) else care.likeliest(campaign, character)
            curves.insert(0, (odds.tended_by(campaign, character, other), "road", Qt.PenStyle.DotLine))
            legend.append(("road", f"{sickroom.care_legend(campaign, character)} · {basis}"))
        # The chart ends once every curve is below 0.1%, as the rest would be a flat line.
        hopeless = (
            night
            for night in range(plain.last + 1)
            if night >= MOST_NIGHTS or max(curve.after(night) or 0 for curve, *_ in curves) < 0.001
        )
        nights = max(1, next(hopeless, plain.last))
        step = (self.across - _LEFT - 44) / nights
        x = pen.text(0, 12, tr("Chance to be alive"), face="name") + 18
        for ink, text in legend:
            x += pen.text(x, 13, text, ink, "small") + 14
        pen.text(x, 13, characters.will_be_rolled(campaign, character), "muted", "small", most=max(1, self.across - x))
        for chance in (0, 0.5, 1):
            y = round(self._height(chance))
            pen.line(_LEFT, y, step * nights, 0, "line")
            pen.text(_LEFT - 6, y, figures.percent(chance), "muted", "small", "right")
        for night in range(0, nights + 1, max(1, round(95 / step + 0.5))):
            pen.text(_LEFT + night * step, _BOTTOM + 11, dates.short(campaign.day + night), "muted", "small", "centre")
        if (
            arrival := forecast.nights_to_go(campaign, campaign.group(character.group))
        ) is not None and arrival <= nights:
            x = round(_LEFT + arrival * step)
            pen.line(x, _TOP, 0, _BOTTOM - _TOP, "road")
            mark = tr_context("mark on a chart", "arrival")
            width = pen.width(mark, "small")
            pen.text(x + 4 if x + 4 + width <= self.across else x - 4 - width, _TOP + 7, mark, "road", "small")
        pen.text(0, 96, characters.ODDS_LEAVE_OUT, "muted", "small")
        odds_by_night = (
            tr(
                "Night {night}: {plain} without Fortune, {lucky} with it.",
                night=night,
                plain=figures.percent(plain.after(night)),
                lucky=figures.percent(lucky.after(night)),
            )
            for night in range(1, nights + 1)
        )
        self.describe("\n".join((*odds_by_night, *(text for _, text in legend))))
        for night in range(1, nights + 1):
            area = (round(_LEFT + (night - 0.5) * step), _TOP - 4, max(2, round(step)), _BOTTOM - _TOP + 8)
            pen.spot(area, partial(characters.odds_after, campaign, character, night))
        pen.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for curve, ink, style in curves:
            chances = ((night, curve.after(night)) for night in range(nights + 1))
            pen.painter.setPen(QPen(theme.colours[ink], 2 * pen.scale, style))
            pen.painter.drawPolyline(
                [pen.point(_LEFT + n * step, self._height(c)) for n, c in chances if c is not None]
            )

    @staticmethod
    def _height(chance: float) -> float:
        return _BOTTOM - chance * (_BOTTOM - _TOP)
