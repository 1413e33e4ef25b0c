"""Now: the scene that is due, the rest of today, this place, what just happened, and a field for a note."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tracker.language import tr
from tracker.rules.health import conditions
from tracker.rules.story import people, scenes
from tracker.text import today
from tracker.text.calendar import leaving, plot_words
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.panel import Panel
from tracker.ui.journal.writing import Composer
from tracker.ui.now import offers
from tracker.ui.now.here import HerePanel
from tracker.ui.now.report import ReportPanel
from tracker.ui.travel.on_demand import OnDemand
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.fitted import FittedText

if TYPE_CHECKING:
    from tracker.ui.now.characters import TestsAndTasks
    from tracker.ui.now.scene_card import SceneCard

_LEAST_FOR_HERE = 112
# A list is longer than this only if no other part wants the room.
_USUAL_LINES = 5
_POLICY = QSizePolicy.Policy


class _Lines(QWidget):
    def __init__(self, heading: str) -> None:
        super().__init__()
        self._text = FittedText(heading, most=_USUAL_LINES, kind="reading")
        self._text.setReadOnly(True)
        title = controls.label(heading, "muted", "small")
        self.setLayout(controls.column(title, self._text, spacing=1, margins=(14, 5, 8, 4)))

    def show_lines(self, lines: list[str]) -> None:
        self._text.show_text("\n".join(lines))

    @property
    def extra_height(self) -> int:
        """What it asks for beyond the usual lines."""
        return self._text.height_beyond(_USUAL_LINES)

    def take(self, spare: int) -> None:
        """Show as many more lines as the spare height holds."""
        self._text.grow_to(_USUAL_LINES + self._text.lines_in(max(0, spare)))


def _section(*parts: controls.LayoutItem) -> QWidget:
    """A part of the column that ends in a rule, and takes no more height than it needs."""
    section = controls.boxed(controls.column(*parts, controls.rule(), spacing=0))
    section.setSizePolicy(_POLICY.Preferred, _POLICY.Maximum)
    return section


def _scene_card(controller: Controller) -> "SceneCard":
    from tracker.ui.now.scene_card import SceneCard

    return SceneCard(controller)


def _tests_and_tasks(controller: Controller) -> "TestsAndTasks":
    from tracker.ui.now.characters import TestsAndTasks

    return TestsAndTasks(controller)


def _show_place(controller: Controller, place: int) -> None:
    from tracker.ui.now import place_dialog

    place_dialog.show_place(controller, place)


def here_panel(controller: Controller) -> HerePanel:
    """The editor of the chosen group's place, which opens other places in a dialog."""
    here = HerePanel(controller)
    here.other_wanted.connect(partial(_show_place, controller))
    return here


def is_at_stop(controller: Controller) -> bool:
    """Whether a scene is due or groups have met."""
    return bool(scenes.due(controller.campaign) or offers.present_meetings(controller))


class NowPanel(Panel):
    """Unless it is `tall`, it leaves out Here, the deadlines, the plots and the rest of today."""

    def __init__(self, controller: Controller, *, tall: bool) -> None:
        super().__init__(controller)
        self._tall, self._at_stop = tall, False
        self._here_elsewhere, self._takes_notes = False, True
        self._card = OnDemand(partial(_scene_card, controller))
        self._card.setContentsMargins(*map(theme.px, (8, 8, 8, 2)))
        self._card.setSizePolicy(_POLICY.Preferred, _POLICY.Maximum)
        self._later, self._here = (
            OnDemand(partial(_Lines, tr("Later today"))),
            OnDemand(partial(here_panel, controller)),
        )
        self._deadlines = OnDemand(partial(_Lines, tr("Deadlines")))
        self._plots = OnDemand(partial(_Lines, tr("Next in the plot")))
        self._plots_section = _section(self._plots)
        self._deadlines_section = _section(self._deadlines)
        self._later_section, self._here_section = _section(self._later), _section(self._here)
        self._characters = OnDemand(partial(_tests_and_tasks, controller))
        self._characters_section = _section(self._characters)
        self._report = ReportPanel(controller)
        self._note = Composer(controller, brief=True)
        self._note.setContentsMargins(*map(theme.px, (12, 2, 10, 8)))
        parts = (
            self._card,
            self._characters_section,
            self._later_section,
            self._deadlines_section,
            self._plots_section,
            self._here_section,
            self._report,
            self._note,
        )
        sections = self._later_section, self._deadlines_section, self._plots_section, self._here_section
        self._others = [part for part in parts if part not in sections]
        self.setLayout(controls.column(*parts, spacing=0))
        self.setMinimumWidth(theme.px(200))

    def arrange(self, *, here_elsewhere: bool, takes_notes: bool) -> None:
        if (here_elsewhere, takes_notes) != (self._here_elsewhere, self._takes_notes):
            self._here_elsewhere, self._takes_notes = here_elsewhere, takes_notes
            self._changed()

    def refresh(self) -> None:
        controller, campaign = self.controller, self.controller.campaign
        due, meetings = scenes.due(campaign), offers.present_meetings(controller)
        was_at_stop, self._at_stop = self._at_stop, bool(due or meetings)
        if self._at_stop or was_at_stop:
            self._card.content.show_stop(due, meetings)
        self._card.show_if(self._at_stop)
        if to_come := today.still_to_come(campaign, controller.group) if self._tall else []:
            self._later.content.show_lines(to_come)
        if departures := leaving.lines(campaign) if self._tall else []:
            self._deadlines.content.show_lines(departures)
        if steps := plot_words.next_steps(campaign) if self._tall and not self._at_stop else []:
            self._plots.content.show_lines(steps)
        # A scene fills the corner, and tasks can wait for the column.
        waiting = bool(conditions.tests_due(campaign)) and (self._tall or not self._at_stop)
        busy = waiting or (self._tall and bool(conditions.tasks(campaign)))
        if busy or not self._characters.isHidden():
            self._characters.content.refresh(with_tasks=self._tall)
        for part, section, wanted in (
            (self._characters, self._characters_section, busy),
            (self._deadlines, self._deadlines_section, bool(departures)),
            (self._plots, self._plots_section, bool(steps)),
            (self._later, self._later_section, bool(to_come)),
            (self._here, self._here_section, self._tall and not self._here_elsewhere),
        ):
            part.show_if(wanted)
            section.setVisible(wanted)
        self._note.refresh()
        self._note.setVisible(self._takes_notes and (self._tall or not self._at_stop))
        place = people.place_of(controller.group) if self._tall or self._here_elsewhere else 0
        self._report.show_beside(scene=self._at_stop, place=place)
        self._share_height()

    def _share_height(self) -> None:
        """Here scrolls before any other part has to. The lists grow into whatever it leaves."""
        lists = [each.content for each in (self._later, self._deadlines, self._plots) if not each.isHidden()]
        room = self.height() - sum(part.sizeHint().height() for part in self._others if not part.isHidden())
        # Each list has a rule under it.
        room -= sum(each.sizeHint().height() - each.extra_height + 1 for each in lists)
        self._here_section.setMaximumHeight(max(room, theme.px(_LEAST_FOR_HERE)))
        if lists and not self._here_section.isHidden():
            room -= self._here_section.sizeHint().height()
        for each in lists:
            each.take(room)
            room -= each.extra_height

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._share_height()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()
