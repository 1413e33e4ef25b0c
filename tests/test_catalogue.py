"""Everything that a person reads comes from the catalogue, and none of it is saved."""

import json
import os
from io import BytesIO

import pytest
from babel.messages import mofile

from tests.support import made_up
from tests.support.locations import ROOT
from tools import messages, stray_text
from tracker import language
from tracker.rules.map import atlas

STEPS = os.environ.get("MONKEY_STEPS", "150")


@pytest.fixture(scope="module")
def locale(tmp_path_factory):
    made_up.install(folder := tmp_path_factory.mktemp("locale"))
    return folder


def contents(compiled):
    """Without the rest of the header, which names the release of Babel that compiled it."""
    catalogue = mofile.read_mo(BytesIO(compiled))
    return catalogue.plural_forms, [(each.context, each.id, each.string) for each in catalogue if each.id]


def test_the_template_and_each_compiled_language_are_current():
    advice = "Run `python packaging/run.py messages`"
    assert messages.messages(messages.read(messages.TEMPLATE)) == messages.messages(messages.extracted()), advice
    for path in language.LOCALE.glob("*/LC_MESSAGES/*.po"):
        shipped, fresh = path.with_suffix(".mo").read_bytes(), messages.compiled(messages.read(path))
        assert contents(shipped) == contents(fresh), advice


def test_the_template_has_every_message_that_the_source_asks_for():
    listed = (each for each in messages.read(messages.TEMPLATE) if each.id)
    found = {tuple(each.id) if each.pluralizable else tuple(filter(None, (each.context, each.id))) for each in listed}
    # This also fails if `tr` asks for the singular of a plural message, whose translation may need `{count}`.
    on_the_map = {(language.MAP_NAME, name) for name in atlas.names()}
    assert found == on_the_map.union(*map(stray_text.message_calls, (ROOT / "tracker").rglob("*.py")))


def test_the_source_has_no_wording_outside_the_catalogue():
    assert stray_text.found(ROOT / "tracker") == []


def test_the_search_for_stray_wording_finds_each_kind(tmp_path):
    lines = ['"Next day"', 'f"{who} arrives"', 'tr(f"{who}")', 'tr(" and ")', 'tr("{0} dies.")', 'tr("{a} {b}", a=1)']
    lines.append("f'{tr(\"Rest\")}'")
    (tmp_path / "bad.py").write_text("".join(f"show({line})\n" for line in lines))
    assert len(stray_text.found(tmp_path)) == len(lines)


@pytest.mark.parametrize(
    "use",
    [f"km window 2 {STEPS}", "miles tour", "km tour", "miles exports", "km exports"],
)
def test_in_a_made_up_language_nothing_is_left_in_english(locale, use):
    found = json.loads(made_up.run(locale, "tests.support.unmarked", *use.split()))
    assert found["unmarked"] == {}
    assert found["texts"] > 300


def test_the_search_for_unmarked_text_finds_english(locale):
    found = json.loads(made_up.run(locale, "tests.support.unmarked", "miles", "window", 1, 1, code="en"))
    assert len(found["unmarked"]) > 100


def test_the_same_play_saves_the_same_file_and_data_in_any_language(locale):
    english, other = (made_up.run(locale, "tests.support.same_play", code=code) for code in ("en", made_up.CODE))
    assert english == other
    assert '"Green Pox"' in english
