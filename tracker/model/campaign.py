"""The whole campaign as one immutable value."""

from typing import Annotated

from msgspec import Meta, field

from tracker.model.base import Data, by_id
from tracker.model.character import Character
from tracker.model.definitions import Rules, Settings
from tracker.model.events import Event, WeatherPeriod
from tracker.model.journal import Journal
from tracker.model.journey import Journey, Position, Today
from tracker.model.limits import CHARACTERS, EVENTS, RATIONS, Day, Id, Label, Name
from tracker.model.places import Gazetteer


class Secret(Data, frozen=True):
    """An illness, or a mutation or scar that `illness` left, which the players do not know of.

    It has the id of what it hides, and outlives it until the GM reveals it.
    """

    id: Id
    who: Id
    name: Label
    illness: Id = 0


class State(Data, frozen=True):
    """Everything but the journal.

    `location` is where the party stands when no journey says otherwise. `removed` keeps characters so
    that they can be brought back and the journal can name them. `rolled` counts today's dice by purpose,
    and `last_id` is the latest id given to an illness or modifier.
    """

    name: Name
    seed: Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]
    day: Day
    today: Today = field(default_factory=Today)
    settings: Settings = Settings()
    characters: Annotated[tuple[Character, ...], Meta(max_length=CHARACTERS)] = ()
    removed: tuple[Character, ...] = ()
    secrets: tuple[Secret, ...] = ()
    journey: Journey | None = None
    location: Position | None = None
    rations: Annotated[int, Meta(ge=0, le=RATIONS)] | None = None
    events: Annotated[tuple[Event, ...], Meta(max_length=EVENTS)] = ()
    weather_periods: tuple[WeatherPeriod, ...] = field(default=(), name="spells")
    rolled: tuple[tuple[str, Id], ...] = ()
    last_id: Id = 0
    rules: Rules = Rules()
    gazetteer: Gazetteer = Gazetteer()


class Campaign(State, frozen=True):
    journal: Journal = Journal()

    def character(self, who: int) -> Character:
        return by_id(self.characters, who)

    @property
    def everyone(self) -> tuple[Character, ...]:
        """All whom the journal may name, the removed too."""
        return self.characters + self.removed

    @property
    def living(self) -> tuple[Character, ...]:
        return tuple(character for character in self.characters if character.alive)

    @property
    def party(self) -> tuple[Character, ...]:
        """Those who travel: neither dead nor left behind."""
        return tuple(character for character in self.characters if character.alive and character.with_party)

    def is_secret(self, cause: int) -> bool:
        return any(secret.id == cause for secret in self.secrets)
