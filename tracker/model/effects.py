"""The one vocabulary in which diseases, mutations, scars and the GM's modifiers change a character."""

from typing import Annotated, Literal, get_args

from tracker.language import tr_context
from tracker.model.base import Data
from tracker.model.limits import FEW, Change, Name, Score, Text

MainStat = Literal["WS", "BS", "S", "T", "Ag", "Int", "WP", "Fel"]
Stat = Literal[MainStat, "A", "W", "M", "Mag"]
Affected = Literal["Main", Stat]
# What ends a condition, other than a number of days.
Until = Literal["", "morning", "treated"]

MAIN: tuple[MainStat, ...] = get_args(MainStat)
STATS: tuple[Stat, ...] = get_args(Stat)
AFFECTED: tuple[Affected, ...] = get_args(Affected)

FULL_NAMES: dict[str, str] = {
    "Main": tr_context("characteristic", "Main Profile"),  # not shown
    "WS": tr_context("characteristic", "Weapon Skill"),
    "BS": tr_context("characteristic", "Ballistic Skill"),
    "S": tr_context("characteristic", "Strength"),
    "T": tr_context("characteristic", "Toughness"),
    "Ag": tr_context("characteristic", "Agility"),
    "Int": tr_context("characteristic", "Intelligence"),  # not shown
    "WP": tr_context("characteristic", "Will Power"),
    "Fel": tr_context("characteristic", "Fellowship"),  # not shown
    "A": tr_context("characteristic", "Attacks"),
    "W": tr_context("characteristic", "Wounds"),
    "M": tr_context("characteristic", "Movement"),
    "Mag": tr_context("characteristic", "Magic"),  # not shown
    "SB": tr_context("characteristic", "Strength Bonus"),
    "TB": tr_context("characteristic", "Toughness Bonus"),
}
# What the GM may type in any language.
ENGLISH_NAMES: dict[str, str] = {
    "Main": "Main Profile", "WS": "Weapon Skill", "BS": "Ballistic Skill", "S": "Strength",  # not shown
    "T": "Toughness", "Ag": "Agility", "Int": "Intelligence", "WP": "Will Power", "Fel": "Fellowship",  # not shown
    "A": "Attacks", "W": "Wounds", "M": "Movement", "Mag": "Magic",  # not shown
}  # fmt: skip
SHORT_NAMES: dict[str, str] = {
    "Main": FULL_NAMES["Main"],  # not shown
    "WS": tr_context("characteristic, abbreviated", "WS"),
    "BS": tr_context("characteristic, abbreviated", "BS"),
    "S": tr_context("characteristic, abbreviated", "S"),
    "T": tr_context("characteristic, abbreviated", "T"),
    "Ag": tr_context("characteristic, abbreviated", "Ag"),
    "Int": tr_context("characteristic, abbreviated", "Int"),  # not shown
    "WP": tr_context("characteristic, abbreviated", "WP"),
    "Fel": tr_context("characteristic, abbreviated", "Fel"),  # not shown
    "A": tr_context("characteristic, abbreviated", "A"),
    "W": tr_context("characteristic, abbreviated", "W"),
    "M": tr_context("characteristic, abbreviated", "M"),
    "Mag": tr_context("characteristic, abbreviated", "Mag"),  # not shown
    "SB": tr_context("characteristic, abbreviated", "SB"),
    "TB": tr_context("characteristic, abbreviated", "TB"),
}


class Changes(Data, frozen=True):
    """Additions and subtractions. `Main` applies to each of the eight Main Profile values."""

    Main: Change = 0
    WS: Change = 0
    BS: Change = 0
    S: Change = 0
    T: Change = 0
    Ag: Change = 0
    Int: Change = 0
    WP: Change = 0
    Fel: Change = 0
    A: Change = 0
    W: Change = 0
    M: Change = 0
    Mag: Change = 0


class Situation(Data, frozen=True):
    """A modifier that the GM may apply to one kind of test, to others too if it has a radius in yards."""

    test: Name
    when: Name
    amount: Change
    radius: Score = 0


class Reminder(Data, frozen=True):
    """A test that the tracker offers but never rolls unasked."""

    test: MainStat
    text: Text


class Cap(Data, frozen=True):
    """The most that a value can be, after any halving."""

    stat: Affected
    most: Score


class Effects(Data, frozen=True):
    """`description` is for the GM to read, and changes no number."""

    changes: Changes = Changes()
    halves: Annotated[tuple[Affected, ...], FEW] = ()
    situations: Annotated[tuple[Situation, ...], FEW] = ()
    reminders: Annotated[tuple[Reminder, ...], FEW] = ()
    description: Text = ""
    caps: Annotated[tuple[Cap, ...], FEW] = ()

    @property
    def change_a_number(self) -> bool:
        return bool(self.halves or self.caps or self.situations) or self.changes != Changes()
