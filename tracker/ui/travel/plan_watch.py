"""Follows the campaign, to know what the latest change did to a plan."""

from PySide6.QtCore import QObject, Signal

from tracker.model.campaign import Campaign
from tracker.rules import secrets
from tracker.rules.secrets import View
from tracker.text.travel import plan_changes
from tracker.text.travel.plan_changes import PlanChange
from tracker.ui.binding.controller import Controller


class PlanWatch(QObject):
    """It follows every change, whether or not the planner is on screen."""

    # An action, Undo or Redo has changed the campaign.
    moved = Signal()

    def __init__(self, controller: Controller, parent: QObject) -> None:
        super().__init__(parent)
        self._controller = controller
        self._seen, self._seen_view = controller.document.campaign, controller.view
        # The campaign before the latest change, and its view if that has been made.
        self._before: Campaign | None = None
        self._before_view: View | None = None
        self._undone = False
        controller.changed.connect(self._follow)

    def _follow(self) -> None:
        document, seen, seen_view = self._controller.document, self._seen, self._seen_view
        self._seen, self._seen_view = document.campaign, self._controller.view
        if document.campaign is seen:
            return
        self._undone = bool(document.undone) and document.undone[-1].outcome.campaign is seen
        # A run of typing is one step, so each key is compared with the campaign from before the first.
        last = document.done[-1] if document.done else None
        is_new = last and last.outcome.campaign is document.campaign and (last.before is seen or last.text)
        before = seen if self._undone else last.before if last and is_new else None
        if before is not self._before or before is seen:
            self._before, self._before_view = before, seen_view if before is seen else None
        self.moved.emit()

    def change(self) -> PlanChange | None:
        """For the group that is shown, as far as whoever sees the window may know it."""
        self._follow()
        controller = self._controller
        if not self._before:
            return None
        if not self._before_view or self._before_view.gm != controller.view.gm:
            self._before_view = secrets.view_for(self._before, players=controller.hiding)
        return plan_changes.between(self._before_view, controller.view, controller.group.id, undone=self._undone)
