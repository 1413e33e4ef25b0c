"""The campaign's transports and kinds of weather, edited in place."""

from abc import abstractmethod
from fractions import Fraction
from itertools import pairwise
from typing import ClassVar, Generic, TypeVar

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
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button

KINDS = [(text, kind) for kind, text in reference.KINDS.items()]
Item = TypeVar("Item", Transport, Weather)


class DefinitionRow(Row, Generic[Item]):
    """A subclass says which list of the rules it edits, and how."""

    title: ClassVar[str]
    advice: ClassVar[str]
    add_text: ClassVar[str]
    empty_text: ClassVar[str]
    stops: list[QWidget]

    def __init__(self, controller: Controller, key: int, name_label: str) -> None:
        super().__init__(controller, key)
        self.item: Item = by_id(self.items(controller.campaign.rules), key)
        self.name = self.form.text(name_label, lambda: self.item.name, self._rename)
        self.source = controls.label(ink="muted")
        self.source.setFixedWidth(theme.px(86))

    @staticmethod
    @abstractmethod
    def items(rules: Rules) -> tuple[Item, ...]: ...

    @staticmethod
    @abstractmethod
    def put(tx: Transaction, item: Item) -> None: ...

    @staticmethod
    @abstractmethod
    def blank() -> Item: ...

    @classmethod
    def add(cls, tx: Transaction) -> None:
        blank = cls.blank()
        cls.put(tx, replace(blank, name=free_name(cls.items(tx.rules), blank.name)))

    def current(self, tx: Transaction) -> Item:
        return by_id(self.items(tx.rules), self.key)

    def _rename(self, tx: Transaction, text: str) -> None:
        self.put(tx, replace(self.current(tx), name=definitions.read_name(text, "The name")))

    def refresh(self) -> None:
        self.item = by_id(self.items(self.controller.campaign.rules), self.key)
        super().refresh()


class TransportRow(DefinitionRow[Transport]):
    title, add_text, empty_text = "Mounts and transport", "Add transport", "There are none. Choose Add transport."
    advice = (
        f"{reference.ESTIMATED_SPEEDS} The planner compares the ones that are available. "
        "Remove one, and whoever uses it goes on foot."
    )

    def __init__(self, controller: Controller, key: int) -> None:
        super().__init__(controller, key, f"Name of transport {key}")
        form = self.form
        self._unit = controls.label(ink="muted")
        self._unit.setFixedWidth(theme.px(90))
        kind = form.choice(
            f"Kind of transport {key}",
            KINDS.copy,
            lambda: self.item.kind,
            lambda tx, kind: self.put(tx, replace(self.current(tx), kind=kind)),
        )
        speed = form.exact(
            f"Speed of transport {key}",
            lambda: self.item.speed,
            lambda tx, speed: self.put(tx, replace(self.current(tx), speed=speed)),
            limits.SPEED,
            above=True,
        )
        available = form.check(
            "Available",
            lambda: self.item.available,
            lambda tx, ticked: self.put(tx, replace(self.current(tx), available=ticked)),
        )
        available.setAccessibleName(f"Transport {key} is available")
        remove = controller.handler("Remove transport", house_rules.remove_transport, key)
        remover = Button(f"Remove transport {key}", remove, "compact", icon="x", hint="Remove this transport")
        self.stops = [self.name, kind, speed, available, remover]
        self.setLayout(controls.row(self.name, kind, speed, self._unit, self.source, available, remover))

    @staticmethod
    def items(rules: Rules) -> tuple[Transport, ...]:
        return rules.transports

    @staticmethod
    def put(tx: Transaction, item: Transport) -> None:
        house_rules.put_transport(tx, item)

    @staticmethod
    def blank() -> Transport:
        return Transport(0, "New transport", "vehicle", Fraction(3))

    def refresh(self) -> None:
        super().refresh()
        self._unit.setText(reference.speed_unit(self.item))
        self.source.setText(reference.speed_source(self.item, starter.rules()))


class WeatherRow(DefinitionRow[Weather]):
    title, add_text, empty_text = "Kinds of weather", "Add weather", "There are none. Choose Add weather."
    advice = f"{reference.ESTIMATED_WEATHER} Remove a kind, and the days that had it have no weather."

    def __init__(self, controller: Controller, key: int) -> None:
        super().__init__(controller, key, f"Name of weather {key}")
        reduce = self.form.exact(
            f"Percent off in weather {key}",
            lambda: self.item.reduce,
            lambda tx, percent: self.put(tx, replace(self.current(tx), reduce=percent)),
            100,
        )
        remove = controller.handler("Remove weather", house_rules.remove_weather, key)
        remover = Button(f"Remove weather {key}", remove, "compact", icon="x", hint="Remove this weather")
        self.stops = [self.name, reduce, remover]
        self.setLayout(controls.row(self.name, reduce, "% off the day’s miles", 12, self.source, remover))

    @staticmethod
    def items(rules: Rules) -> tuple[Weather, ...]:
        return rules.weather

    @staticmethod
    def put(tx: Transaction, item: Weather) -> None:
        house_rules.put_weather(tx, item)

    @staticmethod
    def blank() -> Weather:
        return Weather(0, "New weather", Fraction(0))

    def refresh(self) -> None:
        super().refresh()
        self.source.setText(reference.weather_source(self.item, starter.rules()))


class ListDialog(Editor):
    def __init__(self, controller: Controller, kind: type[TransportRow | WeatherRow], width: int) -> None:
        super().__init__(controller, kind.title, width)
        self._kind = kind
        self._rows: Rows[TransportRow | WeatherRow] = Rows(controller, kind)
        self._empty = controls.label(kind.empty_text, "muted")
        self._area = controls.scrolled(controls.column(self._empty, self._rows, None, spacing=0))
        self._adder = Button(kind.add_text, self._add)
        self.lay_out(
            controls.label(kind.advice, "muted", wrap=True),
            self._area,
            controls.row(self._adder, None),
            buttons=[self.undo_button],
            cancel="Close",
        )
        self.fit(width, 480)
        self.refresh()

    def _add(self) -> None:
        if self.controller.perform(self._kind.add_text, self._kind.add):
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
