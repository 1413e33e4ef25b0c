"""A character as written on the sheet, with what has happened to them. Current values are derived."""

from typing import Annotated, Literal

from msgspec import Meta

from tracker.model.base import Data
from tracker.model.effects import Effects
from tracker.model.limits import D100, DAYS, FEW, Days, Id, Label, Name, Nights, Score, Text

Timer = Annotated[int, Meta(ge=1, le=DAYS)]
Points = Annotated[int, Meta(ge=0, le=10**7)]
ModifierKind = Literal["modifier", "mutation", "scar"]
Travels = Literal["foot", "riding", "flying", "carried"]


class Profile(Data, frozen=True, omit_defaults=False):
    WS: Score = 30
    BS: Score = 30
    S: Score = 30
    T: Score = 30
    Ag: Score = 30
    Int: Score = 30
    WP: Score = 30
    Fel: Score = 30
    A: Score = 1
    W: Score = 10
    M: Score = 4
    Mag: Score = 0


class Skill(Data, frozen=True):
    name: Name
    mastery: Literal[0, 10, 20] = 0


class Illness(Data, frozen=True):
    """One case of a disease. It does nothing, and `days_left` waits, until `incubation` has run out."""

    id: Id
    disease: Id
    days_left: Timer
    incubation: Days = 0
    nights: Nights = 0
    drained: Points = 0
    treatment_wait: Days = 0


class Modifier(Data, frozen=True):
    """A named effect, lasting unless it has a timer. A mutation without a name is still to be looked up."""

    id: Id
    name: Label
    kind: ModifierKind = "modifier"
    effects: Effects = Effects()
    days_left: Timer | None = None
    roll: D100 | None = None


class Character(Data, frozen=True):
    """Someone `riding` is on the transport `mount`, or on the animal `steed`, which is another character.

    Players do not know of someone who is `hidden`. Someone is `known` after a night in an open group.
    """

    id: Id
    name: Name
    race: Label = "Human"
    career: Label = ""
    sheet: Profile = Profile()
    wounds_lost: Points = 0
    nights_unhealed: Nights = 0
    wounds_treated: bool = False
    insanity: Score = 0
    fate: Score = 0
    fortune: Annotated[int, Meta(ge=0, le=1000)] = 0
    spends_fortune: bool = True
    skills: Annotated[tuple[Skill, ...], FEW] = ()
    talents: Annotated[tuple[Name, ...], FEW] = ()
    notes: Text = ""
    player: bool = True
    group: Id = 1
    animal: bool = False
    hidden: bool = False
    known: bool = False
    alive: bool = True
    travels: Travels = "foot"
    mount: Id = 0
    steed: Id = 0
    flying: Score = 0
    illnesses: Annotated[tuple[Illness, ...], FEW] = ()
    modifiers: Annotated[tuple[Modifier, ...], Meta(max_length=5000)] = ()
