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
from tracker.language import tr, tr_context
from tracker.model import limits, stock
from tracker.model.base import by_id, free_name
from tracker.model.definitions import Rules, Transport, Weather
from tracker.rules import calendar, house_rules
from tracker.rules.transaction import Transaction
from tracker.text import reference, rule_words
from tracker.text.calendar import dates
from tracker.text.figures import labelled
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.form import Form, Row, Rows
from tracker.ui.calendar.weather_dialog import rolled_tick
from tracker.ui.house_rules.editor import Editor
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button

KINDS = [(text, kind) for kind, text in reference.KINDS.items()]
_CHANCE_WIDTH, _REMOVER_WIDTH = 68, 32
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
        self.name = self.form.text(name_label, lambda: self.item.label, self._rename, stored=lambda: self.item.name)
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
        self.put(tx, replace(self.current(tx), name=stock.stored(rule_fields.read_name(text, tr("The name")))))

    def refresh(self) -> None:
        self.item = by_id(self.items(self.controller.campaign.rules), self.key)
        super().refresh()


class TransportRow(DefinitionRow[Transport]):
    title, add_text, empty_text = (
        tr("Mounts and transport"),
        tr("Add transport"),
        tr("There are none. Choose Add transport."),
    )
    advice = f"{reference.ESTIMATED_SPEEDS} " + tr(
        "The planner compares the transports that are available. Remove one, and whoever uses it goes on foot."
    )

    def __init__(self, controller: Controller, key: int) -> None:
        super().__init__(controller, key, tr("Name of transport {number}", number=key))
        form = self.form
        self._unit = controls.label(ink="muted")
        self._unit.setFixedWidth(theme.px(126))
        kind = form.choice(
            tr("Kind of transport {number}", number=key),
            KINDS.copy,
            lambda: self.item.kind,
            lambda tx, kind: self.put(tx, replace(self.current(tx), kind=kind)),
        )
        speed = tr("Speed of transport {number}", number=key)
        # An animal's speed is its Movement, and only the others have a distance an hour. One field shows at a time.
        self._movement = form.exact(speed, lambda: self.item.speed, self._set_speed, limits.SPEED, above=True)
        self._hourly = form.distance(speed, speed, lambda: self.item.speed, self._set_speed, most=limits.SPEED)
        self._movement.setFixedWidth(self._hourly.maximumWidth())
        speeds = self._movement, self._hourly
        available = form.check(
            tr_context("of a transport", "Available"),
            lambda: self.item.available,
            lambda tx, ticked: self.put(tx, replace(self.current(tx), available=ticked)),
        )
        available.setAccessibleName(tr("Transport {number} is available", number=key))
        remove = controller.handler(tr("Remove transport"), house_rules.remove_transport, key)
        remover = Button(
            tr("Remove transport {number}", number=key), remove, "compact", icon="x", hint=tr("Remove this transport")
        )
        self.stops = [self.name, kind, *speeds, available, remover]
        self.setLayout(controls.row(self.name, kind, *speeds, self._unit, self.source, available, remover))

    def _set_speed(self, tx: Transaction, speed: Fraction) -> None:
        self.put(tx, replace(self.current(tx), speed=speed))

    @staticmethod
    def items(rules: Rules) -> tuple[Transport, ...]:
        return rules.transports

    @staticmethod
    def put(tx: Transaction, item: Transport) -> None:
        house_rules.put_transport(tx, item)

    @staticmethod
    def blank() -> Transport:
        return Transport(0, "New transport", "vehicle", Fraction(3))  # not shown

    def refresh(self) -> None:
        super().refresh()
        self._movement.setVisible(self.item.ridden)
        self._hourly.setVisible(not self.item.ridden)
        self._unit.setText(reference.speed_unit(self.item, self.controller.campaign.units))
        self.source.setText(reference.speed_source(self.item, starter.rules()))


class WeatherRow(DefinitionRow[Weather]):
    title, add_text, empty_text = tr("Kinds of weather"), tr("Add weather"), tr("There are none. Choose Add weather.")
    advice = f"{reference.ESTIMATED_WEATHER} " + tr(
        "The starting chances are estimates too. They say how often each kind is rolled in a season, and need not "
        "add up to 100. Remove a kind, and the days that were set to it lose it."
    )

    def __init__(self, controller: Controller, key: int) -> None:
        super().__init__(controller, key, tr("Name of weather {number}", number=key))
        percent_off = self.form.exact(
            tr("Percent off in weather {number}", number=key),
            lambda: self.item.percent_off,
            lambda tx, percent: self.put(tx, replace(self.current(tx), percent_off=percent)),
            100,
        )
        remove = controller.handler(tr("Remove weather"), house_rules.remove_weather, key)
        remover = Button(
            tr("Remove weather {number}", number=key), remove, "compact", icon="x", hint=tr("Remove this weather")
        )
        remover.setFixedWidth(theme.px(_REMOVER_WIDTH))
        chances = [
            self.form.whole(
                tr("{season} chance of weather {number}", season=dates.SEASONS[season], number=key),
                partial(self._chance, index),
                partial(self._set_chance, index),
                clear=partial(self._set_chance, index, chance=0),
                width=_CHANCE_WIDTH,
            )
            for index, season in enumerate(calendar.SEASONS)
        ]
        self.stops = [self.name, percent_off, *chances, remover]
        # Translators: this stands after a field that holds a percentage.
        unit = tr("% off the distance")
        self.setLayout(controls.row(self.name, percent_off, unit, 4, self.source, *chances, remover))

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
        return Weather(0, "New weather", Fraction(0))  # not shown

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
            cell.setAccessibleName(labelled(title, name))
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
            self._costs = SeasonLine(tr("Average cost in distance, estimated"), "strong")
            table = [SeasonLine(tr("Chance when rolled"), "body"), *table, self._costs]
            ticks = [rolled_tick(self._form)]
        self._area = controls.scrolled(controls.column(*table, None, spacing=0))
        self._adder = Button(kind.add_text, self._add)
        self.lay_out(
            controls.label(kind.advice, "muted", wrap=True),
            self._area,
            controls.row(self._adder, None, *ticks),
            buttons=[self.undo_button],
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
