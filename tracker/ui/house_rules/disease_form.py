"""The fields of one disease. They are a draft: nothing changes until the editor saves it."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from tracker.input import typed_effects
from tracker.input.rule_fields import read_days, read_effects, read_name, read_notes
from tracker.language import tr, tr_context
from tracker.model import limits, numbers, stock
from tracker.model.definitions import Disease, Scar
from tracker.model.distances import Units
from tracker.model.effects import Effects, Situation
from tracker.text.health import effects
from tracker.ui.binding.dialog import fields
from tracker.ui.binding.field_drafts import FieldDrafts
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import Value

BLANK = Disease(0, "New disease", "7")  # not shown
_SCAR_EXAMPLE = Effects(situations=(Situation("Fel", "looks matter", -10),))  # not shown


def _stored(typed: str, was: str) -> str:
    """Text that is left as it was shown stays as it was stored."""
    return was if typed == stock.shown(was) else stock.stored(typed)


class DiseaseForm(QWidget):
    edited = Signal()

    def __init__(self, units: Units) -> None:
        super().__init__()
        self._units = units
        self.saved = BLANK
        self.name = controls.entry(tr_context("of a disease", "Name"))
        self._days = controls.entry(
            tr_context("of a disease", "Length"), width=90, placeholder=numbers.show_dice("1d10+2")
        )
        self._incubation = controls.entry(tr("Incubation"), width=90, placeholder=tr_context("no incubation", "none"))
        self._effects = controls.entry(tr("Effects"), placeholder=typed_effects.EXAMPLE)
        self._drain = controls.entry(tr_context("of a disease", "Drain"), width=46, placeholder="0")
        self._mutates = controls.check(tr("A mutation each week"))
        self._resists = controls.check(tr("Resists cure"))
        self._spreads = controls.check(tr_context("of a disease", "Spreads"))
        self._spread_every = controls.entry(tr("Nights between exposures"), width=46)
        self._spread_difficulty = controls.entry(tr("Difficulty of the exposure"), width=46)
        self._scar = controls.entry(tr("Scar"), placeholder=tr("left if a survivor fails Toughness"))
        self._scar_effects = controls.entry(tr("Scar’s effects"), placeholder=effects.write(_SCAR_EXAMPLE, units))
        self._notes = controls.notes(tr("Notes"), 50)
        days = tr_context("after a field", "days")
        length = controls.row(self._days, days, 12, self._incubation.accessibleName(), self._incubation, days, None)
        drained = tr("Points off the Main Profile for each night’s failed Toughness test")
        every, difficulty = self._spread_every, self._spread_difficulty
        spreading = (self._spreads, 12, every.accessibleName(), every, 12, tr("Toughness test modifier"), difficulty)
        layout = fields(
            (self.name.accessibleName(), self.name),
            (self._days.accessibleName(), length),
            (tr("Effects"), self._effects),
            ("", controls.label(typed_effects.grammar(units), "muted", "small")),
            (self._drain.accessibleName(), controls.row(self._drain, drained, None)),
            ("", controls.row(self._mutates, 12, self._resists, None)),
            ("", controls.row(*spreading, None)),
            (tr("Scar"), controls.row(self._scar, tr("Effects"), self._scar_effects)),
            (tr("Notes"), self._notes),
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
                (self.name, disease.label),
                (self._days, numbers.show_dice(disease.days)),
                (self._incubation, "" if disease.incubation == "0" else numbers.show_dice(disease.incubation)),
                (self._effects, effects.write(disease.effects, self._units)),
                (self._drain, str(disease.drain or "")),
                (self._spread_every, str(disease.spread_every)),
                (self._spread_difficulty, numbers.signed(disease.spread_difficulty)),
                (self._scar, disease.scar.label if disease.scar else ""),
                (self._scar_effects, effects.write(disease.scar.effects, self._units) if disease.scar else ""),
            ):
                line.setText(text)
                line.setCursorPosition(0)
            self._mutates.setChecked(disease.mutates)
            self._resists.setChecked(disease.resists_cure)
            self._spreads.setChecked(disease.spreads)
            self._notes.setPlainText(stock.shown(disease.notes))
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
        notes = read_notes(self._notes.toPlainText())
        return Disease(
            self.saved.id,
            _stored(self._read(self.name, read_name), self.saved.name),
            self._read(self._days, lambda text, what: read_days(text, what, 1)),
            self._read(self._incubation, lambda text, what: read_days(text, what, 0), "0"),
            self._read(self._effects, lambda text, what: read_effects(text, what, self.saved.effects)),
            self._read(self._drain, lambda text, what: numbers.parse_whole(text, what, 0, limits.SCORE), "0"),
            self._mutates.isChecked(),
            self._resists.isChecked(),
            self._read_scar(),
            _stored(notes, self.saved.notes),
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
        was = self.saved.scar or Scar("")
        name = _stored(self._read(self._scar, read_name), was.name)
        return Scar(name, self._read(self._scar_effects, lambda text, what: read_effects(text, what, was.effects)))
