"""The campaign's transports and kinds of weather, edited in place."""

from collections.abc import Callable
from fractions import Fraction
from itertools import pairwise
from typing import Any, ClassVar

from msgspec.structs import replace
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QWidget

from tracker import starter
from tracker.model import limits
from tracker.model.base import by_id, free_name
from tracker.model.definitions import Rules, Transport, Weather
from tracker.rules import house_rules
from tracker.rules.transaction import Transaction
from tracker.text import definitions, reference
from tracker.ui.controller import Controller
from tracker.ui.form import Row, Rows
from tracker.ui.house_rules.editor import Editor
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import Button

KINDS = [(text, kind) for kind, text in reference.KINDS.items()]


class DefinitionRow(Row):
    """A subclass says which list of the rules it edits, and how."""

    noun: ClassVar[str]
    title: ClassVar[str]
    advice: ClassVar[str]
    blank: ClassVar[Any]
    part: ClassVar[str]
    put: ClassVar[Callable[[Transaction, Any], None]]
    remove: ClassVar[Callable[[Transaction, int], None]]
    stops: list[QWidget]

    def __init__(self, controller: Controller, key: int) -> None:
        super().__init__(controller, key)
        kind = type(self)
        self.item = kind.blank
        self.what = f"{kind.noun} {key}"
        self.name = self.form.text(f"Name of {self.what}", *self.field("name"))
        self.source = controls.label(ink="muted")
        self.source.setFixedWidth(86)
        remove = controller.handler(f"Remove {kind.noun}", kind.remove, key)
        self.remover = Button(f"Remove {self.what}", remove, "compact", icon="x", hint=f"Remove this {kind.noun}")

    @classmethod
    def items(cls, rules: Rules) -> tuple[Any, ...]:
        return tuple(getattr(rules, cls.part))

    def field(self, name: str) -> tuple[Callable[[], Any], Callable[[Transaction, Any], None]]:
        kind, key = type(self), self.key

        def write(tx: Transaction, value: Any) -> None:
            value = definitions.read_name(value, "The name") if name == "name" else value
            kind.put(tx, replace(by_id(kind.items(tx.rules), key), **{name: value}))

        return lambda: getattr(self.item, name), write

    def refresh(self) -> None:
        self.item = by_id(self.items(self.controller.campaign.rules), self.key)
        super().refresh()


class TransportRow(DefinitionRow):
    noun, title = "transport", "Mounts and transport"
    advice = (
        f"{reference.ESTIMATED_SPEEDS} The planner compares the ones that are available. "
        "Remove one, and whoever uses it goes on foot."
    )
    blank = Transport(0, "New transport", "vehicle", Fraction(3))
    part, put, remove = "transports", house_rules.put_transport, house_rules.remove_transport

    def __init__(self, controller: Controller, key: int) -> None:
        super().__init__(controller, key)
        form = self.form
        self._unit = controls.label(ink="muted")
        self._unit.setFixedWidth(90)
        kind = form.choice(f"Kind of {self.what}", lambda: KINDS, *self.field("kind"))
        speed = form.exact(f"Speed of {self.what}", *self.field("speed"), limits.SPEED, above=True)
        available = form.check("Available", *self.field("available"))
        available.setAccessibleName(f"{self.what.capitalize()} is available")
        self.stops = [self.name, kind, speed, available, self.remover]
        self.setLayout(controls.row(self.name, kind, speed, self._unit, self.source, available, self.remover))

    def refresh(self) -> None:
        super().refresh()
        self._unit.setText(reference.speed_unit(self.item))
        self.source.setText(reference.speed_source(self.item, starter.rules()))


class WeatherRow(DefinitionRow):
    noun, title = "weather", "Kinds of weather"
    advice = f"{reference.ESTIMATED_WEATHER} Remove a kind, and the days that had it have no weather."
    blank = Weather(0, "New weather", Fraction(0))
    part, put, remove = "weather", house_rules.put_weather, house_rules.remove_weather

    def __init__(self, controller: Controller, key: int) -> None:
        super().__init__(controller, key)
        reduce = self.form.exact(f"Percent off in {self.what}", *self.field("reduce"), 100)
        self.stops = [self.name, reduce, self.remover]
        self.setLayout(controls.row(self.name, reduce, "% off the day’s miles", 12, self.source, self.remover))

    def refresh(self) -> None:
        super().refresh()
        self.source.setText(reference.weather_source(self.item, starter.rules()))


class ListDialog(Editor):
    def __init__(self, controller: Controller, kind: type[DefinitionRow], width: int) -> None:
        super().__init__(controller, kind.title, width)
        self._kind = kind
        self._rows = Rows(controller, kind)
        self._empty = controls.label(f"There are none. Choose Add {kind.noun}.", "muted")
        self._area = controls.scrolled(controls.column(self._empty, self._rows, None, spacing=0))
        self._adder = Button(f"Add {kind.noun}", self._add)
        self.lay_out(
            controls.label(kind.advice, "muted", wrap=True),
            self._area,
            controls.row(self._adder, None),
            buttons=[self.undo_button],
            cancel="Close",
        )
        self.resize(width, 480)
        self.refresh()

    def _add(self) -> None:
        kind = self._kind
        new = replace(kind.blank, name=free_name(kind.items(self.controller.campaign.rules), kind.blank.name))
        if self.controller.perform(f"Add {kind.noun}", kind.put, new):
            name = [*self._rows.rows.values()][-1].name
            # The new row has no place to scroll to until its layouts have run.
            for _ in range(2):
                QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            self._area.ensureWidgetVisible(name)
            controls.take_typing(name)

    def refresh(self) -> None:
        super().refresh()
        keys = [item.id for item in self._kind.items(self.controller.campaign.rules)]
        reordered = keys != list(self._rows.rows)
        self._rows.show_keys(keys)
        self._empty.setVisible(not keys)
        if reordered:
            # Qt puts new rows last in the tab order, wherever they are shown.
            stops = [control for row in self._rows.rows.values() for control in row.stops]
            for first, second in pairwise([self.undo_button, *stops]):
                self.setTabOrder(first, second)
