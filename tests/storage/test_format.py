import codecs
import json
import subprocess
import sys

import jsonschema
import pytest
from hypothesis import given, settings

from tests.support import strategies
from tests.support.locations import ROOT
from tests.support.mutating import OLD_SAMPLE, SAMPLE, SAMPLE_2, changed, mutants
from tests.support.playing import act
from tracker import starter
from tracker.model import limits
from tracker.model.base import UserError
from tracker.rules import clock
from tracker.storage import codec
from tracker.storage.campaign_file import CampaignFile, Unreadable, read
from tracker.text import status
from tracker.text.journal import entries
from tracker.text.names import Names

SCHEMA = json.loads((ROOT / "docs" / "campaign.schema.json").read_bytes())
every_version = pytest.mark.parametrize("sample", [OLD_SAMPLE, SAMPLE_2, SAMPLE], ids=lambda path: path.stem)
MOVED_IN_VERSION_2 = {
    "journey": "groups[0].journey",
    "location.toward": "groups[0].position.leg.end",
    "infections": "illnesses",
    "spells": "weather_periods",
}


def place_in(sample, place):
    for old, new in MOVED_IN_VERSION_2.items() if sample != OLD_SAMPLE else ():
        place = place.replace(old, new)
    return place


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
    def comparable(node):
        """Releases of Python and msgspec differ in how they indent descriptions, and in the order of alternatives."""
        return node | {"description": None, "anyOf": sorted(node.get("anyOf", ()), key=repr)}

    def shape(schema):
        return json.loads(json.dumps(schema, sort_keys=True), object_hook=comparable)

    assert shape(SCHEMA) == shape(codec.schema()), "docs/file-format.md has the command that regenerates it"


@settings(max_examples=8)
@given(strategies.campaigns())
def test_saved_files_fit_the_schema(campaign):
    jsonschema.Draft202012Validator(SCHEMA).validate(json.loads(codec.encode(act(campaign, clock.advance, 3))))


def test_the_sample_fits_the_schema_and_a_wrong_file_does_not():
    jsonschema.validate(json.loads(SAMPLE.read_bytes()), SCHEMA)
    assert not jsonschema.Draft202012Validator(SCHEMA).is_valid(json.loads(changed("groups[0].journey.done", 7)))


@every_version
def test_a_file_saved_by_notepad_opens(sample):
    assert codec.decode(codecs.BOM_UTF8 + sample.read_bytes().replace(b"\n", b"\r\n")) == read(sample)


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
        ("characters[0].sheet.T", -1, "must be at least 0"),
        ("characters[0].travels", "swimming", "not one of the choices: carried, flying, foot, riding"),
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
@every_version
def test_a_wrong_value_or_dangling_reference_is_reported_with_its_place(sample, place, value, words, tmp_path):
    place = place_in(sample, place)
    message = refusal(changed(place, value, sample), tmp_path)
    assert words in message
    assert "`" not in message
    assert f"(at {place})" in message


@pytest.mark.parametrize("place", ["characters[1]", "journal[3]", "settings", "rules.diseases[0].effects.changes"])
@every_version
def test_an_unknown_key_is_reported_with_its_place(sample, place, tmp_path):
    assert f"no key called “colour” (at {place})" in refusal(changed(f"{place}.colour", 1, sample), tmp_path)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (b'"seed": 42', b'"seed": 42, "colour": 1', "no key called “colour”"),
        (b'"seed": 42', b'"seed": 1, "seed": 42', "twice (at seed)"),
        (b'"T": 34', b'"T": 34, "T": 43', "twice (at characters[0].sheet.T)"),
        (b'"roll":71', b'"roll":17,"r\\u006fll" :71', "twice (at journal[2].roll)"),
        (b"\n  ]\n}", b'\n  ], "journal": []}', "twice (at journal)"),
        (b'"seed": 42,', b'"seed": 42', "(at line 6)"),
        (b"\n  ]\n}", b"", "cut short"),
        ("ö".encode(), "ö".encode("cp1252"), "not UTF-8 text: save it again with that encoding (at line 4)"),
        (b"wfrp-tracker campaign", b"shopping list", "not a WFRP Tracker campaign"),
        (b'"version": ', b'"version": "1", "was": ', "(at version)"),
    ],
)
@every_version
def test_a_slip_in_a_text_editor_is_named(sample, old, new, words, tmp_path):
    assert words in refusal(sample.read_bytes().replace(b"\r", b"").replace(old, new), tmp_path)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b"\0" * 99, "line 1"),
        (b"[]", "Expected keys and values in braces"),
        ("{}".encode("utf-16"), "not UTF-8"),
    ],
)
def test_what_is_no_campaign_at_all_is_named(data, words, tmp_path):
    assert words in refusal(data, tmp_path)


def test_a_newer_version_is_refused_with_advice_whatever_else_it_holds(tmp_path):
    data = b'{"ships": [], "format": "wfrp-tracker campaign", "version": 4}'
    assert "Upgrade the tracker" in refusal(data, tmp_path, codec.TooNew)


def many(count, **fields):
    return [{"id": number, "name": f"No. {number}", **fields} for number in range(1, count + 1)]


def raw(key, value):
    return b'{"format": "wfrp-tracker campaign", "version": 3, "%s": %s}' % (key, value)


# Each is a file, or a command on the sample, with words from its refusal.
BEYOND_THE_LIMITS = {
    "file size": (lambda: limits.FILE_BYTES + 1, "limit of 100 MB"),
    "state size": (lambda: raw(b"removed", b"[%s0]" % (b'{"id":1,"name":"a"},' * 1_100_000)), "limit of 20 MB"),
    "nesting": (lambda: raw(b"rules", b"[" * 10**6 + b"]" * 10**6), "nested too deeply"),
    "nesting in version 1": (
        lambda: raw(b"removed", b"[%s]" % (b'{"a":' * 10**6)).replace(b"3", b"1"),
        "nested too deeply",
    ),
    "nesting in the header": (lambda: raw(b"version", b"[" * 10**6), "(at version)"),
    "characters": (lambda: changed("characters", many(limits.CHARACTERS + 1)), "at most 1000 of these (at characters)"),
    "places": (
        lambda: changed("gazetteer.places", many(limits.PLACES + 1)),
        "at most 5000 of these (at gazetteer.places)",
    ),
    "days ill": (lambda: changed("characters[0].illnesses[0].days_left", 10**9), "at most 4000"),
    "miles in a file": (lambda: changed("groups[0].journey.legs[0].miles", "9" * 4000), "at most 100,000"),
    "digits": (
        lambda: changed(
            "groups[0].journey.legs", [{"name": "", "miles": f"1/{10**3990 + n}"} for n in range(limits.LEGS)]
        ),
        "too many digits",
    ),
    "dice": (lambda: changed("rules.diseases[0].days", "9999d100"), "number of dice must be from 1 to 20"),
    "sides": (lambda: changed("rules.diseases[0].days", "1d9999"), "sides must be from 2 to 100"),
    "days": (lambda: ["advance", "--days", "4001"], "from 1 to 4,000"),
    "miles": (lambda: ["journey", "--miles", "100001"], "at most 100,000"),
}
CAPPED = """
import sys
# Only Linux enforces both caps. Elsewhere the test's own timeout is the only one.
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_AS, (200 * 2**20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (5, 5))
from tracker.cli import main
sys.exit(main(sys.argv[1:]))
"""


def capped(path, command="status", *options):
    arguments = [sys.executable, "-c", CAPPED, command, path, *options]
    return subprocess.run(arguments, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=60)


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


@pytest.mark.parametrize("reduce", ["100", "99.9999999"])
def test_a_journey_that_can_never_end_is_reported_under_the_cap(reduce, tmp_path):
    path = tmp_path / "stuck.json"
    path.write_bytes(changed("groups[0].journey.reduce", reduce))
    done = capped(path, "status", "--json")
    assert json.loads(done.stdout)["journey"]["arrives"] is None, done.stderr


@pytest.mark.parametrize(
    ("source", "count"),
    [(OLD_SAMPLE, 1500), (SAMPLE_2, 1500), (SAMPLE, 1500), (None, 300)],
    ids=["version 1", "version 2", "version 3", "demo"],
)
def test_a_mutated_file_is_refused_or_can_be_shown_advanced_and_saved(source, count):
    data, loaded = source.read_bytes() if source else codec.encode(starter.sick_party(1)), 0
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


@pytest.mark.parametrize("journal_last", [False, True])
def test_a_campaign_is_outlined_wherever_its_journal_stands(journal_last):
    campaign = codec.decode(SAMPLE.read_bytes())
    data = codec.encode(campaign)
    if not journal_last:
        parts = json.loads(data)
        parts["characters"] = parts.pop("characters")
        data = f"{json.dumps(parts, indent=2)}\n".encode()
    outline = codec.outline(data)
    assert outline.day == campaign.day
    assert [(c.name, c.alive) for c in outline.characters] == [(c.name, c.alive) for c in campaign.characters]
    with pytest.raises(UserError):
        codec.outline(data[:-40])
