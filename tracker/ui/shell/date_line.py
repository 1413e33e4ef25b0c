"""The date, the facts of the moment, and whether the campaign is saved."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tracker.language import tr
from tracker.rules import calendar
from tracker.text import roster_words, situation
from tracker.text.calendar import dates, holy_days
from tracker.ui.binding.controller import Controller
from tracker.ui.commands import day_commands
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.controls import Button
from tracker.ui.widgets.line_label import FactsLabel
from tracker.ui.widgets.pen import Pen

# The style sheet's sizes for the date, and the least width of the whole line at which each is used.
_SIZES = {"large": 440, "medium": 310, "small": 0}


class _Moons(Canvas):
    def __init__(self, controller: Controller) -> None:
        super().__init__(tr("Moons"))
        self._controller = controller
        self._shown: object = None
        self.setFixedSize(theme.px(28), theme.px(18))

    def refresh(self) -> None:
        campaign = self._controller.campaign
        if (shown := (campaign.day, campaign.seed)) != self._shown:
            self._shown = shown
            self.update()

    def draw(self, pen: Pen) -> None:
        campaign = self._controller.campaign
        phases = situation.moons(campaign, campaign.day)
        pen.moon(7, 9, 5.5, calendar.mannslieb(campaign.day))
        pen.moon(21, 9, 4.5, calendar.morrslieb(campaign.day, campaign.seed), "good")
        pen.spot((0, 0, 28, 18), phases)
        self.describe(phases)


class DateLine(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.setAccessibleName(tr("Date"))
        self._date = Button("", controller.actions[day_commands.correct_date].trigger, "title")
        # As the window's first control, it would take the focus at the start. Keyboard users have the Day menu.
        self._date.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._date.setFixedHeight(theme.px(32))
        self._date.setMinimumWidth(1)
        self._facts, self._saved = FactsLabel("muted"), controls.label()
        self._saved.setContentsMargins(0, 0, theme.px(6), 0)
        self._moons = _Moons(controller)
        top = controls.row(self._date, None)
        bottom = controls.row(self._moons, self._facts, spacing=6, grow=self._facts)
        lines = controls.column(top, bottom, spacing=0, margins=(0, 1, 0, 3))
        self.setLayout(controls.row(lines, self._saved, grow=lines))
        self.setMinimumWidth(theme.px(240))
        controller.document.saving_changed.connect(self._show_saving)

    def refresh(self) -> None:
        campaign = self._controller.campaign
        date = situation.date(campaign)
        # Translators: a moon's name and its phase, such as "full" or "waning".
        moon = tr("Mannslieb {phase}", phase=dates.phase(calendar.mannslieb(campaign.day)))
        # First, where a narrow window never cuts it off.
        omen = tr("Morrslieb full") if calendar.morrslieb(campaign.day, campaign.seed) == 0 else ""
        now, holy = roster_words.now(campaign, self._controller.group), holy_days.name(campaign.day)
        facts = FactsLabel.SEPARATOR.join(filter(None, (omen, holy, *now, moon)))
        self.setAccessibleDescription(f"{date}, {situation.time_of_day(campaign, self._controller.group)}")
        self._date.setText(date)
        self._date.setToolTip(
            controls.tip(tr("{season}. Click to correct the date.", season=dates.season(campaign.day)))
        )
        self._facts.setText(facts)
        self._facts.setToolTip(controls.tip("\n".join(filter(None, (facts, holy_days.describe(campaign.day))))))
        self._moons.refresh()
        self._show_saving()

    def _show_saving(self) -> None:
        document = self._controller.document
        problem, saved = document.autosave.problem, document.autosave.saved
        self._saved.setText(tr("Not saved") if problem else tr("Saved") if saved else tr("Saving"))
        self._saved.setToolTip(controls.tip(str(document.path)))
        controls.restyle(self._saved, "ink", "bad" if problem else "muted")

    def resizeEvent(self, event: QResizeEvent) -> None:
        size = next(size for size, least in _SIZES.items() if self.width() >= theme.px(least))
        controls.restyle(self._date, "textSize", size)
