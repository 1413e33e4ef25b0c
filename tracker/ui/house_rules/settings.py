"""The campaign's name, and the rulings that the GM may change."""

from PySide6.QtWidgets import QLayout, QWidget

from tracker.rules import calendar, house_rules
from tracker.rules.table import Table
from tracker.ui.desk import Desk
from tracker.ui.house_rules.editor import Editor
from tracker.ui.kit import controls
from tracker.ui.kit.form import Form, attributes
from tracker.words import definitions, reference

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


def _rename(table: Table, name: str) -> None:
    house_rules.rename(table, definitions.read_name(name, "The campaign’s name"))


class SettingsDialog(Editor):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Campaign settings", 560)
        form = self._form = Form(desk)
        setting = attributes(lambda: desk.campaign.settings, house_rules.configure)
        name = form.text("Campaign name", lambda: desk.campaign.name, _rename)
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
        self.redraw()

    def _weekdays(self) -> list[tuple[str, int]]:
        return [(reference.today_is(self.desk.campaign.day, shift), shift) for shift in range(len(calendar.WEEKDAYS))]

    def redraw(self) -> None:
        super().redraw()
        self._form.refresh()
