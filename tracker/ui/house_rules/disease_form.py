"""The fields of one disease. They are a draft: nothing changes until the editor saves it."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from tracker.model import limits, numbers
from tracker.model.base import UserError
from tracker.model.definitions import Disease, Scar
from tracker.text import effects
from tracker.text.definitions import read_days, read_effects, read_name
from tracker.ui.dialog import fields
from tracker.ui.widgets import controls

BLANK = Disease(0, "New disease", "7")


class DiseaseForm(QWidget):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.saved = BLANK
        self.name = controls.entry("Name")
        self._days = controls.entry("Length", width=90, placeholder="1d10+2")
        self._incubation = controls.entry("Incubation", width=90, placeholder="none")
        self._effects = controls.entry("Effects", placeholder=effects.EXAMPLE)
        self._drain = controls.entry("Drain", width=46, placeholder="0")
        self._mutates = controls.check("A mutation each week")
        self._resists = controls.check("Resists cure")
        self._scar = controls.entry("Scar", placeholder="left if a survivor fails Toughness")
        self._scar_effects = controls.entry("Scar’s effects", placeholder="Fel −10 (looks matter)")
        self._notes = controls.notes("Notes", 50)
        layout = fields(
            ("Name", self.name),
            ("Length", controls.row(self._days, "days, after an incubation of", self._incubation, "days", None)),
            ("Effects", self._effects),
            ("", controls.label(effects.GRAMMAR, "muted", "small")),
            ("Drain", controls.row(self._drain, "off the Main Profile for each night’s failed Toughness test", None)),
            ("", controls.row(self._mutates, 12, self._resists, None)),
            ("Scar", controls.row(self._scar, "with", self._scar_effects)),
            ("Notes", self._notes),
        )
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self._lines: list[QLineEdit] = list(self.findChildren(QLineEdit))
        for line in self._lines:
            line.textEdited.connect(self.edited)
        self._mutates.clicked.connect(self.edited)
        self._resists.clicked.connect(self.edited)
        self._notes.textChanged.connect(self.edited)
        self._shown = self._contents()

    def _contents(self) -> list[object]:
        texts = [line.text() for line in self._lines]
        return [*texts, self._mutates.isChecked(), self._resists.isChecked(), self._notes.toPlainText()]

    @property
    def touched(self) -> bool:
        return self._contents() != self._shown

    def load(self, disease: Disease) -> None:
        self.saved = disease
        with QSignalBlocker(self):
            for line, text in (
                (self.name, disease.name),
                (self._days, disease.days),
                (self._incubation, "" if disease.incubation == "0" else disease.incubation),
                (self._effects, effects.write(disease.effects)),
                (self._drain, str(disease.drain or "")),
                (self._scar, disease.scar.name if disease.scar else ""),
                (self._scar_effects, effects.write(disease.scar.effects) if disease.scar else ""),
            ):
                line.setText(text)
                line.setCursorPosition(0)
            self._mutates.setChecked(disease.mutates)
            self._resists.setChecked(disease.resists_cure)
            self._notes.setPlainText(disease.notes)
        self._shown = self._contents()

    def mark(self, problem: str) -> None:
        """Outline the field that the problem starts by naming."""
        for line in self._lines:
            name = line.accessibleName()
            controls.restyle(line, "wrong", problem.startswith((f"{name} ", f"{name}:")))

    def draft(self) -> Disease:
        """The disease as typed, or a Mistake that names the field."""
        if not self.touched:
            return self.saved
        notes = self._notes.toPlainText().strip()
        if len(notes) > limits.TEXT:
            raise UserError(f"Notes can be at most {limits.TEXT:,} characters long.")
        return Disease(
            self.saved.id,
            read_name(self.name.text(), "Name"),
            read_days(self._days.text(), "Length", 1),
            read_days(self._incubation.text().strip() or "0", "Incubation", 0),
            read_effects(self._effects.text(), "Effects", self.saved.effects),
            numbers.parse_whole(self._drain.text().strip() or "0", "Drain", 0, limits.SCORE),
            self._mutates.isChecked(),
            self._resists.isChecked(),
            self._read_scar(),
            notes,
        )

    def _read_scar(self) -> Scar | None:
        name, what, was = self._scar.text(), self._scar_effects.text(), self.saved.scar
        if not (name + what).strip():
            return None
        return Scar(read_name(name, "Scar"), read_effects(what, "Scar’s effects", was.effects if was else None))
