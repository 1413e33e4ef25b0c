"""The row of a person and the row of a lead."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from tracker.language import tr, tr_context
from tracker.model import limits
from tracker.model.character import Character
from tracker.model.events import Lead
from tracker.rules.characters import party
from tracker.rules.map import places
from tracker.rules.story import leads, people
from tracker.text.figures import shortened
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.form import Row
from tracker.ui.widgets import controls, tabbing, theme
from tracker.ui.widgets.controls import Button, Menu
from tracker.ui.widgets.fitted import FittedText

_TOP = Qt.AlignmentFlag.AlignTop
_LETTERS_NAMED = 40


class _TextBeforeTools(FittedText):
    """Text that uses the whole width. The tools lie over the end of its last line, or over an empty line below."""

    def __init__(self, name: str, tools: QWidget) -> None:
        self._tools = tools
        super().__init__(name, most=limits.TEXT)
        self.textChanged.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        hint, lines = super().sizeHint(), self.document().lastBlock().layout()
        used = lines.lineAt(lines.lineCount() - 1).naturalTextWidth() if lines.lineCount() else 0
        tools = self._tools.sizeHint()
        if not self._tools.isHidden() and used + tools.width() > self.viewport().width():
            hint.setHeight(hint.height() + self.fontMetrics().height() + theme.px(2))
        return hint

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.updateGeometry()


class _SharedRow(Row):
    """It ends in a chip that shares it, and a menu. While secrets are hidden it is only for reading."""

    def __init__(self, controller: Controller, key: int, share: Callable[[], object], fill: Callable[[Menu], object]):
        super().__init__(controller, key)
        self._chip = Button("", share, "chip")
        self._chip.setCheckable(True)
        self._more = controls.menu_button("", fill, "quiet", icon="ellipsis")
        self._tools = controls.boxed(controls.row(self._chip, self._more, spacing=2))

    def show_tools(self, name: str, private: bool) -> None:
        name = shortened(name, _LETTERS_NAMED)
        self._tools.setVisible(not self.controller.hiding)
        self._chip.setChecked(not private)
        self._chip.setText(
            tr_context("person or lead", "private") if private else tr_context("person or lead", "shared")
        )
        sharing = tr("Share with the players: {note}") if private else tr("Keep from the players: {note}")
        for button, text in ((self._chip, sharing.format(note=name)), (self._more, tr("More: {name}", name=name))):
            button.setAccessibleName(text)
            button.setToolTip(controls.tip(text))

    def party_place(self) -> tuple[int, str]:
        """The id and name of the place where the chosen group stands."""
        place = people.place_of(self.controller.group)
        return place, places.name_of(self.controller.campaign.gazetteer, place)


class PersonRow(_SharedRow):
    def __init__(self, controller: Controller, key: int) -> None:
        super().__init__(controller, key, self._share, self._fill_menu)
        self._person = Character(key, "")
        self.name = self.form.text(
            tr("Person’s name"), lambda: self._person.name, lambda tx, name: people.edit(tx, key, name=name)
        )
        self.name.setProperty("kind", "inline")
        self.name.setFont(theme.font("strong"))
        self._notes = FittedText(tr("Notes on the person"), tr("Notes, for you alone"))
        self.form.bind(self._notes, lambda: self._person.notes, lambda tx, notes: people.edit(tx, key, notes=notes))
        self.setLayout(controls.column(controls.row(self.name, self._tools, spacing=2), self._notes, spacing=0))
        # Tab goes from the name to the notes. On the chip, a space in those notes would share the person.
        self.setTabOrder(self.name, self._notes)
        self._tools.setProperty(tabbing.LAST, True)

    def refresh(self) -> None:
        campaign, hiding = self.controller.campaign, self.controller.hiding
        self._person = campaign.character(self.key)
        super().refresh()
        self.name.setReadOnly(hiding)
        self._notes.setVisible(not hiding)
        self.show_tools(self._person.name, people.is_private(campaign, self._person))

    def _share(self) -> None:
        self.controller.perform(tr("For the players"), people.share, self.key, self._chip.isChecked())

    def _fill_menu(self, menu: Menu) -> None:
        from tracker.ui.character import person_sheet

        controller, person = self.controller, self._person
        sheet = tr("Open the sheet…") if person.has_sheet else tr("Write a sheet…")
        menu.add(sheet, partial(person_sheet.show, controller, person.id))
        groups = people.groups_to_join(controller.campaign, person)
        for group in groups:
            join = controller.handler(tr("Join the group"), people.join, group.id, person.id)
            menu.add(tr("Join the group: {group}", group=group.label), join)
        if not groups:
            menu.add(tr("Join the group"), self.refresh, tr("No group is in this place."))
        place, name = self.party_place()
        if place not in (0, person.place):
            move = controller.handler(tr("Move a person"), people.edit, person.id, place=place)
            menu.add(tr("Move to {place}", place=name), move)
        menu.addSeparator()
        menu.add(tr("Remove"), controller.handler(tr("Remove a person"), party.remove, person.id))


class LeadRow(_SharedRow):
    def __init__(self, controller: Controller, key: int) -> None:
        super().__init__(controller, key, self._share, self._fill_menu)
        self._lead = Lead(key, "")
        self._tick = controls.check("", hint=tr("Tick it off. It goes into the journal."))
        self._tick.setFixedHeight(theme.px(23))
        self._tick.clicked.connect(self._tick_off)
        self.text = _TextBeforeTools(tr_context("a rumour or clue", "Lead"), self._tools)
        self.form.bind(self.text, lambda: self._lead.text, lambda tx, text: leads.edit(tx, key, text=text))
        words = QGridLayout()
        words.addWidget(self.text, 0, 0)
        words.addWidget(self._tools, 0, 0, Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignRight)
        line = controls.row(3, self._tick, words, spacing=2)
        line.setAlignment(self._tick, _TOP)
        self.setLayout(line)

    def refresh(self) -> None:
        lead = self._lead = next(lead for lead in self.controller.campaign.leads if lead.id == self.key)
        super().refresh()
        self._tick.setChecked(False)
        self._tick.setAccessibleName(tr("Tick off: {lead}", lead=shortened(lead.text, _LETTERS_NAMED)))
        self.show_tools(lead.text, lead.private)
        self.text.updateGeometry()

    def _move(self, place: int) -> None:
        self.controller.perform(tr("Move a lead"), leads.edit, self.key, place=place)

    def _tick_off(self) -> None:
        self.controller.perform(tr("Tick off a lead"), leads.tick, self.key)

    def _share(self) -> None:
        self.controller.perform(tr("For the players"), leads.edit, self.key, private=not self._chip.isChecked())

    def _fill_menu(self, menu: Menu) -> None:
        controller, (place, name) = self.controller, self.party_place()
        if self._lead.place:
            menu.add(tr("Show it wherever the party is"), partial(self._move, 0))
        if place not in (0, self._lead.place):
            menu.add(tr("Move to {place}", place=name), partial(self._move, place))
        menu.addSeparator()
        menu.add(tr("Remove"), controller.handler(tr("Remove a lead"), leads.remove, self.key))
