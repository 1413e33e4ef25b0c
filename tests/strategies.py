"""Hypothesis strategies for whole campaigns, and for any action on one.

`campaigns()` draws a sound campaign. `actions(campaign)` draws a Move to hand to `play`: most suit the campaign,
and some carry a stale id or a number out of range, which must end in a Mistake.
"""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from hypothesis import strategies as st
from msgspec.structs import replace

from tests.support import act, campaign_of, first, person
from tracker.model.character import Skill
from tracker.model.definitions import Disease, MutationRow, Scar, SkillRule, Transport, Weather
from tracker.model.effects import AFFECTED, MAIN, Changes, Effects, Reminder, Situation
from tracker.model.events import Event
from tracker.model.journey import Journey, Leg
from tracker.model.places import Link, MapPicture
from tracker.rules import clock, events, house_rules, notes, party, profile, restoring, secrets, skill_tests, weather
from tracker.rules.health import death, disease, falls, healing, modifiers
from tracker.rules.travel import gazetteer, leg_editing, legs, map_picture, planning, progress, ways

STALE = 9999


def one(*values):
    return st.sampled_from(values)


def mostly(usual, *odd):
    return st.integers(0, 11).flatmap(lambda number: one(*odd) if number == 11 else usual)


def some(**fields):
    return st.fixed_dictionaries({}, optional=fields)


flags = st.booleans()
names = one("Gerta", "Öttö", "<b>A & B</b>", "=1+1", "Łucja 2", "x" * 200)
typed_names = mostly(names, "", "  ", "x" * 201, "\ud800")
# Whole and half days' marches are common, so journeys often end on a day's exact last mile.
miles = one(*map(Fraction, (4, 8, 14, 20, 28, 56, 100))) | st.integers(1, 900).map(lambda tenths: Fraction(tenths, 10))
hours = one(*map(Fraction, ("8", "4", "0.5", "9.25", "12", "17", "24")))
percentages = one(*map(Fraction, ("0", "10", "12.5", "30", "100/3")))
goings = one("standard", "hampered")
tests = one(*MAIN, "Perception", "Heal", falls.ACROBAT)
difficulties = one(*profile.DIFFICULTIES.values())
effects = st.builds(
    Effects,
    st.builds(Changes, Main=one(0, -10, 5), T=one(0, -15, 10), M=one(0, -1, -2, -9, 3), W=one(0, -4, 2)),
    one((), (), ("Main",), ("M",)) | st.tuples(one(*AFFECTED)),
    one((), (Situation("Perception", "by smell", -10, 4),), (Situation("Fel", "looks matter", -10),)),
    one((), (Reminder("WP", "to keep going"),)),
)
settings = some(
    dice=one("automatic", "players", "hand"),
    week=one(7, 8),
    weekday_shift=st.integers(0, 7),
    drain_is_permanent=flags,
    heal_shortens_resistant=flags,
    players_see_days_left=flags,
)
diseases = st.builds(
    Disease,
    st.just(0),
    st.just("Marsh Ague"),
    one("2", "6", "1d10+2"),
    one("0", "2", "1d4"),
    effects,
    drain=one(0, 3, 10),
    mutates=flags,
    resists_cure=flags,
    scar=one(None, Scar("Pockmarks", Effects(Changes(Fel=-5)))),
)
own_legs = st.builds(Leg, one("", "The woods"), miles, goings, percentages, one(0, 0, 0, 2, 4))


def characters(name=names):
    return st.builds(
        person,
        name,
        race=one("Human", "Halfling"),
        T=one(35, 12, 60),
        M=one(4, 3, 5, 1, 12),
        fate=st.integers(0, 2),
        player=flags,
        talents=one((), ("Luck", "Resistance to Disease")),
        skills=one((), (Skill("Heal"), Skill(falls.ACROBAT, 10))),
        travels=one("foot", "foot", "foot", "riding", "flying", "carried"),
        mount=st.just(1),
        flying=st.just(6),
    )


def journeys():
    legs = st.lists(own_legs, min_size=1, max_size=4).map(tuple)
    return st.builds(Journey, legs, hours=hours, reduce=percentages, rest_days=one(0, 0, 0, 2))


@st.composite
def campaigns(draw, travelling=False):
    """A party of up to four with illnesses, modifiers and weather; with `travelling`, always on a journey."""
    people = [draw(characters(st.just(name))) for name in ("Anna", "Bert", "Cora", "Dirk")[: draw(st.integers(1, 4))]]
    campaign = campaign_of(*people, seed=draw(st.integers(0, 999)))
    campaign = act(campaign, house_rules.configure, **draw(settings))
    campaign = act(campaign, house_rules.put_disease, draw(diseases))
    campaign = act(campaign, house_rules.put_transport, Transport(0, "Griffon", "flyer", Fraction(9), draw(flags)))
    campaign = act(campaign, house_rules.put_transport, Transport(4, "Coach", "vehicle", Fraction(5), draw(flags)))
    for character in campaign.characters:
        for illness in draw(st.lists(one(9, 8, 5, 3, 1, 2, 4, 6, 7), max_size=2, unique=True)):
            campaign = act(campaign, disease.infect, character.id, illness, secret=draw(flags))
        if draw(flags):
            campaign = act(campaign, modifiers.give, character.id, "Burden", draw(effects), days=draw(one(2, 5, None)))
    for start, length, kind in draw(st.lists(st.tuples(*[st.integers(0, 6)] * 3), max_size=2)):
        campaign = act(campaign, weather.set_weather, campaign.day + start, campaign.day + start + length, kind)
    campaign = act(campaign, planning.set_rations, draw(one(None, 5, 1000)))
    kind = draw(one("own", "route") if travelling else one("own", "route", "none"))
    if kind == "own":
        return act(campaign, planning.set_out, draw(journeys()))
    # Bögenhafen, Altdorf, Carroburg and Helmgart are neighbours, which keeps the journeys short.
    start, *stops = draw(st.permutations((4, 1, 5, 11)))
    campaign = act(campaign, planning.locate, start)
    return act(campaign, planning.route, stops[: draw(one(1, 2))]) if kind == "route" else campaign


class Move(NamedTuple):
    """An action with its arguments, which reads well in a failing example."""

    action: Callable
    arguments: tuple
    keywords: dict

    def __call__(self, tx):
        return self.action(tx, *self.arguments, **self.keywords)

    def __repr__(self):
        return f"{self.action.__module__}.{self.action.__name__}(*{self.arguments!r}, **{self.keywords!r})"


def among(values, stale=STALE):
    values = list(values)
    return mostly(one(*values), stale) if values else st.just(stale)


def ids(items):
    return among(item.id for item in items)


def who(campaign):
    return ids(campaign.characters)


def held(campaign, *fields):
    """A character with one of their infections or modifiers, as two arguments."""
    pairs = ((c.id, item.id) for c in campaign.characters for field in fields for item in getattr(c, field))
    return among(pairs, (1, STALE))


def given(*arguments, keywords=None):
    return st.tuples(st.tuples(*arguments), st.just({}) if keywords is None else keywords)


def about(pair, *arguments, keywords=None):
    return given(pair, *arguments, keywords=keywords).map(lambda drawn: ((*drawn[0][0], *drawn[0][1:]), drawn[1]))


def dates(campaign):
    return mostly(st.integers(campaign.day - 3, campaign.day + 12), -1, 10**9)


def healers(campaign):
    return st.builds(healing.Healer, st.just(0) | who(campaign), st.integers(0, 100))


def places(campaign):
    return ids(campaign.gazetteer.places)


def leg_indexes(campaign):
    return among(range(len(campaign.groups[0].journey.legs) if campaign.groups[0].journey else 0))


def note_indexes(campaign):
    return among((index for index, entry in enumerate(campaign.journal) if entry.kind == "note"), 0)


def links(campaign):
    return st.builds(Link, places(campaign), places(campaign), one("road", "trail", "river"), typed_miles, flags)


def some_events(campaign):
    return st.builds(
        Event,
        one(0, 1),
        typed_names,
        dates(campaign),
        one("once", "week", "month", "year", "days"),
        mostly(st.integers(1, 9), 0),
        flags,
        flags,
    )


typed_miles = mostly(miles, Fraction(0), Fraction(-1), Fraction(10**9))
typed_hours = mostly(hours, Fraction(0), Fraction(-1), Fraction(25))
typed_percentages = mostly(percentages, Fraction(100), Fraction(-1), Fraction(101))
counts = mostly(st.integers(1, 12), 0, -1, 10**9)
coordinates = mostly(one(0.0, 12.5, -300.0), 1e12, float("nan"))
stunts = st.builds(falls.Stunt, typed_miles, flags, st.none() | st.builds(falls.Leap, typed_miles, flags), flags)
mutation_rows = st.builds(MutationRow, one(1, 51), one(50, 100), typed_names, effects)
transports = st.builds(
    Transport, st.integers(0, 6), typed_names, one("mount", "flyer", "vehicle", "boat"), typed_hours, flags
)
sheet_edits = some(
    name=typed_names,
    race=one("Elf", "Ogre"),
    fate=counts,
    player=flags,
    with_party=flags,
    travels=one("foot", "riding", "flying", "carried"),
    mount=one(1, 2, 4),
)

# For each action, what it may be given in this campaign.
ACTIONS = {
    clock.next_day: lambda c: given(),
    clock.rest: lambda c: given(),
    clock.advance: lambda c: given(counts, flags),
    clock.advance_until_well: lambda c: given(flags),
    clock.advance_to_arrival: lambda c: given(),
    clock.correct_date: lambda c: given(dates(c)),
    events.put_event: lambda c: given(some_events(c)),
    events.remove_event: lambda c: given(ids(c.events)),
    weather.set_weather: lambda c: given(dates(c), dates(c), st.just(0) | ids(c.rules.weather)),
    disease.infect: lambda c: given(who(c), ids(c.rules.diseases), st.none() | counts, flags),
    disease.expose: lambda c: given(who(c), ids(c.rules.diseases), difficulties, flags),
    death.dies: lambda c: given(who(c)),
    disease.cure: lambda c: about(held(c, "illnesses")),
    disease.treat: lambda c: about(held(c, "illnesses"), healers(c), difficulties),
    disease.correct: lambda c: about(
        held(c, "illnesses"),
        keywords=some(days_left=counts, nights=counts, drained=counts, incubation=counts, treatment_wait=counts),
    ),
    disease.strike_out: lambda c: about(held(c, "illnesses")),
    death.revive: lambda c: given(who(c)),
    falls.resolve: lambda c: given(who(c), stunts),
    gazetteer.add_place: lambda c: given(typed_names, coordinates, coordinates),
    gazetteer.edit_place: lambda c: given(places(c), keywords=some(name=typed_names, east=coordinates)),
    gazetteer.remove_place: lambda c: given(one(1, 4) | places(c)),
    gazetteer.put_link: lambda c: given(links(c), among(c.gazetteer.links, None) | st.none()),
    gazetteer.remove_link: lambda c: given(among(c.gazetteer.links, Link(1, STALE, "road", Fraction(1)))),
    map_picture.set_picture: lambda c: given(one(MapPicture("map.png", 0.0, 0.0, 1.0), None)),
    gazetteer.edit_link: lambda c: given(st.integers(0, 80), keywords=some(miles=typed_miles, hampered=flags)),
    map_picture.lay_picture: lambda c: given(st.just("map.png"), one(1, 640), one(1, 480)),
    map_picture.edit_picture: lambda c: given(keywords=some(east=coordinates, shared=flags)),
    map_picture.scale_picture: lambda c: given(*[st.tuples(coordinates, coordinates)] * 2, typed_miles),
    healing.damage: lambda c: given(who(c), counts),
    healing.heal: lambda c: given(who(c), counts),
    healing.tend: lambda c: given(who(c), healers(c), difficulties),
    house_rules.rename: lambda c: given(typed_names),
    house_rules.configure: lambda c: given(keywords=settings),
    house_rules.put_disease: lambda c: given(
        st.builds(replace, diseases, id=st.integers(0, 9), name=typed_names, days=mostly(one("4", "d6"), "soon"))
    ),
    house_rules.remove_disease: lambda c: given(ids(c.rules.diseases)),
    house_rules.set_mutations: lambda c: given(st.lists(mutation_rows, max_size=2).map(tuple)),
    house_rules.put_skill: lambda c: given(st.builds(SkillRule, one("Heal") | typed_names, one(*MAIN), flags)),
    house_rules.put_transport: lambda c: given(transports),
    house_rules.remove_transport: lambda c: given(ids(c.rules.transports)),
    house_rules.put_weather: lambda c: given(st.builds(Weather, one(0, 2), typed_names, typed_percentages)),
    house_rules.remove_weather: lambda c: given(ids(c.rules.weather)),
    modifiers.give: lambda c: given(
        who(c),
        typed_names,
        effects,
        one("modifier", "mutation", "scar"),
        st.none() | counts,
        keywords=some(secret=flags),
    ),
    modifiers.correct: lambda c: about(
        held(c, "modifiers"), keywords=some(name=typed_names, effects=effects, days_left=st.none() | counts)
    ),
    modifiers.take_away: lambda c: about(held(c, "modifiers")),
    modifiers.mutate: lambda c: given(who(c)),
    modifiers.roll_for: lambda c: given(who(c), flags),
    modifiers.remember: lambda c: about(held(c, "modifiers")),
    notes.write: lambda c: given(typed_names, flags, st.none() | dates(c)),
    notes.edit: lambda c: given(note_indexes(c), keywords=some(text=typed_names, day=dates(c), private=flags)),
    notes.delete: lambda c: given(note_indexes(c)),
    notes.begin_game_night: lambda c: given(one("2 January", "")),
    restoring.restore: lambda c: given(st.just(c), st.just("yesterday"), flags),
    party.add: lambda c: given(characters(typed_names)),
    party.add_blank: lambda c: given(),
    party.duplicate: lambda c: given(who(c)),
    party.edit: lambda c: given(who(c), keywords=sheet_edits),
    party.edit_sheet: lambda c: given(who(c), keywords=some(T=counts, W=counts, M=counts)),
    party.set_travelling: lambda c: given(who(c), one("foot", "riding", "flying", "carried"), one(0, 1, 4)),
    party.correct_wounds: lambda c: given(who(c), counts),
    party.move: lambda c: given(who(c), st.integers(-3, 3)),
    party.remove: lambda c: given(who(c)),
    party.bring_back: lambda c: given(ids(c.removed)),
    planning.set_out: lambda c: given(journeys()),
    planning.route: lambda c: given(st.lists(places(c), max_size=2), keywords=some(take_boat=flags)),
    planning.head_for: lambda c: given(places(c)),
    planning.go_by: lambda c: given(st.lists(places(c), max_size=2).map(tuple)),
    planning.locate: lambda c: given(places(c)),
    planning.adjust: lambda c: given(keywords=some(hours=typed_hours, reduce=typed_percentages, rest_days=counts)),
    planning.adjust_today: lambda c: given(keywords=some(hours=st.none() | typed_hours, reduce=typed_percentages)),
    planning.leave_at_once: lambda c: given(),
    leg_editing.add_leg: lambda c: given(own_legs),
    leg_editing.edit_leg: lambda c: given(
        leg_indexes(c),
        keywords=some(miles=typed_miles, going=goings | one("river"), by=st.just(0) | ids(c.rules.transports)),
    ),
    leg_editing.remove_leg: lambda c: given(leg_indexes(c)),
    planning.correct_miles: lambda c: given(
        typed_miles | st.just(legs.length(c.groups[0].journey) if c.groups[0].journey else 0)
    ),
    planning.abandon: lambda c: given(),
    planning.set_rations: lambda c: given(st.none() | counts),
    secrets.reveal: lambda c: given(ids(c.secrets)),
    secrets.conceal: lambda c: about(held(c, "illnesses", "modifiers")),
    progress.travel: lambda c: given(st.none() | typed_hours),
    skill_tests.call_for: lambda c: mostly(tests, "Juggling").flatmap(
        lambda test: given(who(c), st.just(test), difficulties, st.just(skill_tests.offers(c, test)))
    ),
    skill_tests.heed_reminder: lambda c: about(held(c, "illnesses", "modifiers"), st.just("WP")),
    ways.adopt: lambda c: given(one(*ways.compare(*first(c)) or [ways.Way("", None)])),
}


def moves(campaign, action):
    """One of ACTIONS, with arguments for this campaign."""
    return ACTIONS[action](campaign).map(lambda drawn: Move(action, *drawn))


def actions(campaign):
    return one(*ACTIONS).flatmap(lambda action: moves(campaign, action))
