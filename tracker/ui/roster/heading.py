"""The line above a group's cards: its name, where it is, and what can be done with it."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit

from tracker.language import tr, tr_context
from tracker.model.group import Group
from tracker.rules.characters import roster
from tracker.rules.transaction import Transaction
from tracker.text import names
from tracker.text import roster_words as words
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.form import Form
from tracker.ui.binding.targets import Page
from tracker.ui.commands import group_commands
from tracker.ui.roster import character_card, group_menus
from tracker.ui.roster.character_card import CHIP_HEIGHT, NEAR, Chip
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.controls import Menu
from tracker.ui.widgets.pen import Pen

HEIGHT = 20
_EDITOR_HEIGHT = 28
_MENU_WIDTH = 26


class Heading(Canvas):
    edited = Signal()

    def __init__(self, controller: Controller, group: Group) -> None:
        super().__init__(tr("Group"))
        self._controller, self.group = controller, group
        self._shown: object = None
        self._chosen, self._where, self._place, self._summary = False, "", "", ""
        self._chips: list[Chip] = []
        self._editor: QLineEdit | None = None
        self._form = Form(controller)
        self._form.subject = group.id
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFixedHeight(theme.px(HEIGHT))

    @property
    def editing(self) -> bool:
        return bool(self._editor and not self._editor.isHidden())

    def show_group(self, group: Group, chosen: bool) -> None:
        campaign = self._controller.campaign
        self.group, self._chosen = group, chosen
        self._where, self._summary = words.whereabouts(campaign, group), words.summary(campaign, group)
        self._place = words.brief_whereabouts(campaign, group)
        target = roster.would_rejoin(campaign, group)
        pace = words.own_pace(campaign, group) if group.movement else ""
        shown = (
            group.label,
            group.secret,
            chosen,
            self._where,
            self._summary,
            pace,
            target and (target.id, target.label),
        )
        if shown != self._shown:
            self._shown, self._chips = shown, self._buttons(pace, target)
            self.forget_spots()
            self.setAccessibleName(tr("Group: {group}", group=group.label))
            self.describe(
                "\n".join(
                    filter(None, (self._summary, pace, tr_context("adjective", "Secret") if group.secret else ""))
                )
            )
            self.update()
        self._form.refresh()

    def _buttons(self, pace: str, target: Group | None) -> list[Chip]:
        controller, group, chips = self._controller, self.group, []
        if pace:
            chips.append(Chip(pace, "road", tr("Its own pace. Change it in the planner."), click=self._show_planner))
        # Join is not offered to a group on a journey or to a rival, which may be here only in passing.
        if target and not group.journey and not group.movement:
            join = partial(group_commands.join, controller, group.id, target.id)
            hint = names.about_group(
                target.label,
                tr("Join the party, which stands here too."),
                tr("Join the group “{group}”, which stands here too."),
            )
            chips.append(Chip(tr_context("verb", "Join"), "accent", hint, click=join))
        if group.secret:
            reveal = partial(group_commands.set_secret, controller, group.id, False)
            chips.append(
                Chip(
                    tr_context("verb", "Reveal"), "accent", tr("Secret. Click to show it to the players."), click=reveal
                )
            )
        return chips

    def draw(self, pen: Pen) -> None:
        group, middle, right = self.group, HEIGHT // 2, self.across - _MENU_WIDTH
        if self._chosen:
            pen.box(0, 0, self.width() / pen.scale, HEIGHT, "chosen", radius=5)
        placed = character_card.flow(pen, self._chips, right // 2, NEAR, 1)
        end = right - (placed[-1].x + placed[-1].width if placed else 0)
        ink = "odd" if group.secret else "accent" if self._chosen else "text"
        room = end - 16
        most = max(room * 0.6, room - pen.width(self._where, "small") - 6)
        used = pen.text(6, middle, group.label, ink, "strong", most=most) + 6
        where = pen.fitting((self._where, self._place, ""), room - used + 6, "small")
        pen.text(6 + used, middle + 1, where, "muted", "small")
        pen.spot((0, 0, end, HEIGHT), "\n".join((self._summary, tr("Click for its planner."))), self._show_planner)
        character_card.draw_chips(pen, placed, end, (HEIGHT - CHIP_HEIGHT) // 2, NEAR)
        for x in (-4, 0, 4):
            pen.box(right + _MENU_WIDTH // 2 + x - 1, middle - 1, 2, 2, "muted", radius=1)
        pen.spot((right, 0, _MENU_WIDTH, HEIGHT), tr("Rename, join, hide or disband"), self._offer)

    def edit_name(self) -> None:
        if not self._editor:
            self._editor = self._form.text(
                tr("Group name"), lambda: self.group.label, self._rename, stored=lambda: self.group.name
            )
            self._editor.installEventFilter(self)
            self._editor.returnPressed.connect(self._entered)
            self.setLayout(controls.row(self._editor))
        self._form.refresh()
        self.setFixedHeight(theme.px(_EDITOR_HEIGHT))
        self.show()
        self._editor.show()
        controls.take_typing(self._editor)

    def _rename(self, tx: Transaction, name: str) -> None:
        roster.rename_group(tx, self.group.id, name, discreet=self._controller.hiding)

    def _entered(self) -> None:
        if self._editor and not self._editor.property("wrong"):
            self.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The editor goes when the focus moves to another control."""
        passing = (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)
        if isinstance(event, QFocusEvent) and event.lostFocus() and event.reason() not in passing:
            # Later, so that nothing moves under the click that took the focus.
            QTimer.singleShot(0, self, self._stop_editing)
        return False

    def _stop_editing(self) -> None:
        if self._editor and not self._editor.hasFocus():
            self._editor.hide()
            self.setFixedHeight(theme.px(HEIGHT))
            self.edited.emit()

    def release(self) -> None:
        """The group has gone."""
        self._form.release()

    def _show_planner(self) -> None:
        self._controller.select_group(self.group.id)
        self._controller.page_wanted.emit(Page.TRAVEL)

    def _offer(self, at: QPoint | None = None) -> None:
        self._controller.select_group(self.group.id)
        menu = Menu(self._controller.window, partial(group_menus.fill_heading_menu, self._controller))
        menu.pop_up_once(at or self.mapToGlobal(QPoint(self.width() - theme.px(_MENU_WIDTH), self.height())))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        spot = self.spot_at(event.position().toPoint())
        if spot and spot.click == self._show_planner and self._chosen:
            self.edit_name()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F2:
            self.edit_name()
        elif event.key() == Qt.Key.Key_Escape and self.editing:
            self.setFocus()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._offer(event.globalPos())
