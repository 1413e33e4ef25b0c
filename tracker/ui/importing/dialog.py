"""The import dialog, for characters and for the gazetteer."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QMimeData, QModelIndex, QSize, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QSizePolicy

from tracker.importing import gazetteer_sheet, party_sheet, spreadsheet
from tracker.importing.reading import Choices, Problem, Reading
from tracker.importing.spreadsheet import Spreadsheet
from tracker.model.campaign import Campaign
from tracker.model.numbers import count
from tracker.rules.transaction import Transaction
from tracker.ui.controller import Controller
from tracker.ui.dialog import ActionDialog, choose_file
from tracker.ui.importing.choices import Overrules
from tracker.ui.importing.preview import Preview
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button

HOW = (
    "Copy the cells in your spreadsheet, headings included, and paste them. Or open a CSV, TSV, XLSX or ODS file, "
    "or drop one here. You will see what was understood before anything changes."
)
MOST_PROBLEMS = 200
WIDTH = 560


class Subject(NamedTuple):
    """What is being imported."""

    title: str
    needs: str
    keeps: str
    noun: Callable[[Reading[Any]], str]
    read: Callable[[Spreadsheet, Campaign, Choices], Reading[Any]]
    bring_in: Callable[[Transaction, Reading[Any], bool], None]


PARTY = Subject(
    "Import characters",
    "Only these are needed, in any order, in English, Polish or French: Name, WS, BS, S, T, Ag, Int, WP, Fel.",
    ", keeping illnesses",
    lambda _: "character",
    party_sheet.read,
    party_sheet.bring_in,
)
GAZETTEER = Subject(
    "Import places and links",
    "Links need From, To, and Miles or Km. Places need Place, and may have East and North. One sheet holds one kind.",
    "",
    lambda reading: "link" if reading.has("from", "to") else "place",
    gazetteer_sheet.read,
    gazetteer_sheet.bring_in,
)


class ImportDialog(ActionDialog):
    def __init__(self, controller: Controller, subject: Subject) -> None:
        super().__init__(controller, subject.title, WIDTH)
        self._subject = subject
        self._source: Path | str = ""
        self._sheet: Spreadsheet | None = None
        self._reading: Reading[Any] | None = None
        self._problems: list[Problem] = []
        self._grown = False
        self._how = controls.label(f"{HOW}\n\n{subject.needs}", wrap=True)
        self._how.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._how.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        paste, self._origin = Button("Paste", self._paste, hint="Ctrl+V"), controls.label(ink="muted")
        self._overrules, self._preview, self._remarks = Overrules(), Preview(), QListWidget()
        self._remarks.setAccessibleName("Problems and remarks")
        self._remarks.setWordWrap(True)
        self._remarks.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._remarks.setFixedHeight(104)
        self._update, self._verdict = controls.check(""), controls.label(wrap=True)
        self._verdict.setAccessibleName("Verdict")
        self._import = self.button("Import", self._bring_in, primary=True)
        self._found = controls.boxed(controls.column(self._preview, self._remarks, self._update, self._verdict))
        sources = controls.row(paste, Button("Open a file…", self._choose), self._origin, None)
        self.lay_out(self._how, sources, self._overrules, self._found, buttons=[self._import])
        self._found.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._overrules.changed.connect(self._read)
        self._overrules.recoded.connect(self._load)
        self._update.toggled.connect(self._judge)
        self._remarks.currentRowChanged.connect(self._go_to_problem)
        self._preview.selectionModel().currentColumnChanged.connect(self._point_at)
        self._preview.horizontalHeader().sectionClicked.connect(self._overrules.point_at)
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(self._paste)
        self.setAcceptDrops(True)
        self._overrules.hide()
        self._found.hide()
        self._judge()
        paste.setFocus()

    def take(self, data: QMimeData) -> None:
        """A local file, or else the text."""
        files = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        if len(files) > 1:
            self.complain(f"That is {len(files)} files. Import one at a time.")
        elif files or data.text().strip():
            self._start(files[0] if files else data.text())
        else:
            self.complain("There are no cells or file in that. Copy the cells in your spreadsheet first.")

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

    def _start(self, source: Path | str) -> None:
        self._source = source
        self._origin.setText(source.name[:60] if isinstance(source, Path) else "Pasted cells")
        self._overrules.reset()
        self._update.setChecked(False)
        self._load()
        (self._import if self._import.isEnabled() else self._remarks).setFocus()

    def _load(self) -> None:
        self._sheet = None
        self._read()

    def _understand(self) -> None:
        if not self._sheet:
            source, encoding = self._source, self._overrules.encoding.value
            self._sheet = (
                spreadsheet.from_file(source, encoding) if isinstance(source, Path) else spreadsheet.from_text(source)
            )
        self._reading = self._subject.read(self._sheet, self.controller.document.campaign, self._overrules.choices)

    def _read(self) -> None:
        self._reading = None
        self.guard(self._understand)
        self._show()

    def _show(self) -> None:
        reading = self._reading
        self._problems = reading.problems if reading else []
        text_file = isinstance(self._source, Path) and not (self._sheet and self._sheet.tabs)
        self._overrules.show_reading(self._sheet, reading, text_file)
        self._overrules.show()
        self._how.setVisible(not reading)
        self._found.setVisible(bool(reading))
        if reading:
            self._preview.show_reading(reading)
            self._list_remarks(reading)
            self._make_room()
        self._judge()

    def _make_room(self) -> None:
        """For the preview, about the middle of the window."""
        window = self.controller.window
        if not self._grown:
            self._grown = True
            self.resize(self.size().expandedTo(QSize(1100, 600).boundedTo(window.size() - QSize(40, 40))))
            self.move(window.geometry().center() - self.rect().center())

    def _list_remarks(self, reading: Reading[Any]) -> None:
        lines = [(f"! {problem}", "bad") for problem in self._problems[:MOST_PROBLEMS]]
        if (more := len(self._problems) - MOST_PROBLEMS) > 0:
            lines.append((f"! And {more:,} more, marked in the table.", "bad"))
        lines += [(remark, "text") for remark in reading.remarks]
        self._remarks.clear()
        for text, ink in lines:
            QListWidgetItem(text, self._remarks).setForeground(theme.colours[ink])
        self._remarks.setVisible(bool(lines))

    def _go_to_problem(self, row: int) -> None:
        if 0 <= row < min(len(self._problems), MOST_PROBLEMS):
            self._preview.go_to(self._problems[row])

    def _point_at(self, current: QModelIndex) -> None:
        self._overrules.point_at(current.column())

    def _judge(self) -> None:
        """Say what Import would do, or why it cannot."""
        reading = self._reading
        if not reading:
            controls.allow(self._import, self.problem.text() or "Paste some cells or open a file first.")
            return
        present = sum(record.present for record in reading.records if record.item or self._problems)
        new = sum(not record.present for record in reading.records if record.item)
        noun, update = self._subject.noun(reading), self._update.isChecked()
        those = noun if present == 1 else count(present, noun)
        self._update.setText(f"Update the {those} already here{self._subject.keeps}")
        self._update.setVisible(bool(present))
        why_not = ""
        if self._problems:
            problems = count(len(self._problems), "problem")
            why_not = (
                f"{problems} to put right first: correct the sheet and bring it again, or map its {reading.line}s."
            )
        elif not new and not update:
            why_not = f"Every {noun} is here already. Tick Update to take the sheet’s values."
        old = f" {'Updates' if update else 'Leaves alone'} {count(present, noun)}." if present else ""
        self._verdict.setText(why_not or f"Adds {count(new, noun)}.{old} Values in (brackets) are defaults.")
        controls.restyle(self._verdict, "ink", "bad" if self._problems else "text")
        controls.allow(self._import, why_not)

    def _bring_in(self) -> None:
        if reading := self._reading:
            subject, update = self._subject, self._update.isChecked()
            before = self.controller.document.campaign
            self.controller.apply(subject.title, subject.bring_in, reading, update)
            same = self.controller.document.campaign is before
            self.controller.said.emit("The sheet changes nothing." if same else "Imported. Undo takes it all back.")
