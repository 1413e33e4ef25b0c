"""When the group arrives, what the last change did to that, what sets its pace, and what may go wrong."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tracker.language import tr
from tracker.rules.travel import forecast
from tracker.text.health import condition_words, sickroom
from tracker.text.travel import journeys, plan_settings, road_marks
from tracker.text.travel.plan_changes import PlanChange
from tracker.ui.binding.controller import Controller
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.line_label import LineLabel, WrappedLabel
from tracker.ui.widgets.pen import text_width

_GAP = 14


class Headline(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._change = ""
        self.setAccessibleName(tr("Arrival"))
        self._arrival, self._days = LineLabel(face="heading"), LineLabel()
        self._beside, self._below = LineLabel(face="strong"), WrappedLabel(face="strong")
        self._settings, self._pace, self._warnings = WrappedLabel("accent"), WrappedLabel("muted"), WrappedLabel("warn")
        top = controls.row(self._arrival, self._beside, spacing=_GAP, grow=self._beside)
        days = controls.row(self._days, self._settings, spacing=_GAP, grow=self._settings)
        self.setLayout(controls.column(top, self._below, days, self._pace, self._warnings, spacing=0))

    def refresh(self, change: PlanChange | None = None) -> None:
        view, campaign, group = self._controller.view, self._controller.campaign, self._controller.group
        arrival, days = journeys.arrival_heading(view, group), journeys.days_count(view, group)
        gain = condition_words.gain_from_treatment(campaign, group)
        pace = " ".join(filter(None, (journeys.pace(campaign, group), gain, sickroom.spreading_note(view))))
        warnings = " ".join(filter(None, (journeys.bypassed(campaign), *journeys.warnings(campaign, group))))
        settings = " · ".join(plan_settings.unusual(group))
        self._arrival.set_ink("bad" if forecast.arrival(campaign, group) is None else "text")
        self._arrival.setText(arrival)
        self._days.setText(days)
        self._settings.setText(settings)
        self._pace.setText(pace)
        self._warnings.setText(warnings)
        self._change, delay = change or ("", 0)
        for label in (self._beside, self._below):
            label.set_ink("warn" if delay > 0 else "good" if delay else "muted")
        self._place_change()
        # The strip shows this if it has room.
        tonight = road_marks.tonight(campaign, group)
        told = "\n".join(filter(None, (arrival, self._change, days, settings, pace, warnings, tonight)))
        self.setToolTip(controls.tip(told))
        self.setAccessibleDescription(told)

    def _place_change(self) -> None:
        """Beside the date, or on a line of its own if it would be cut there."""
        room = self.width() - self._arrival.sizeHint().width() - theme.px(_GAP)
        fits = text_width(self._change, "strong") <= room
        self._beside.setText(self._change if fits else "")
        self._below.setText("" if fits else self._change)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_change()
