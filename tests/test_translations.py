"""Each language's catalogue is whole and sound. Each check is also tried on a catalogue that has been spoilt."""

import csv
import gettext
from collections import Counter, defaultdict
from functools import cache

import pytest
from babel.messages import Catalog, plurals
from PySide6.QtWidgets import QMenu

from tests.support import made_up, monkey
from tests.support.user import User
from tools import messages, translation_faults
from tracker import language, starter
from tracker.model import stock, stock_encounters
from tracker.model.base import fold
from tracker.paths import DATA

each_language = pytest.mark.parametrize("code", messages.codes())
SKILL_COLUMNS = {"pl": "polish", "fr": "french"}


@cache
def catalogue(code):
    return messages.read(messages.file_of(code))


def spoilt(code, english, text, context=None):
    made = messages.read(messages.file_of(code))
    made.get(english, context).string = text
    return made


def faults(catalogue):
    return [(message.id, fault) for message, fault in translation_faults.found(catalogue)]


def numbers_by_form(rule):
    """Releases of Babel differ on whether French has a form for millions, so only small numbers are compared."""
    form_of = gettext.c2py(rule.plural_expr)
    return {frozenset(n for n in range(200) if form_of(n) == form) for form in range(rule.num_plurals)} - {frozenset()}


@each_language
def test_every_message_is_translated_with_its_parts_plural_forms_and_mnemonic(code):
    template = messages.read(messages.TEMPLATE)
    assert {(m.context, m.id) for m in catalogue(code)} == {(m.context, m.id) for m in template}
    assert numbers_by_form(catalogue(code)) == numbers_by_form(plurals.get_plural(code))
    assert faults(catalogue(code)) == []


DAYS = ("A day.", "{count} days.")


@pytest.mark.parametrize(
    ("code", "english", "text", "details", "fault"),
    [
        ("pl", "Rest", "", {}, "is not translated"),
        ("pl", "Rest", "Odpocznij", {"flags": ["fuzzy"]}, "is marked fuzzy"),
        ("pl", "{who} dies.", "Umiera.", {}, "needs the parts {who}"),
        ("pl", "{who} dies.", "{kto} umiera.", {}, "needs the parts {who}"),
        ("pl", "{who} dies.", "{who:d} umiera.", {}, "needs the parts {who}"),
        ("pl", "{who} dies.", "{who umiera.", {}, "has a stray brace"),
        ("pl", DAYS, ("Dzień.", "{count} dni."), {}, "needs 3 plural forms"),
        ("pl", DAYS, ("Dzień.", "{count} dni.", ""), {}, "needs 3 plural forms"),
        ("pl", DAYS, ("Dzień.", "Dni.", "{count} dni."), {}, "needs the parts {count}"),
        ("pl", DAYS, ("Dzień.", "{count} dni.", "{count} dni."), {}, None),
        ("fr", DAYS, ("Un jour.", "{count} jours."), {}, "needs the parts {count}"),
        ("fr", "&Rest", "Repos", {}, "needs as many & as the English"),
        ("fr", "off", "en %", {"locations": [("tracker/cli/parser.py", None)]}, "cannot have a percent sign"),
        ("fr", "miles", "milles", {"context": translation_faults.UNITS_CONTEXT}, "must be miles or km"),
    ],
)
def test_each_kind_of_fault_is_found(code, english, text, details, fault):
    made = Catalog(code)
    made.mime_headers = [("Plural-Forms", catalogue(code).plural_forms)]
    made.add(english, text, **details)
    assert faults(made) == ([(english, fault)] if fault else [])


def _note_texts(menu, path, menus):
    # A menu that is filled as it opens may have other items each time, so each filling counts as a menu.
    key = path if getattr(menu, "is_fixed", True) else tuple(action.text() for action in menu.actions())
    for place, action in enumerate(menu.actions()):
        if translation_faults.mnemonics(action.text()):
            menus[key][place].add(action.text())
        if submenu := QMenu.menuInAction(action):
            submenu.aboutToShow.emit()
            _note_texts(submenu, (*path, place), menus)


@pytest.fixture
def menus(qtbot):
    """For the menu bar and each menu, every English text with a mnemonic that each of its items can have."""
    user, found = User(monkey.with_groups(starter.sick_party(1))), defaultdict(lambda: defaultdict(set))
    controller = user.window.controller
    # The groups part, and some of those selected are secret.
    user.press("F5")
    for character in user.campaign.characters:
        controller.select(character.id)
        _note_texts(user.window.menuBar(), (), found)
    user.menu("Party", "Dies")
    _note_texts(user.window.menuBar(), (), found)
    yield [list(items.values()) for items in found.values()]
    user.quit()


def shared_mnemonics(menus, catalogue):
    wording = {each.id: each.string for each in catalogue}
    shared = []
    for menu in menus:
        items = [{wording.get(text, text) for text in texts} for texts in menu]
        letters = [set(translation_faults.mnemonics(" ".join(texts))) for texts in items]
        uses = Counter(letter for own in letters for letter in own)
        shared += [texts for texts, own in zip(items, letters, strict=True) if any(uses[each] > 1 for each in own)]
    return shared


def test_no_two_items_of_a_menu_share_a_mnemonic(menus):
    marked = {each.id for each in catalogue("fr") if not each.pluralizable and translation_faults.mnemonics(each.id)}
    assert marked - {text for menu in menus for texts in menu for text in texts} == set()
    assert shared_mnemonics(menus, Catalog()) == []
    for code in messages.codes():
        assert shared_mnemonics(menus, catalogue(code)) == [], code
    undo = catalogue("fr").get("&Undo").string
    assert shared_mnemonics(menus, spoilt("fr", "&Redo", undo)) == [{undo}, {undo}]


def shared_wordings(catalogue):
    """What the GM types is turned back into a code by its wording, so two codes must never read the same."""
    shared = []
    for module in (stock, stock_encounters):
        file = f"{module.__name__.replace('.', '/')}.py"
        own = [each for each in catalogue if (file, None) in each.locations and each.id in module.WORDING.values()]
        assert len(own) == len(module.WORDING)
        uses = Counter(fold(each.string) for each in own)
        shared += [each.id for each in own if uses[fold(each.string)] > 1]
    return shared


@each_language
def test_no_two_starter_codes_share_a_translation(code):
    assert shared_wordings(catalogue(code)) == []
    swim = catalogue(code).get("Swim", "skill").string
    assert shared_wordings(spoilt(code, "Row", swim.upper(), "skill")) == ["Row", "Swim"]


def skills_unlike_the_list(catalogue, column):
    """The list gives the names that are read from sheets in any language, and the catalogue those that are shown."""
    rows = csv.DictReader((DATA / "skills.csv").read_text("utf-8").splitlines())
    shown = ((row, catalogue.get(row["skill"], "skill").string) for row in rows)
    return [row["skill"] for row, name in shown if name.replace("’", "'") != row[column].replace("’", "'")]


@pytest.mark.parametrize(("code", "column"), SKILL_COLUMNS.items())
def test_skills_have_the_names_that_sheets_use(code, column):
    assert skills_unlike_the_list(catalogue(code), column) == []
    assert skills_unlike_the_list(spoilt(code, "Swim", "Plusk", "skill"), column) == ["Swim"]


@cache
def played(code, folder=language.LOCALE):
    return made_up.run(folder, "tests.support.same_play", code=code)


@each_language
def test_the_same_play_saves_the_same_bytes(code):
    assert played(code) == played("en")


def test_the_same_play_saves_other_bytes_if_a_name_does_not_read_back(tmp_path):
    (folder := tmp_path / "pl" / "LC_MESSAGES").mkdir(parents=True)
    bad = spoilt("pl", "Row", catalogue("pl").get("Swim", "skill").string, "skill")
    (folder / f"{language.DOMAIN}.mo").write_bytes(messages.compiled(bad))
    assert played("pl", tmp_path) != played("en")


def test_a_new_language_can_be_begun_and_a_mistake_in_it_stays_english(tmp_path, monkeypatch, capsys):
    template = Catalog()
    for english in ("{who} dies.", "{who} lives.", "Rest", DAYS):
        template.add(english)
    monkeypatch.setattr(language, "LOCALE", tmp_path)
    monkeypatch.setattr(messages, "TEMPLATE", tmp_path / "template.pot")
    monkeypatch.setattr(messages, "extracted", lambda: template)
    assert messages.main(["de"]) == 0 and language.available() == ["en", "de"]
    text = messages.file_of("de").read_text("utf-8")
    for english, german in (("{who} dies.", "{who} stirbt."), ("{who} lives.", "{wer} lebt.")):
        text = text.replace(f'"{english}"\nmsgstr ""', f'"{english}"\nmsgstr "{german}"')
    messages.file_of("de").write_text(text, "utf-8")
    assert messages.main(["de"]) == 1
    said = capsys.readouterr().out
    assert "'{who} lives.' needs the parts {who}" in said and "de: 1 of 4 messages are translated" in said
    german = gettext.translation(language.DOMAIN, tmp_path, ["de"])
    assert [german.gettext(each) for each in ("{who} dies.", "{who} lives.")] == ["{who} stirbt.", "{who} lives."]
