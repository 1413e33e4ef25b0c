"""The travel planner. The plan on show is the journey itself, so every key moves the arrival date."""

from functools import partial

from PySide6.QtWidgets import QWidget

from tracker.input.distance_question import DistanceQuestion
from tracker.language import tr, tr_context
from tracker.rules.map import starter_links
from tracker.rules.travel import legs
from tracker.text.travel import journeys
from tracker.ui.binding import targets
from tracker.ui.binding.controller import Controller, Handler
from tracker.ui.binding.panel import PageMaker, Panel, Tabs
from tracker.ui.binding.targets import Field, Page, mark
from tracker.ui.commands import reasons, travel_commands
from tracker.ui.travel.distances import DistanceBar, EstimateBar
from tracker.ui.travel.groups import GroupChooser, MeetingsAhead
from tracker.ui.travel.headline import Headline
from tracker.ui.travel.on_demand import OnDemand
from tracker.ui.travel.places import FromField, RouteField, ToField, ViaField
from tracker.ui.travel.plan_watch import PlanWatch
from tracker.ui.travel.route_row import RouteRow
from tracker.ui.travel.strip import RoadStrip
from tracker.ui.travel.ways import WaysPanel
from tracker.ui.widgets import controls
from tracker.ui.widgets.action_button import ActionButton
from tracker.ui.widgets.controls import row
from tracker.ui.widgets.line_label import LineLabel


def _legs(controller: Controller) -> QWidget:
    from tracker.ui.travel.legs import LegsPanel

    return LegsPanel(controller)


def _itinerary(controller: Controller) -> QWidget:
    from tracker.ui.travel.itinerary import ItineraryPanel

    return ItineraryPanel(controller)


def _pace(controller: Controller) -> QWidget:
    from tracker.ui.travel.pace import PacePanel

    return PacePanel(controller)


_PAGES: dict[Page, tuple[str, PageMaker]] = {
    Page.WAYS: (tr("Ways to go"), WaysPanel),
    Page.ITINERARY: (tr("Itinerary"), _itinerary),
    Page.LEGS: (tr_context("parts of a journey", "Legs"), _legs),
    Page.PACE: (tr("Pace and today"), _pace),
}


class _Plan(QWidget):
    """All that is shown only with a journey."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._strip = mark(RoadStrip(controller), Field.ROAD)
        self._estimate = OnDemand(self._estimate_bar)
        self._views = Tabs(controller, tr("Journey"), _PAGES)
        self._views.bar.currentChanged.connect(self._show_buttons)
        self._detour = self._button(travel_commands.detour, tr("Detour from here"))
        self._leave = self._button(travel_commands.leave_at_once, tr("Leave at once"))
        self._add_leg = self._button(travel_commands.add_leg, tr("Add a leg"))
        switch = row(self._views.bar, None, self._detour, self._add_leg, self._leave, spacing=5)
        parts = row(self._estimate, None), 4, self._strip, switch, self._views
        self.setLayout(controls.column(*parts, spacing=0, grow=self._views))

    def _estimate_bar(self) -> EstimateBar:
        bar = EstimateBar(self._controller)
        bar.finished.connect(self._show_estimate)
        return bar

    def _button(self, command: Handler, text: str) -> OnDemand[ActionButton]:
        return OnDemand(partial(ActionButton, self._controller.actions[command], text, "compact"))

    def _show_buttons(self) -> None:
        """The row has room for two. While the group is waiting to leave, a detour is left to the Travel menu."""
        on_legs, waiting = self._views.current == Page.LEGS, not reasons.why_not_leave(self._controller)
        self._detour.show_if(on_legs and not waiting)
        self._add_leg.show_if(on_legs)
        self._leave.show_if(waiting)

    def _show_estimate(self) -> None:
        in_use = not self._estimate.isHidden() and self._estimate.content.in_use
        self._estimate.show_if(in_use or bool(travel_commands.next_estimate(self._controller)))

    def refresh(self) -> None:
        self._strip.refresh()
        self._show_buttons()
        self._show_estimate()


class TravelPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._watch = PlanWatch(controller, self)
        self._watch.moved.connect(self._announce)
        self._fields = origin, goal, via = FromField(controller), ToField(controller), ViaField(controller)
        for field in self._fields:
            field.asked.connect(self._ask)
            field.textEdited.connect(self._drop_question)
        self._chooser, self._idle = OnDemand(partial(GroupChooser, controller)), OnDemand(self._idle_line)
        self._route = RouteRow(
            self._chooser, mark(origin, Field.ORIGIN), mark(goal, Field.DESTINATION), via, self._idle
        )
        self._extras, self._unfolded = OnDemand(self._idle_extras), False
        self._question = OnDemand(partial(DistanceBar, controller, self._drop_question))
        # The question is dropped when the group, the units or the hiding of secrets changes.
        self._asked_about: object = None
        self._headline = OnDemand(partial(Headline, controller))
        self._meetings = OnDemand(partial(MeetingsAhead, controller))
        self._plan = OnDemand(partial(_Plan, controller))
        above = self._route, 6, self._extras, self._question, self._headline, self._meetings
        column = controls.column(*above, self._plan, spacing=0, grow=self._plan)
        column.addStretch()
        self.setLayout(column)
        controller.field_wanted.connect(self._reveal)
        # Now, so that its views can be turned to while another tab is open.
        self._plan.show_if(bool(controller.group.journey))

    def _idle_line(self) -> QWidget:
        self._hint = LineLabel("muted")
        hint = tr("Rations, a leg of your own, and local movement")
        self._more = controls.Button(tr_context("unfolds further controls", "More"), self._toggle, "compact", hint=hint)
        self._more.setCheckable(True)
        return controls.boxed(row(self._hint, self._more, margins=(4, 0, 0, 0)))

    def _idle_extras(self) -> QWidget:
        from tracker.ui.travel.pace import GroupFields

        actions = self.controller.actions
        add_leg = ActionButton(actions[travel_commands.add_leg], tr("Add a leg"), "compact")
        local = ActionButton(actions[travel_commands.local_movement], tr("Local movement…"), "compact")
        starter = actions[travel_commands.add_starter_links]
        self._starter = OnDemand(partial(ActionButton, starter, tr("Add the new roads and rivers"), "compact"))
        parts = GroupFields(self.controller), None, add_leg, local, self._starter
        return controls.boxed(row(*parts, spacing=5, margins=(0, 0, 0, 6)))

    def _toggle(self) -> None:
        self._unfolded = not self._unfolded
        self.refresh()

    def _reveal(self, field: Field) -> None:
        if field == Field.PACE and not self.controller.group.journey:
            self._unfolded = True
            self.refresh()
            targets.focus(self, field)

    def _announce(self) -> None:
        """Another tab is covering the planner, so a new date of arrival is told in a notice."""
        if not self.isVisible() and (change := self._watch.change()) and change.delay:
            heading = journeys.arrival_heading(self.controller.view, self.controller.group)
            self.controller.said.emit(f"{heading} · {change.text}")

    @property
    def _subject(self) -> object:
        return self.controller.group, self.controller.campaign.units, self.controller.hiding

    def _ask(self, field: RouteField, question: DistanceQuestion, text: str, at_once: bool) -> None:
        self._asked_about = self._subject
        self._headline.show_if(False)
        self._question.show_if(True)
        self._question.content.ask(field, question, text, at_once)

    def _drop_question(self) -> None:
        self._question.show_if(False)
        self._headline.show_if(bool(self.controller.group.journey))

    def _refresh_idle(self) -> None:
        placed = legs.position(self.controller.group)
        self._hint.setText(tr("Type a destination to get a date.") if placed else tr("Type two places to get a date."))
        self._more.setChecked(self._unfolded)
        if self._unfolded:
            # Not for a map of the GM's own, which shares nothing with the starter links.
            self._starter.show_if(all(starter_links.tally(self.controller.campaign.gazetteer)))

    def refresh(self) -> None:
        planned, several = bool(self.controller.group.journey), len(self.controller.campaign.groups) > 1
        if self._asked_about != self._subject or self._question.isHidden():
            self._drop_question()
        for field in self._fields:
            field.typing.refresh()
        self._chooser.show_if(several)
        self._meetings.show_if(several)
        self._idle.show_if(not planned)
        self._extras.show_if(not planned and self._unfolded)
        if planned:
            self._headline.content.refresh(self._watch.change())
            self._plan.content.refresh()
        else:
            self._refresh_idle()
        self._plan.show_if(planned)
        self._route.show_planned(planned)
