"""Now: the scene that is due, the rest of today, this place, what just happened, and a field for a note."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tracker.language import tr
from tracker.rules.story import scenes
from tracker.text import today
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.panel import Panel
from tracker.ui.journal.writing import Composer
from tracker.ui.now import offers
from tracker.ui.now.here import HerePanel
from tracker.ui.now.report import ReportPanel
from tracker.ui.now.scene_card import SceneCard
from tracker.ui.travel.on_demand import OnDemand
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.fitted import FittedText
from tracker.ui.widgets.slot import Slot

_SHARES_BESIDE_A_SCENE, _LEAST_FOR_HERE = 5, 112
_NO_LIMIT = 2**24 - 1


def _section(*parts: controls.LayoutItem) -> QWidget:
    """A part of the column that ends in a rule, and takes no more height than it needs."""
    section = controls.boxed(controls.column(*parts, controls.rule(), spacing=0))
    section.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
    return section


class NowPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._at_stop = False
        self._tall = self._takes_notes = True
        self._card = OnDemand(partial(SceneCard, controller))
        self._card.setContentsMargins(*map(theme.px, (8, 8, 8, 2)))
        self._card.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._to_come = FittedText(tr("Later today"), most=5, kind="reading")
        self._to_come.setReadOnly(True)
        title = controls.label(tr("Later today"), face="name")
        self._later = _section(controls.column(title, self._to_come, spacing=3, margins=(14, 8, 8, 8)))
        self.here, self._own_slot = HerePanel(controller), Slot()
        self.here.other_wanted.connect(self._show_place)
        self._here_section = _section(self._own_slot)
        self._report = ReportPanel(controller)
        self._note = Composer(controller, brief=True)
        self._note.setContentsMargins(*map(theme.px, (12, 2, 10, 8)))
        parts = self._card, self._later, self._here_section, self._report, self._note
        self.setLayout(controls.column(*parts, spacing=0))
        self.setMinimumWidth(theme.px(200))

    def arrange(self, *, tall: bool, here_in: Slot | None, takes_notes: bool) -> None:
        """Unless it is `tall`, it has room only for a scene and the report. `here_in` is a roomier place for Here."""
        (here_in or self._own_slot).hold(self.here)
        self._here_section.setVisible(tall and not here_in)
        self._tall, self._takes_notes = tall, takes_notes
        self._show_parts()

    def is_at_stop(self) -> bool:
        """Whether a scene is due or groups have met. It is right even while the panel is hidden."""
        return bool(scenes.due(self.controller.campaign) or offers.present_meetings(self.controller))

    def _show_parts(self) -> None:
        self._later.setVisible(self._tall and not self._to_come.document().isEmpty())
        self._note.setVisible(self._takes_notes and (self._tall or not self._at_stop))
        # A scene's notes come before the place's, so Here scrolls first.
        share = max(self.height() // _SHARES_BESIDE_A_SCENE, theme.px(_LEAST_FOR_HERE))
        self._here_section.setMaximumHeight(share if self._at_stop else _NO_LIMIT)
        in_here = self.here.isVisibleTo(self.window()) and self.here.shown_place
        self._report.show_beside(scene=self._at_stop, place=in_here or 0)

    def refresh(self) -> None:
        controller = self.controller
        due, meetings = scenes.due(controller.campaign), offers.present_meetings(controller)
        was_at_stop, self._at_stop = self._at_stop, bool(due or meetings)
        if self._at_stop or was_at_stop:
            self._card.content.show_stop(due, meetings)
        self._card.show_if(self._at_stop)
        to_come = "\n".join(today.still_to_come(controller.campaign, controller.group))
        if to_come != self._to_come.toPlainText():
            self._to_come.setPlainText(to_come)
        self._note.refresh()
        self._show_parts()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_parts()

    def _show_place(self, place: int) -> None:
        from tracker.ui.now import place_dialog

        place_dialog.show_place(self.controller, place)
