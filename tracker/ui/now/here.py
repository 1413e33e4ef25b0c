"""A place's notes, people and leads, edited where they are shown."""

from functools import partial

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from tracker.language import tr, tr_context
from tracker.model.base import fold
from tracker.model.places import Place
from tracker.rules.map import gazetteer, places, wayside
from tracker.rules.story import leads, notes, people
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.form import Rows
from tracker.ui.binding.panel import Panel
from tracker.ui.now.here_rows import LeadRow, PersonRow
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button, Menu
from tracker.ui.widgets.fitted import FittedText
from tracker.ui.widgets.line_label import LineLabel
from tracker.ui.widgets.whole_rows import WholeRowsArea

_NO_PLACE = Place(0, "")
# From this width, people and leads stand side by side.
_WIDE = 520
_MOST_OTHER_PLACES = 15


class _List(QWidget):
    """Rows under a caption, with a sentence in their place while there are none."""

    def __init__(self, caption: str, empty: str, *parts: QWidget) -> None:
        super().__init__()
        self._empty = controls.label(empty, "muted", wrap=True)
        self.caption = controls.label(caption, "muted", "small")
        words = controls.column(self.caption, self._empty, spacing=4, margins=(4, 4, 0, 0))
        self.setLayout(controls.column(words, *parts, None, spacing=2))

    def show_state(self, filled: bool, explain: bool) -> None:
        self.setVisible(filled or explain)
        self._empty.setVisible(not filled)


class HerePanel(Panel):
    """It shows `place`. While that is None, it shows the chosen group's place, and whatever belongs to no place."""

    # The place's id, or 0 to look one up.
    other_wanted = Signal(int)

    def __init__(self, controller: Controller, place: int | None = None) -> None:
        super().__init__(controller)
        self.place, self._shown = place, _NO_PLACE
        self._title = LineLabel(face="name")
        self._title.setAccessibleName(tr_context("heading", "Here"))
        self.notes = FittedText(tr("Notes on the place"), tr("Notes, for you alone"), most=14)
        self.form.bind(
            self.notes, lambda: self._shown.notes, lambda tx, text: gazetteer.edit_place(tx, self._shown.id, notes=text)
        )
        self._persons = Rows(controller, PersonRow)
        self._leads, self._unplaced = Rows(controller, LeadRow), Rows(controller, LeadRow)
        self._anywhere = controls.label(tr("Leads of no place"), "muted", "small")
        self._anywhere.setContentsMargins(theme.px(4), theme.px(2), 0, 0)
        self._people_list = _List(tr("People"), tr("Add whoever the party may meet here."), self._persons)
        self._lead_list = _List(
            tr("Leads"), tr("Add a rumour, a clue or a thing to do."), self._leads, self._anywhere, self._unplaced
        )
        self._nothing = controls.label(tr("Nothing has been shared yet."), "muted", wrap=True)
        self._nothing.setIndent(theme.px(4))
        self._lists = controls.column(self._people_list, self._lead_list, spacing=0)
        self._add_person = Button(tr("+ Person"), self._new_person, "quiet", hint=tr("Add a person to this place"))
        add_lead = Button(tr("+ Lead"), self._new_lead, "quiet", hint=tr("Add a rumour, a clue or a thing to do"))
        more = controls.menu_button(tr("More about places"), self._fill_menu, "quiet", icon="ellipsis")
        self._tools = controls.boxed(controls.row(self._add_person, add_lead, more, spacing=0))
        body = controls.column(self.notes, self._nothing, self._lists, None, spacing=2)
        self._area = WholeRowsArea(controls.boxed(body))
        self._title.setContentsMargins(theme.px(4), 0, 0, 0)
        self._top = controls.row(self._title, self._tools, spacing=0, grow=self._title)
        self._top.setAlignment(self._tools, Qt.AlignmentFlag.AlignLeft)
        self._title.setMinimumHeight(theme.px(26))
        self.setLayout(controls.column(self._top, self._area, spacing=0, margins=(10, 6, 8, 6)))

    @property
    def shown_place(self) -> int:
        """The id of the place on show, or 0."""
        return people.place_of(self.controller.group) if self.place is None else self.place

    @property
    def _wide(self) -> bool:
        return self.width() >= theme.px(_WIDE)

    def refresh(self) -> None:
        controller, campaign = self.controller, self.controller.campaign
        place = self._shown = wayside.as_joined(campaign.gazetteer, self.shown_place) or _NO_PLACE
        self.form.subject = place.id
        self.form.refresh()
        self._title.setText(place.name or tr("Leads"))
        # The players' view has no notes, so typing here would overwrite the real ones.
        self.notes.setVisible(bool(place.id) and not controller.hiding)
        self._tools.setVisible(not controller.hiding)
        self._add_person.setVisible(bool(place.id))
        with_unplaced = self.place is None and bool(place.id)
        persons = people.at(campaign, place.id) + (people.at(campaign, 0) if with_unplaced else [])
        self._persons.show_keys(person.id for person in persons)
        self._leads.show_keys(lead.id for lead in leads.at(campaign, place.id))
        self._unplaced.show_keys(lead.id for lead in leads.at(campaign, 0) if with_unplaced)
        self._show_lists()
        self._place_tools()

    def _place_tools(self) -> None:
        """Beside the name of the place, or under it if the name would be cut there."""
        needed = self._title.sizeHint().width() + self._tools.sizeHint().width() + theme.px(22)
        ways = QBoxLayout.Direction
        way = ways.LeftToRight if needed <= self.width() else ways.TopToBottom
        if way != self._top.direction():
            self._top.setDirection(way)
            self._top.setStretch(0, int(way == ways.LeftToRight))

    def _show_lists(self) -> None:
        hiding, at_place = self.controller.hiding, bool(self._shown.id)
        any_person, any_lead = bool(self._persons.rows), bool(self._leads.rows or self._unplaced.rows)
        self._people_list.show_state(any_person, self._wide and at_place and not hiding)
        self._lead_list.show_state(any_lead, self._wide and not hiding)
        self._lead_list.caption.setVisible(at_place and (bool(self._leads.rows) or not any_lead))
        self._anywhere.setVisible(bool(self._unplaced.rows))
        self._nothing.setVisible(hiding and not any_person and not any_lead)

    def resizeEvent(self, event: QResizeEvent) -> None:
        ways = QBoxLayout.Direction
        self._lists.setDirection(ways.LeftToRight if self._wide else ways.TopToBottom)
        self._lists.setSpacing(theme.px(18 if self._wide else 0))
        for index in range(2):
            self._lists.setStretch(index, int(self._wide))
        self._show_lists()
        self._place_tools()

    def focus_person(self, who: int) -> None:
        if row := self._persons.rows.get(who):
            controls.take_typing(row.name)
            self._area.bring_into_view(row)

    def focus_lead(self, lead_id: int) -> None:
        if row := self._leads.rows.get(lead_id) or self._unplaced.rows.get(lead_id):
            row.text.setFocus()
            row.text.selectAll()
            self._area.bring_into_view(row)

    def _new_person(self) -> None:
        if self.controller.perform(tr("Add a person"), people.add, self._shown.id, tr("Someone")):
            self.focus_person(self.controller.campaign.persons[-1].id)

    def _new_lead(self) -> None:
        if self.controller.perform(tr("Add a lead"), leads.add, tr("A new lead"), self._shown.id):
            self.focus_lead(self.controller.campaign.leads[-1].id)

    def _fill_menu(self, menu: Menu) -> None:
        controller, place = self.controller, self._shown
        if place.id:
            menu.add(tr("Paste a stat block as a person…"), self._paste_people)
            known = controller.handler(tr("For the players"), gazetteer.edit_place, place.id, private=not place.private)
            menu.add(tr("The players know of this place"), known, checked=not place.private)
            self._offer_notes(menu)
            menu.addSeparator()
        for other in self._written_about()[:_MOST_OTHER_PLACES]:
            menu.add(other.name, partial(self.other_wanted.emit, other.id))
        menu.add(tr("Another place…"), partial(self.other_wanted.emit, 0))

    def _paste_people(self) -> None:
        from tracker.ui.importing.dialog import ImportDialog
        from tracker.ui.importing.subjects import PARTY

        dialog = ImportDialog(self.controller, PARTY, self._shown.id)
        dialog.take(QGuiApplication.clipboard().mimeData() or QMimeData())
        dialog.open()

    def _offer_notes(self, menu: Menu) -> None:
        """The notes stay private. What is shared is a copy in the journal, so that later notes are not."""
        selected = self.notes.textCursor().selection().toPlainText().strip()
        text = selected or self._shown.notes.strip()
        label = tr("Share the selected words in the journal") if selected else tr("Share these notes in the journal")
        menu.add(label, partial(self._share_notes, text), "" if text else tr("There are no notes yet."))

    def _share_notes(self, text: str) -> None:
        if self.controller.perform(tr("For the players"), notes.write, text, True):
            self.controller.said.emit(tr("The players’ journal now has a copy."))

    def _written_about(self) -> list[Place]:
        """The other places that have notes, people or leads, those with people or leads first."""
        campaign = self.controller.campaign
        busy = {each.place for each in campaign.persons} | {each.place for each in campaign.leads}
        found = (place for place in places.by_id(campaign.gazetteer).values() if place.notes or place.id in busy)
        return sorted((p for p in found if p.id != self._shown.id), key=lambda p: (p.id not in busy, fold(p.name)))
