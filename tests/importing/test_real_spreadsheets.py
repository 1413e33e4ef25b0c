"""Characters in untidy spreadsheets."""

import pytest

from tests.support.locations import SAMPLES
from tests.support.playing import act, campaign_of
from tracker import starter
from tracker.importing import party_sheet, spreadsheet
from tracker.importing.reading import Choices
from tracker.model.base import UserError
from tracker.model.character import Profile, Skill
from tracker.rules.characters import profile

SHEETS = SAMPLES / "spreadsheets"
RULES = starter.rules()
MAIN = "Name,WS,BS,S,T,Ag,Int,WP,Fel"
VALUES = "36,30,28,38,45,29,30,32"


def load(name, remarks=None, encoding=None):
    return party_sheet.load(SHEETS / name, RULES, remarks, encoding)


def read(pasted, **choices):
    return party_sheet.read(spreadsheet.from_text(pasted), campaign_of(), Choices(**choices))


def test_a_line_break_in_a_list_with_commas_is_only_wrapping():
    (wilma,) = load("wrapped-lists.csv")
    assert profile.target(RULES, wilma, "Perception").value == 50
    assert profile.disease_target(RULES, wilma).value == 45


def test_brackets_hide_no_skill_talent_or_race():
    wilma, otto = load("bracketed-names.csv")
    assert (wilma.skills, wilma.talents) == ((Skill("Heal"), Skill("Perception", 10)), ("Resistance to Disease",))
    assert profile.has_talent(otto, profile.RESISTANCE_TO_CHAOS)
    assert (otto.skills, otto.notes) == ((Skill("Performer (Acrobat, Juggler)"),), "Halfling (Mootland)")


def test_french_headings_rule_out_a_central_european_encoding():
    remarks = []
    assert [one.name for one in load("french-cp1252.csv", remarks)] == ["Geneviève", "Hélène"]
    assert "Windows, Western European" in remarks[0]
    assert remarks[0].endswith("Geneviève and Hélène.")


@pytest.mark.parametrize("name", ["Mac Roman", "macintosh", "mac_roman"])
def test_a_chosen_encoding_is_not_called_assumed(name, tmp_path):
    (path := tmp_path / "p.csv").write_bytes(f"{MAIN}\nHélène,{VALUES}".encode("mac-roman"))
    remarks = []
    assert load(path, remarks, name)[0].name == "Hélène"
    assert not any("encoding" in remark for remark in remarks)


def test_a_wrong_encoding_lists_the_right_ones():
    with pytest.raises(UserError, match=r"no encoding called “rot13”.*cp1252, cp1250, mac-roman"):
        load("french-cp1252.csv", encoding="rot13")


def test_markdown_tables():
    (hanna,) = load("markdown-table.md")
    assert (hanna.name, hanna.sheet) == ("Hanna", Profile(36, 30, 28, 38, 45, 29, 30, 32))
    bare = f"**{MAIN.replace(',', '** | **')}**\n:--|--:\n_Hanna_ | {VALUES.replace(',', ' | ')}"
    assert read(bare).items() == [hanna]


def test_rows_without_names_are_called_by_their_place():
    reading = party_sheet.read(spreadsheet.from_file(SHEETS / "no-names.csv"), campaign_of())
    assert [str(problem) for problem in reading.problems] == ["No column is headed Name."]
    assert "Default Magic: 0 for row 2 and row 3." in reading.remarks


@pytest.mark.parametrize(
    "headings",
    [
        "Name KG BF ST WI GE IN WK CH ATT LEB STB WIB BEW MAG WAP SCHIP",
        "Nombre HA HP F R Ag Int V Em A H BF BR M Mag PL PD",
    ],
)
def test_german_and_spanish_headings(headings):
    (only,) = read(f"{headings.replace(' ', ',')}\nHanna,{VALUES},2,12,7,8,5,1,6,3").items()
    assert (only.sheet, only.insanity, only.fate) == (Profile(36, 30, 28, 38, 45, 29, 30, 32, 2, 12, 5, 1), 6, 3)


@pytest.mark.parametrize(("headings", "values"), [("Wounds,Wounds_max", "9,13"), ("Max W,W", "13,9")])
def test_wounds_beside_the_most_are_the_current_ones(headings, values):
    (only,) = read(f"{MAIN},{headings}\nHanna,{VALUES},{values}").items()
    assert (only.sheet.W, only.wounds_lost) == (13, 4)


@pytest.mark.parametrize(
    ("headings", "typed", "meant"),
    [
        (
            "Nom,CC,CT,F,E,Ag,Int,FM,Soc,Compétences",
            "Navigation; Orientation; Commérage (Soc)",
            "Sail,Navigation,Gossip",
        ),
        (f"{MAIN},Skills", "Navigation; read/write", "Navigation,Read/Write"),
        ("Imię,WW,US,K,Odp,Zr,Int,SW,Ogd,Umiejętności", "Pływanie (K); rzemiosło (kowal)", "Swim,Trade (kowal)"),
    ],
)
def test_skills_take_their_english_names(headings, typed, meant):
    (only,) = read(f"{headings}\nHanna,{VALUES},{typed}").items()
    assert [skill.name for skill in only.skills] == meant.split(",")


def test_a_skill_that_nobody_knows_is_named():
    assert "not known as skills: Preception." in read(f"{MAIN},Skills\nHanna,{VALUES},Preception; Row").remarks[-1]


def test_a_cell_is_mended_or_its_row_left_out():
    pasted = f"{MAIN}\nPip,3x{VALUES[2:]}\nHanna,{VALUES}"
    assert [one.sheet.WS for one in read(pasted, edits={(2, 2): "31"}).items()] == [31, 36]
    after = act(campaign_of(), party_sheet.bring_in, read(pasted, leave_out=True))
    assert [one.name for one in after.characters] == ["Hanna"]


def test_the_lines_of_one_profile_never_become_several_characters():
    with pytest.raises(UserError, match="Keep only Current"):
        read(f"{MAIN},Race\nStarting,{VALUES},Elf\nCurrent,{VALUES},Elf").items()
