"""The fields of one disease. They are a draft: nothing changes until the editor saves it."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from tracker.input import typed_effects
from tracker.input.rule_fields import read_days, read_effects, read_name
from tracker.model import limits, numbers
from tracker.model.base import UserError
from tracker.model.definitions import Disease, Scar
from tracker.model.distances import Units
from tracker.text.health import effects
from tracker.ui.binding.dialog import fields
from tracker.ui.binding.field_drafts import FieldDrafts
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import Value

BLANK = Disease(0, "New disease", "7")


class DiseaseForm(QWidget):
    edited = Signal()

    def __init__(self, units: Units) -> None:
        super().__init__()
        self._units = units
        self.saved = BLANK
        self.name = controls.entry("Name")
        self._days = controls.entry("Length", width=90, placeholder="1d10+2")
        self._incubation = controls.entry("Incubation", width=90, placeholder="none")
        self._effects = controls.entry("Effects", placeholder=typed_effects.EXAMPLE)
        self._drain = controls.entry("Drain", width=46, placeholder="0")
        self._mutates = controls.check("A mutation each week")
        self._resists = controls.check("Resists cure")
        self._spreads = controls.check("Spreads")
        self._spread_every = controls.entry("Nights between exposures", width=46)
        self._spread_difficulty = controls.entry("Difficulty of the exposure", width=46)
        self._scar = controls.entry("Scar", placeholder="left if a survivor fails Toughness")
        self._scar_effects = controls.entry("Scar’s effects", placeholder="Fel −10 (looks matter)")
        self._notes = controls.notes("Notes", 50)
        layout = fields(
            ("Name", self.name),
            ("Length", controls.row(self._days, "days, after an incubation of", self._incubation, "days", None)),
            ("Effects", self._effects),
            ("", controls.label(typed_effects.grammar(units), "muted", "small")),
            ("Drain", controls.row(self._drain, "off the Main Profile for each night’s failed Toughness test", None)),
            ("", controls.row(self._mutates, 12, self._resists, None)),
            (
                "",
                controls.row(
                    self._spreads,
                    "every",
                    self._spread_every,
                    "nights: the group tests Toughness at",
                    self._spread_difficulty,
                    None,
                ),
            ),
            ("Scar", controls.row(self._scar, "with", self._scar_effects)),
            ("Notes", self._notes),
        )
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self._lines: list[QLineEdit] = list(self.findChildren(QLineEdit))
        self._faulty: QLineEdit | None = None
        self.fields = FieldDrafts(self, self._edited)

    def _edited(self) -> None:
        self.edited.emit()

    @property
    def touched(self) -> bool:
        return self.fields.contents() != self.fields.initial

    def load(self, disease: Disease) -> None:
        self.saved = disease
        with QSignalBlocker(self):
            for line, text in (
                (self.name, disease.name),
                (self._days, disease.days),
                (self._incubation, "" if disease.incubation == "0" else disease.incubation),
                (self._effects, effects.write(disease.effects, self._units)),
                (self._drain, str(disease.drain or "")),
                (self._spread_every, str(disease.spread_every)),
                (self._spread_difficulty, numbers.signed(disease.spread_difficulty)),
                (self._scar, disease.scar.name if disease.scar else ""),
                (self._scar_effects, effects.write(disease.scar.effects, self._units) if disease.scar else ""),
            ):
                line.setText(text)
                line.setCursorPosition(0)
            self._mutates.setChecked(disease.mutates)
            self._resists.setChecked(disease.resists_cure)
            self._spreads.setChecked(disease.spreads)
            self._notes.setPlainText(disease.notes)
        self.fields.initial = self.fields.contents()

    def mark_faults(self) -> None:
        """Outline the field that `disease` last refused."""
        for line in self._lines:
            controls.restyle(line, "wrong", line is self._faulty)

    def _read(self, line: QLineEdit, read: Callable[[str, str], Value], empty: str = "") -> Value:
        self._faulty = line
        value = read(line.text().strip() or empty, line.accessibleName())
        self._faulty = None
        return value

    def disease(self) -> Disease:
        """The disease as typed, or a UserError that names the field."""
        self._faulty = None
        if not self.touched:
            return self.saved
        notes = self._notes.toPlainText().strip()
        if len(notes) > limits.TEXT:
            raise UserError(f"Notes can be at most {limits.TEXT:,} characters long.")
        return Disease(
            self.saved.id,
            self._read(self.name, read_name),
            self._read(self._days, lambda text, what: read_days(text, what, 1)),
            self._read(self._incubation, lambda text, what: read_days(text, what, 0), "0"),
            self._read(self._effects, lambda text, what: read_effects(text, what, self.saved.effects)),
            self._read(self._drain, lambda text, what: numbers.parse_whole(text, what, 0, limits.SCORE), "0"),
            self._mutates.isChecked(),
            self._resists.isChecked(),
            self._read_scar(),
            notes,
            self._spreads.isChecked(),
            self._read(
                self._spread_every,
                lambda text, what: numbers.parse_whole(text, what, 1, limits.DAYS),
                str(BLANK.spread_every),
            ),
            self._read(
                self._spread_difficulty,
                lambda text, what: numbers.parse_whole(text, what, -limits.SCORE, limits.SCORE),
                "0",
            ),
        )

    def _read_scar(self) -> Scar | None:
        if not (self._scar.text() + self._scar_effects.text()).strip():
            return None
        was = self.saved.scar.effects if self.saved.scar else None
        name = self._read(self._scar, read_name)
        return Scar(name, self._read(self._scar_effects, lambda text, what: read_effects(text, what, was)))
