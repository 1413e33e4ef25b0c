"""The ways to go, side by side."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.numbers import count, show
from tracker.rules import calendar, events, house_rules
from tracker.rules.health import odds
from tracker.rules.travel import forecast, marching, ways
from tracker.rules.travel.ways import Way
from tracker.text import characters, figures, journeys
from tracker.ui.controller import Controller
from tracker.ui.panel import Panel
from tracker.ui.widgets import controls
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.controls import Menu
from tracker.ui.widgets.pen import Pen

HEAD = 31
ROW = 28
_ADOPT = 88
_NARROWEST_ODDS = 48


class Compared(NamedTuple):
    way: Way
    campaign: Campaign
    nights: int | None
    cells: tuple[str, ...]
    late: bool


def _compare(campaign: Campaign, way: Way) -> Compared:
    planned = way.applied(campaign)
    arrives, nights = forecast.arrival(planned), forecast.nights_to_go(planned)
    rations, late = forecast.rations_needed(planned), bool(events.missed(planned, arrives))
    cells = (
        way.name or f"This plan: {journeys.means(planned)}",
        f"{show(marching.length(way.journey) - way.journey.done, 1)} mi",
        "" if nights is None else count(nights + 1, "day"),
        "never" if arrives is None else calendar.short(arrives) + (" · late" if late else ""),
        "" if rations is None else str(rations),
    )
    return Compared(way, planned, nights, cells, late)


def fill_means_menu(controller: Controller, menu: Menu) -> None:
    for transport in controller.campaign.rules.transports:
        toggled = replace(transport, available=not transport.available)
        toggle = controller.handler("Available means", house_rules.put_transport, toggled)
        menu.add(transport.name, toggle, checked=transport.available)


def fill_ways_menu(controller: Controller, menu: Menu) -> None:
    for way in ways.compare(controller.campaign):
        name, _, days, *_ = _compare(controller.campaign, way).cells
        menu.add(f"{name} ({days or 'never arrives'})", partial(_adopt, controller, way), checked=not way.name)


def _adopt(controller: Controller, way: Way) -> None:
    controller.perform("Change the way", ways.adopt, way)


class WaysTable(Canvas):
    def __init__(self, controller: Controller) -> None:
        super().__init__("Ways to go")
        self._controller = controller
        self.rows: list[Compared] = []

    def refresh(self) -> None:
        campaign = self._controller.campaign
        rows = [_compare(campaign, way) for way in ways.compare(campaign)]
        self.rows = sorted(rows, key=lambda row: (bool(row.way.name), row.nights is None, row.nights))
        self.setMinimumHeight(HEAD + ROW * len(rows))
        self.update()

    def draw(self, pen: Pen) -> None:
        width, at_risk = self.width(), odds.endangered(self._controller.campaign) if self._controller.view.gm else []
        name = max(150, min(260, width - 330 - _ADOPT - _NARROWEST_ODDS * len(at_risk))) if at_risk else width // 3
        lefts = [8, name, name + 76, name + 144, name + 270, name + 330]
        room = width - _ADOPT - lefts[-1]
        # If not everyone fits, the selected character does.
        who = self._controller.who
        fitting = sorted(at_risk, key=lambda character: character.id != who)[: max(1, room // _NARROWEST_ODDS)]
        shown = [character for character in at_risk if character in fitting]
        step = room // max(1, len(shown))
        self._draw_head(pen, lefts, shown, step, len(at_risk) - len(shown))
        curves = [odds.survival(self._controller.campaign, character) for character in shown]
        in_sight = self.rows_in_sight(HEAD, ROW)
        for number, row in enumerate(self.rows):
            top = HEAD + number * ROW
            button = (width - _ADOPT + 2, top + 4, _ADOPT - 6, ROW - 7)
            pen.spot((0, top, width - _ADOPT, ROW), partial(self._details, row))
            if row.way.name:
                pen.spot(button, f"Adopt: {row.way.name}", partial(_adopt, self._controller, row.way))
            if number not in in_sight:
                continue
            middle = top + ROW // 2
            pen.fill(0, top, width, 1 if row.way.name else ROW, "line" if row.way.name else "chosen")
            for x, right, text in zip(lefts, lefts[1:], row.cells, strict=False):
                late = x == lefts[3] and (row.late or row.nights is None)
                pen.text(x, middle, text, "warn" if late else "text", most=right - x - 6)
            for column, curve in enumerate(curves if row.nights is not None else ()):
                self._draw_chance(pen, lefts[-1] + column * step, middle, step, curve.after(row.nights or 0))
            if row.way.name:
                pen.box(*button, "field", "line", 5)
                pen.text(width - _ADOPT / 2, middle, "Go this way", "text", "small", "centre")

    def _draw_head(self, pen: Pen, lefts: list[int], shown: list[Character], step: int, left_out: int) -> None:
        campaign = self._controller.campaign
        for x, title in zip(lefts, ("Way", "Distance", "Takes", "Arrives", "Rations"), strict=False):
            pen.text(x, 21, title, "muted", "small")
        if bases := {characters.fortune_basis(campaign, character) for character in shown}:
            basis = bases.pop() if len(bases) == 1 else "with Fortune where marked *"
            more = f" ({left_out} more on each row’s tooltip)" if left_out else ""
            pen.text(lefts[-1], 7, f"Alive on arrival, {basis}{more}", "muted", "small", most=self.width() - lefts[-1])
        for column, character in enumerate(shown):
            star = "*" if bases and odds.fortune_applies(campaign, character) else ""
            pen.text(lefts[-1] + column * step, 21, star + character.name, "muted", "small", most=step - 4)

    @staticmethod
    def _draw_chance(pen: Pen, x: int, y: int, room: int, chance: float | None) -> None:
        ink = "muted" if chance is None else "good" if chance > 0.9 else "warn" if chance >= 0.5 else "bad"
        if room >= 100:
            bar = min(room - 58, 120)
            pen.bar(x, y, bar, chance or 0, ink)
            pen.text(x + bar + 8, y, figures.percent(chance))
        else:
            pen.text(x, y, figures.percent(chance), ink)

    def _details(self, row: Compared) -> str:
        planned = row.campaign
        lines = [row.cells[0], f"{journeys.arrival(planned)}.", journeys.pace(planned), *journeys.warnings(planned)]
        at_risk = odds.endangered(planned)[:20] if self._controller.view.gm else []
        if at_risk and row.nights is not None:
            lines += (f"{each.name}: {characters.both_odds(planned, each, row.nights)}" for each in at_risk)
            lines.append(characters.ODDS_LEAVE_OUT)
        return "\n".join(filter(None, lines))


class WaysPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.table = WaysTable(controller)
        self.setLayout(controls.column(controls.scrolled(self.table)))
        self.setMinimumHeight(HEAD + 3 * ROW)

    def refresh(self) -> None:
        self.table.refresh()
