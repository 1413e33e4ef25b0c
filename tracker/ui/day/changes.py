"""Changes that both a dialog and a day's menu make. A UserError is the caller's to show."""

from tracker.language import tr
from tracker.rules import weather
from tracker.rules.history import going_back
from tracker.storage.mornings import Morning
from tracker.text import situation
from tracker.ui.binding.controller import Controller
from tracker.ui.commands import keys


def go_back_to(controller: Controller, morning: Morning) -> None:
    past = controller.document.past(morning)
    controller.document.autosave.back_up("restore")
    controller.apply(tr("Go back"), going_back.go_back, past)
    controller.said.emit(tr("Back to the morning of {date}.", date=situation.date(controller.campaign)))


def put_weather(controller: Controller, first: int, last: int, kind: int) -> None:
    controller.apply(tr("Set the weather"), weather.set_weather, first, last, kind)
    if controller.hiding and last > controller.campaign.day:
        controller.said.emit(
            tr("Saved. Coming weather will show when secrets do ({key}).", key=keys.name(keys.HIDE_SECRETS))
        )
