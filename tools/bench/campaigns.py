"""Campaigns to measure on, played out from a seed so that nothing can be tuned to one of them."""

import random
from fractions import Fraction
from functools import cache

from msgspec.structs import replace

from tests.support.playing import act, campaign_of, person
from tracker.model import limits
from tracker.model.character import Healer
from tracker.model.effects import MAIN, STATS
from tracker.model.events import Event
from tracker.model.journey import Journey, Leg, Position
from tracker.model.places import Gazetteer, Link, Place, Point
from tracker.rules import clock, house_rules, weather
from tracker.rules.characters import groups, party, profile
from tracker.rules.health import care, disease, healing
from tracker.rules.routing import rerouting
from tracker.rules.story import events, notes
from tracker.rules.travel import legs, planning

# Characters and journal entries.
SIZES = {"new": (8, 0), "usual": (8, 10_000), "aged": (8, 100_000), "80 characters": (80, 10_000)}
SYLLABLES = ["al", "ber", "dorf", "eich", "gar", "hel", "kem", "lor", "mar", "nul", "ös", "rik", "tal", "wur", "zen"]


def word(rng):
    return "".join(rng.choices(SYLLABLES, k=rng.randint(2, 3)))


def character(rng, number):
    values = {stat: rng.randint(28, 55) for stat in MAIN}
    return person(f"{word(rng).title()} {number}", **values, M=rng.randint(3, 5), W=rng.randint(10, 16), fate=2)


def gazetteer(rng, count):
    """A rough grid, joined up, with 1.6 links to a place."""
    side = round(count**0.5)
    places = tuple(
        Place(
            n + 1, f"{word(rng).title()} {n}", n % side * 30 + rng.uniform(-9, 9), n // side * 30 + rng.uniform(-9, 9)
        )
        for n in range(count)
    )
    across = [(n, n + 1) for n in range(1, count) if n % side]
    down = [(n, n + side) for n in range(1, count - side + 1)]
    spine = across + [pair for pair in down if pair[0] % side == 1]
    extra = rng.sample([pair for pair in down if pair[0] % side != 1], count * 16 // 10 - len(spine))
    links = [Link(a, b, "road", Fraction(rng.randint(25, 45))) for a, b in spine]
    links += [Link(a, b, rng.choice(["road", "trail", "river"]), Fraction(rng.randint(25, 45))) for a, b in extra]
    return Gazetteer(places, tuple(links))


def _send(tx, rng, group_id, least, most):
    """Put a group somewhere, bound for a place between so many miles away."""
    while True:
        start, goal = rng.sample(tx.campaign.gazetteer.places, 2)
        if abs(complex(start.east - goal.east, start.north - goal.north)) < most:
            back = tx.checkpoint()
            tx.change_group(group_id, position=Position(start.id), journey=None, rations=500)
            planning.head_for(tx, group_id, Position(goal.id))
            if least < legs.length(tx.group(group_id).journey) < most:
                return
            back()


def _history(tx, rng, entries):
    """Years of travel, illness, brawls and notes. Each illness is cured before it can kill."""
    while len(tx.entries) < entries:
        if not tx.group(1).journey:
            _send(tx, rng, 1, 50, 400)
        for someone in rng.sample(tx.campaign.living, 3):
            disease.infect(tx, someone.id, rng.choice(tx.rules.diseases).id, secret=rng.random() < 0.002)
        healing.damage(tx, someone.id, 3)
        notes.write(tx, " ".join(word(rng) for _ in range(rng.randint(5, 40))), rng.random() < 0.5)
        clock.advance(tx, 4)
        for someone in tx.campaign.living:
            for case in someone.illnesses:
                end = disease.strike_out if case.disease == 3 else disease.cure
                end(tx, someone.id, case.id)


def _predicament(tx, rng):
    """Five in eight are ill, two of them mortally, with a healer for one, and ten days or more from their goal."""
    tx.change_group(1, journey=None)
    clock.rest(tx)
    for number, someone in enumerate(tx.campaign.living):
        # Tough enough to last a week, or a question about Fate would stop the days that are being timed.
        party.edit_sheet(tx, someone.id, T=someone.sheet.T + max(0, 41 - profile.vitality(tx.rules, someone)))
        if number % 8 < 5:
            disease.infect(tx, someone.id, (5, 3, 8, 6, 2)[number % 8])
    care.assign(tx, [tx.campaign.living[0].id], Healer(skill=rng.randint(30, 50)))
    _send(tx, rng, 1, 250, 700)


def _played(name, seed, characters=8, entries=0, places=0):
    rng = random.Random(seed)
    campaign = campaign_of(*(character(rng, number) for number in range(characters)), seed=seed)
    every_means = tuple(replace(transport, available=True) for transport in campaign.rules.transports)
    campaign = replace(campaign, name=name, rules=replace(campaign.rules, transports=every_means))
    if places:
        campaign = act(campaign, lambda tx: tx.set(gazetteer=gazetteer(rng, places)))
    return act(act(campaign, _history, rng, entries), _predicament, random.Random(seed))


@cache
def generate(size, seed):
    return _played(size, seed, *SIZES[size])


def _six_groups(tx, rng):
    """Four groups with sheets and two rivals, one of them secret. Four are on the party's own road, in both ways."""
    _send(tx, rng, 1, 450, 600)
    start, goal = legs.position(tx.group(1)), rerouting.stops_ahead(tx.group(1))[-1].where
    people = [someone.id for someone in tx.campaign.living]
    behind = groups.split(tx, "Behind", people[2:4])
    oncoming = groups.split(tx, "Oncoming", people[4:6], place=goal.place)
    pursuer = groups.add_unnamed(tx, "Pursuer", start.place, 6)
    for group_id, end in ((behind, goal), (oncoming, start), (pursuer, goal)):
        planning.head_for(tx, group_id, end)
    planning.adjust(tx, behind, rest_days=2)
    planning.adjust(tx, pursuer, rest_days=6)
    for group_id in (groups.split(tx, "Scouts", people[6:]), groups.add_unnamed(tx, "Pedlars", secret=False)):
        _send(tx, rng, group_id, 450, 600)
    journey = tx.group(1).journey
    for miles in rng.sample(range(200, 450), 5):
        events.put_event(tx, Event(0, word(rng), point=legs.point(legs.position_after(journey, Fraction(miles)))))
    weather.set_rolled(tx, True)


def _most_legs(tx, rng):
    way = (
        Leg(word(rng), Fraction(rng.randint(5, 60)), rng.choice(["standard", "hampered"])) for _ in range(limits.LEGS)
    )
    planning.set_out(tx, 1, Journey(tuple(way)))


def _most_deadlines(tx, rng):
    def deadline(number):
        point = Point(rng.choice(tx.campaign.gazetteer.places).id) if rng.random() < 0.5 else None
        repeat = rng.choice(["week", "month", "year", "days", "mannslieb", "morrslieb"])
        day = tx.campaign.day + rng.randint(5, 30)
        return Event(number, word(rng), day, repeat, rng.randint(3, 90), True, rng.random() < 0.5, point=point)

    tx.set(events=tuple(map(deadline, range(1, limits.EVENTS + 1))))


def _long_plot(tx, rng):
    """It hangs on a spot of the party's road, so every change of plan moves all of its dates. Encounters are on."""
    house_rules.configure(tx, encounters=True)
    _send(tx, rng, 1, 450, 600)
    journey, first = tx.group(1).journey, tx.new_id("event")
    spot = legs.point(legs.position_after(journey, legs.length(journey) - 1))
    steps = [Event(first + n, word(rng), after=first + n - 1, delay=rng.randint(0, 2)) for n in range(1, 200)]
    events.put_events(tx, [Event(first, word(rng), point=spot, delay=1), *steps])


def long_plot(seed):
    return act(generate("usual", seed), _long_plot, random.Random(seed))


def six_groups(seed, size="new"):
    return act(generate(size, seed), _six_groups, random.Random(seed))


def most_legs(seed):
    return act(_played("legs", seed), _most_legs, random.Random(seed))


def most_deadlines(seed):
    return act(_played("deadlines", seed), _most_deadlines, random.Random(seed))


def largest_map(seed):
    return _played("map", seed, places=limits.PLACES)


def stat_blocks(rng, count):
    """As the rulebook prints them."""

    def block(number):
        someone = character(rng, number)
        sheet = {stat: getattr(someone.sheet, stat) for stat in STATS}
        return (
            f"{someone.name}\nCareer: Boatman\nRace: Human\nMain Profile\n{' '.join(MAIN)}\n"
            f"{' '.join(f'{sheet[stat]}%' for stat in MAIN)}\nSecondary Profile\nA W SB TB M Mag IP FP\n"
            f"1 {sheet['W']} {sheet['S'] // 10} {sheet['T'] // 10} {sheet['M']} 0 0 0\n"
            "Skills: Perception +10%, Row, Swim\nTalents: Luck, Resistance to Disease\n"
        )

    return "\n".join(map(block, range(100, 100 + count)))
