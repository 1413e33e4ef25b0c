import codecs
import json
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import jsonschema
import pytest
from hypothesis import given, settings

from tests import strategies
from tests.mutating import SAMPLE, changed, mutants
from tests.support import act
from tracker import starter
from tracker.model import limits
from tracker.model.base import UserError
from tracker.model.campaign import Secret
from tracker.model.character import Illness, Profile
from tracker.model.events import Event, WeatherPeriod
from tracker.model.journal import Entry
from tracker.model.journey import Leg, Position, Today
from tracker.model.places import Link, MapPicture
from tracker.rules import clock
from tracker.storage import codec
from tracker.storage.campaign_file import CampaignFile, Unreadable, read
from tracker.text import entries, situation, status
from tracker.text.names import Names

ROOT = Path(__file__).parents[2]
SCHEMA = json.loads((ROOT / "docs" / "campaign.schema.json").read_bytes())


def test_the_frozen_sample_of_version_1():
    campaign = read(SAMPLE)
    (gerta, durak, otto), today, rules = campaign.characters, campaign.day, campaign.rules
    assert (campaign.name, campaign.seed, campaign.groups[0].rations) == ("<b>Hans</b> & Söhne 🎲", 42, 30)
    assert situation.date(campaign).endswith("31 Jahrdrung 2522")
    assert campaign.groups[0].today == Today(Fraction(5, 2), Fraction(10), Fraction(25, 2), arrived=True)
    assert (campaign.settings.dice, campaign.settings.week, campaign.settings.weekday_shift) == ("players", 8, 3)
    assert gerta.sheet == Profile(WS=31, BS=32, S=33, T=34, Ag=35, Int=36, WP=37, Fel=38, A=2, W=12, M=4, Mag=1)
    assert (gerta.wounds_lost, gerta.fate, gerta.fortune, gerta.notes) == (3, 2, 1, "Owes 5 gc.\nשלום")
    assert gerta.illnesses == (Illness(1, disease=1, days_left=9, nights=4, drained=5, treatment_wait=2),)
    assert [(m.kind, m.days_left, m.roll) for m in gerta.modifiers] == [("mutation", None, 17), ("modifier", 3, None)]
    assert (durak.with_party, durak.illnesses[0].incubation, otto.alive) == (False, 2, False)
    assert (durak.race, durak.player, durak.travels, campaign.removed[0].name) == ("Human", True, "foot", "Pip")
    assert campaign.secrets[1] == Secret(2, who=1, name="Extra eye", illness=1)
    ferry = Leg("The ferry", Fraction(100, 3), "river", Fraction(10), 2, 1, 2, Fraction(20, 3), stop=True)
    assert (campaign.groups[0].journey.legs[0], campaign.groups[0].journey.done, campaign.groups[0].journey.hours) == (
        ferry,
        7,
        9,
    )
    assert campaign.location == Position(1, 2, Fraction(20, 3), Fraction(100, 3), "river")
    assert campaign.events == (Event(1, "Rent", today + 5, "days", every=10, deadline=True, secret=True),)
    assert campaign.weather_periods == (WeatherPeriod(today, today + 2, weather=1),)
    assert (rules.diseases[0].days, rules.diseases[0].scar.effects.changes.Fel) == ("2d10+2", -5)
    assert (rules.diseases[0].effects.halves, rules.transports[1].speed) == (("Ag",), Fraction(7, 2))
    assert campaign.gazetteer.links[1] == Link(1, 2, "trail", Fraction(35), hampered=True)
    assert campaign.gazetteer.picture == MapPicture("map.png", -100, 80, 0.5, scaled=True, shared=True)
    assert campaign.journal[2] == Entry(today - 1, "test", 1, "T", "Marsh Ague", 71, 34, passed=False, cause=1)


def test_the_sample_uses_every_field():
    used = set()

    def note(value, schema):
        for option in schema.get("anyOf", [schema]):
            if isinstance(value, dict) and "$ref" in option:
                name = option["$ref"].rpartition("/")[2]
                for key, item in value.items():
                    used.add((name, key))
                    note(item, SCHEMA["$defs"][name]["properties"][key])
            elif isinstance(value, list) and option.get("items"):
                for item in value:
                    note(item, option["items"])

    note(json.loads(SAMPLE.read_bytes()), SCHEMA)
    assert used == {(name, key) for name, kind in SCHEMA["$defs"].items() for key in kind["properties"]}


def test_the_published_schema_is_current():
    def shape(schema):
        """Python 3.13 dedents docstrings, which become descriptions."""
        return json.loads(json.dumps(schema), object_hook=lambda node: node | {"description": None})

    assert shape(SCHEMA) == shape(codec.schema()), "docs/file-format.md has the command that regenerates it"


@settings(max_examples=8)
@given(strategies.campaigns())
def test_saved_files_fit_the_schema(campaign):
    jsonschema.Draft202012Validator(SCHEMA).validate(json.loads(codec.encode(act(campaign, clock.advance, 3))))


def test_the_sample_fits_the_schema_and_a_wrong_file_does_not():
    jsonschema.validate(json.loads(SAMPLE.read_bytes()), SCHEMA)
    assert not jsonschema.Draft202012Validator(SCHEMA).is_valid(json.loads(changed("journey.done", 7)))


def test_a_file_saved_by_notepad_opens():
    assert codec.decode(codecs.BOM_UTF8 + SAMPLE.read_bytes().replace(b"\n", b"\r\n")) == read(SAMPLE)


def refusal(data, tmp_path, kind=Unreadable):
    """Opening the file gives this message, leaves it as it is, and lets go of it."""
    path = tmp_path / "ours.json"
    path.write_bytes(data)
    with pytest.raises(kind) as caught:
        CampaignFile.open(path)
    assert path.read_bytes() == data
    CampaignFile(path).close()
    return str(caught.value)


@pytest.mark.parametrize(
    ("place", "value", "words"),
    [
        ("characters[0].sheet.T", "forty", "Expected a whole number, got text"),
        ("characters[0].sheet.T", 40.5, "Expected a whole number, got a decimal"),
        ("characters[0].sheet.T", -1, ">= 0"),
        ("characters[0].travels", "swimming", "swimming"),
        ("journey.legs[1].miles", 12.5, "in quotes"),
        ("journey.legs[1].miles", "1/0", "in quotes"),
        ("journey.done", "500", "More miles are done"),
        ("journal[2].kind", "gossip", "gossip"),
        ("rules.diseases[0].days", "soon", "a number or dice"),
        ("characters[0].infections[0].disease", 77, "no disease with the id 77"),
        ("characters[0].mount", 2, "no mount with the id 2"),
        ("secrets[0].who", 77, "no character"),
        ("secrets[0].id", 77, "above last_id"),
        ("journal[1].who", 77, "no character"),
        ("journey.legs[0].by", 77, "no transport"),
        ("journey.legs[0].end", 77, "no place"),
        ("location.toward", 77, "no place"),
        ("gazetteer.links[1].b", 77, "no place"),
        ("spells[0].weather", 77, "no weather"),
    ],
)
def test_a_wrong_value_or_dangling_reference_is_reported_with_its_place(place, value, words, tmp_path):
    message = refusal(changed(place, value), tmp_path)
    assert words in message
    assert f"(at {place})" in message


@pytest.mark.parametrize("place", ["characters[1]", "journal[3]", "settings", "rules.diseases[0].effects.changes"])
def test_an_unknown_key_is_reported_with_its_place(place, tmp_path):
    assert f"unknown field `colour` (at {place})" in refusal(changed(f"{place}.colour", 1), tmp_path)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (b'"seed": 42', b'"seed": 42, "colour": 1', "unknown field `colour`"),
        (b'"seed": 42', b'"seed": 1, "seed": 42', "twice (at seed)"),
        (b'"T": 34', b'"T": 34, "T": 43', "twice (at characters[0].sheet.T)"),
        (b'"roll":71', b'"roll":17,"r\\u006fll" :71', "twice (at journal[2].roll)"),
        (b"\n  ]\n}", b'\n  ], "journal": []}', "twice (at journal)"),
        (b'"seed": 42,', b'"seed": 42', "(at line 6)"),
        (b"\n  ]\n}", b"", "cut short"),
        ("ö".encode(), "ö".encode("cp1252"), "not UTF-8 text: save it again with that encoding (at line 4)"),
        (b"wfrp-tracker campaign", b"shopping list", "not a WFRP Tracker campaign"),
        (b'"version": 1', b'"version": "1"', "(at version)"),
    ],
)
def test_a_slip_in_a_text_editor_is_named(old, new, words, tmp_path):
    assert words in refusal(SAMPLE.read_bytes().replace(b"\r", b"").replace(old, new), tmp_path)


@pytest.mark.parametrize(
    ("data", "words"),
    [(b"", "empty"), (b"\0" * 99, "line 1"), (b"[]", "Expected `object`"), ("{}".encode("utf-16"), "not UTF-8")],
)
def test_what_is_no_campaign_at_all_is_named(data, words, tmp_path):
    assert words in refusal(data, tmp_path)


def test_a_newer_version_is_refused_with_advice_whatever_else_it_holds(tmp_path):
    data = b'{"ships": [], "format": "wfrp-tracker campaign", "version": 2}'
    assert "Upgrade the tracker" in refusal(data, tmp_path, codec.TooNew)


def many(count, **fields):
    return [{"id": number, "name": f"No. {number}", **fields} for number in range(1, count + 1)]


def raw(key, value):
    return b'{"format": "wfrp-tracker campaign", "version": 1, "%s": %s}' % (key, value)


# Each is a file, or a command on the sample, with words from its refusal.
BEYOND_THE_LIMITS = {
    "file size": (lambda: limits.FILE_BYTES + 1, "limit of 100 MB"),
    "state size": (lambda: raw(b"removed", b"[%s0]" % (b'{"id":1,"name":"a"},' * 1_100_000)), "limit of 20 MB"),
    "nesting": (lambda: raw(b"rules", b"[" * 10**6 + b"]" * 10**6), "nested too deeply"),
    "nesting in the header": (lambda: raw(b"version", b"[" * 10**6), "(at version)"),
    "characters": (lambda: changed("characters", many(limits.CHARACTERS + 1)), "<= 1000 (at characters)"),
    "places": (lambda: changed("gazetteer.places", many(limits.PLACES + 1)), "<= 5000 (at gazetteer.places)"),
    "days ill": (lambda: changed("characters[0].infections[0].days_left", 10**9), "<= 4000"),
    "miles in a file": (lambda: changed("journey.legs[0].miles", "9" * 4000), "at most 100,000"),
    "digits": (
        lambda: changed("journey.legs", [{"name": "", "miles": f"1/{10**3990 + n}"} for n in range(limits.LEGS)]),
        "too many digits",
    ),
    "dice": (lambda: changed("rules.diseases[0].days", "9999d100"), "number of dice must be from 1 to 20"),
    "sides": (lambda: changed("rules.diseases[0].days", "1d9999"), "sides must be from 2 to 100"),
    "days": (lambda: ["advance", "--days", "4001"], "from 1 to 4,000"),
    "miles": (lambda: ["journey", "--miles", "100001"], "at most 100,000"),
}
CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (200 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (5, 5))
from tracker.cli import main
sys.exit(main(sys.argv[1:]))
"""
capping = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces both caps")


def capped(path, command="status", *options):
    arguments = [sys.executable, "-c", CAPPED, command, path, *options]
    return subprocess.run(arguments, cwd=ROOT, capture_output=True, text=True, timeout=60)


@capping
@pytest.mark.parametrize("limit", BEYOND_THE_LIMITS)
def test_beyond_a_limit_is_refused_under_a_cap_on_memory_and_time(limit, tmp_path):
    make, words = BEYOND_THE_LIMITS[limit]
    made, path = make(), tmp_path / "big.json"
    with path.open("wb") as file:
        file.write(made if isinstance(made, bytes) else SAMPLE.read_bytes())
        if isinstance(made, int):
            file.truncate(made)
    done = capped(path, *(made if isinstance(made, list) else ()))
    path.unlink()
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1), done.stderr
    assert words in done.stderr


@capping
@pytest.mark.parametrize("reduce", ["100", "99.9999999"])
def test_a_journey_that_can_never_end_is_reported_under_the_cap(reduce, tmp_path):
    path = tmp_path / "stuck.json"
    path.write_bytes(changed("journey.reduce", reduce))
    done = capped(path, "status", "--json")
    assert json.loads(done.stdout)["journey"]["arrives"] is None, done.stderr


@pytest.mark.parametrize(("source", "count"), [("sample", 1500), ("demo", 300)])
def test_a_mutated_file_gives_a_mistake_or_can_be_shown_advanced_and_saved(source, count):
    data, loaded = SAMPLE.read_bytes() if source == "sample" else codec.encode(starter.demo(1)), 0
    for campaign in mutants(data, count):
        loaded += 1
        assert status.lines(campaign)
        assert json.dumps(status.data(campaign))
        assert all(entries.word(entry, Names(campaign)) is not None for entry in campaign.journal)
        try:
            campaign = act(act(campaign, clock.advance, 3), clock.advance, 9)
        except UserError as error:
            assert "calendar ends" in str(error)
        assert codec.decode(codec.encode(campaign)) == campaign
    assert count / 10 < loaded < count * 0.9
