"""Every field of the model, classed by what the players see of it.

A test fails until a new field is listed here, and checks each class against what `for_players` returns.
"""

from collections.abc import Callable
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from msgspec import NODEFAULT, Struct
from msgspec.structs import fields, replace

from tracker.model.campaign import Campaign, RetiredIds, Secret
from tracker.model.character import Character, Healer, Illness, Modifier, Profile, Skill
from tracker.model.definitions import (
    Condition,
    Disease,
    EncounterRow,
    MutationRow,
    Rules,
    Scar,
    Settings,
    SkillRule,
    Transport,
    Weather,
)
from tracker.model.effects import Cap, Changes, Effects, Reminder, Situation
from tracker.model.events import EncounterDay, Event, Lead, Occurrence, WeatherPeriod
from tracker.model.group import Group, Today
from tracker.model.journal import Entry
from tracker.model.journey import Journey, Leg, Position
from tracker.model.places import Gazetteer, Ground, Link, MapPicture, Place, Point

Item = TypeVar("Item", bound=Struct)


class Fields(NamedTuple):
    """The names of one struct's fields, separated by spaces. A struct inside a field has classes of its own.

    Players see a `public` field as it is, and a `secret` one never: it has its default. For a `filtered` field,
    `for_players` decides case by case which items to leave out, or what to show instead.
    """

    public: str = ""
    filtered: str = ""
    secret: str = ""


FIELDS: dict[type[Struct], Fields] = {
    Campaign: Fields(
        public="name seed day hour evening settings date_corrections rules gazetteer",
        filtered="characters persons removed groups former_groups events former_events leads weather_periods journal",
        secret="secrets last_seen weather_rolled_since rolled last_id retired_ids encounter_days",
    ),
    Secret: Fields(secret="id who name illness"),
    RetiredIds: Fields(secret="character group event place disease transport weather condition"),
    Entry: Fields(
        public="day kind who passed miles cause why about stat numbers group other_group place id relation towns "
        "aftermath",
        filtered="subject text amount people",
        # A target holds every penalty, and a die beside its result brackets the target.
        secret="roll target private",
    ),
    Character: Fields(
        public="id name race career sheet wounds_lost nights_unhealed insanity fate "
        "fortune spends_fortune skills talents player animal known alive travels mount steed flying experience",
        filtered="wounds_treated heal_tests_owed group illnesses modifiers carer place has_sheet",
        secret="notes secret outbreaks",
    ),
    Profile: Fields(public="WS BS S T Ag Int WP Fel A W M Mag"),
    Skill: Fields(public="name mastery"),
    Healer: Fields(public="who skill surgery"),
    Illness: Fields(
        public="id disease nights drained treatment_wait spreads apart",
        filtered="days_left incubation",
        secret="outbreak",
    ),
    Modifier: Fields(public="id name kind effects days_left until daily_test today", secret="roll"),
    Effects: Fields(public="changes halves situations reminders description caps"),
    Cap: Fields(public="stat most"),
    Changes: Fields(public="Main WS BS S T Ag Int WP Fel A W M Mag"),
    Situation: Fields(public="test when amount radius"),
    Reminder: Fields(public="test text"),
    Group: Fields(public="id name position journey today rations movement transport", secret="secret"),
    Today: Fields(public="hours percent_off stopped miles"),
    Position: Fields(public="place leg gone trail"),
    Journey: Fields(public="legs done hours percent_off rest_days began", filtered="carry to_group rides"),
    Leg: Fields(
        public="miles going percent_off by start end ground first last current stop stay",
        filtered="first_place last_place",
        secret="name",
    ),
    Event: Fields(
        public="id name repeat every deadline private days evening",
        filtered="day point done delay reached occurrences",
        secret="notes disease difficulty encounter after cut_off",
    ),
    # The players get a line from their journal, once its scene is due.
    Occurrence: Fields(public="day change", secret="line told"),
    Lead: Fields(public="id text private", filtered="place"),
    WeatherPeriod: Fields(public="first weather", filtered="last"),
    Gazetteer: Fields(public="credit removed", filtered="places links picture"),
    Place: Fields(public="id name east north region listed_as", filtered="on", secret="notes private"),
    Link: Fields(public="a b kind miles hampered downstream estimate"),
    Ground: Fields(public="a b kind typed"),
    Point: Fields(public="place ground share"),
    MapPicture: Fields(public="path east north miles_per_pixel scaled shared"),
    Settings: Fields(
        public="dice week weekday_shift drain_is_permanent heal_shortens_resistant players_see_days_left current units "
        "encounters encounter_chance"
    ),
    # The mutation table would give away a d100, and a condition of the GM's own what is in store.
    Rules: Fields(public="diseases skills transports weather", secret="conditions mutations encounters"),
    EncounterRow: Fields(secret="name where regions disease difficulty notes"),
    EncounterDay: Fields(secret="day group rerolls dropped where region event earlier"),
    MutationRow: Fields(secret="low high name effects"),
    Disease: Fields(
        public="id name days incubation effects drain mutates resists_cure scar spreads spread_every spread_difficulty",
        secret="notes",
    ),
    Condition: Fields(secret="id name effects days until daily_test family"),
    Scar: Fields(public="name effects"),
    SkillRule: Fields(public="name stat advanced has_kinds"),
    Transport: Fields(public="id name kind speed available"),
    Weather: Fields(public="id name percent_off chances"),
}


@cache
def _blanks(kind: type[Struct]) -> tuple[dict[str, Any], Callable[[Any], object], object]:
    """The defaults of the fields that players never see, a reader of those fields, and what it reads when all is blank.

    A field that has not been classed counts as secret. Text without a default is emptied.
    """
    shown = f"{FIELDS[kind].public} {FIELDS[kind].filtered}".split()
    blanks = {
        each.name: each.default_factory() if each.default_factory is not NODEFAULT else each.default
        for each in fields(kind)
        if each.name not in shown
    }
    blanks = {name: "" if value is NODEFAULT else value for name, value in blanks.items()}
    values = tuple(blanks.values())
    return blanks, attrgetter(*blanks), values if len(values) > 1 else values[0]


def without_secret_fields(item: Item) -> Item:
    """The same object if it holds no secret. Structs inside it are left as they are."""
    blanks, read, blank = _blanks(type(item))
    return item if read(item) == blank else replace(item, **blanks)
