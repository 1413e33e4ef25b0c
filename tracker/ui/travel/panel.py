"""The travel planner. The plan on show is the journey itself, so every key moves the arrival date."""

from functools import partial

from PySide6.QtWidgets import QWidget

from tracker.model import limits, numbers
from tracker.model.journey import Journey
from tracker.rules.transaction import Transaction
from tracker.rules.travel import leg_editing, planning
from tracker.ui import reasons
from tracker.ui.commands import travel_commands
from tracker.ui.controller import Controller
from tracker.ui.form import attributes
from tracker.ui.panel import PageMaker, Panel, Tabs
from tracker.ui.targets import Page
from tracker.ui.travel.headline import Headline
from tracker.ui.travel.places import RouteFields
from tracker.ui.travel.today import TodayBar
from tracker.ui.travel.ways import WaysPanel, fill_means_menu
from tracker.ui.widgets import controls
from tracker.ui.widgets.action_button import ActionButton
from tracker.ui.widgets.controls import row

_NO_JOURNEY = Journey((leg_editing.NEW_LEG,))


def _legs(controller: Controller) -> QWidget:
    from tracker.ui.travel.legs import LegsPanel

    return LegsPanel(controller)


def _itinerary(controller: Controller) -> QWidget:
    from tracker.ui.travel.itinerary import ItineraryPanel

    return ItineraryPanel(controller)


_PAGES: dict[Page, tuple[str, PageMaker]] = {
    Page.WAYS: ("Ways to go", WaysPanel),
    Page.LEGS: ("Legs", _legs),
    Page.ITINERARY: ("Itinerary", _itinerary),
}


class TravelPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._route, self.headline = RouteFields(self.form), Headline(controller)
        field = attributes(
            lambda: controller.group.journey or _NO_JOURNEY,
            lambda tx, **change: planning.adjust(tx, controller.group.id, **change),
        )
        hours = self.form.exact("Hours a day", *field("hours"), 24, above=True)
        hours.setToolTip("Each hour past the 8th is worth a tenth less than the one before.")
        reduce = self.form.exact("Percent off every day", *field("reduce"), 100)
        reduce.setToolTip("For load, crowds or darkness. Adds to each leg’s, today’s and the weather’s.")
        self._settings = controls.boxed(row(hours, "hours a day", 4, reduce, "% off", spacing=6))
        rations = self.form.text("Rations", self._rations, self._set_rations, 52, "off")
        rations.setToolTip("One for each mouth, each night on the road. Leave it empty not to count them.")
        self._views = Tabs(controller, "Journey", _PAGES)
        add_leg = controller.actions[travel_commands.add_leg]
        means = controls.menu_button("Available means", partial(fill_means_menu, controller), "compact")
        switch = row(self._views.bar, None, means, ActionButton(add_leg, "Add a leg", "compact"), spacing=5)
        self._plan = controls.boxed(
            controls.column(switch, self._views, TodayBar(controller), spacing=4, grow=self._views)
        )
        local = ActionButton(controller.actions[travel_commands.local_movement], "Local movement…")
        self._idle = controls.boxed(controls.column(row(ActionButton(add_leg, "Add a leg"), local, None), None))
        top = row(*self._route.parts, 8, self._settings, 4, rations, "rations", spacing=6)
        # From also shows a spot between places, which takes more words.
        for index, share in ((1, 5), (3, 4), (5, 3)):
            top.setStretch(index, share)
        self.setLayout(controls.column(top, self.headline, self._plan, self._idle, spacing=4))

    def _rations(self) -> str:
        rations = self.controller.group.rations
        return "" if rations is None else str(rations)

    def _set_rations(self, tx: Transaction, text: str) -> None:
        planning.set_rations(
            tx,
            self.controller.group.id,
            numbers.parse_whole(text, "Rations", 0, limits.RATIONS) if text.strip() else None,
        )

    def refresh(self) -> None:
        planned = bool(self.controller.group.journey)
        self.form.refresh()
        self.headline.refresh()
        self._plan.setVisible(planned)
        self._idle.setVisible(not planned)
        controls.allow(self._settings, reasons.why_no_journey(self.controller))
