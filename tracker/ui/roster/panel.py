"""The column of character cards, under their groups' headings."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tracker.language import tr
from tracker.rules.characters import roster
from tracker.rules.travel import marching
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.panel import Panel
from tracker.ui.commands import app_commands, party_commands
from tracker.ui.roster import card, character_card, heading
from tracker.ui.roster.actions import ActionBar
from tracker.ui.roster.card import Card, CardLook
from tracker.ui.roster.heading import Heading
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.action_button import ActionButton

_MOST_ADDED_IN_SIGHT = 3
_GAP, _TIGHT_GAP = 6, 1
# The margins, and the buttons below the cards.
_AROUND = 44
EMPTY = tr(
    "Nobody here yet. Add a character, or import your party: paste cells from a spreadsheet, or drop its file here."
)


class Roster(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.cards: dict[int, Card] = {}
        self.headings: dict[int, Heading] = {}
        self._rows: list[QWidget] = []
        self._tight = False
        self._bar = ActionBar(controller)
        self._bar.setParent(self)
        self._bar.hide()
        self._empty = controls.label(EMPTY, "muted", wrap=True)
        self._column = controls.column(spacing=_GAP)
        add = ActionButton(controller.actions[party_commands.add_character], tr("Add character"))
        bring = ActionButton(controller.actions[app_commands.import_characters], tr("Import…"))
        buttons = controls.row(add, bring)
        content = controls.column(self._empty, self._column, buttons, None, spacing=6, margins=(10, 5, 10, 1))
        self._content = controls.boxed(content)
        self._area = controls.scrolled(self._content)
        self.setLayout(controls.column(self._area))
        self.setMinimumWidth(theme.px(360))
        self.setAcceptDrops(True)
        controller.rename_wanted.connect(self._rename)

    def refresh(self) -> None:
        controller, campaign, who = self.controller, self.controller.campaign, self.controller.who
        self._match_rows()
        if self._tight != self._is_crowded():
            self._tight = not self._tight
            self._column.setSpacing(theme.px(_TIGHT_GAP if self._tight else _GAP))
        self._show_headings()
        slowest = {each for group in campaign.groups for each in marching.slowest(campaign, group)}
        carried = character_card.carried_by_plan(campaign)
        marked = controller.marked
        for c in campaign.characters:
            look = CardLook(c.id == who, c.id in marked, c.id in slowest, c.id in carried, self._tight)
            self.cards[c.id].show_character(c, look)
        self._empty.setVisible(not self.cards)
        self._place_bar()

    def _is_crowded(self) -> bool:
        """Whether whole cards would overflow. It ignores who is selected, or every click could resize them all."""
        campaign = self.controller.campaign
        heights = [card.LINE if card.is_minor(character) else card.WHOLE for character in campaign.characters]
        headings = [heading.HEIGHT] * len(campaign.groups) if len(campaign.groups) > 1 else []
        needed = sum(height + _GAP for height in heights + headings) + card.SELECTED - min(heights, default=0)
        return theme.px(needed + _AROUND - _GAP) > self.height()

    def _show_headings(self) -> None:
        every, chosen = self.controller.campaign.groups, self.controller.group
        for group in every:
            line = self.headings[group.id]
            if wanted := len(every) > 1 or line.editing:
                line.show_group(group, group is chosen)
            line.setVisible(wanted)

    def _rename(self, group_id: int) -> None:
        self.headings[group_id].show_group(self.controller.campaign.group(group_id), True)
        self.headings[group_id].edit_name()
        self._area.ensureWidgetVisible(self.headings[group_id])

    def _place_bar(self) -> None:
        holder = self.cards.get(self.controller.who)
        if not holder or holder.character.group == roster.AWAY:
            self._bar.hide()
        elif self._bar.parent() is not holder or self._bar.isHidden():
            holder.hold(self._bar)
            self._bar.show()
            QTimer.singleShot(0, self, self._scroll_to_selection)
        self._bar.refresh()

    def _match_rows(self) -> None:
        campaign, cards, headings = self.controller.campaign, self.cards, self.headings
        self.cards = {c.id: cards.get(c.id) or Card(self.controller, c) for c in campaign.characters}
        self.headings = {g.id: headings.get(g.id) or Heading(self.controller, g) for g in campaign.groups}
        rows: list[QWidget] = []
        for group_id, members in roster.by_group(campaign).items():
            rows += [self.headings[group_id]] if group_id != roster.AWAY else []
            rows += [self.cards[character.id] for character in members]
        if rows != self._rows:
            old, self._rows = set(self._rows), rows
            for gone in old.difference(rows):
                self._drop(gone)
            self._lay_out({row for row in rows if row not in old})

    def _drop(self, row: QWidget) -> None:
        if self._bar.parent() is row:
            self._bar.setParent(self)
        if isinstance(row, Heading):
            row.release()
        self._column.removeWidget(row)
        row.hide()
        row.deleteLater()

    def _lay_out(self, new: set[QWidget]) -> None:
        # Each card shown in a visible column lays out all the others, so many are added while it is hidden.
        if len(new) > _MOST_ADDED_IN_SIGHT:
            self._content.hide()
        for index, row in enumerate(self._rows):
            if self._column.indexOf(row) != index:
                self._column.insertWidget(index, row)
            if row in new and isinstance(row, Heading):
                row.edited.connect(self._show_headings)
            elif row in new:
                row.show()
        self._content.show()

    def _scroll_to_selection(self) -> None:
        if selected := self.cards.get(self.controller.who):
            self._area.ensureWidgetVisible(selected, 0, theme.px(6))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._rows and self._tight != self._is_crowded():
            self.refresh()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        app_commands.import_characters(self.controller, event.mimeData(), to_party=True)
