"""The campaign's name, and the rulings that the GM may change."""

from PySide6.QtWidgets import QLayout, QWidget

from tracker.rules import calendar, house_rules
from tracker.rules.transaction import Transaction
from tracker.text import definitions, reference
from tracker.ui.controller import Controller
from tracker.ui.form import Form, attributes
from tracker.ui.house_rules.editor import Editor
from tracker.ui.widgets import controls

WEEKS = [("A week is 7 days", 7), ("A week is 8 days, as in the Imperial Calendar", 8)]
SWITCHES = {
    "drain_is_permanent": ("Drained points are lost for good", "Otherwise they come back when the illness ends."),
    "heal_shortens_resistant": (
        "Heal can shorten a disease that resists cure",
        "Otherwise only the strongest magic ends Neiglish Rot early.",
    ),
    "players_see_days_left": (
        "Players see the days an illness has left",
        "In their window and their exports. A secret illness stays hidden either way.",
    ),
}


def _explained(control: QWidget, why: str) -> QLayout:
    control.setAccessibleDescription(why)
    return controls.column(controls.row(control, None), why, spacing=3, margins=(0, 4, 0, 0))


def _rename(tx: Transaction, name: str) -> None:
    house_rules.rename(tx, definitions.read_name(name, "The campaign’s name"))


class SettingsDialog(Editor):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "Campaign settings", 560)
        form = self._form = Form(controller)
        setting = attributes(lambda: controller.campaign.settings, house_rules.configure)
        name = form.text("Campaign name", lambda: controller.campaign.name, _rename)
        week = form.choice("Length of a week", lambda: WEEKS, *setting("week"))
        weekday = form.choice("Weekday", self._weekdays, *setting("weekday_shift"))
        self.lay_out(
            controls.row("Name", name),
            controls.rule(),
            "Where the book leaves it open, you decide. Changes apply at once.",
            _explained(week, "How often a disease brings a mutation, and the badly wounded heal a Wound."),
            _explained(weekday, "Sources disagree on weekdays. This renames them; no date moves."),
            *(_explained(form.check(text, *setting(field)), why) for field, (text, why) in SWITCHES.items()),
            buttons=[self.undo_button],
            cancel="Close",
        )
        self.refresh()

    def _weekdays(self) -> list[tuple[str, int]]:
        return [
            (reference.today_is(self.controller.campaign.day, shift), shift) for shift in range(len(calendar.WEEKDAYS))
        ]

    def refresh(self) -> None:
        super().refresh()
        self._form.refresh()
