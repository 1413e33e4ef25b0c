"""New campaigns and the demo, made from the data that ships with the tracker."""

import csv
import os
from collections.abc import Iterator
from fractions import Fraction
from functools import cache

import msgspec

from tracker.model import numbers
from tracker.model.campaign import Campaign
from tracker.model.definitions import Rules
from tracker.model.journey import Position
from tracker.model.places import Gazetteer, Link, LinkKind, Place
from tracker.rules import calendar, clock, house_rules, party, weather
from tracker.rules.health import disease, healing
from tracker.rules.rolling import Scripted
from tracker.rules.transaction import Transaction, transact
from tracker.rules.travel import planning, routes
from tracker.storage import codec, folders

DATA = folders.RESOURCES / "data"
CREDIT = (
    "Distances are fan figures, not official: Jackdays’ Travel Distances in the Empire, as tabulated in "
    "moo-man/WFRP4e-FoundryVTT (Apache-2.0), converted to miles. Positions are model-estimated and schematic."
)


def _rows(name: str) -> Iterator[dict[str, str]]:
    return csv.DictReader((DATA / name).read_text("utf-8").splitlines())


@cache
def rules() -> Rules:
    return codec.parse((DATA / "rules.json").read_bytes(), Rules)


@cache
def empire() -> Gazetteer:
    places = {
        row["place"]: Place(number, row["place"], float(row["east"]), float(row["north"]))
        for number, row in enumerate(_rows("empire_places.csv"), 1)
    }
    links = (
        Link(
            places[row["from"]].id, places[row["to"]].id, msgspec.convert(row["kind"], LinkKind), Fraction(row["miles"])
        )
        for row in _rows("empire_links.csv")
    )
    return Gazetteer(tuple(places.values()), tuple(links), CREDIT)


def new(name: str, first_day: int = calendar.START, seed: int | None = None) -> Campaign:
    seed = int.from_bytes(os.urandom(6)) if seed is None else seed
    numbers.within(seed, "The seed", -(2**63), 2**63 - 1)
    blank = Campaign("Campaign", seed, first_day, rules=rules(), gazetteer=empire())
    return transact(blank, lambda tx: house_rules.rename(tx, name)).campaign


def demo(seed: int | None = None) -> Campaign:
    """A sick party in Bögenhafen, about to set out for Altdorf. Its two nights of history are really played."""
    from tracker.importing import party_sheet

    characters = party_sheet.load(DATA / "party.csv", rules())

    def infect(tx: Transaction, name: str, illness: str, secret: bool = False) -> None:
        who, what = party.find(tx.campaign, name), house_rules.find_disease(tx.campaign, illness)
        disease.infect(tx, who.id, what.id, secret=secret)

    def story(tx: Transaction) -> None:
        party.add(tx, *characters)
        tx.set(location=Position(routes.find(empire(), "Bögenhafen").id), rations=30)
        infect(tx, "Gerta", "Neiglish Rot", secret=True)
        clock.advance(tx, 2)
        infect(tx, "Durak", "Weevil Cough")
        infect(tx, "Pip", "Stenchfoot Fever")
        healing.damage(tx, party.find(tx.campaign, "Durak").id, 4, "in a granary brawl")
        weather.set_weather(tx, tx.campaign.day, tx.campaign.day, rules().weather[0].id)
        planning.route(tx, [routes.find(empire(), "Altdorf").id])

    start = new("The Road to Altdorf", calendar.parse("28 Jahrdrung 2522"), seed)
    return transact(start, story, Scripted([71, 58])).campaign
