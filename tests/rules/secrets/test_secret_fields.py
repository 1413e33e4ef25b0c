"""Every field of the model is classed as public, filtered or secret, and the players' view is as the classes say."""

from collections import defaultdict
from typing import get_args, get_type_hints

import pytest
from hypothesis import given, settings
from msgspec import NODEFAULT, Struct
from msgspec.structs import fields, replace

from tests.support import strategies
from tests.support.locations import SAMPLES
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.events import Occurrence
from tracker.model.journal import Entry, Journal
from tracker.model.places import Link
from tracker.rules import secrets
from tracker.rules.characters import roster
from tracker.rules.secrets.fields import FIELDS
from tracker.rules.travel import legs, trails
from tracker.storage import codec

SAMPLE = codec.decode((SAMPLES / f"version-{codec.VERSION}.json").read_bytes())


def structs_in(hint):
    if hint is Journal:
        hint = Entry
    if isinstance(hint, type) and issubclass(hint, Struct):
        yield hint
        inner = get_type_hints(hint).values()
    else:
        inner = get_args(hint)
    for each in inner:
        yield from structs_in(each)


STRUCTS = sorted(set(structs_in(Campaign)), key=lambda kind: kind.__name__)


def test_the_classes_are_of_the_models_structs():
    assert set(FIELDS) == set(STRUCTS)


@pytest.mark.parametrize("kind", STRUCTS, ids=lambda kind: kind.__name__)
def test_every_field_is_classed_once(kind):
    assert sorted(" ".join(FIELDS.get(kind, ())).split()) == sorted(kind.__struct_fields__)


def blank(field):
    default = field.default if field.default_factory is NODEFAULT else field.default_factory()
    return "" if default is NODEFAULT else default


def key(item):
    if isinstance(item, Occurrence):
        return item.day
    if isinstance(item, Link):
        return item.key
    return getattr(item, "id", None) or getattr(item, "first", None) or getattr(item, "ground", None)


def compare(real, shown):
    """Checks a value in the players' view against the real one that it came from."""
    if isinstance(shown, tuple):
        for pair in zip(real, shown, strict=True):
            compare(*pair)
    elif not isinstance(shown, Struct):
        assert shown == real
    else:
        classes = FIELDS[type(shown)]
        for field in fields(shown):
            was, now = getattr(real, field.name), getattr(shown, field.name)
            if field.name in classes.public.split():
                compare(was, now)
            elif field.name in classes.secret.split():
                assert now == blank(field), f"{type(shown).__name__}.{field.name}"
            elif isinstance(now, Struct):
                compare(was, now)
            elif isinstance(now, tuple):
                for item in now:
                    # Today's rolled weather is the one item that the view adds.
                    for original in (each for each in was if isinstance(each, Struct) and key(each) == key(item)):
                        compare(original, item)


def check(campaign):
    known = secrets.for_players(campaign).campaign
    # Someone who is away is shown as last seen.
    gone = {character.id for character in known.everyone if character.group == roster.AWAY and character.place is None}
    away = {character.id: character for character in campaign.last_seen if character.id in gone}
    characters, removed = (tuple(away.get(c.id, c) for c in each) for each in (campaign.characters, campaign.removed))
    # Of a person at a place, players get only the name and the place.
    named = [c for c in campaign.everyone if c.place is not None]
    bare = {c.id: Character(c.id, c.name, player=False, group=0, has_sheet=False) for c in named}
    assert all(replace(c, place=None) == bare[c.id] for c in known.everyone if c.place is not None)
    persons, removed = (tuple(bare.get(c.id, c) for c in each) for each in (campaign.persons, removed))
    # Of a group that follows a secret one, they get only the spot that it has reached.
    groups = tuple(
        replace(g, position=legs.position(g), journey=None) if trails.is_secret(campaign, g) else g
        for g in campaign.groups
    )
    compare(replace(campaign, characters=characters, persons=persons, removed=removed, groups=groups), known)
    told = [entry for entry in campaign.journal if entry.kind != "die" and not secrets.why_withheld(campaign, entry)]
    compare(tuple(told), tuple(known.journal))


def made_public(value, secret_values):
    """With nothing left out of the view, and every secret field given a value that it has somewhere in the sample."""
    if isinstance(value, Journal):
        return Journal().extended(made_public(tuple(value), secret_values))
    if isinstance(value, tuple):
        return tuple(made_public(item, secret_values) for item in value)
    if not isinstance(value, Struct):
        return value
    inner = {name: made_public(getattr(value, name), secret_values) for name in value.__struct_fields__}
    flags = {name: False for name in ("secret", "private") if name in inner}
    return replace(value, **inner | secret_values[type(value)] | flags)


def everything_in(value):
    if isinstance(value, Struct):
        yield value
        value = tuple(getattr(value, name) for name in value.__struct_fields__)
    for each in value if isinstance(value, tuple | Journal) else ():
        yield from everything_in(each)


def test_the_view_of_a_campaign_that_uses_every_field_is_as_classed():
    secret_values = defaultdict(dict)
    for item in everything_in(SAMPLE):
        for field in fields(item):
            if field.name in FIELDS[type(item)].secret.split() and getattr(item, field.name) != blank(field):
                secret_values[type(item)][field.name] = getattr(item, field.name)
    assert {kind: set(secret_values[kind]) for kind in FIELDS} == {k: set(v.secret.split()) for k, v in FIELDS.items()}
    check(SAMPLE)
    check(made_public(SAMPLE, secret_values))


@settings(max_examples=20)
@given(strategies.under_way())
def test_the_view_of_any_campaign_is_as_classed(campaign):
    check(campaign)
