"""The fields that actions may change, typed so that mypy checks every call. A test compares them with the model."""

from fractions import Fraction
from typing import Literal, TypedDict

from tracker.model.campaign import Secret
from tracker.model.character import Character, Healer, Illness, Modifier, Profile, Skill, Travels
from tracker.model.definitions import (
    Condition,
    DiceMode,
    Disease,
    EncounterRow,
    MutationRow,
    Rules,
    Settings,
    SkillRule,
    Transport,
    Weather,
)
from tracker.model.distances import UnitsCode
from tracker.model.effects import Effects, MainStat, Until
from tracker.model.events import EncounterDay, Event, Lead, WeatherPeriod
from tracker.model.group import Group, Today
from tracker.model.journal import Journal, Relation, Why
from tracker.model.journey import Going, Journey, Leg, Position
from tracker.model.places import Gazetteer, Link, LinkKind, MapPicture, Place, Point


class CampaignChanges(TypedDict, total=False):
    name: str
    day: int
    hour: Fraction
    evening: bool
    settings: Settings
    characters: tuple[Character, ...]
    persons: tuple[Character, ...]
    removed: tuple[Character, ...]
    groups: tuple[Group, ...]
    former_groups: tuple[Group, ...]
    secrets: tuple[Secret, ...]
    last_seen: tuple[Character, ...]
    events: tuple[Event, ...]
    leads: tuple[Lead, ...]
    encounter_days: tuple[EncounterDay, ...]
    weather_periods: tuple[WeatherPeriod, ...]
    weather_rolled_since: int | None
    date_corrections: int
    last_id: int
    rules: Rules
    gazetteer: Gazetteer
    journal: Journal


class CharacterChanges(TypedDict, total=False):
    name: str
    race: str
    career: str
    sheet: Profile
    wounds_lost: int
    nights_unhealed: int
    wounds_treated: bool
    heal_tests_owed: int
    insanity: int
    fate: int
    fortune: int
    spends_fortune: bool
    skills: tuple[Skill, ...]
    talents: tuple[str, ...]
    notes: str
    player: bool
    group: int
    animal: bool
    secret: bool
    known: bool
    alive: bool
    travels: Travels
    mount: int
    steed: int
    flying: int
    illnesses: tuple[Illness, ...]
    modifiers: tuple[Modifier, ...]
    carer: Healer | None
    outbreaks: tuple[int, ...]
    place: int | None
    has_sheet: bool
    experience: int


class IllnessChanges(TypedDict, total=False):
    days_left: int
    incubation: int
    nights: int
    drained: int
    treatment_wait: int
    spreads: bool


class ModifierChanges(TypedDict, total=False):
    name: str
    effects: Effects
    days_left: int | None
    until: Until
    daily_test: MainStat | None


class LeadChanges(TypedDict, total=False):
    text: str
    place: int
    private: bool


class GroupChanges(TypedDict, total=False):
    name: str
    position: Position | None
    journey: Journey | None
    today: Today
    rations: int | None
    secret: bool
    movement: int
    transport: int


class TodayChanges(TypedDict, total=False):
    hours: Fraction | None
    percent_off: Fraction
    stopped: bool


class JourneyChanges(TypedDict, total=False):
    legs: tuple[Leg, ...]
    done: Fraction
    hours: Fraction
    percent_off: Fraction
    rest_days: int
    carry: tuple[int, ...]


class LegChanges(TypedDict, total=False):
    name: str
    miles: Fraction
    going: Going
    percent_off: Fraction
    by: int
    current: Literal[-1, 0, 1]
    stop: bool
    stay: int


class GazetteerChanges(TypedDict, total=False):
    places: tuple[Place, ...]
    links: tuple[Link, ...]
    credit: str
    picture: MapPicture | None
    removed: tuple[int, ...]


class PlaceChanges(TypedDict, total=False):
    name: str
    east: float
    north: float
    region: str
    notes: str
    private: bool
    on: tuple[Point, ...]


class LinkChanges(TypedDict, total=False):
    kind: LinkKind
    miles: Fraction
    hampered: bool
    downstream: int
    estimate: bool


class MapPictureChanges(TypedDict, total=False):
    path: str
    east: float
    north: float
    shared: bool


class RulesChanges(TypedDict, total=False):
    conditions: tuple[Condition, ...]
    diseases: tuple[Disease, ...]
    mutations: tuple[MutationRow, ...]
    encounters: tuple[EncounterRow, ...]
    skills: tuple[SkillRule, ...]
    transports: tuple[Transport, ...]
    weather: tuple[Weather, ...]


class SettingsChanges(TypedDict, total=False):
    dice: DiceMode
    week: Literal[7, 8]
    weekday_shift: int
    drain_is_permanent: bool
    heal_shortens_resistant: bool
    players_see_days_left: bool
    current: Fraction
    units: UnitsCode
    encounters: bool
    encounter_chance: int


class EntryChanges(TypedDict, total=False):
    text: str
    roll: int | None
    target: int | None
    passed: bool | None
    amount: int
    miles: float
    cause: int
    private: bool
    why: Why
    about: str
    stat: MainStat | None
    people: tuple[int, ...]
    numbers: tuple[float, ...]
    group: int
    other_group: int
    place: int
    id: int
    relation: Relation | None
    towns: tuple[str, ...]
    aftermath: bool


class NoteChanges(TypedDict, total=False):
    day: int
    text: str
    private: bool
