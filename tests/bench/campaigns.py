"""Campaigns to measure on, played out from a seed so that nothing can be tuned to one of them."""

import random
from fractions import Fraction

from msgspec.structs import replace

from tests.support import act, campaign_of, person
from tracker.model.effects import MAIN
from tracker.model.journey import Position
from tracker.model.places import Gazetteer, Link, Place
from tracker.rules import clock, notes
from tracker.rules.health import disease, healing
from tracker.rules.travel import planning, routes

# Characters, journal entries, places.
SIZES = {"new": (8, 0, 0), "usual": (8, 10_000, 0), "aged": (8, 100_000, 0), "tenfold": (80, 100_000, 1_000)}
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


def _history(tx, rng, entries):
    """Years of illness, brawls and notes. Each illness is cured before it can kill."""
    while len(tx.entries) < entries:
        for someone in rng.sample(tx.campaign.living, 3):
            disease.infect(tx, someone.id, rng.choice(tx.rules.diseases).id, secret=rng.random() < 0.002)
        healing.damage(tx, someone.id, 3)
        notes.write(tx, " ".join(word(rng) for _ in range(rng.randint(5, 40))), rng.random() < 0.5)
        clock.advance(tx, 4)
        for someone in tx.campaign.living:
            for case in someone.illnesses:
                disease.strike_out(tx, someone.id, case.id) if case.disease == 3 else disease.cure(
                    tx, someone.id, case.id
                )


def _predicament(tx, rng):
    """Five in eight are ill, two of them mortally, and ten days or more from their goal."""
    for number, someone in enumerate(tx.campaign.living):
        if number % 8 < 5:
            disease.infect(tx, someone.id, (5, 3, 8, 6, 2)[number % 8])
    places = tx.campaign.gazetteer
    while True:
        start, goal = rng.sample(places.places, 2)
        legs = routes.plan(places, Position(start.id), [goal.id], routes.SHORTEST)
        if 250 < sum(leg.miles for leg in legs) < 700:
            break
    tx.set(location=Position(start.id), rations=500)
    planning.route(tx, [goal.id])


def generate(size, seed):
    characters, entries, places = SIZES[size]
    rng = random.Random(seed)
    campaign = campaign_of(*(character(rng, number) for number in range(characters)), seed=seed)
    every_means = tuple(replace(transport, available=True) for transport in campaign.rules.transports)
    campaign = replace(campaign, name=size, rules=replace(campaign.rules, transports=every_means))
    if places:
        campaign = replace(campaign, gazetteer=gazetteer(rng, places))
    return act(act(campaign, _history, rng, entries), _predicament, random.Random(seed))
