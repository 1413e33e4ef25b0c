"""The column of character cards."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent

from tracker.rules.travel import marching
from tracker.ui.commands import app_commands, party_commands
from tracker.ui.controller import Controller
from tracker.ui.panel import Panel
from tracker.ui.roster.actions import ActionBar
from tracker.ui.roster.card import Card
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.action_button import ActionButton

_MOST_ADDED_IN_SIGHT = 3
EMPTY = "Nobody here yet. Add a character, or import your party: paste cells from a spreadsheet, or drop its file here."


class Roster(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.cards: dict[int, Card] = {}
        self._bar = ActionBar(controller)
        self._bar.setParent(self)
        self._bar.hide()
        self._empty = controls.label(EMPTY, "muted", wrap=True)
        self._column = controls.column(spacing=6)
        add = ActionButton(controller.actions[party_commands.add_character], "Add character")
        bring = ActionButton(controller.actions[app_commands.import_characters], "Import…")
        content = controls.column(self._empty, self._column, controls.row(add, bring), None, spacing=7, margins=10)
        self._content = controls.boxed(content)
        self._area = controls.scrolled(self._content)
        self.setLayout(controls.column(self._area))
        self.setMinimumWidth(theme.px(360))
        self.setAcceptDrops(True)

    def refresh(self) -> None:
        campaign, who = self.controller.campaign, self.controller.who
        if [character.id for character in campaign.characters] != list(self.cards):
            self._match_cards()
        slowest = {who for group in campaign.groups for who in marching.slowest(campaign, group)}
        for character in campaign.characters:
            self.cards[character.id].show_character(character, character.id == who, character.id in slowest)
        self._empty.setVisible(not self.cards)
        if (card := self.cards.get(who)) and self._bar.parent() is not card:
            card.hold(self._bar)
            self._bar.show()
            QTimer.singleShot(0, self, self._scroll_to_selection)
        self._bar.refresh()

    def _match_cards(self) -> None:
        characters, old = self.controller.campaign.characters, self.cards
        self.cards = {c.id: old.pop(c.id) if c.id in old else Card(self.controller, c) for c in characters}
        for card in old.values():
            if self._bar.parent() is card:
                self._bar.setParent(self)
            card.hide()
            card.deleteLater()
        # Each card shown in a visible column lays out all the others, so many are added while it is hidden.
        if sum(card.isHidden() for card in self.cards.values()) > _MOST_ADDED_IN_SIGHT:
            self._content.hide()
        for index, card in enumerate(self.cards.values()):
            if self._column.indexOf(card) != index:
                self._column.insertWidget(index, card)
                card.show()
        self._content.show()

    def _scroll_to_selection(self) -> None:
        if card := self.cards.get(self.controller.who):
            self._area.ensureWidgetVisible(card, 0, theme.px(6))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        app_commands.import_characters(self.controller, event.mimeData())
