"""Setting the weather for a day or a run of days."""

from tracker.exchange import starter
from tracker.model import limits, numbers
from tracker.model.definitions import Weather
from tracker.rules import almanac, calendar
from tracker.ui.desk import Desk
from tracker.ui.kit import controls
from tracker.ui.kit.controls import Choice
from tracker.ui.kit.dialog import ActionDialog, fields
from tracker.words import figures, reference, situation

NOTE = (
    "The percentage comes off each day’s miles.\n"
    "The book gives one only for drizzle; the others are our estimates.\n"
    "Change them, or add your own, in Rules > Kinds of Weather."
)


def _option(weather: Weather) -> str:
    name, source = figures.shortened(weather.name, 24), reference.weather_source(weather, starter.rules())
    return f"{name}: −{numbers.show(weather.reduce)}% ({source})" if weather.reduce else name


class WeatherDialog(ActionDialog):
    def __init__(self, desk: Desk, day: int) -> None:
        super().__init__(desk, "Set the weather")
        now = almanac.weather_on(desk.campaign, day)
        options = [(_option(weather), weather.id) for weather in desk.campaign.rules.weather]
        self._kind = Choice("Weather", [*options, ("None: remove what is set", 0)], now.id if now else None)
        self._first = controls.entry("First day", calendar.plain(day))
        self._days = controls.entry("Days", "1", 60)
        self.lay_out(
            fields(("Weather", self._kind), ("From", self._first), ("For", controls.row(self._days, "days", None))),
            controls.label(NOTE, "muted"),
            buttons=[self.button("Set", self._set, primary=True)],
        )
        self._kind.setFocus()

    def _set(self) -> None:
        first, kind = situation.read_date(self.desk.campaign, self._first.text()), self._kind.value
        days = numbers.parse_whole(self._days.text(), "Days", 1, min(limits.DAYS, limits.LAST_DAY - first + 1))
        last = first + days - 1
        self.desk.act("Set the weather", almanac.set_weather, first, last, kind)
        if self.desk.hiding and last > self.desk.campaign.day:
            self.desk.said.emit("Saved. Coming weather will show when secrets do (F9).")
