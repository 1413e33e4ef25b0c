"""The whole campaign as one immutable value."""

from fractions import Fraction
from typing import Annotated

from msgspec import Meta, field

from tracker.model.base import Data, by_id
from tracker.model.character import Character
from tracker.model.definitions import Rules, Settings
from tracker.model.distances import UNITS, Units
from tracker.model.events import EncounterDay, Event, Lead, WeatherPeriod
from tracker.model.group import THE_PARTY, Group
from tracker.model.journal import Journal
from tracker.model.limits import CHARACTERS, EVENTS, GROUPS, LEADS, PERSONS, Day, Id, Label, Name
from tracker.model.places import Gazetteer


class Secret(Data, frozen=True):
    """An illness, or a mutation or scar that `illness` left, which the players do not know of.

    Its id is that of the illness or modifier. It remains after that has ended, until the GM reveals it.
    """

    id: Id
    who: Id
    name: Label
    illness: Id = 0


class RetiredIds(Data, frozen=True):
    """For each kind of thing, the highest id of one that has been deleted. New ids start above it."""

    character: Id = 0
    group: Id = 0
    event: Id = 0
    place: Id = 0
    disease: Id = 0
    transport: Id = 0
    weather: Id = 0
    condition: Id = 0


class State(Data, frozen=True):
    """Everything but the journal.

    `hour` counts today's hours of travel, on the one clock of all groups. The first group is never secret.
    `evening` is set from the moment that the clock stops for an evening's scene until the morning.
    `characters` are in groups, and `persons` are the people at places.
    `removed`, `former_groups` and `former_events` are kept so that the journal can name them and knows which were
    secret. `last_seen` has the members of secret groups as the players last knew them. `rolled` counts today's dice by
    purpose, and `date_corrections` gives a day that comes round again new dice. `last_id` is the latest id given to an
    illness, a modifier, a lead or a typed leg.
    """

    name: Name
    seed: Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]
    day: Day
    hour: Fraction = field(default_factory=Fraction)
    evening: bool = False
    settings: Settings = field(default_factory=Settings)
    characters: Annotated[tuple[Character, ...], Meta(max_length=CHARACTERS)] = ()
    persons: Annotated[tuple[Character, ...], Meta(max_length=PERSONS)] = ()
    removed: tuple[Character, ...] = ()
    groups: Annotated[tuple[Group, ...], Meta(min_length=1, max_length=GROUPS)] = field(
        default_factory=lambda: (THE_PARTY,)
    )
    former_groups: tuple[Group, ...] = ()
    secrets: tuple[Secret, ...] = ()
    last_seen: tuple[Character, ...] = ()
    events: Annotated[tuple[Event, ...], Meta(max_length=EVENTS)] = ()
    former_events: tuple[Event, ...] = ()
    leads: Annotated[tuple[Lead, ...], Meta(max_length=LEADS)] = ()
    encounter_days: tuple[EncounterDay, ...] = ()
    weather_periods: tuple[WeatherPeriod, ...] = ()
    weather_rolled_since: Day | None = None
    rolled: tuple[tuple[str, Id], ...] = ()
    date_corrections: Id = 0
    last_id: Id = 0
    retired_ids: RetiredIds = RetiredIds()
    rules: Rules = Rules()
    gazetteer: Gazetteer = Gazetteer()


class Campaign(State, frozen=True):
    journal: Journal = Journal()

    @property
    def units(self) -> Units:
        return UNITS[self.settings.units]

    def character(self, who: int) -> Character:
        return by_id(self.cast, who)

    def group(self, group_id: int) -> Group:
        return by_id(self.groups, group_id)

    @property
    def cast(self) -> tuple[Character, ...]:
        """The characters, and then the people at places."""
        return self.characters + self.persons

    @property
    def everyone(self) -> tuple[Character, ...]:
        """All whom the journal may name, the removed too."""
        return self.cast + self.removed

    @property
    def every_group(self) -> tuple[Group, ...]:
        """All that the journal may name, the former too."""
        return self.groups + self.former_groups

    @property
    def prepared(self) -> tuple[Event, ...]:
        """The GM's own events, without the encounters that have come."""
        return tuple(event for event in self.events if not event.encounter)

    @property
    def open_groups(self) -> tuple[Group, ...]:
        return tuple(group for group in self.groups if not group.secret)

    @property
    def living(self) -> tuple[Character, ...]:
        return tuple(character for character in self.characters if character.alive)

    def members(self, group: Group) -> tuple[Character, ...]:
        """Its living members, animals too."""
        return tuple(character for character in self.characters if character.alive and character.group == group.id)

    def people(self, group: Group) -> tuple[Character, ...]:
        """Its living members who are meant by "the whole party": all but the animals."""
        return tuple(character for character in self.members(group) if not character.animal)

    def mouths(self, group: Group) -> tuple[Character, ...]:
        """Its people who eat its rations. Secret characters do not, or the count would give them away."""
        return tuple(character for character in self.people(group) if not character.secret)

    def is_secret(self, cause: int) -> bool:
        return any(secret.id == cause for secret in self.secrets)
