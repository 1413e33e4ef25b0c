"""Setting the weather for a day or a run of days, or having it rolled."""

from PySide6.QtWidgets import QCheckBox

from tracker import starter
from tracker.input import typed_dates
from tracker.language import tr, tr_context
from tracker.model import limits, numbers
from tracker.model.definitions import Weather
from tracker.model.distances import Units
from tracker.rules import weather
from tracker.text import figures, reference
from tracker.text.calendar import dates
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import ActionDialog, fields
from tracker.ui.binding.form import Form
from tracker.ui.day import changes
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import DropDown


def _note(units: Units) -> str:
    lines = (
        units.pick(
            tr("The percentage comes off each day’s miles."), tr("The percentage comes off each day’s kilometres.")
        ),
        tr("The book gives one only for drizzle; the others are our estimates."),
        tr("Change them, or each season’s chances, in Rules > House Rules > Kinds of Weather."),
    )
    return "\n".join(lines)


def _option(weather: Weather) -> str:
    name, source = figures.shortened(weather.label, 24), reference.weather_source(weather, starter.rules())
    if not weather.percent_off:
        return name
    return tr(
        "{weather}: −{percent}% ({source})", weather=name, percent=numbers.show(weather.percent_off), source=source
    )


def rolled_tick(form: Form) -> QCheckBox:
    """The check box reads the GM's campaign, since in the players' view the weather is never rolled."""
    document = form.controller.document
    hint = tr("It takes effect at once. Each season has its own chances, and weather that you set wins.")
    return form.check(
        tr("Roll the weather for each day"),
        lambda: document.campaign.weather_rolled_since is not None,
        weather.set_rolled,
        hint,
    )


class WeatherDialog(ActionDialog):
    acts_at_once = True

    def __init__(self, controller: Controller, day: int) -> None:
        super().__init__(controller, tr("Set the weather"))
        now = weather.on(controller.campaign, day)
        options = [(_option(weather), weather.id) for weather in controller.campaign.rules.weather]
        self._kind = DropDown(tr("Weather"), [*options, (tr("None: remove what is set"), 0)], now.id if now else None)
        self._first = controls.entry(tr("First day"), dates.plain(day))
        self._days = controls.entry(tr("Days"), "1", 60)
        self._form, self._opened_for = Form(controller), day
        self.lay_out(
            rolled_tick(self._form),
            controls.rule(),
            fields(
                (tr("Weather"), self._kind),
                (tr_context("before a date", "From"), self._first),
                (
                    tr_context("before a number of days", "For"),
                    controls.row(self._days, tr_context("after a field", "days"), None),
                ),
            ),
            controls.label(_note(controller.campaign.units), "muted"),
            buttons=[self.button(tr_context("verb on a button", "Set"), self._set, primary=True)],
        )
        self._form.refresh()
        self._kind.setFocus()

    def draft_subject(self) -> str:
        return str(self._opened_for)

    def _set(self) -> None:
        first, kind = typed_dates.read_date(self.controller.campaign, self._first.text()), self._kind.value
        days = numbers.parse_days(self._days.text(), tr("Days"), 1, min(limits.DAYS, limits.LAST_DAY - first + 1))
        changes.put_weather(self.controller, first, first + days - 1, kind)
