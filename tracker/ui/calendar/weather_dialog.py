"""Setting the weather for a day or a run of days, or having it rolled."""

from PySide6.QtWidgets import QCheckBox

from tracker import starter
from tracker.input import typed_dates
from tracker.model import limits, numbers
from tracker.model.definitions import Weather
from tracker.rules import weather
from tracker.text import figures, reference
from tracker.text.calendar import dates
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import ActionDialog, fields
from tracker.ui.binding.form import Form
from tracker.ui.commands import keys
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import DropDown

NOTE = (
    "The percentage comes off each day’s miles.\n"
    "The book gives one only for drizzle; the others are our estimates.\n"
    "Change them, or each season’s chances, in Rules > Kinds of Weather."
)


def _option(weather: Weather) -> str:
    name, source = figures.shortened(weather.name, 24), reference.weather_source(weather, starter.rules())
    return f"{name}: −{numbers.show(weather.percent_off)}% ({source})" if weather.percent_off else name


def rolled_tick(form: Form) -> QCheckBox:
    """It reads the whole campaign, since the players' view says that the weather is never rolled."""
    document = form.controller.document
    hint = "It takes effect at once. Each season has its own chances, and weather that you set wins."
    return form.check(
        "Roll the weather for each day",
        lambda: document.campaign.weather_rolled_since is not None,
        weather.set_rolled,
        hint,
    )


class WeatherDialog(ActionDialog):
    def __init__(self, controller: Controller, day: int) -> None:
        super().__init__(controller, "Set the weather")
        now = weather.on(controller.campaign, day)
        options = [(_option(weather), weather.id) for weather in controller.campaign.rules.weather]
        self._kind = DropDown("Weather", [*options, ("None: remove what is set", 0)], now.id if now else None)
        self._first = controls.entry("First day", dates.plain(day))
        self._days = controls.entry("Days", "1", 60)
        self._form, self._opened_for = Form(controller), day
        self.lay_out(
            rolled_tick(self._form),
            controls.rule(),
            fields(("Weather", self._kind), ("From", self._first), ("For", controls.row(self._days, "days", None))),
            controls.label(NOTE, "muted"),
            buttons=[self.button("Set", self._set, primary=True)],
            cancel="Close",
        )
        self._form.refresh()
        self._kind.setFocus()

    def draft_subject(self) -> str:
        return str(self._opened_for)

    def _set(self) -> None:
        first, kind = typed_dates.read_date(self.controller.campaign, self._first.text()), self._kind.value
        days = numbers.parse_whole(self._days.text(), "Days", 1, min(limits.DAYS, limits.LAST_DAY - first + 1))
        last = first + days - 1
        self.controller.apply("Set the weather", weather.set_weather, first, last, kind)
        if self.controller.hiding and last > self.controller.campaign.day:
            self.controller.said.emit(
                f"Saved. Coming weather will show when secrets do ({keys.name(keys.HIDE_SECRETS)})."
            )
