"""Campaigns to test with, and a short way to act on them."""

from fractions import Fraction

from tracker import starter
from tracker.model.character import Character, Profile
from tracker.model.journey import Journey, Leg
from tracker.rules import calendar, house_rules, party
from tracker.rules.health import disease
from tracker.rules.rolling import Scripted
from tracker.rules.transaction import transact
from tracker.rules.travel import planning


def act(campaign, action, *arguments, rolls=(), choices=(), **keywords):
    """The campaign after an action, with these dice and answers first."""
    return transact(campaign, lambda tx: action(tx, *arguments, **keywords), Scripted(rolls, choices)).campaign


def person(name="Gerta", **values):
    """Profile values and other fields alike: `person("Durak", M=3, fate=1)`."""
    sheet = {stat: values.pop(stat) for stat in Profile.__struct_fields__ if stat in values}
    return Character(0, name, sheet=Profile(**sheet), **values)


def campaign_of(*characters, date="30 Jahrdrung 2522", seed=1):
    """The characters get the ids 1, 2, 3 and so on."""
    return act(starter.new("Test", calendar.parse(date), seed), party.add, *characters)


def infected(campaign, who, name, **options):
    return act(campaign, disease.infect, who, house_rules.find_disease(campaign, name).id, **options)


def travelling(campaign, *legs, **options):
    """Each leg is a Leg, or just its miles."""
    legs = tuple(leg if isinstance(leg, Leg) else Leg("", Fraction(leg)) for leg in legs)
    return act(campaign, planning.set_out, Journey(legs, **options))
