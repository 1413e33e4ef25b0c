"""A character as written on the sheet, with what has happened to them. Current values are derived."""

from typing import Annotated, Literal

from msgspec import Meta, field

from tracker.model.base import Data
from tracker.model.effects import Effects, MainStat, Until
from tracker.model.limits import D100, DAYS, FEW, Days, Id, Label, Name, Nights, Score, Text
from tracker.model.stock import Labelled

Timer = Annotated[int, Meta(ge=1, le=DAYS)]
Points = Annotated[int, Meta(ge=0, le=10**7)]
ModifierKind = Literal["modifier", "mutation", "scar", "disorder"]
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


class Skill(Labelled, frozen=True):
    name: Name
    mastery: Literal[0, 10, 20] = 0


class Illness(Data, frozen=True):
    """A disease as one character has it. It does nothing, and `days_left` waits, until `incubation` has run out.

    `spreads` makes it spread even if its disease does not. `outbreak` is the id of the illness that began one.
    """

    id: Id
    disease: Id
    days_left: Timer
    incubation: Days = 0
    nights: Nights = 0
    drained: Points = 0
    treatment_wait: Days = 0
    spreads: bool = False
    apart: bool = False
    outbreak: Id = 0


class Healer(Data, frozen=True):
    """A character, or with `who` 0 someone hired, who has a Heal of `skill` and perhaps the Surgery talent."""

    who: Id = 0
    skill: Score = 0
    surgery: bool = False


class Modifier(Data, frozen=True):
    """A named effect. It lasts for good, unless it has `days_left` or `until`. Until morning, `days_left` is 1.

    One with a `daily_test` has its effects only while `today` says that the test was failed.
    A mutation without a name is still to be looked up.
    """

    id: Id
    name: Label
    kind: ModifierKind = "modifier"
    effects: Effects = Effects()
    days_left: Timer | None = None
    roll: D100 | None = None
    until: Until = ""
    daily_test: MainStat | None = None
    today: Literal["due", "spared", "failed"] = "due"

    @property
    def is_task(self) -> bool:
        """Whether it only takes up days, as study does."""
        timed = self.days_left is not None and not self.until
        return timed and self.kind == "modifier" and not self.effects.change_a_number

    @property
    def in_force(self) -> bool:
        return not self.daily_test or self.today == "failed"

    @property
    def for_good(self) -> bool:
        return self.days_left is None and not self.until


class Character(Data, frozen=True):
    """Someone `riding` is on the transport `mount`, or on the animal `steed`, which is another character.

    Players do not know of someone who is `secret` (`hidden` in the file). Someone is `known` after a night in an
    open group. `wounds_treated` says that today's daily Heal test has been used, and `heal_tests_owed` (`woundings`
    in the file) counts those that today's injuries still allow. `carer` gives standing care.
    `outbreaks` are those that they have been part of.

    Someone with a `place` is a person at that place, or with 0 at none, and is in no group. Only such a person can
    lack a sheet.
    """

    id: Id
    name: Name
    race: Label = "Human"  # not shown
    career: Label = ""
    sheet: Profile = Profile()
    wounds_lost: Points = 0
    nights_unhealed: Nights = 0
    wounds_treated: bool = False
    heal_tests_owed: Points = field(default=0, name="woundings")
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
    secret: bool = field(default=False, name="hidden")
    known: bool = False
    alive: bool = True
    travels: Travels = "foot"
    mount: Id = 0
    steed: Id = 0
    flying: Score = 0
    illnesses: Annotated[tuple[Illness, ...], FEW] = ()
    modifiers: Annotated[tuple[Modifier, ...], Meta(max_length=5000)] = ()
    carer: Healer | None = None
    outbreaks: tuple[Id, ...] = ()
    place: Id | None = None
    has_sheet: bool = True
    experience: Points = 0

    @property
    def untreated(self) -> tuple[Modifier, ...]:
        """The conditions that last until treated."""
        return tuple(held for held in self.modifiers if held.until == "treated")
