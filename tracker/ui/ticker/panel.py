"""The day ticker: two past days and the coming ones, with lanes for journeys, weather, events and illnesses."""

from functools import partial

from PySide6.QtGui import QResizeEvent

from tracker.language import tr, tr_context
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.panel import Panel
from tracker.ui.ticker import diary
from tracker.ui.ticker.timeline import LANE, TIGHTEST_LANE, Timeline
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button
from tracker.ui.widgets.line_label import LineLabel

_MARGINS = 16, 4, 12, 2
_HEADING = 26
_SPACING = 2
# The height that neither the lanes nor the diary can use.
_AROUND = _HEADING + _SPACING + _MARGINS[1] + _MARGINS[3]


class TickerPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.timeline, self._diary = Timeline(controller), diary.Diary(controller)
        self.timeline.refreshed.connect(self._follow_lanes)
        self._legend = LineLabel("muted", "small")
        heading = controls.label(tr_context("heading of the ticker", "Days"), face="name")
        heading.setFixedHeight(theme.px(_HEADING))
        self._shown: object = None
        self._group = 0
        earlier = Button(tr("Earlier days"), partial(self._page, -1), "compact", icon="chevron-left")
        later = Button(tr("Later days"), partial(self._page, 1), "compact", icon="chevron-right")
        title = controls.row(heading, 12, None, self._legend, 6, earlier, later, spacing=3)
        parts = title, _SPACING, self.timeline, self._diary
        self.setLayout(controls.column(*parts, spacing=0, margins=_MARGINS, grow=self.timeline))
        self.setMinimumWidth(theme.px(330))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.timeline.refresh()
        else:
            self._share_height()

    def _share_height(self) -> None:
        """The lanes come first, but tighten to make room for the past days. The diary has the rest."""
        timeline = self.timeline
        self.setMinimumHeight(theme.px(_AROUND + timeline.least_height))
        room = self.height() / theme.scale() - _AROUND - diary.least_height(len(timeline.past))
        heights = (timeline.height_with(lane) for lane in range(LANE, TIGHTEST_LANE, -1))
        height = next((each for each in heights if each < room), timeline.height_with(TIGHTEST_LANE))
        timeline.setMaximumHeight(theme.px(height) + 1)

    def _page(self, step: int) -> None:
        self.timeline.scroll_by(step * (self.timeline.columns - 1))

    def refresh(self) -> None:
        controller = self.controller
        if controller.group.id != self._group:
            self._group = controller.group.id
            self.timeline.update()
        if controller.view is not self._shown:
            self._shown = controller.view
            self.timeline.refresh()

    def _follow_lanes(self) -> None:
        shown = self.timeline.lanes
        keys = (
            tr("◥ stop") if any(lane.has_stops for lane in shown) else "",
            tr("● meeting") if any(lane.has_meetings for lane in shown) else "",
            tr("% alive after that night") if any(lane.has_odds for lane in shown) else "",
            tr("~ means about") if any(lane.has_estimates for lane in shown) else "",
            tr("◆ mutation roll") if any(lane.mutates for lane in shown) else "",
        )
        self._legend.setText("      ".join(filter(None, keys)))
        self._diary.show_days(self.timeline.past)
        self._share_height()
