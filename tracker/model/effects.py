"""The one vocabulary in which diseases, mutations, scars and the GM's modifiers change a character."""

from typing import Annotated, Literal, get_args

from tracker.model.base import Data
from tracker.model.limits import FEW, Change, Name, Score, Text

MainStat = Literal["WS", "BS", "S", "T", "Ag", "Int", "WP", "Fel"]
Stat = Literal[MainStat, "A", "W", "M", "Mag"]
Affected = Literal["Main", Stat]

MAIN: tuple[MainStat, ...] = get_args(MainStat)
STATS: tuple[Stat, ...] = get_args(Stat)
AFFECTED: tuple[Affected, ...] = get_args(Affected)

FULL_NAMES: dict[str, str] = {
    "Main": "Main Profile",
    "WS": "Weapon Skill",
    "BS": "Ballistic Skill",
    "S": "Strength",
    "T": "Toughness",
    "Ag": "Agility",
    "Int": "Intelligence",
    "WP": "Will Power",
    "Fel": "Fellowship",
    "A": "Attacks",
    "W": "Wounds",
    "M": "Movement",
    "Mag": "Magic",
    "SB": "Strength Bonus",
    "TB": "Toughness Bonus",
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


class Effects(Data, frozen=True):
    """`description` is for the GM to read, and changes no number."""

    changes: Changes = Changes()
    halves: Annotated[tuple[Affected, ...], FEW] = ()
    situations: Annotated[tuple[Situation, ...], FEW] = ()
    reminders: Annotated[tuple[Reminder, ...], FEW] = ()
    description: Text = ""
