"""When the group arrives, what sets its pace, and what may go wrong."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from tracker.language import tr
from tracker.rules.travel import forecast
from tracker.text.health import sickroom
from tracker.text.travel import journeys, road_marks
from tracker.ui.binding.controller import Controller
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.line_label import LineLabel

HEIGHT = 42
EMPTY = tr("Type any place in From and To, or pick one on the Map. For ground of your own, add a leg.")


class Headline(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.setAccessibleName(tr("Arrival"))
        self._arrival, self._warnings, self._pace = LineLabel(face="heading"), LineLabel("warn"), LineLabel("muted")
        # Where room is short, the warnings give way to the date.
        self._warnings.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        top = controls.row(self._arrival, self._warnings, spacing=16, grow=self._warnings)
        self.setLayout(controls.column(top, self._pace, spacing=0, grow=top))
        self.setFixedHeight(theme.px(HEIGHT))

    def refresh(self) -> None:
        view, campaign = self._controller.view, self._controller.campaign
        group = self._controller.group
        arrival, pace, warnings = tr("No journey planned"), EMPTY, " ".join(journeys.warnings(campaign, group))
        if group.journey:
            arrival, pace = journeys.expected_arrival(view, group), journeys.pace(campaign, group)
            pace = f"{pace} {sickroom.spreading_note(view)}".strip()
            warnings = f"{journeys.bypassed(campaign)} {warnings}".strip()
        self._arrival.set_ink("bad" if group.journey and forecast.arrival(campaign, group) is None else "text")
        self._arrival.setText(arrival)
        self._warnings.setText(warnings)
        self._pace.setText(pace)
        # The strip shows this if it has room.
        tonight = road_marks.tonight(campaign, group)
        self.setToolTip(controls.tip("\n".join(filter(None, (arrival, pace, tonight, warnings)))))
        self.setAccessibleDescription(f"{arrival}. {pace} {warnings}\n{tonight}".strip())
