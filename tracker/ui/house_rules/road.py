"""The campaign's transports and kinds of weather, edited in place."""

from abc import abstractmethod
from fractions import Fraction
from functools import partial
from itertools import pairwise
from typing import ClassVar, Generic, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from tracker import starter
from tracker.input import rule_fields
from tracker.model import limits
from tracker.model.base import by_id, free_name
from tracker.model.definitions import Rules, Transport, Weather
from tracker.rules import calendar, house_rules
from tracker.rules.transaction import Transaction
from tracker.text import reference, rule_words
from tracker.text.calendar import dates
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.form import Form, Row, Rows
from tracker.ui.calendar.weather_dialog import rolled_tick
from tracker.ui.house_rules.editor import Editor
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button

KINDS = [(text, kind) for kind, text in reference.KINDS.items()]
_CHANCE_WIDTH, _REMOVER_WIDTH = 60, 32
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
        self.put(tx, replace(self.current(tx), name=rule_fields.read_name(text, "The name")))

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
    advice = (
        f"{reference.ESTIMATED_WEATHER} So are the starting chances, which say how often each kind is rolled in a "
        "season and need not add up to 100. Remove a kind, and the days that were set to it lose it."
    )

    def __init__(self, controller: Controller, key: int) -> None:
        super().__init__(controller, key, f"Name of weather {key}")
        percent_off = self.form.exact(
            f"Percent off in weather {key}",
            lambda: self.item.percent_off,
            lambda tx, percent: self.put(tx, replace(self.current(tx), percent_off=percent)),
            100,
        )
        remove = controller.handler("Remove weather", house_rules.remove_weather, key)
        remover = Button(f"Remove weather {key}", remove, "compact", icon="x", hint="Remove this weather")
        remover.setFixedWidth(theme.px(_REMOVER_WIDTH))
        chances = [
            self.form.whole(
                f"{dates.SEASONS[season]} chance of weather {key}",
                partial(self._chance, index),
                partial(self._set_chance, index),
                clear=partial(self._set_chance, index, chance=0),
                width=_CHANCE_WIDTH,
            )
            for index, season in enumerate(calendar.SEASONS)
        ]
        self.stops = [self.name, percent_off, *chances, remover]
        self.setLayout(controls.row(self.name, percent_off, "% off the miles", 4, self.source, *chances, remover))

    def _chance(self, season: int) -> int:
        return self.item.chances[season]

    def _set_chance(self, season: int, tx: Transaction, chance: int) -> None:
        kind = self.current(tx)
        self.put(tx, replace(kind, chances=tuple(chance if n == season else c for n, c in enumerate(kind.chances))))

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


class SeasonLine(QWidget):
    """A line above or below the kinds of weather, with a label in each season's column."""

    def __init__(self, title: str, face: theme.Face) -> None:
        super().__init__()
        self.cells: dict[calendar.Season, QLabel] = {}
        for season, name in dates.SEASONS.items():
            cell = self.cells[season] = controls.label(name, face=face)
            cell.setFixedWidth(theme.px(_CHANCE_WIDTH))
            cell.setAlignment(Qt.AlignmentFlag.AlignCenter)
            cell.setAccessibleName(f"{title}: {name}")
        self.setLayout(controls.row(None, title, *self.cells.values(), margins=(0, 5, _REMOVER_WIDTH + 8, 5)))


class ListDialog(Editor):
    def __init__(self, controller: Controller, kind: type[TransportRow | WeatherRow], width: int) -> None:
        super().__init__(controller, kind.title, width)
        self._kind = kind
        self._rows: Rows[TransportRow | WeatherRow] = Rows(controller, kind)
        self._empty = controls.label(kind.empty_text, "muted")
        self._form, self._costs = Form(controller), None
        table: list[QWidget] = [self._empty, self._rows]
        ticks: list[QWidget] = []
        if kind is WeatherRow:
            self._costs = SeasonLine("Average cost in miles, estimated", "strong")
            table = [SeasonLine("Chance when rolled", "body"), *table, self._costs]
            ticks = [rolled_tick(self._form)]
        self._area = controls.scrolled(controls.column(*table, None, spacing=0))
        self._adder = Button(kind.add_text, self._add)
        self.lay_out(
            controls.label(kind.advice, "muted", wrap=True),
            self._area,
            controls.row(self._adder, None, *ticks),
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
        self._form.refresh()
        for season, cell in self._costs.cells.items() if self._costs else ():
            cell.setText(rule_words.weather_cost(self.controller.campaign.rules, season))
        if reordered:
            # Qt puts new rows last in the tab order, wherever they are shown.
            stops = [control for row in self._rows.rows.values() for control in row.stops]
            for first, second in pairwise([self.undo_button, *stops]):
                self.setTabOrder(first, second)
