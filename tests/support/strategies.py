"""Hypothesis strategies for whole campaigns, and for any action on one.

`campaigns()` draws a sound campaign. `actions(campaign)` draws a Move to hand to `play`: most suit the campaign,
and some carry a stale id or a number out of range, which must end in a UserError.
"""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from fractions import Fraction
from typing import NamedTuple

from hypothesis import strategies as st
from msgspec.structs import replace

from tests.support import aftermath_strategies, health_strategies, story_strategies
from tests.support.playing import Charmed, act, campaign_of, person, place
from tracker.model.base import UserError
from tracker.model.character import Healer, Skill
from tracker.model.definitions import Disease, MutationRow, Scar, SkillRule, Transport, Weather
from tracker.model.effects import AFFECTED, MAIN, Changes, Effects, Reminder, Situation
from tracker.model.events import Event
from tracker.model.journey import Journey, Leg, Position
from tracker.model.places import Ground, Link, MapPicture, Point
from tracker.rules import clock, goals, house_rules, secrets, weather
from tracker.rules.actions import transact
from tracker.rules.characters import groups, party, profile, roster, skill_tests
from tracker.rules.health import death, disease, falls, healing, modifiers
from tracker.rules.history import going_back, restoring
from tracker.rules.map import gazetteer, map_editing, map_picture, old_world, standing, wayside
from tracker.rules.routing.rerouting import Stop
from tracker.rules.story import date_correction, events, notes
from tracker.rules.transaction import Goal
from tracker.rules.travel import following, leg_editing, legs, planning, progress, staying, ways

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
    current=one(*map(Fraction, ("0", "1", "1.5"))),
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
stays = one(0, 0, 0, 1, 3)
own_legs = st.builds(Leg, one("", "The woods"), miles, goings, percentages, one(0, 0, 0, 2, 4))
stopping_legs = st.builds(lambda leg, stop, stay: replace(leg, stop=stop, stay=stay * stop), own_legs, flags, stays)
# Neighbours keep the journeys short.
NEIGHBOURS = tuple(map(place, ("Bögenhafen", "Altdorf", "Carroburg", "Helmgart")))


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
    legs = st.builds(lambda before, last: (*before, last), st.lists(stopping_legs, max_size=3), own_legs)
    return st.builds(Journey, legs, hours=hours, percent_off=percentages, rest_days=one(0, 0, 0, 2))


def spots(campaign):
    """Points on the groups' journeys, often at a whole mile or the end of a leg."""
    found = [group.journey for group in campaign.groups if group.journey]
    shares = one(*map(Fraction, ("0", "1/7", "1/4", "1/2", "9/10", "1")))
    on_legs = [leg for journey in found for leg in journey.legs]
    if not on_legs:
        return one(*map(Point, NEIGHBOURS))
    return st.builds(lambda leg, share: legs.point(legs.position_on(leg, leg.miles * share)), one(*on_legs), shares)


@st.composite
def routed(draw, campaign, group, start):
    """The campaign with a group sent from a place to one or two of its neighbours, by any means."""
    goals = draw(st.permutations([each for each in NEIGHBOURS if each != start]))[: draw(one(1, 2))]
    stops = [Stop(Position(goal), draw(stays)) for goal in goals]
    boat = next(each.id for each in campaign.rules.transports if each.kind == "boat")
    return act(campaign, planning.route, stops, draw(one(None, None, 4, boat)), group=group)


@st.composite
def with_other_groups(draw, campaign, secret=flags):
    """Up to two more groups, with sheets or without, most of them on the road."""
    for name in ("Scouts", "Rivals")[: draw(one(0, 1, 1, 2))]:
        start, own = draw(one(*NEIGHBOURS)), campaign.members(campaign.groups[0])
        if len(own) > 1 and draw(flags):
            campaign = act(campaign, groups.split, name, [own[-1].id], draw(secret), start)
        else:
            campaign = act(campaign, groups.add_unnamed, name, start, draw(one(3, 4, 6)), 0, draw(secret))
        if draw(one(True, True, False)):
            group = campaign.groups[-1].id
            campaign = draw(routed(campaign, group, start))
            campaign = act(campaign, planning.adjust, group=group, hours=draw(hours), rest_days=draw(stays))
    return campaign


@st.composite
def with_pinned_events(draw, campaign):
    for name in ("Ambush", "Toll", "Wreck")[: draw(one(0, 0, 1, 3))]:
        with suppress(UserError):
            campaign = act(campaign, events.put_event, Event(0, name, point=draw(spots(campaign)), private=draw(flags)))
    return campaign


@st.composite
def with_plot(draw, campaign):
    """Up to three events, each hanging on the last. The first has a date, or waits for an arrival."""
    dated = st.fixed_dictionaries({"day": st.integers(campaign.day + 1, campaign.day + 3)})
    when = draw(dated | st.fixed_dictionaries({"point": one(*map(Point, NEIGHBOURS)), "delay": one(1, 2)}))
    for name in ("Murder", "Trial", "Hanging")[: draw(one(0, 0, 2, 3))]:
        campaign = act(campaign, events.put_event, Event(0, name, private=draw(flags), evening=draw(flags), **when))
        when = {"after": max(each.id for each in campaign.events), "delay": draw(one(1, 2))}
    return campaign


@st.composite
def campaigns(draw, travelling=False, alone=False):
    """A party of up to four with illnesses, modifiers and weather; with `travelling`, always on a journey.

    Unless it is `alone`, there may be other groups, events on the road, and a plot.
    """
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
    campaign = act(campaign, weather.set_rolled, draw(flags))
    kind = draw(one("own", "route") if travelling else one("own", "route", "none"))
    if kind == "own":
        campaign = act(campaign, planning.set_out, draw(journeys()))
    else:
        start = draw(one(*NEIGHBOURS))
        campaign = act(campaign, planning.locate, start)
        campaign = draw(routed(campaign, campaign.groups[0].id, start)) if kind == "route" else campaign
    return campaign if alone else draw(with_plot(draw(with_pinned_events(draw(with_other_groups(campaign))))))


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
    return st.builds(Healer, st.just(0) | who(campaign), st.integers(0, 100))


wayside_places = one(*map(wayside.fixed_id, ("Bruckthin", "Blutroch", "Weissbruck", "Kutenholz")))


def places(campaign):
    """Often a neighbour or the latest added, so that actions build on each other."""
    known = campaign.gazetteer.places
    return ids(known) | ids([each for each in known if each.id in NEIGHBOURS or each in known[-2:]])


def which(campaign):
    """A group, and most often the first."""
    return ids((campaign.groups[0], *campaign.groups))


def on_group(campaign, *arguments, keywords=None):
    return given(which(campaign), *arguments, keywords=keywords)


def some_legs(campaign):
    """A group with the index of one of its legs, as two arguments."""
    pairs = ((g.id, index) for g in campaign.groups if g.journey for index in range(len(g.journey.legs)))
    return among(pairs, (1, STALE))


def some_stops(campaign):
    return st.lists(st.builds(Stop, st.builds(Position, places(campaign)), mostly(stays, -1)), max_size=2).map(tuple)


def some_ways(campaign):
    """A group with one of its ways, as two arguments."""
    return one(*campaign.groups).flatmap(
        lambda g: one(
            *((g.id, way) for way in ways.compare(campaign, g) or [ways.Way("push", Journey((leg_editing.NEW_LEG,)))])
        )
    )


def journey_ends(campaign):
    return one(*((g.id, legs.length(g.journey) if g.journey else Fraction(0)) for g in campaign.groups))


def places_on_the_way(campaign):
    """A group, a place that its journey passes and the miles to there, as three arguments."""
    known, ways = campaign.gazetteer, [(g.id, g.journey.legs) for g in campaign.groups if g.journey]
    passed = [(group, place, miles) for group, way in ways for miles, place in wayside.places_reached(known, way)]
    passed += [(group, each.id, miles) for group, way in ways for miles, each in wayside.along(known, way)]
    return among(passed, (1, STALE, Fraction(1)))


def members(campaign):
    return st.lists(who(campaign), max_size=2)


def means(campaign):
    return st.just(0) | ids(campaign.rules.transports)


def note_indexes(campaign):
    return among((index for index, entry in enumerate(campaign.journal) if entry.kind == "note"), 0)


def links(campaign):
    kinds = one("road", "trail", "river", "sea")
    return st.builds(Link, places(campaign), places(campaign), kinds, typed_miles, flags, estimate=flags)


def some_events(campaign):
    dated = st.builds(
        Event,
        one(0, 1),
        typed_names,
        dates(campaign),
        one("once", "week", "month", "year", "days", "mannslieb", "morrslieb"),
        mostly(st.integers(1, 9), 0),
        flags,
        flags,
        mostly(one(1, 1, 3), 0),
        one(None, None, *map(Point, NEIGHBOURS[:2])),
        evening=flags,
    )
    points = spots(campaign) | st.builds(Point, places(campaign))
    common = {"private": flags, "evening": flags, "disease": one(0, 1), "delay": stays}
    pinned = st.builds(Event, one(0, 1), typed_names, point=points, **common)
    steps = st.builds(Event, one(0, 1), typed_names, after=ids(campaign.events), **common)
    return dated | pinned | steps


place_names = one("Altdorf", "Weissbruck", "Grünburg", "The Old Mill", "Mill (Reikland)") | typed_names
group_names = one("Scouts", "Riders", "The party") | typed_names
typed_miles = mostly(miles, Fraction(0), Fraction(-1), Fraction(10**9))
typed_hours = mostly(hours, Fraction(0), Fraction(-1), Fraction(25))
typed_percentages = mostly(percentages, Fraction(100), Fraction(-1), Fraction(101))
counts = mostly(st.integers(1, 12), 0, -1, 10**9)
coordinates = mostly(one(0.0, 12.5, -300.0), 1e12, float("nan"))
drops = st.builds(falls.Drop, typed_miles, flags, st.none() | st.builds(falls.Leap, typed_miles, flags), flags)
mutation_rows = st.builds(MutationRow, one(1, 51), one(50, 100), typed_names, effects)
transports = st.builds(
    Transport, st.integers(0, 6), typed_names, one("mount", "flyer", "vehicle", "boat", "ship"), typed_hours, flags
)
sheet_edits = some(
    name=typed_names,
    race=one("Elf", "Ogre"),
    fate=counts,
    player=flags,
    secret=flags,
    animal=flags,
    travels=one("foot", "riding", "flying", "carried"),
    mount=one(1, 2, 4),
)

# For each action, what it may be given in this campaign.
ACTIONS = {
    clock.next_day: lambda c: given(),
    clock.rest: lambda c: given(),
    clock.advance: lambda c: given(counts, flags),
    clock.advance_until_well: lambda c: given(flags),
    clock.advance_to_arrival: on_group,
    goals.pursue: lambda c: given(
        st.builds(Goal, st.sampled_from(("day", "arrival", "well")), dates(c), which(c), flags)
    ),
    date_correction.correct: lambda c: given(dates(c), flags),
    events.put_event: lambda c: given(some_events(c)),
    events.remove_event: lambda c: given(ids(c.events)),
    groups.add_unnamed: lambda c: given(group_names, st.just(0) | places(c), counts, means(c), flags),
    groups.split: lambda c: given(group_names, members(c), flags, st.just(0) | places(c)),
    groups.move: lambda c: on_group(c, members(c), keywords=some(anywhere=flags)),
    groups.join: lambda c: on_group(c, ids(c.groups)),
    groups.leave_behind: lambda c: given(who(c)),
    groups.rename: lambda c: on_group(c, group_names),
    groups.set_pace: lambda c: on_group(c, counts, means(c)),
    groups.set_secret: lambda c: given(ids(c.every_group), flags),
    groups.disband: lambda c: given(ids(c.groups)),
    roster.add_secret_npc: lambda c: given(),
    roster.adding_to: lambda c: on_group(c, st.just(party.add_blank)),
    roster.leave_behind: lambda c: given(st.lists(who(c), min_size=1, max_size=2)),
    roster.move_to: lambda c: on_group(c, members(c)),
    roster.pass_neighbour: lambda c: (
        given(*[one(*(each.id for each in c.characters))] * 2) if c.characters else st.nothing()
    ),
    roster.rename_character: lambda c: given(who(c), typed_names, keywords=st.fixed_dictionaries({"discreet": flags})),
    roster.rename_group: lambda c: on_group(c, group_names, keywords=st.fixed_dictionaries({"discreet": flags})),
    roster.return_to_party: lambda c: given(members(c)),
    roster.split_off: lambda c: given(
        group_names, members(c), keywords=st.fixed_dictionaries({"secret": flags, "discreet": flags})
    ),
    old_world.align: lambda c: given(),
    map_editing.set_known: lambda c: given(st.lists(places(c), max_size=2), flags),
    weather.set_rolled: lambda c: given(flags),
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
    falls.resolve: lambda c: given(who(c), drops),
    gazetteer.add_place: lambda c: given(typed_names, coordinates, coordinates),
    gazetteer.join: lambda c: given(wayside_places | places(c)),
    standing.move: lambda c: given(
        wayside_places | places(c),
        among((link.ground for link in c.gazetteer.links[:4]), Ground(1, STALE)),
        typed_miles,
    ),
    standing.add: lambda c: given(
        place_names,
        one(*(group.journey.legs for group in c.groups if group.journey), (leg_editing.NEW_LEG,)),
        typed_miles,
    ),
    gazetteer.resolve: lambda c: given(place_names),
    leg_editing.add_joined: lambda c: given(place_names, places(c), typed_miles),
    gazetteer.edit_place: lambda c: given(
        places(c), keywords=some(name=typed_names, east=coordinates, region=one("", "Reikland"), private=flags)
    ),
    gazetteer.remove_place: lambda c: given(one(*NEIGHBOURS[:2]) | places(c)),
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
    going_back.go_back: lambda c: given(st.just(going_back.Past(c, c))),
    restoring.restore: lambda c: given(st.just(c), st.just(datetime(2026, 10, 5, 21, 40)), flags),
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
    planning.set_out: lambda c: on_group(c, journeys()),
    planning.route: lambda c: on_group(c, some_stops(c), st.none() | means(c)),
    planning.head_for: lambda c: on_group(c, st.builds(Position, places(c))),
    following.follow: lambda c: on_group(c, ids(c.groups)),
    planning.go_by: lambda c: on_group(c, some_stops(c)),
    planning.change_means: lambda c: on_group(c, means(c)),
    planning.locate: lambda c: on_group(c, places(c)),
    planning.adjust: lambda c: on_group(
        c, keywords=some(hours=typed_hours, percent_off=typed_percentages, rest_days=counts)
    ),
    planning.adjust_today: lambda c: on_group(
        c, keywords=some(hours=st.none() | typed_hours, percent_off=typed_percentages)
    ),
    planning.leave_at_once: on_group,
    staying.stop_for_the_night: lambda c: about(places_on_the_way(c)),
    planning.rest_first: lambda c: on_group(c, counts),
    planning.correct_miles: lambda c: on_group(c, typed_miles) | about(journey_ends(c)),
    planning.abandon: on_group,
    planning.set_rations: lambda c: on_group(c, st.none() | counts),
    leg_editing.add_leg: lambda c: on_group(c, own_legs, st.none() | st.integers(0, 3)),
    leg_editing.detour: on_group,
    leg_editing.edit_leg: lambda c: about(
        some_legs(c),
        keywords=some(miles=typed_miles, going=goings | one("river"), by=means(c), stop=flags, stay=stays),
    ),
    leg_editing.move_leg: lambda c: about(some_legs(c), one(-1, 1)),
    leg_editing.name_end: lambda c: about(some_legs(c), place_names),
    leg_editing.measure: lambda c: given(
        among((link.ground for link in c.gazetteer.links[-3:]), Ground(1, STALE)), typed_miles
    ),
    leg_editing.remove_leg: lambda c: about(some_legs(c)),
    secrets.reveal: lambda c: given(ids(c.secrets)),
    secrets.conceal: lambda c: about(held(c, "illnesses", "modifiers")),
    progress.travel: lambda c: given(st.none() | typed_hours),
    skill_tests.call_for: lambda c: mostly(tests, "Juggling").flatmap(
        lambda test: given(who(c), st.just(test), difficulties, st.just(skill_tests.offers(c, test)))
    ),
    skill_tests.heed_reminder: lambda c: about(held(c, "illnesses", "modifiers"), st.just("WP")),
    ways.adopt: lambda c: about(some_ways(c)),
} | health_strategies.ACTIONS
ACTIONS |= aftermath_strategies.actions(given, ids)
ACTIONS |= story_strategies.actions(given, on_group, ids, places, dates, typed_names, counts, characters)


def moves(campaign, action):
    """One of ACTIONS, with arguments for this campaign."""
    return ACTIONS[action](campaign).map(lambda drawn: Move(action, *drawn))


def actions(campaign):
    return one(*ACTIONS).flatmap(lambda action: moves(campaign, action))


ON_THE_ROAD = (
    progress.travel,
    clock.next_day,
    clock.next_day,
    planning.adjust_today,
    planning.head_for,
    leg_editing.edit_leg,
    leg_editing.add_leg,
    leg_editing.detour,
    groups.leave_behind,
)


@st.composite
def under_way(draw, alone=False):
    """A journey caught at any moment: mid-leg, mid-day, edited, or planned on the evening of an arrival."""
    campaign = draw(campaigns(travelling=True, alone=alone))
    for action in draw(st.lists(st.sampled_from(ON_THE_ROAD), max_size=3)):
        with suppress(UserError):
            campaign = transact(campaign, draw(moves(campaign, action)), Charmed()).campaign
    return campaign if campaign.groups[0].journey else act(campaign, planning.set_out, draw(journeys()))
