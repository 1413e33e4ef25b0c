"""The rule data that a campaign carries, so that an update of the tracker cannot change a running game."""

from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta, field

from tracker.model import stock_encounters
from tracker.model.base import Data
from tracker.model.distances import UnitsCode
from tracker.model.effects import Effects, MainStat, Until
from tracker.model.limits import D100, DAYS, FEW, MUTATION_ROWS, Change, Id, Label, Name, Score, Text
from tracker.model.stock import Labelled

TransportKind = Literal["mount", "flyer", "vehicle", "boat", "ship"]
Surroundings = Literal["road", "river", "sea", "town"]
DiceMode = Literal["automatic", "players", "hand"]


class Scar(Labelled, frozen=True):
    """What a survivor keeps on failing a Toughness test."""

    name: Name
    effects: Effects = Effects()


class Disease(Labelled, frozen=True):
    """`days` and `incubation` are numbers or dice; `drain` is what a failed daily Toughness test costs.

    One that spreads exposes the group after every `spread_every` nights of symptoms, at `spread_difficulty`.
    """

    id: Id
    name: Name
    days: Name
    incubation: Name = "0"
    effects: Effects = Effects()
    drain: Score = 0
    mutates: bool = False
    resists_cure: bool = False
    scar: Scar | None = None
    notes: Text = ""
    spreads: bool = False
    spread_every: Annotated[int, Meta(ge=1, le=DAYS)] = 3
    spread_difficulty: Change = 0


class Condition(Labelled, frozen=True):
    """A modifier that the rules keep by name. A character gets a copy, which later edits here do not change.

    It lasts for `days`, a number or dice, or else `until` something, or else for good. With a `daily_test`, its effects
    apply only on a day when that is failed. Conditions of one `family` replace one another.
    """

    id: Id
    name: Name
    effects: Effects = Effects()
    days: Label = ""
    until: Until = ""
    daily_test: MainStat | None = None
    family: Label = ""


class MutationRow(Data, frozen=True):
    low: D100
    high: D100
    name: Name
    effects: Effects = Effects()


class EncounterRow(Data, frozen=True):
    """It fits any of the surroundings in `where` and any of the `regions`. An empty list fits all.

    `disease` is one that the group may be exposed to, at `difficulty`.
    """

    name: Name
    where: Annotated[tuple[Surroundings, ...], Meta(max_length=4)] = ()
    regions: Annotated[tuple[Name, ...], FEW] = ()
    disease: Id = 0
    difficulty: Change = 0
    notes: Text = ""

    @property
    def label(self) -> str:
        return stock_encounters.shown(self.name)


class SkillRule(Labelled, frozen=True):
    """With `has_kinds`, the rule holds for every kind in brackets after its name, as in Performer (Juggler)."""

    name: Name
    stat: MainStat
    advanced: bool = False
    has_kinds: bool = False


class Transport(Labelled, frozen=True):
    """`speed` is the M of a mount or flyer, and the miles an hour of any other."""

    id: Id
    name: Name
    kind: TransportKind
    speed: Fraction
    available: bool = False

    @property
    def ridden(self) -> bool:
        return self.kind in ("mount", "flyer")


class Weather(Labelled, frozen=True):
    """`chances` weigh how often it is rolled in spring, summer, autumn and winter."""

    id: Id
    name: Name
    percent_off: Fraction = field(name="reduce")
    chances: tuple[Score, Score, Score, Score] = (0, 0, 0, 0)


class Rules(Data, frozen=True):
    diseases: Annotated[tuple[Disease, ...], FEW] = ()
    mutations: Annotated[tuple[MutationRow, ...], Meta(max_length=MUTATION_ROWS)] = ()
    skills: Annotated[tuple[SkillRule, ...], FEW] = ()
    transports: Annotated[tuple[Transport, ...], FEW] = ()
    weather: Annotated[tuple[Weather, ...], FEW] = ()
    encounters: Annotated[tuple[EncounterRow, ...], FEW] = ()
    conditions: Annotated[tuple[Condition, ...], FEW] = ()


class Settings(Data, frozen=True, omit_defaults=False):
    """`current` is what a river adds to a boat's miles an hour downstream, and takes upstream.

    With `encounters`, each open group has one on a day with a chance of 1 in `encounter_chance`.
    """

    dice: DiceMode = "automatic"
    week: Literal[7, 8] = 7
    weekday_shift: Annotated[int, Meta(ge=0, le=7)] = 0
    drain_is_permanent: bool = False
    heal_shortens_resistant: bool = False
    players_see_days_left: bool = False
    current: Fraction = field(default_factory=lambda: Fraction(1))
    units: UnitsCode = "miles"
    encounters: bool = False
    encounter_chance: D100 = 6
