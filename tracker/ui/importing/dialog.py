"""The import dialog, for characters, the gazetteer and events."""

from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QEvent, QMimeData, QModelIndex, QSize, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QSizePolicy

from tracker.drafts import Draft
from tracker.importing import (
    spreadsheet,
)
from tracker.importing.party_sheet import Role
from tracker.importing.reading import AS_FOUND, Reading
from tracker.importing.spreadsheet import Spreadsheet
from tracker.language import tr, tr_context, tr_count
from tracker.model.campaign import Campaign
from tracker.rules.map import wayside
from tracker.rules.story import people
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import ActionDialog, choose_file
from tracker.ui.binding.field_drafts import text_of
from tracker.ui.commands import keys
from tracker.ui.importing.choices import ChoicesBar
from tracker.ui.importing.preview import Preview
from tracker.ui.importing.remarks import Remarks
from tracker.ui.importing.subjects import Subject
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button, DropDown

HOW = tr(
    "Copy the cells in your spreadsheet, headings included, and paste them. Or open a CSV, TSV, XLSX or ODS file, "
    "or drop one here. You will see what was understood before anything changes."
)
WIDTH = 560


Item = TypeVar("Item")


def _source_of(draft: Draft) -> Path | str:
    return Path(draft["file"]) if "file" in draft else draft.get("text", "")


def _state(file: Path) -> str:
    """The file's size and time, to tell whether it has changed."""
    try:
        status = file.stat()
    except OSError:
        return ""
    return f"{status.st_size} {status.st_mtime_ns}"


class ImportDialog(ActionDialog, Generic[Item]):
    def __init__(self, controller: Controller, subject: Subject[Item], place: int | None = None) -> None:
        """With a `place`, characters come in as people there, unless the GM chooses otherwise."""
        super().__init__(controller, subject.title, WIDTH)
        self._subject = subject
        self._source: Path | str = ""
        self._spreadsheet: Spreadsheet | None = None
        self._reading: Reading[Item] | None = None
        self._grown = False
        self._how = controls.label(f"{HOW}\n\n{subject.needs}", wrap=True)
        self._how.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._how.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        paste, self._origin = (
            Button(
                tr_context("verb on a button", "Paste"), self._paste, hint=keys.name(QKeySequence.StandardKey.Paste)
            ),
            controls.label(ink="muted"),
        )
        self._bar, self._preview, self._remarks = ChoicesBar(), Preview(), Remarks()
        self._leave_out = controls.check(tr("Leave out the rows with problems"))
        self._update, self._verdict = controls.check(""), controls.label(wrap=True)
        self._verdict.setAccessibleName(tr_context("what an import would do", "Verdict"))
        self._import = self.button(tr_context("verb on a button", "Import"), self._bring_in, primary=True)
        options = controls.row(self._leave_out, self._update, None)
        self._found = controls.boxed(controls.column(self._preview, self._remarks, options, self._verdict))
        self._place = people.place_of(controller.group) if place is None else place
        self._role = DropDown(tr("Bring in as"), self._roles(), None if place is None else "person")
        self._role_chosen = place is not None
        self._role.activated.connect(self._change_role)
        role = controls.boxed(controls.row(tr("Bring in as"), self._role))
        sources = controls.row(paste, Button(tr("Open a file…"), self._choose), self._origin, None, role)
        self.lay_out(self._how, sources, self._bar, self._found, buttons=[self._import])
        self._found.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._bar.changed.connect(self._read)
        self._bar.encoding_changed.connect(self._load)
        self._update.toggled.connect(self._show_verdict)
        self._update.clicked.connect(self.keep_draft)
        self._leave_out.clicked.connect(self._bar.leave_out)
        self._remarks.problem_selected.connect(self._preview.go_to)
        # Reading again destroys the editor or button that asked for it, so that has to finish first.
        self._remarks.suggestion_accepted.connect(self._bar.mend, Qt.ConnectionType.QueuedConnection)
        self._preview.cells.edited.connect(self._mend, Qt.ConnectionType.QueuedConnection)
        self._preview.selectionModel().currentColumnChanged.connect(self._point_at)
        self._preview.horizontalHeader().sectionClicked.connect(self._bar.point_at)
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(self._paste)
        self.setAcceptDrops(True)
        role.setVisible(subject.code == "party")
        self._bar.hide()
        self._found.hide()
        self._show_verdict()
        paste.setFocus()

    def _roles(self) -> list[tuple[str, Role | None]]:
        place = wayside.as_joined(self.controller.campaign.gazetteer, self._place)
        return [
            (tr("What the sheet says"), None),
            (tr("Players’ characters"), "player"),
            (tr("Companions"), "companion"),
            (tr("People in {place}", place=place.name) if place else tr("People of no place"), "person"),
        ]

    def bring_into_party(self) -> None:
        """The GM has already shown that the characters are for the party."""
        self._role_chosen = True

    def _change_role(self) -> None:
        self._role_chosen = True
        if self._source:
            self._read()

    def _compared_with(self) -> Campaign:
        """A name is here already if it belongs to someone among those whom the import would join."""
        campaign = self.controller.document.campaign
        if self._role.value != "person":
            return campaign
        return replace(campaign, characters=tuple(each for each in people.at(campaign, self._place) if each.has_sheet))

    def take(self, data: QMimeData) -> None:
        """A local file, or else the text."""
        files = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        if len(files) > 1:
            self.complain(
                tr_count(
                    "That is {count} file. Import one at a time.",
                    "That is {count} files. Import one at a time.",
                    len(files),
                )
            )
        elif files or data.text().strip():
            self._start(files[0] if files else data.text())
        else:
            self.complain(tr("There are no cells or file in that. Copy the cells in your spreadsheet first."))

    def _paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData() or QMimeData())

    def _choose(self) -> None:
        start = self._source.parent if isinstance(self._source, Path) else Path.home()
        if path := choose_file(self, self._subject.title, start, spreadsheet.KINDS):
            self._start(path)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.take(event.mimeData())

    def draft_subject(self) -> str:
        return self._subject.code

    def draft(self) -> Draft | None:
        """There is a draft only once the GM has corrected something. Until then, nothing would be lost."""
        source = self._source
        if not self._reading or self._bar.choices == AS_FOUND:
            return None
        held = {"file": str(source), "state": _state(source)} if isinstance(source, Path) else {"text": source}
        role = {"role": self._role.code} if self._role_chosen else {}
        return held | role | {"choices": self._bar.written(), "update": text_of(self._update)}

    def takes_draft(self, draft: Draft) -> bool:
        """A draft does not replace something else that has just been pasted, nor apply to a file that has changed."""
        source = _source_of(draft)
        return self._source in ("", source) and (isinstance(source, str) or _state(source) == draft.get("state"))

    def restore_draft(self, draft: Draft) -> None:
        if "role" in draft and not self._role_chosen:
            self._role.choose_code(draft["role"])
        self._start(_source_of(draft), draft.get("choices", ""))
        self._update.setChecked(draft.get("update") == "1")

    def _start(self, source: Path | str, choices: str = "") -> None:
        self._source = source
        self._origin.setText(source.name[:60] if isinstance(source, Path) else tr("Pasted text"))
        self._bar.reset()
        self._bar.restore(choices)
        self._update.setChecked(False)
        self._load()
        self._focus_next_step()

    def _mend(self, record: int, column: int, text: str) -> None:
        blocked = not self._import.isEnabled()
        self._bar.mend([(record, column)], text)
        if blocked and self._import.isEnabled():
            self._import.setFocus()

    def _focus_next_step(self) -> None:
        """Focus Import or, if one empty cell is the only problem, such as a stat block's name, edit that cell."""
        problems = self._reading.problems if self._reading else []
        if len(problems) == 1 and problems[0].row and not problems[0].content:
            self._preview.edit_problem(problems[0])
        else:
            (self._import if self._import.isEnabled() else self._remarks).setFocus()

    def _load(self) -> None:
        self._spreadsheet = None
        self._read()

    def _understand(self) -> None:
        if not self._spreadsheet:
            source, encoding = self._source, self._bar.encoding.value
            if isinstance(source, Path):
                self._spreadsheet = spreadsheet.from_file(source, encoding, self._subject.fields)
            else:
                self._spreadsheet = spreadsheet.from_text(source)
        read, campaign = partial(self._subject.read, self._spreadsheet), self.controller.document.campaign
        # Whoever joins a secret group is out of the players' sight already.
        if not self._role_chosen and not self.controller.group.secret:
            self._reading = read(campaign, self._bar.choices)
            self._role.offer(self._roles(), self._subject.usual_role(self._reading, campaign))
        if not self._reading or self._role.value == "person":
            self._reading = read(self._compared_with(), self._bar.choices)

    def _read(self) -> None:
        self._reading = None
        self.guard(self._understand)
        self._show()
        self.keep_draft()

    def _show(self) -> None:
        reading = self._reading
        text_file = isinstance(self._source, Path) and not (self._spreadsheet and self._spreadsheet.tabs)
        self._bar.show_reading(self._spreadsheet, reading, text_file)
        self._bar.show()
        self._how.setVisible(not reading)
        self._found.setVisible(bool(reading))
        if reading:
            self._preview.show_reading(reading)
            self._remarks.show_reading(reading)
            self._leave_out.setChecked(reading.leave_out)
            self._leave_out.setVisible(bool(reading.faulty) and len(reading.records) > 1 and not reading.faults)
            self._make_room()
        self._show_verdict()

    def _make_room(self) -> None:
        """Grow once to fit the preview, centred on the window."""
        window = self.controller.window
        if not self._grown:
            self._grown = True
            room = window.size() - QSize(theme.px(40), theme.px(40))
            self.resize(self.size().expandedTo(QSize(theme.px(1100), theme.px(600)).boundedTo(room)))
            self.move(window.geometry().center() - self.rect().center())

    def _point_at(self, current: QModelIndex) -> None:
        self._bar.point_at(current.column())

    def _show_verdict(self) -> None:
        """Say what Import would do, or why it cannot."""
        reading = self._reading
        if not reading:
            controls.allow(self._import, self.problem.text() or tr("Paste some cells or open a file first."))
            return
        problems = reading.problems
        present = sum(record.present for record in reading.records if record.item or problems)
        new = sum(not record.present for record in reading.records if record.item)
        wording, update = self._subject.wording(reading), self._update.isChecked()
        self._update.setText(wording.offer(present))
        self._update.setVisible(bool(present))
        why_not = ""
        if reading.faults:
            why_not = tr_count(
                "{count} problem to put right first: say above what to read each heading as.",
                "{count} problems to put right first: say above what to read each heading as.",
                len(problems),
            )
        elif problems:
            why_not = tr_count(
                "{count} problem to put right first: double-click a marked cell and type.",
                "{count} problems to put right first: double-click a marked cell and type.",
                len(problems),
            )
        elif not new and not present:
            why_not = tr("Every row has a problem, so nothing is left to import.")
        elif not new and not update:
            why_not = wording.all_present
        sentences = [wording.adds(new)]
        if present:
            sentences.append(wording.updates(present) if update else wording.leaves(present))
        if self._role.value == "person":
            sentences.append(tr("Nobody joins the party unless you change “Bring in as”."))
        if reading.faulty:
            sentences.append(tr_count("Leaves out {count} row.", "Leaves out {count} rows.", len(reading.faulty)))
        self._verdict.setText(why_not or " ".join([*sentences, tr("Values in (brackets) are defaults.")]))
        controls.restyle(self._verdict, "ink", "bad" if problems else "text")
        controls.allow(self._import, why_not)

    def _finish_cell(self) -> None:
        """A cell that is still being typed in hands over its text on losing the focus, through a queued call."""
        if focused := self.focusWidget():
            focused.clearFocus()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.MetaCall)

    def done(self, result: int) -> None:
        self._finish_cell()
        super().done(result)

    def _bring_in(self) -> None:
        self._finish_cell()
        if reading := self._reading:
            subject, update = self._subject, self._update.isChecked()
            before = self.controller.document.campaign
            self.controller.apply(subject.title, subject.bring_in, reading, update, self._role.value, self._place)
            if self.controller.document.campaign is before:
                said = tr("The import changes nothing.")
            elif self._role.value == "person":
                said = tr(
                    "Imported outside the party, as “{role}”. Undo takes it all back.", role=self._role.currentText()
                )
            else:
                said = tr("Imported. Undo takes it all back.")
            self.controller.said.emit(said)
