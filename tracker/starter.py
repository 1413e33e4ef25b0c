"""New campaigns and the demo, made from the data that ships with the tracker."""

import os
from fractions import Fraction
from functools import cache

import msgspec
from msgspec.structs import replace

from tracker.input import typed_dates, when
from tracker.language import tr, tr_context
from tracker.model import numbers, phrases, stock
from tracker.model.base import fold
from tracker.model.campaign import Campaign
from tracker.model.definitions import Rules, Settings
from tracker.model.distances import USUAL_UNITS, UnitsCode
from tracker.model.events import Event
from tracker.model.group import THE_PARTY
from tracker.model.journey import Position
from tracker.model.places import Gazetteer, Link, LinkKind, Place, Point, interned
from tracker.paths import DATA
from tracker.rules import calendar, clock, house_rules, weather
from tracker.rules.actions import transact
from tracker.rules.characters import party
from tracker.rules.health import disease, healing
from tracker.rules.map import gazetteer, place_index, places, starter_links
from tracker.rules.rolling import Scripted
from tracker.rules.story import events, leads, people
from tracker.rules.transaction import Transaction
from tracker.rules.travel import planning
from tracker.storage import codec

# What the demo's sheet has in English, and the rules have no code for.
_DEMO_WORDS = {
    "Roadwarden": tr_context("career", "Roadwarden"),  # not shown
    "Shieldbreaker": tr_context("career", "Shieldbreaker"),  # not shown
    "Thief": tr_context("career", "Thief"),  # not shown
    "Envoy": tr_context("career", "Envoy"),  # not shown
    "Sturdy": tr_context("talent", "Sturdy"),  # not shown
}
_START, _GOAL = "Bögenhafen", "Altdorf"  # not shown
_STORED_CREDIT = phrases.make("starter_map")
CREDIT = phrases.shown(_STORED_CREDIT)


@cache
def rules() -> Rules:
    return codec.parse((DATA / "rules.json").read_bytes(), Rules)


@cache
def empire() -> Gazetteer:
    """The starter links, with their places at the index's positions."""
    rows = starter_links.rows()
    names = sorted({row[end] for row in rows for end in ("from", "to")}, key=fold)
    ids, listed = {"": 0} | {name: number for number, name in enumerate(names, 1)}, place_index.by_name()
    found = ((name, listed[fold(name)]) for name in names)
    links = (
        Link(
            ids[row["from"]],
            ids[row["to"]],
            msgspec.convert(row["kind"], LinkKind),
            Fraction(row["miles"]),
            downstream=ids[row["downstream"]],
        )
        for row in rows
    )
    located = tuple(Place(ids[name], name, at.east, at.north, at.region) for name, at in found)
    return interned(Gazetteer(located, tuple(links), _STORED_CREDIT))


def add_missing_links(tx: Transaction) -> None:
    """Give an older or an imported map the starter links and river directions that it lacks, and a ship for the sea.

    Miles that it has already stay as they are.
    """
    ids = {0: 0}
    for place in empire().places:
        listed = place_index.by_name()[fold(place.name)]
        own = next((own.id for own in tx.campaign.gazetteer.places if place_index.entry_for(own) is listed), 0)
        ids[place.id] = own or gazetteer.add_listed(tx, listed)
        if not own:
            gazetteer.make_known(tx, ids[place.id])
    known = tx.campaign.gazetteer
    links = {link.key: link for link in known.links}
    for link in empire().links:
        link = replace(link, a=ids[link.a], b=ids[link.b], downstream=ids[link.downstream])
        old = links.get(link.key)
        links[link.key] = (
            replace(old, downstream=old.downstream or link.downstream) if old and not old.estimate else link
        )
    if tuple(links.values()) != known.links:
        gazetteer.change(tx, links=tuple(links.values()), credit=_STORED_CREDIT)
    if all(transport.kind != "ship" for transport in tx.rules.transports):
        ship = next(transport for transport in rules().transports if transport.kind == "ship")
        house_rules.put_transport(tx, replace(ship, id=0, name=stock.free_name(tx.rules.transports, ship.name)))


def new(name: str, first_day: int = calendar.START, seed: int | None = None, units: UnitsCode = "miles") -> Campaign:
    seed = int.from_bytes(os.urandom(6)) if seed is None else seed
    numbers.within(seed, tr("The seed"), -(2**63), 2**63 - 1)
    blank = Campaign(name, seed, first_day, settings=Settings(units=units), rules=rules(), gazetteer=empire())
    return transact(blank, lambda tx: house_rules.rename(tx, name)).campaign


def sick_party(seed: int | None = None) -> Campaign:
    """A sick party in Bögenhafen, about to set out for Altdorf. Its two nights of history are really played."""
    from tracker.importing import party_sheet

    characters = [
        replace(each, career=_DEMO_WORDS[each.career], talents=tuple(_DEMO_WORDS.get(t, t) for t in each.talents))
        for each in party_sheet.load(DATA / "party.csv", rules())
    ]

    def infect(tx: Transaction, name: str, illness: str, secret: bool = False) -> None:
        who, what = party.find(tx.campaign, name), house_rules.find_disease(tx.campaign, illness)
        disease.infect(tx, who.id, what.id, secret=secret)

    def story(tx: Transaction) -> None:
        party.add(tx, *characters)
        tx.change_group(THE_PARTY.id, position=Position(places.find(empire(), _START).id), rations=30)
        infect(tx, "Gerta", "Neiglish Rot", secret=True)  # not shown
        clock.advance(tx, 2)
        infect(tx, "Durak", "Weevil Cough")  # not shown
        infect(tx, "Pip", "Stenchfoot Fever")  # not shown
        durak = party.find(tx.campaign, "Durak")  # not shown
        healing.damage(tx, durak.id, 4, text=tr_context("how Wounds were lost", "in a granary brawl"))
        weather.set_weather(tx, tx.campaign.day, tx.campaign.day, rules().weather[0].id)
        planning.head_for(tx, THE_PARTY.id, Position(places.find(empire(), _GOAL).id))

    first_day = typed_dates.parse("28 Jahrdrung 2522")  # not shown
    start = new(tr("The Road to Altdorf"), first_day, seed, USUAL_UNITS)
    return transact(start, story, Scripted([71, 58])).campaign


def _plot(tx: Transaction) -> None:
    """Three steps that wait for the party to reach its goal, however late it is."""
    offer = Event(
        0,
        tr_context("name of an event", "The offer"),
        notes=tr("A clerk with inky cuffs buys supper, and offers ten crowns to hear who took the letter."),
        point=Point(places.find(empire(), _GOAL).id),
        delay=1,
        evening=True,
    )
    events.put_event(tx, offer)
    fire = tr("The granary named in the letter burns. It was empty, though the books say that it was full.")
    arrest = tr("The watch wants whoever carried the letter, and the clerk has described them well.")
    for name, notes, days in (
        (tr_context("name of an event", "The fire"), fire, 2),
        (tr_context("name of an event", "The arrest"), arrest, 1),
    ):
        events.put_event(tx, Event(0, name, notes=notes, after=tx.campaign.events[-1].id, delay=days))


def demo(seed: int | None = None) -> Campaign:
    """The sick party, with what a GM would prepare for its road. None of that changes its arrival or its odds."""

    def prepare(tx: Transaction) -> None:
        ambush = Event(
            0,
            tr_context("name of an event", "Ambush"),
            notes=tr("A felled oak blocks the road. Five outlaws wait behind it, two with bows."),
        )
        when.put_event(tx, THE_PARTY.id, ambush, "mile 50")  # not shown
        deadline = Event(0, tr("Deliver the letter"), deadline=True, private=False)
        when.put_event(tx, THE_PARTY.id, deadline, "in 7 days", _GOAL)  # not shown
        _plot(tx)
        notes = tr("The watch turns the sick away at the gate. A crown, or a priestess of Shallya, gets them in.")
        gazetteer.edit_place(tx, places.find(empire(), _GOAL).id, notes=notes)
        start, goal = (places.find(empire(), name).id for name in (_START, _GOAL))
        notes = tr("The grain factor who sent the letter. She will not say what is in it.")
        people.add(tx, start, "Ottilie Brandauer", notes)  # not shown
        leads.add(tx, tr("Who else wants the letter?"), start)
        leads.add(tx, tr("A barber by the north gate treats the sick and asks no questions."), goal)

    return transact(sick_party(seed), prepare).campaign
