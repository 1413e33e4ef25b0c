"""The travel planner. The plan on show is the journey itself, so every key moves the arrival date."""

from fractions import Fraction
from functools import partial

from PySide6.QtWidgets import QWidget

from tracker.input.distance_question import DistanceQuestion
from tracker.language import tr, tr_context
from tracker.model import limits
from tracker.model.journey import Journey
from tracker.rules.map import starter_links
from tracker.rules.transaction import Transaction
from tracker.rules.travel import leg_editing, planning
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.panel import PageMaker, Panel, Tabs
from tracker.ui.binding.targets import Field, Page, mark
from tracker.ui.commands import reasons, travel_commands
from tracker.ui.travel.distances import DistanceBar, EstimateBar
from tracker.ui.travel.groups import Encounters, GroupChooser, PaceFields
from tracker.ui.travel.headline import HEIGHT, Headline
from tracker.ui.travel.on_demand import OnDemand
from tracker.ui.travel.places import FromField, RouteField, ToField, ViaField
from tracker.ui.travel.strip import RoadStrip
from tracker.ui.travel.today import TodayBar
from tracker.ui.travel.ways import WaysPanel, fill_means_menu
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.action_button import ActionButton
from tracker.ui.widgets.controls import row

_NO_JOURNEY = Journey((leg_editing.NEW_LEG,))
# In letters.
_LONG_SPOT = 27


def _legs(controller: Controller) -> QWidget:
    from tracker.ui.travel.legs import LegsPanel

    return LegsPanel(controller)


def _itinerary(controller: Controller) -> QWidget:
    from tracker.ui.travel.itinerary import ItineraryPanel

    return ItineraryPanel(controller)


_PAGES: dict[Page, tuple[str, PageMaker]] = {
    Page.WAYS: (tr("Ways to go"), WaysPanel),
    Page.LEGS: (tr_context("parts of a journey", "Legs"), _legs),
    Page.ITINERARY: (tr("Itinerary"), _itinerary),
}


class TravelPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.headline, self._strip = Headline(controller), mark(RoadStrip(controller), Field.ROAD)
        self._chooser = OnDemand(partial(GroupChooser, controller))
        self._encounters = OnDemand(partial(Encounters, controller))
        self._question = OnDemand(partial(DistanceBar, controller, self._drop_question))
        self._question.setFixedHeight(theme.px(HEIGHT))
        # The question is dropped when the group, the units or the hiding of secrets changes.
        self._asked_about: object = None
        self._summary = controls.boxed(row(self._chooser, self.headline, spacing=12, grow=self.headline))
        self._plan, self._idle = self._plan_views(), self._idle_buttons()
        body = controls.column(self._plan, self._idle, spacing=0)
        parts = self._route_row(), 4, self._summary, self._question, self._encounters, body
        self.setLayout(controls.column(*parts, spacing=0, grow=body))

    def _route_row(self) -> QWidget:
        controller, form = self.controller, self.form
        self._fields = origin, goal, via = FromField(controller), ToField(controller), ViaField(controller)
        for field in self._fields:
            field.asked.connect(self._ask)
            field.textEdited.connect(self._drop_question)
        hours = form.exact(tr("Hours a day"), lambda: self._journey.hours, self._set_hours, 24, above=True)
        hours.setToolTip(tr("Each hour past the 8th is worth a tenth less than the one before."))
        percent_off = form.exact(
            tr("Percent off every day"), lambda: self._journey.percent_off, self._set_percent_off, 100
        )
        percent_off.setToolTip(tr("For load, crowds or darkness. Adds to each leg’s, today’s and the weather’s."))
        self._settings = controls.boxed(
            row(
                hours,
                tr_context("after a field", "hours a day"),
                2,
                percent_off,
                tr_context("after a field", "% off"),
                spacing=5,
            )
        )
        rations = form.whole(
            tr("Rations"), lambda: controller.group.rations, self._set_rations, 0, limits.RATIONS,
            clear=self._set_rations, width=52, placeholder=tr_context("in an empty field: not counted", "off"),
        )  # fmt: skip
        rations.setToolTip(tr("One for each mouth, each night on the road. Leave it empty not to count them."))
        self._rations = controls.boxed(row(rations, tr_context("after a field", "rations"), spacing=5))
        self._pace = OnDemand(partial(PaceFields, controller))
        route = (
            tr_context("before a place", "From"), mark(origin, Field.ORIGIN),
            tr_context("before a place", "to"), mark(goal, Field.DESTINATION),
            tr_context("before a place", "via"), via,
        )  # fmt: skip
        self._top = row(*route, 4, self._settings, 2, self._rations, self._pace, spacing=5)
        return controls.boxed(self._top)

    def _share_width(self) -> None:
        """From takes room from the other two while it shows a long name for a spot, and most from an empty Via."""
        origin, _, via = self._fields
        shares = (13, 9, 11) if len(origin.text()) < _LONG_SPOT else (17, 7, 9) if via.text() else (20, 8, 5)
        for index, share in zip((1, 3, 5), shares, strict=True):
            self._top.setStretch(index, share)

    def _plan_views(self) -> QWidget:
        controller = self.controller
        self._views = Tabs(controller, tr("Journey"), _PAGES)
        self._views.bar.currentChanged.connect(self._show_buttons)
        self._estimate = OnDemand(self._estimate_bar)
        self._means = controls.menu_button(tr("Available means"), partial(fill_means_menu, controller), "compact")
        self._detour = OnDemand(
            partial(ActionButton, controller.actions[travel_commands.detour], tr("Detour from here"), "compact")
        )
        add_leg = ActionButton(controller.actions[travel_commands.add_leg], tr("Add a leg"), "compact")
        switch = row(self._views.bar, None, self._estimate, 8, self._means, self._detour, add_leg, spacing=5)
        return controls.boxed(
            controls.column(self._strip, switch, self._views, 2, TodayBar(controller), spacing=0, grow=self._views)
        )

    def _estimate_bar(self) -> EstimateBar:
        bar = EstimateBar(self.controller)
        bar.finished.connect(self._show_estimate)
        return bar

    def _idle_buttons(self) -> QWidget:
        actions = self.controller.actions
        add_leg = ActionButton(actions[travel_commands.add_leg], tr("Add a leg"))
        local = ActionButton(actions[travel_commands.local_movement], tr("Local movement…"))
        self._starter = OnDemand(
            partial(ActionButton, actions[travel_commands.add_starter_links], tr("Add the new roads and rivers"))
        )
        return controls.boxed(controls.column(6, row(add_leg, local, self._starter, None), None, spacing=0))

    @property
    def _journey(self) -> Journey:
        return self.controller.group.journey or _NO_JOURNEY

    def _set_hours(self, tx: Transaction, hours: Fraction) -> None:
        planning.adjust(tx, self.controller.group.id, hours=hours)

    def _set_percent_off(self, tx: Transaction, percent: Fraction) -> None:
        planning.adjust(tx, self.controller.group.id, percent_off=percent)

    def _set_rations(self, tx: Transaction, rations: int | None = None) -> None:
        planning.set_rations(tx, self.controller.group.id, rations)

    @property
    def _subject(self) -> object:
        return self.controller.group, self.controller.campaign.units, self.controller.hiding

    def _ask(self, field: RouteField, question: DistanceQuestion, text: str, at_once: bool) -> None:
        self._asked_about = self._subject
        self._summary.hide()
        self._question.show_if(True)
        self._question.content.ask(field, question, text, at_once)

    def _drop_question(self) -> None:
        self._question.show_if(False)
        self._summary.show()

    def _show_buttons(self) -> None:
        on_legs = self._views.current == Page.LEGS
        self._means.setVisible(not on_legs)
        self._detour.show_if(on_legs)

    def _show_estimate(self) -> None:
        in_use = not self._estimate.isHidden() and self._estimate.content.in_use
        self._estimate.show_if(in_use or bool(travel_commands.next_estimate(self.controller)))

    def refresh(self) -> None:
        campaign, group = self.controller.campaign, self.controller.group
        planned, several = bool(group.journey), len(campaign.groups) > 1
        if self._asked_about != self._subject:
            self._drop_question()
        for field in self._fields:
            field.typing.refresh()
        self._share_width()
        self.form.refresh()
        self.headline.refresh()
        self._strip.refresh()
        self._chooser.show_if(several)
        self._encounters.show_if(several)
        self._pace.show_if(bool(group.movement))
        self._rations.setVisible(not group.movement or bool(campaign.people(group)))
        self._show_estimate()
        self._plan.setVisible(planned)
        self._idle.setVisible(not planned)
        # Not for a map of the GM's own, which shares nothing with the starter links.
        self._starter.show_if(not planned and all(starter_links.tally(campaign.gazetteer)))
        controls.allow(self._settings, reasons.why_no_journey(self.controller))
