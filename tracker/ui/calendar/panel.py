"""The Calendar tab: a month or the list of all events, and beside it the selected day."""

from functools import partial

from PySide6.QtCore import QPoint

from tracker.input import typed_dates
from tracker.input.when import EXAMPLE_DATE
from tracker.language import tr, tr_count
from tracker.model import limits
from tracker.rules import calendar
from tracker.rules.transaction import Goal
from tracker.text import situation
from tracker.text.calendar import dates, months, prepared
from tracker.text.calendar.months import DayItem, Month
from tracker.text.travel import halts
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.panel import Panel
from tracker.ui.calendar.event_list import WIDTH, DayList, EventList
from tracker.ui.calendar.grid import MonthGrid
from tracker.ui.commands import app_commands, day_commands
from tracker.ui.day import choices
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.cells import PAD
from tracker.ui.widgets.controls import Button, Menu

MOST_LINES = 60
# The height of the toolbar above the month. The selected day's date has the same, so that the two line up.
_BAR = 27
EMPTY = tr("Nothing on this day. Add an event or a deadline, and advancing will stop for it.")


class CalendarPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._today = self._selected = controller.campaign.day
        self._month = Month(controller.view, self._selected)
        self._title, self._date = controls.label(face="heading"), controls.label(face="name")
        self._title.setAccessibleName(tr("Month shown"))
        self._earlier = Button(tr("Previous month"), partial(self._turn, -1), "compact", icon="chevron-left")
        self._later = Button(tr("Next month"), partial(self._turn, 1), "compact", icon="chevron-right")
        today = Button(tr("Today"), self._go_to_today, "compact")
        self._go = controls.entry(tr("Go to date"), "", 190, tr("Go to, as in {date}", date=EXAMPLE_DATE))
        self._go.returnPressed.connect(self._go_to_typed)
        self._grid, self._list = MonthGrid(self._month, self._selected), DayList(controller)
        self._grid.chosen.connect(self._select)
        self._grid.turned.connect(self._turn)
        self._grid.opened.connect(self._add_event)
        self._grid.menu_wanted.connect(self._offer_day)
        self._advance = Button(tr("Advance to it"), self._advance_to_selected, "compact")
        buttons = (
            Button(tr("Add event…"), self._add_event, "compact"),
            controls.menu_button(tr("This day"), self._fill_day_menu, "compact"),
        )
        self._date.setFixedSize(theme.px(WIDTH), theme.px(_BAR))
        self._date.setIndent(theme.px(PAD))
        self._events, self._find = (
            EventList(controller),
            controls.entry(tr("Find an event"), "", 190, tr("Find an event")),
        )
        self._listing = Button(
            tr("All events"), self._switch, "compact", hint=tr("Those off the route and in the past too")
        )
        self._listing.setCheckable(True)
        self._find.textChanged.connect(self.refresh)
        paging = controls.boxed(controls.row(self._earlier, self._later, today, 8, spacing=3))
        paste = Button(tr("Paste a plot…"), partial(app_commands.paste_plot, controller), "compact")
        self._for_month, self._for_list = (paging, self._go, self._grid), (paste, self._find, self._events)
        bar = controls.row(paging, self._title, None, self._go, paste, self._find, 3, self._listing, spacing=3)
        month = controls.column(bar, self._grid, self._events, spacing=5, grow=self._grid)
        side = controls.column(self._date, self._list, controls.row(*buttons, self._advance, spacing=4), spacing=5)
        self.setLayout(controls.row(month, side, spacing=8, grow=month))
        self._show_parts()
        # A search would show what the GM was looking for.
        controller.hid.connect(self._find.clear)

    def _show_parts(self) -> None:
        for part in (*self._for_month, *self._for_list):
            part.setVisible((part in self._for_list) == self._listing.isChecked())

    def _switch(self) -> None:
        self._show_parts()
        self.refresh()
        (self._find if self._listing.isChecked() else self._grid).setFocus()

    def refresh(self) -> None:
        view, campaign = self.controller.view, self.controller.campaign
        # A festival shows in both of its months. When the clock reaches one, it is the coming month that matters.
        followed = self._selected == self._today != campaign.day
        if followed:
            self._selected = campaign.day
        self._today, selected = campaign.day, self._selected
        if followed or selected not in self._month.days:
            self._month = Month(view, selected)
        elif view is not self._month.view:
            self._month = Month(view, self._month.days.start)
        month, ahead = self._month, selected - campaign.day
        self._title.setText(tr("All events") if self._listing.isChecked() else month.title)
        if self._listing.isChecked():
            self._events.show_events(self._find.text())
        self._date.setText(situation.date(campaign, selected))
        self._grid.show_month(month, selected)
        self._list.show_items(self._items(ahead), selected)
        controls.allow(self._earlier, "" if month.days.start else tr("The calendar begins here."), tr("Previous month"))
        controls.allow(
            self._later, tr("The calendar ends here.") if limits.LAST_DAY in month.days else "", tr("Next month")
        )
        far = choices.why_too_far(ahead)
        passes = tr_count("Pass {count} day.", "Pass {count} days.", ahead)
        hint = f"{passes} {halts.what_stops_an_advance(campaign)}"
        controls.allow(self._advance, far if ahead > 0 else tr("Select a day after today."), hint)

    def _items(self, ahead: int) -> list[DayItem]:
        campaign, selected = self.controller.campaign, self._selected
        when = dates.days_away_heading(ahead)
        facts = " · ".join(filter(None, (when, situation.weather(campaign, selected), months.sky(campaign, selected))))
        due = self._month.due_in_full(selected, MOST_LINES, self.controller.group)
        if more := self._month.count_due(selected) - len(due):
            due.append(DayItem("", prepared.and_more(more), "muted"))
        held = due + self._month.told(selected, MOST_LINES)
        return [DayItem("", facts, "muted"), *(held or [DayItem("", EMPTY, "muted")])]

    def _select(self, wanted: int) -> None:
        self._selected = min(max(wanted, 0), limits.LAST_DAY)
        self._list.selectionModel().clear()
        self._list.scrollToTop()
        self.refresh()

    def _turn(self, step: int) -> None:
        """To the same day of the next or previous month."""
        own = self._month.own_days
        days = calendar.month(own.stop if step > 0 else own.start - 1)
        last = calendar.date(days[-1]).number
        self._select(days[-1] - last + min(max(calendar.date(self._selected).number, 1), last))

    def _go_to_today(self) -> None:
        self._select(self._today)

    def _go_to_typed(self) -> None:
        if self.controller.guard(
            lambda: self._select(typed_dates.read_date(self.controller.campaign, self._go.text()))
        ):
            self._go.clear()
            self._grid.setFocus()

    def _add_event(self) -> None:
        day_commands.add_event_at(self.controller, dates.plain(self._selected))

    def _fill_day_menu(self, menu: Menu) -> None:
        choices.fill(self.controller, self._selected, menu)

    def _offer_day(self, at: QPoint) -> None:
        choices.pop_up(self.controller, self._selected, self._grid, at)

    def _advance_to_selected(self) -> None:
        day_commands.advance_to(self.controller, Goal("day", self._selected))
