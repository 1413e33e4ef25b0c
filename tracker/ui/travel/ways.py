"""The ways to go, side by side."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtGui import QResizeEvent

from tracker.language import tr, tr_context, tr_count
from tracker.model import amounts
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.group import Group
from tracker.rules import house_rules, secrets
from tracker.rules.health import odds
from tracker.rules.secrets import View
from tracker.rules.story import lateness
from tracker.rules.travel import forecast, legs, meetings, ways
from tracker.rules.travel.ways import Way
from tracker.text import figures, names
from tracker.text.calendar import dates
from tracker.text.health import characters
from tracker.text.travel import journeys, meetings_ahead
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.panel import Panel
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.cells import PAD, Cell, Column
from tracker.ui.widgets.controls import Menu
from tracker.ui.widgets.line_label import LineLabel
from tracker.ui.widgets.pen import Ruler, text_width
from tracker.ui.widgets.whole_rows import WholeRowsTable

ROW = 22
_DISTANCE = Column(tr("Distance"), least=62)
_TAKES = Column(tr_context("column of days", "Takes"), least=62)
_ARRIVES = Column(tr_context("column of dates", "Arrives"), least=104)
_RATIONS = Column(tr("Rations"), least=52)
_MEETS = Column(tr_context("column of groups", "Meets"), grows=True, least=205)
_FACTS = _DISTANCE, _TAKES, _ARRIVES, _RATIONS
# The order in which columns are left to the tooltip, if the table is too narrow for them all.
_DISPENSABLE = _RATIONS, _DISTANCE, _TAKES
_ADOPT = Column("", least=88)
_CAPTIONS: dict[odds.FortuneUse, str] = {
    "none": tr("Alive on arrival, without Fortune"),
    "all": tr("Alive on arrival, with Fortune"),
    "open_illnesses": tr("Alive on arrival, Fortune on open illnesses"),
    "some_people": tr("Alive on arrival, Fortune for those who spend it"),
}
_NARROWEST_ODDS, _NARROWEST_ESTIMATE = 50, 88
# The width that the ways' names need, with the scroll bar.
_NAMES, _SCROLL_BAR = 205, 14
# The most that a patient's name may take from the ways' names, and that Meets takes of any spare width.
_MORE_FOR_A_NAME, _MORE_FOR_MEETS = 30, 120


class Compared(NamedTuple):
    way: Way
    campaign: Campaign
    group: Group
    nights: int | None
    name: str
    distance: str
    takes: str
    arrives: str
    rations: str
    late: bool


def _compare(campaign: Campaign, group: Group, way: Way) -> Compared:
    planned = way.applied(group)
    arrives, nights = forecast.arrival(campaign, planned), forecast.nights_to_go(campaign, planned)
    rations, late = forecast.rations_needed(campaign, planned), lateness.is_late(campaign, planned)
    date = tr_context("date of arrival", "never") if arrives is None else dates.short(arrives)
    return Compared(
        way,
        campaign,
        planned,
        nights,
        name=journeys.way_name(campaign, group, way),
        distance=campaign.units.short(legs.length(way.journey) - way.journey.done),
        takes="" if nights is None else amounts.days(forecast.days_to_go(campaign, planned) or 1),
        arrives=tr("{date} · late", date=date) if late and arrives is not None else date,
        rations="" if rations is None or not campaign.people(group) else str(rations),
        late=late or arrives is None,
    )


def fill_means_menu(controller: Controller, menu: Menu) -> None:
    for transport in controller.campaign.rules.transports:
        toggled = replace(transport, available=not transport.available)
        toggle = controller.handler(tr("Available means"), house_rules.put_transport, toggled)
        menu.add(transport.label, toggle, checked=transport.available)


def fill_ways_menu(controller: Controller, menu: Menu) -> None:
    for way in ways.compare(controller.campaign, controller.group):
        row = _compare(controller.campaign, controller.group, way)
        text = tr("{way} (never arrives)", way=row.name) if row.nights is None else f"{row.name} ({row.takes})"
        menu.add(text, partial(_adopt, controller, way), checked=way.kind == "current")


def _adopt(controller: Controller, way: Way) -> None:
    shown = controller.group
    real = controller.document.campaign.group(shown.id)
    journey = secrets.apply_edit(real.journey, shown.journey, way.journey) or way.journey
    controller.perform(tr("Change the way"), ways.adopt, shown.id, way._replace(journey=journey))


def _chance(campaign: Campaign, character: Character, nights: int | None) -> Cell:
    if nights is None:
        return Cell()
    curve = odds.survival(campaign, character)
    chance = curve.after(nights)
    ink = "muted" if chance is None else "good" if chance > 0.9 else "warn" if chance >= 0.5 else "bad"
    return Cell(figures.percent(chance), ink, look="estimate" if curve.estimated else "chance", share=chance or 0)


def _patients(view: View, group: Group) -> list[Character]:
    """The members of the group whose lives are in danger. The players are not told."""
    return [each for each in odds.endangered(view.campaign) if each.group == group.id] if view.gm else []


def _meets(row: Compared, width: int) -> Cell:
    """On one line if that can be done, as every line that wraps costs the table a row."""
    from tracker.text.travel import way_meetings

    found = way_meetings.prospect(row.campaign, row.group)
    brief = Ruler(theme.scale()).fitting(found.wordings, width - PAD - 1)
    ink = "bad" if found.caught else "good" if found.escapes else "text"
    return Cell(found.wordings[0], ink, look="paragraph", brief=brief)


def _way_column(rows: list[Compared], room: int) -> Column:
    """Wide enough for every name, which wraps if the table lacks the room. In steps, so that it seldom changes."""
    widest = max((Ruler(theme.scale()).width(row.name) for row in rows), default=0) + 2 * PAD
    least = min(widest // 60 * 60 + 60, 480, max(room, 110))
    return Column(tr_context("a plan for a journey", "Way"), grows=True, least=least)


def _odds_column(campaign: Campaign, patient: Character, marked: bool, spare: int) -> Column:
    """Headed by the whole name if the `spare` width allows, and otherwise by its first words."""
    ruler, around = Ruler(theme.scale()), PAD + 4
    forms = names.short_forms(patient.name, (each.name for each in campaign.living if each.id != patient.id))
    title = ruler.fitting((f"*{form}" if marked else form for form in forms), _NARROWEST_ODDS + spare - around, "small")
    needed = min(ruler.width(title, "small") + around, _NARROWEST_ODDS + max(spare, _MORE_FOR_A_NAME))
    return Column(title, grows=True, least=max(_NARROWEST_ODDS, needed))


def _details(view: View, row: Compared) -> str:
    planned = row.campaign
    lines = [
        row.name,
        f"{journeys.arrival(planned, row.group)}.",
        " · ".join(
            filter(None, (row.distance, row.takes, row.rations and tr("Rations: {number}", number=row.rations)))
        ),
        journeys.pace(planned, row.group),
        *journeys.warnings(planned, row.group),
    ]
    for meeting in meetings.first_of(planned, row.group):
        lines.append(" ".join([meetings_ahead.meeting(planned, meeting), *meetings_ahead.alive_at(view, meeting)]))
    at_risk = _patients(view, row.group)[:20]
    if at_risk and row.nights is not None:
        lines += (figures.labelled(each.name, characters.both_odds(planned, each, row.nights)) for each in at_risk)
        lines.append(characters.ODDS_LEAVE_OUT)
    return "\n".join(filter(None, lines))


def _caption(uses: set[odds.FortuneUse], left_out: int) -> str:
    if not uses:
        return ""
    caption = _CAPTIONS[min(uses)] if len(uses) == 1 else tr("Alive on arrival, with Fortune where marked *")
    more = tr_count("({count} more on each row’s tooltip)", "({count} more on each row’s tooltip)", left_out)
    return f"{caption} {more}" if left_out else caption


class WaysPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.table, self._caption = WholeRowsTable(tr("Ways to go"), ROW, ruled=True), LineLabel("muted", "small")
        self._first_odds = 0
        self._basis: object = None
        self._caption.setFixedHeight(theme.px(13))
        self.table.horizontalHeader().setFixedHeight(theme.px(18))
        self.table.horizontalHeader().sectionResized.connect(self._place_caption)
        self.setLayout(controls.column(self._caption, self.table, spacing=0))

    def refresh(self) -> None:
        view, campaign, group = self.controller.view, self.controller.campaign, self.controller.group
        # Most keys typed into a place's name leave the plan as it was, so there is nothing to compare again.
        facts, most_odds, room = fit = self._fit()
        basis = campaign, view.gm, group.id, self.controller.who, fit
        if basis == self._basis:
            return
        self._basis = basis
        rows = [_compare(campaign, group, way) for way in ways.compare(campaign, group)]
        rows.sort(key=lambda row: (row.way.kind != "current", row.nights is None, row.nights))
        at_risk = _patients(view, group)
        shown = self._most_urgent(at_risk, most_odds)
        uses = {odds.fortune_use(campaign, character) for character in shown}
        way = _way_column(rows, room)
        share = max(0, room - way.least - _SCROLL_BAR) // max(1, len(shown) + (_MEETS in facts))
        marked = [len(uses) > 1 and odds.fortune_use(campaign, each) != "none" for each in shown]
        odds_columns = (_odds_column(campaign, *each, share) for each in zip(shown, marked, strict=True))
        meets = _MEETS._replace(least=_MEETS.least + min(share, _MORE_FOR_MEETS))
        columns = (way, *(meets if each is _MEETS else each for each in facts), *odds_columns, _ADOPT)
        self._first_odds = 1 + len(facts)
        self.table.show_rows(columns, len(rows), lambda row: self._cells(view, rows[row], facts, shown, meets.least))
        self._caption.setText(_caption(uses, len(at_risk) - len(shown)))
        self._caption.setVisible(bool(uses))
        self._place_caption()

    def _most_urgent(self, at_risk: list[Character], most: int) -> list[Character]:
        """Those whose odds fit: the selected character, and then whoever is least likely to arrive alive."""
        if len(at_risk) <= most:
            return at_risk
        campaign = self.controller.campaign
        nights = forecast.nights_to_go(campaign, self.controller.group) or 0

        def rank(each: Character) -> tuple[bool, float]:
            return each.id != self.controller.who, odds.survival(campaign, each).after(nights) or 0

        fitting = sorted(at_risk, key=rank)[:most]
        return [character for character in at_risk if character in fitting]

    def _cells(
        self, view: View, row: Compared, facts: list[Column], at_risk: list[Character], meets_width: int
    ) -> list[Cell]:
        campaign = view.campaign
        details, ground = partial(_details, view, row), "" if row.way.kind != "current" else "chosen"
        known = {
            _DISTANCE: Cell(row.distance),
            _TAKES: Cell(row.takes),
            _ARRIVES: Cell(row.arrives, "warn" if row.late else "text"),
            _RATIONS: Cell(row.rations),
        }
        cells = (
            Cell(row.name, look="paragraph"),
            *(_meets(row, meets_width) if column is _MEETS else known[column] for column in facts),
            *(_chance(campaign, character, row.nights) for character in at_risk),
        )
        adopt = Cell(ground=ground)
        if row.way.kind != "current":
            go = partial(_adopt, self.controller, row.way)
            adopt = Cell(tr("Go this way"), explain=tr("Adopt: {way}", way=row.name), look="button", click=go)
        return [*(cell._replace(explain=details, ground=ground) for cell in cells), adopt]

    def _fit(self) -> tuple[list[Column], int, int]:
        """The columns of facts that fit, how many columns of odds do, and the room that is left for the names."""
        view = self.controller.view
        patients = _patients(view, self.controller.group)
        estimated = any(odds.survival(view.campaign, each).estimated for each in patients)
        one_odds = _NARROWEST_ESTIMATE if estimated else _NARROWEST_ODDS
        facts = [*_FACTS, *([_MEETS] if len(view.campaign.groups) > 1 else [])]
        room = int(self.width() / theme.scale()) - sum(column.least for column in (*facts, _ADOPT))
        most_odds = min(len(patients), max(1, (room - _NAMES) // one_odds))
        room -= most_odds * one_odds
        for column in _DISPENSABLE:
            if room < _NAMES:
                facts.remove(column)
                room += column.least
        return facts, most_odds, room // 20 * 20

    def _place_caption(self) -> None:
        """Over the first column of odds, or as near to it as fits."""
        left = sum(map(self.table.columnWidth, range(self._first_odds)))
        self._caption.setContentsMargins(
            max(0, min(left + theme.px(PAD), self.width() - text_width(self._caption.text(), "small") - 2)), 0, 0, 0
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.isVisible() and event.size().width() != event.oldSize().width():
            self.refresh()
        self._place_caption()
