"""Adding or editing an event or deadline."""

from tracker.model import limits, numbers
from tracker.model.events import Event, Repeat
from tracker.text import when
from tracker.ui.controller import Controller
from tracker.ui.dialog import ActionDialog, fields
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import DropDown

REPEATS: dict[str, Repeat] = {
    "Never": "once",
    "Every week": "week",
    "Every month": "month",
    "Every year": "year",
    "Every so many days": "days",
}


class EventDialog(ActionDialog):
    def __init__(self, controller: Controller, when_typed: str, event: Event | None = None) -> None:
        super().__init__(controller, "Edit event" if event else "Add event")
        self._old = old = event or Event(0, "")
        self._name = controls.entry("Event", old.name, placeholder="Schaffenfest, or the ransom is due")
        self._date = controls.entry("Date", when_typed)
        self._repeat = DropDown("Repeats", REPEATS.items(), old.repeat)
        self._every = controls.entry("Days between", str(old.every), 60)
        self._gap = controls.boxed(controls.row(self._every, "days"))
        self._deadline = controls.check("Deadline: warn if the journey would miss it", old.deadline)
        self._secret = controls.check("Secret: keep it from the players", old.secret)
        self._repeat.currentIndexChanged.connect(self._show_gap)
        repeat = controls.row(self._repeat, self._gap, None)
        self.lay_out(
            fields(("Event", self._name), ("Date", self._date), ("Repeats", repeat)),
            self._deadline,
            self._secret,
            controls.label("Advancing stops on each morning when it falls due.", "muted"),
            buttons=[self.button("Save" if event else "Add", self._put, primary=True)],
        )
        self.setTabOrder(self._repeat, self._every)
        self._show_gap()
        self._name.setFocus()

    def _show_gap(self) -> None:
        self._gap.setVisible(self._repeat.value == "days")

    def _put(self) -> None:
        name, repeat, secret = self._name.text(), self._repeat.value, self._secret.isChecked()
        every = numbers.parse_whole(self._every.text(), "The days between", 1, limits.DAYS) if repeat == "days" else 1
        event = Event(self._old.id, name, None, repeat, every, self._deadline.isChecked(), secret)
        self.controller.apply(self.windowTitle(), when.put_event, self.controller.group.id, event, self._date.text())
        if secret and self.controller.hiding:
            self.controller.said.emit("Saved. It will show when secrets do (F9).")
