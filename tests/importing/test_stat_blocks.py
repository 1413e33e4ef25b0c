import random
import re
import textwrap

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import astuple, replace

from tests.support.locations import SAMPLES
from tests.support.playing import act, campaign_of, person
from tracker import cli, starter
from tracker.importing import party_sheet, spreadsheet
from tracker.importing.reading import Choices
from tracker.model.base import UserError
from tracker.model.character import Character, Profile, Skill
from tracker.model.effects import MAIN, STATS
from tracker.rules.characters import profile
from tracker.text.skill_words import write_skills

SHEETS = SAMPLES / "spreadsheets"
BLOCK = (SHEETS / "printed-block.txt").read_text("utf-8")
STAGES = (SHEETS / "starting-advance-current.tsv").read_text("utf-8")
EMPTY = campaign_of()
HANNA = Character(
    0, "Hanna Brandt", career="Boatman", sheet=Profile(36, 30, 28, 38, 45, 29, 30, 32, 1, 12, 4, 0), fate=2, fortune=3,
    skills=(Skill("Perception", 10), Skill("Row"), Skill("Swim")), talents=("Luck", "Resistance to Disease"),
)  # fmt: skip
SECONDARY = ["A", "W", "SB", "TB", "M", "Mag", "IP", "FP"]


def read(pasted, campaign=EMPTY, **choices):
    return party_sheet.read(spreadsheet.from_text(pasted), campaign, Choices(**choices))


def titled(title):
    return BLOCK.replace("Hanna Brandt\nCareer: Boatman\nRace: Human", title)


FORMS = {
    "as printed": BLOCK,
    "Windows lines": BLOCK.replace("\n", "\r\n"),
    "double spaced": BLOCK.replace("\n", "\n\n"),
    "fenced": f"```text\n{BLOCK}```",
    "indented": textwrap.indent(BLOCK, "    "),
    "tabs for spaces": BLOCK.replace(" ", "\t"),
    "hard spaces": BLOCK.replace(" ", "\xa0"),
    "one line": BLOCK.replace("\n", " "),
    "decorated titles": re.sub(r"(\w+ Profile|Hanna Brandt)", r"— \1 —", BLOCK),
    "no titles": re.sub(r"\w+ Profile\n", "", BLOCK),
    "emphasis": re.sub(r"(\w+:|Hanna Brandt|\w+ Profile)", r"**\1**", BLOCK),
    "forum tags": re.sub(r"(\w+:)", r"[b]\1[/b]", BLOCK),
    "spaced percent signs": BLOCK.replace("%", " %"),
    "dashes": BLOCK.replace("4 0 0 2", "4 — - 2"),
    "footnotes and stops": BLOCK.replace("38%", "38%*").replace("Swim", "Swim*.").replace("Disease", "Disease†."),
    "wrapped lists": BLOCK.replace(" +10%", "\n+10%").replace("to Dis", "to\nDis"),
    "a hyphenated word": BLOCK.replace("Resistance", "Resis-\ntance"),
    "wrapped values": BLOCK.replace("38% ", "38%\n").replace("Ag ", "Ag\n"),
    "a value to a line": re.sub(r"(?m)^(WS|36|A W|1 12).*", lambda line: line[0].replace(" ", "\n"), BLOCK),
    "a list down the page": BLOCK.replace(", ", "\n• ").replace("s: ", "s:\n• "),
    "a career after a comma": titled("Hanna Brandt, Boatman"),
    "a career after a dash": titled("Hanna Brandt – Human Boatman"),
    "a career in brackets": titled("Hanna Brandt (Boatman)"),
    "a career below": titled("Hanna Brandt\nHuman Boatman"),
    "labels on one line": titled("Name: Hanna Brandt   Race: Human   Career: Boatman"),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_block_however_it_was_copied(form):
    assert read(FORMS[form]).items() == [HANNA]


def test_other_lines_are_notes_of_the_right_character():
    first = BLOCK + "Armour: None\nTrappings: Boat, rope,\nLantern\nShe owes money.\n"
    second = titled("Harpy\nIt nests on the cliffs above the ferry.").replace("3 4 0", "3 4 (8) 0")
    hanna, harpy = read(f"The ferry is late.\n{first}{second}It hates fire.").items()
    assert hanna.notes == "The ferry is late.\nArmour: None\nTrappings: Boat, rope,\nLantern\nShe owes money."
    assert (harpy.name, harpy.sheet.M, harpy.flying, harpy.talents) == ("Harpy", 4, 8, HANNA.talents)
    assert harpy.notes == "It nests on the cliffs above the ferry.\nIt hates fire."


def test_wrapped_prose_is_no_name_and_cut_words_are_mended():
    head = "Mutants (4)\nThese wretches lurk in the woods, and\nattack at night.\nCareer: Outlaw (ex-\nThief)"
    (only,) = read(titled(head).replace("Row", "Read/\nWrite")).items()
    assert (only.name, only.career, only.skills[1].name) == ("Mutants (4)", "Outlaw (ex-Thief)", "Read/Write")


def test_a_sheet_with_lists_running_down_side_by_side():
    lists = "Skills\t\tTalents\tTrappings\nHeal\t+10\tLuck\tRope\nRow\t\tSturdy\nSwim"
    (only,) = read(f"Name\tHanna\nCareer\tScout\t\tAge\t23\n{STAGES}{lists}").items()
    assert (only.career, only.talents, only.notes) == ("Scout", ("Luck", "Sturdy"), "Age, 23\nRope")
    assert only.skills == (Skill("Heal", 10), Skill("Row"), Skill("Swim"))


@pytest.mark.parametrize("corner", ["Name ", ""])
def test_a_table_with_only_spaces_between_its_cells(corner):
    found = read(f"{corner}{' '.join(MAIN)}\nHanna Brandt 36 30 28 38 45 29 30 32\nOtto 1 2 3 4 5 6 7 8").items()
    assert [(one.name, one.sheet.Fel) for one in found] == [("Hanna Brandt", 32), ("Otto", 8)]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Otto Dwarf Miner", ("Otto", "Dwarf", "Miner")),
        ("Otto Brandt   Dwarf   Rat Catcher", ("Otto Brandt", "Dwarf", "Rat Catcher")),
        ("Otto Brandt Dwarf Miner", ("Otto Brandt Dwarf Miner", "Human", "")),
    ],
)
def test_a_race_and_a_career_between_spaces_do_not_shift_the_numbers(words, expected):
    (only,) = read(f"Name Race Career {' '.join(MAIN)} W\n{words} 36 30 28 38 45 29 30 32 12").items()
    assert (only.name, only.race, only.career) == expected
    assert (only.sheet.WS, only.sheet.Fel, only.sheet.W) == (36, 32, 12)


def test_a_name_that_is_also_a_heading():
    assert read(titled("Will")).items()[0].name == "Will"


def test_a_block_in_another_edition():
    pasted = (
        "Ola\nProfesja: Flisak\nWW US K Odp Zr Int SW Ogd\n1 2 3 4 5 6 7 8\nA Żyw S Wt Sz Mag PO PP\n1 12 0 0 5 0 0 2"
    )
    (ola,) = read(f"{pasted}\nUmiejętności: pływanie, mocna\ngłowa").items()
    assert (ola.career, ola.sheet) == ("Flisak", Profile(1, 2, 3, 4, 5, 6, 7, 8, 1, 12, 5, 0))
    assert ola.skills == (Skill("Swim"), Skill("Consume Alcohol"))


def test_the_current_line_is_the_character_and_needs_a_name(tmp_path, capsys):
    assert [problem.message for problem in read(STAGES).problems] == [
        "A character needs a name: put it under Name, or above the profile."
    ]
    assert cli.main(["new", str(tmp_path / "c.json"), "--party", str(SHEETS / "starting-advance-current.tsv")])
    assert "needs a name" in capsys.readouterr().err
    labels_last = re.sub(r"(?m)^(\w*)\t(.*)", r"\2\t\1", STAGES)
    for pasted in (f"Hanna\n{STAGES}", f"Hanna\n{labels_last}", f"Hanna{STAGES}", f"Name\tHanna\n{STAGES}"):
        (only,) = read(pasted).items()
        assert (only.name, only.sheet) == ("Hanna", replace(HANNA.sheet, W=10))


def test_stacked_profiles_in_a_workbook_with_empty_cells(tmp_path):
    book = openpyxl.Workbook()
    rows = [["Hanna"], [], *(line.split("\t") for line in STAGES.splitlines()), [], ["", *SECONDARY]]
    for row in [*rows, ["Starting", 1, 10, 2, 3, 4], ["Advance", "", "+2"], ["Current", 1, 12, 2, 3, 4, "", "", 2]]:
        book.active.append(row)
    book.save(tmp_path / "p.xlsx")
    (only,) = party_sheet.load(tmp_path / "p.xlsx", starter.rules())
    assert (only.name, only.sheet, only.fate) == ("Hanna", HANNA.sheet, 2)


def test_stages_along_the_top():
    columns = zip(*(line.split("\t") for line in STAGES.splitlines()), strict=True)
    (only,) = read("Hanna" + "\n".join(map("\t".join, columns))).items()
    assert (only.name, only.sheet) == ("Hanna", replace(HANNA.sheet, W=10))


def test_starting_values_stand_in_for_current_ones_and_say_so():
    reading = read("Hanna\n" + STAGES.partition("Current")[0])
    assert reading.items()[0].sheet.WS == 31
    assert "Took the Starting values" in reading.remarks[0]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("28% ", "", "6 .*7 values under the headings WS BS"),
        ("1 12", "1 1 2", "9 .*9 values under the headings A W"),
        ("28%", "2B%", "6 .*Strength must be a number"),
        ("A W SB TB M Mag IP FP", "Some other numbers", "9 .*8 values with no headings"),
    ],
)
def test_numbers_that_cannot_be_matched_up_are_refused(old, new, cause):
    with pytest.raises(UserError, match=f"In line {cause}"):
        read(BLOCK.replace(old, new)).items()


def test_an_update_from_a_block_keeps_the_gms_notes():
    before = campaign_of(person("Hanna Brandt", notes="A cultist"))
    after = act(before, party_sheet.bring_in, read(f"{BLOCK}Armour: None", before), update=True)
    assert (after.characters[0].notes, after.characters[0].sheet) == ("A cultist", HANNA.sheet)


def profiles(one):
    sheet = one.sheet
    movement = f"{sheet.M} ({one.flying})" if one.flying else sheet.M
    second = [sheet.A, sheet.W, sheet.S // 10, sheet.T // 10, movement, sheet.Mag or "—", one.insanity, one.fate]
    return [(list(MAIN), [f"{value}%" for value in astuple(sheet)[:8]]), (SECONDARY, list(map(str, second)))]


def lists(one):
    return [("Skills", write_skills(one.skills) or "—"), ("Talents", ", ".join(one.talents) or "None")]


def block(one, numbers, width=200):
    wrapped = (textwrap.fill(f"{label}: {text}", width if "," in text else 200) for label, text in lists(one))
    return "\n".join([one.name, f"Career: {one.career}", f"Race: {one.race}", *numbers, *wrapped])


def printed(one, gap=" ", width=200):
    return block(one, (gap.join(line) for lines in profiles(one) for line in lines), width)


def inline(one):
    return block(one, (", ".join(map(" ".join, zip(*lines, strict=True))) for lines in profiles(one)))


def markdown_rows(rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]])


def staged(one, separator):
    rows = [[one.name], ["Race", one.race, "Career", one.career]]
    for headings, values in profiles(one):
        rows += [["", *headings], ["Starting", *"12345678"], ["Advance", "+5", *"-" * 7], ["Current", *values]]
    return "\n".join(separator.join(row) for row in [*rows, *lists(one)])


def table(party):
    def row(one):
        numbers = (pair for lines in profiles(one) for pair in zip(*lines, strict=True))
        return dict([("Name", one.name), ("Race", one.race), ("Career", one.career), *numbers, *lists(one)])

    return [list(row(party[0])), *(list(row(one).values()) for one in party)]


def each(write, between="\n"):
    return lambda party: between.join(map(write, party))


LAYOUTS = {
    "printed": each(printed),
    "wrapped": each(lambda one: printed(one, width=28), "\n\n"),
    "tabs": each(lambda one: printed(one, "\t")),
    "a value to a line": each(lambda one: printed(one, "\n")),
    "inline": each(inline),
    "Markdown profiles": each(lambda one: block(one, map(markdown_rows, profiles(one))), "\n\n"),
    "stages": each(lambda one: staged(one, "\t")),
    "stages with semicolons": each(lambda one: staged(one, ";"), "\n\n"),
    "Markdown table": lambda party: markdown_rows(table(party)),
    "rows": lambda party: "\n".join(map("\t".join, table(party))),
    "columns": lambda party: "\n".join(map("\t".join, zip(*table(party), strict=True))),
}
SKILLS = ["Heal", "Read/Write", "Trade (Smith, Cook)", "Sleight of Hand", "Scale Sheer Surface", "Charm Animal"]
TALENTS = ["Luck", "Resistance to Disease", "Very Strong", "Strike to Stun", "Specialist Weapon Group (Sling)"]


@st.composite
def characters(draw):
    name = draw(st.from_regex(r"[BHŁÖ][aeiouäé]rn[a-z]{0,5}( (von )?[A-Z][a-z]{2,6}-Ulm)?( [1-9])?", fullmatch=True))
    sheet = Profile(*draw(st.tuples(*[st.integers(0, 120)] * 8, *[st.integers(1, 30)] * 3, st.integers(0, 4))))
    skills = draw(st.dictionaries(st.sampled_from(SKILLS), st.sampled_from([0, 10, 20])))
    one = Character(
        0, name, race=draw(st.sampled_from(["Human", "Elf", "Ogre"])), sheet=sheet,
        career=draw(st.sampled_from(["Boatman", "Knight (ex-Squire, ex-Noble)"])),
        insanity=draw(st.integers(0, 12)), fate=draw(st.integers(0, 4)), flying=draw(st.integers(0, 9)),
        skills=tuple(Skill(*skill) for skill in skills.items()),
        talents=tuple(draw(st.lists(st.sampled_from(TALENTS), unique=True))),
    )  # fmt: skip
    return replace(one, fortune=profile.daily_fortune(one))


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.lists(characters(), min_size=1, max_size=3, unique_by=lambda one: one.name[:3].translate({228: 97, 233: 101}))
)
def test_characters_read_back_from_every_layout(party):
    for layout, write in LAYOUTS.items():
        assert read(write(party)).items() == party, layout


def spoil(text, dice):
    """One slip of copying: a word or line lost or doubled, a space lost, or something stray put in."""
    pieces = re.split(dice.choice([r"(\s)", r"(\n)", r"(?<=\d)()(?=\d)"]), text)
    index = dice.randrange(len(pieces))
    stray = dice.choice(
        [" 47 ", "\n47\n", " - ", " x ", "\n", "\t", " (", ' " ', " ² ", " | ", " WS ", "\nW\n", " \0 "]
    )
    pieces[index] = dice.choice(["", f"{pieces[index]} {pieces[index]}", pieces[index] + stray])
    return "".join(pieces)


def test_a_spoilt_block_is_refused_or_keeps_its_numbers():
    dice, accepted = random.Random(1), 0
    hanna = replace(HANNA, insanity=7, flying=9)
    texts = [write([hanna]) for layout, write in LAYOUTS.items() if layout not in ("rows", "columns", "Markdown table")]
    for _ in range(1500):
        original = dice.choice(texts)
        text = spoil(original, dice)
        try:
            reading = read(text)
            found = reading.accepted()
        except UserError:
            continue
        if any("Starting values" in remark for remark in reading.remarks):
            continue
        accepted += 1
        for one, record in found:
            for stat in filter(record.given, STATS):
                assert getattr(one.sheet, stat) == getattr(hanna.sheet, stat), text
            assert (one.insanity, one.fate) == (7 * record.given("insanity"), 2 * record.given("fate")), text
    assert accepted > 300


@pytest.mark.parametrize(
    "junk", ["(", " ", "* ", "_a", "— ", "1 ", "a: ", "WS\n", "|", "Skills: a,\n", "b,\n", "Main Profile"]
)
def test_a_long_run_of_junk_is_survived(junk):
    reading = read(f"{BLOCK}{junk * 5000}")
    assert reading.records[0].shown["WS"] == "36"
