import csv
import io
import zipfile
from datetime import date

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from odf import opendocument, table, text

from tests.support.playing import act, campaign_of, infected, person
from tracker import cli, starter
from tracker.importing import party_sheet, spreadsheet, workbook
from tracker.importing.reading import Choices
from tracker.model.base import UserError
from tracker.model.character import Character, Modifier, Profile, Skill
from tracker.rules.characters import party

ENGLISH = "Name,Race,WS,BS,S,T,Ag,Int,WP,Fel,A,W,M,Mag,IP,FP,Skills,Talents"
LONG = (
    "Character,Species,Weapon Skill (WS),Ballistic Skill,Strength,Toughness (%),Agility,Intelligence,Willpower,"
    "Fellowship,Attacks,Wounds,Movement,Magic,Insanity Points,Fate Points,Skills,Talents"
)
ROWS = [
    ENGLISH.split(","),
    ["Jürgen Müller", "Human", 34, 38, 31, 35, 33, 29, 32, 30, 1, 12, 4, 0, 3, 2, "Perception +10, Gossip", "Luck"],
    ["Durak", "Dwarf", 44, 30, 36, 41, 22, 28, 35, 21, 2, 13, 3, 0, 0, 1, "", "Sturdy"],
]
PARTY = [
    Character(
        0, "Jürgen Müller", sheet=Profile(34, 38, 31, 35, 33, 29, 32, 30, 1, 12, 4, 0), insanity=3, fate=2, fortune=3,
        skills=(Skill("Perception", 10), Skill("Gossip")), talents=("Luck",),
    ),
    Character(
        0, "Durak", "Dwarf", sheet=Profile(44, 30, 36, 41, 22, 28, 35, 21, 2, 13, 3, 0), fate=1, fortune=1,
        talents=("Sturdy",),
    ),
]  # fmt: skip
MAIN = "Name,WS,BS,S,T,Ag,Int,WP,Fel"
GERTA = "Gerta,34,38,31,35,33,29,32,30"
EMPTY = campaign_of()


def typed(rows, separator=","):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    return out.getvalue()


def read(pasted, campaign=EMPTY, **choices):
    return party_sheet.read(spreadsheet.from_text(pasted), campaign, Choices(**choices))


def gerta_with(headings, values):
    return read(f"{MAIN},{headings}\n{GERTA},{values}")


def load(path, remarks=None):
    return party_sheet.load(path, starter.rules(), remarks)


def changed(change):
    return [ROWS[0], *([change(cell) for cell in row] for row in ROWS[1:])]


def xlsx(path, **tabs):
    book = openpyxl.Workbook()
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
    book.save(path)
    return path


def ods(path, rows, **row_options):
    book, tab = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Party")
    for row in rows:
        tab.addElement(line := table.TableRow(**row_options))
        for value in row:
            cell = table.TableCell(
                **({"valuetype": "float", "value": value} if isinstance(value, int) else {"valuetype": "string"})
            )
            cell.addElement(text.P(text=str(value)))
            line.addElement(cell)
    book.spreadsheet.addElement(tab)
    book.save(path)
    return path


TURNED = list(zip(*ROWS, strict=True))
FORMS = {
    "clean": ROWS,
    "a title": [["Our party, week 3; Altdorf"], [], ["Main Profile", "", "Skills"], *ROWS],
    "empty rows": [[], ROWS[0], [""] * 18, ROWS[1], [" "], ROWS[2], []],
    "a margin": [["", "", *row] for row in ROWS],
    "another order": [row[::-1] for row in ROWS],
    "lower case": [[heading.lower() for heading in ROWS[0]], *ROWS[1:]],
    "upper case": [[f" {heading.upper()}: " for heading in ROWS[0]], *ROWS[1:]],
    "percent signs": changed(lambda cell: f"{cell}%" if isinstance(cell, int) and cell > 20 else cell),
    "dashes": changed(lambda cell: cell or "-"),
    "long dashes": changed(lambda cell: cell or "—"),
    "a column each": TURNED,
    "a column each, titled, empty corner": [["The party"], [], ["", *TURNED[0][1:]], *TURNED[1:]],
    "repeated headings, sections and a total": [*ROWS[:2], ["Dwarfs"], ROWS[0], ROWS[2], ["Total", "", 78, 68]],
    "headings over two rows": [["Name", "Race", "Main Profile"], ["", "", *ROWS[0][2:]], *ROWS[1:]],
    "long English": [
        LONG.split(","),
        *ROWS[1:],
    ],
}  # fmt: skip


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("form", FORMS)
def test_a_sheet_as_gms_keep_it_reads_like_a_clean_one(form, separator):
    assert read(typed(FORMS[form], separator)).items() == PARTY


@pytest.mark.parametrize("form", FORMS)
def test_workbooks_read_the_same(form, tmp_path):
    assert load(xlsx(tmp_path / "p.xlsx", Party=FORMS[form])) == PARTY
    assert load(ods(tmp_path / "p.ods", FORMS[form])) == PARTY


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_encodings(encoding, tmp_path):
    (path := tmp_path / "p.csv").write_bytes(typed(ROWS).encode(encoding))
    assert load(path) == PARTY


POLISH = """Imię;Rasa;WW;US;K;Odp;Zr;Int;SW;Ogd;A;Żyw;S;Wt;Sz;Mag;PO;PP;PD;Umiejętności;Zdolności
Błażej;NIZIOŁEK;24;42;21;35;45;31;29;43;1;9;2;3;4;0;5;2;300;spostrzegawczość +10, Leczenie, Kuglarstwo (akrobatyka);\
Szczęście, Odporność na Chaos, odporność na choroby
"""
FRENCH = """Nom;Race;CC;CT;F;E;Ag;Int;FM;Soc;A;B;BF;BE;M;Mag;PF;PD;PO;Compétences;Talents
Hélène;halfling;24;42;21;35;45;31;29;43;1;9;2;3;4;0;5;2;30;Perception +10, Soins, Expression artistique (acrobate);\
Chance, Résistance au Chaos, Résistance aux maladies
"""


@pytest.mark.parametrize(
    ("words", "encoding", "name", "ignored"),
    [
        (POLISH, "cp1250", "Błażej", "“S” (column M), “Wt” (column N) and “PD” (column S)"),
        (FRENCH, "cp1252", "Hélène", "“BF” (column M), “BE” (column N) and “PO” (column S)"),
    ],
    ids=["Polish", "French"],
)
def test_other_editions(words, encoding, name, ignored, tmp_path):
    (path := tmp_path / "p.csv").write_bytes(words.encode(encoding))
    remarks = []
    assert load(path, remarks) == [
        Character(
            0, name, "Halfling", sheet=Profile(24, 42, 21, 35, 45, 31, 29, 43, 1, 9, 4, 0), insanity=5, fate=2,
            fortune=3, skills=(Skill("Perception", 10), Skill("Heal"), Skill("Performer (Acrobat)")),
            talents=("Luck", "Resistance to Chaos", "Resistance to Disease"),
        )
    ]  # fmt: skip
    assert remarks[0] == f"Ignored {ignored}."
    (assumed,) = remarks[1:]
    assert encoding in assumed
    assert name in assumed


def test_the_gm_can_choose_the_encoding(tmp_path):
    (path := tmp_path / "p.csv").write_bytes(POLISH.encode("cp1250"))
    assert spreadsheet.from_file(path).encoding == "cp1250"
    assert party_sheet.read(spreadsheet.from_file(path, "cp1252"), EMPTY).columns[0].heading == "Imiê"
    with pytest.raises(UserError, match="not utf-8 text"):
        spreadsheet.from_file(path, "utf-8")


def test_polish_s_is_never_strength_even_among_english_words():
    (only,) = read("Name,Race,Skills,WW,US,S,K,Odp,Zr,Int,SW,Ogd\nOla,,,1,2,3,34,5,6,7,8,9").items()
    assert only.sheet.S == 34
    with pytest.raises(UserError, match="No column is headed Strength"):
        read("Imię,WW,US,S,Odp,Zr,Int,SW,Ogd\nOla,1,2,3,4,5,6,7,8").items()


@pytest.mark.parametrize(
    ("word", "race", "movement"),
    [("dwarf", "Dwarf", 3), ("Krasnolud", "Dwarf", 3), ("NAIN", "Dwarf", 3), ("Elfe", "Elf", 5),
     ("czlowiek", "Human", 4), ("Humain", "Human", 4), ("ogre", "ogre", 4), ("-", "Human", 4)],
)  # fmt: skip
def test_races_and_their_movement(word, race, movement):
    (only,) = gerta_with("Race", word).items()
    assert (only.race, only.sheet.M) == (race, movement)


def test_known_skills_and_talents_take_their_spelling_and_others_stay_as_typed():
    (only,) = gerta_with("Skills,Talents", '"HEAL (+20), dodge blow, bird calls","luck; very Strong"').items()
    assert only.skills == (Skill("Heal", 20), Skill("Dodge Blow"), Skill("bird calls"))
    assert only.talents == ("Luck", "very Strong")


def test_defaults_and_ignored_columns_are_shown():
    reading = gerta_with("SB,Player,FP", "3,Anna,2")
    (record,) = reading.records
    assert record.item == Character(0, "Gerta", sheet=Profile(34, 38, 31, 35, 33, 29, 32, 30), fate=2, fortune=2)
    assert {"race", "A", "W", "M", "Mag"} <= record.defaults
    assert not {"WS", "fate"} & record.defaults
    assert reading.remarks[:4] == [
        "Ignored “SB” (column J) and “Player” (column K).",
        "Default Race: Human for everyone.",
        "Default Attacks: 1 for everyone.",
        "Default Wounds: 10 for everyone.",
    ]


@pytest.mark.parametrize(("headings", "values"), [("W", "9/13"), ("W", "'9 / 13"), ("W,Wounds (current)", "13,9")])
def test_current_wounds(headings, values):
    (only,) = gerta_with(headings, values).items()
    assert (only.sheet.W, only.wounds_lost) == (13, 4)


@pytest.mark.parametrize(
    ("heading", "cell", "cause"),
    [("W", "13/9", "above the most"), ("W", "13-Sep", "into a date"), ("W", "9/x", "must be a number"),
     ("M", "4.5", "whole number"), ("M", "-4", "from 0 to"), ("FP", "1000", "from 0 to"), ("FP", "2/3", "a number"),
     ("Mag", "n/a", "a number"), ("Skills", "Heal +15", "+10 or +20"), ("PC/NPC", "maybe", "PC or NPC"),
     ("Career", "x" * 201, "limit of 200"), ("Talents", "x" * 201, "up to 200"), ("Career", "a\0", "control")],
)  # fmt: skip
def test_a_wrong_cell_is_named(heading, cell, cause):
    (problem,) = read(f"Title\n\n{MAIN},{heading}\n{GERTA},{cell}").problems
    assert (problem.row, problem.column, problem.content) == (4, 10, cell)
    assert cause in problem.message


def test_a_turned_sheet_names_the_cell_where_it_really_is():
    with pytest.raises(UserError, match=r"^Row 7, column C \(“4l”\): Toughness must be a number"):
        read("\n" + typed(TURNED).replace("41", "4l")).items()


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("", "empty"),
        (MAIN, "no characters"),
        (f"{MAIN}\nGerta,34,,31,35,33,29,32,30", r"Row 2, column C \(empty\): Ballistic Skill is needed"),
        (f"{MAIN}\n,34,38,31,35,33,29,32,30", "needs a name"),
        (f"{MAIN}\n{GERTA}\n{GERTA.upper()}", "Row 3.*row 2 too"),
        (f"{MAIN},Strength\n{GERTA},3", "Both “S” .* mean Strength"),
        (f"{MAIN},Skills\n{GERTA},Heal, Gossip", "Row 2, column K.*quotes"),
        (f'{MAIN},Notes\n{GERTA},"never closed\n{GERTA}', "Row 2 has a quotation mark"),
        (f"{MAIN}\n" + f"{GERTA}\n" * 1001, "1,000 characters"),
        ("a,b\n" * 25_001, "25,000 rows"),
        ("a," * 1_101, "1,100 columns"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_sheet_that_cannot_be_imported_says_why(pasted, cause):
    with pytest.raises(UserError, match=cause):
        read(pasted).items()


def test_a_pasted_cell_may_start_with_a_quotation_mark():
    assert read(f"{MAIN}\n{GERTA}".replace(",", "\t").replace("Gerta", '"Red" Gerta')).items()[0].name == '"Red" Gerta'


def test_the_gm_maps_columns():
    pasted = f"{MAIN.replace('Fel', 'Charm')},W,HP\n{GERTA},12,14"
    assert str(read(pasted).problems[0]).startswith("No column is headed Fellowship. Not recognised: “Charm”")
    reading = read(pasted, mapping={9: "Fel", 11: "W"})
    assert (reading.items()[0].sheet.Fel, reading.items()[0].sheet.W) == (30, 14)
    assert [column.heading for column in reading.ignored] == ["W"]


def test_cells_pasted_without_headings_can_be_mapped_and_lose_no_row():
    mapping = dict(enumerate(["name", *MAIN.split(",")[1:]], 1))
    assert [one.name for one in read(f"{GERTA}\nPip{GERTA[5:]}", mapping=mapping).items()] == ["Gerta", "Pip"]


def test_the_tab_with_the_party_is_found_and_another_can_be_chosen(tmp_path):
    path = xlsx(tmp_path / "p.xlsx", Loot=[["Item", "Name"], ["Rope", "Pip"]], Party=ROWS, NPCs=ROWS[::2])
    remarks = []
    assert load(path, remarks) == PARTY
    assert remarks == ["Read the tab “Party”, not “Loot” or “NPCs”."]
    assert party_sheet.read(spreadsheet.from_file(path), EMPTY, Choices(tab="NPCs")).items() == PARTY[1:]


def test_a_workbook_keeps_percentages_as_fractions(tmp_path):
    rows = changed(lambda cell: cell / 100 if isinstance(cell, int) and cell > 20 else cell)
    assert load(xlsx(tmp_path / "p.xlsx", Party=rows)) == PARTY


@pytest.mark.parametrize(("value", "cause"), [(date(2024, 9, 13), "into a date"), ("#REF!", "#REF!")])
def test_what_a_spreadsheet_spoiled_is_named(value, cause, tmp_path):
    with pytest.raises(UserError, match=f"Row 3, column L.*{cause}"):
        load(xlsx(tmp_path / "p.xlsx", Party=changed(lambda cell: value if cell == 13 else cell)))


def test_files_that_are_no_sheet_or_too_large_are_refused(tmp_path, monkeypatch):
    path = xlsx(tmp_path / "p.xlsx", Party=ROWS)
    whole = path.read_bytes()
    book = openpyxl.load_workbook(path)
    book["Party"]["XFD1048576"] = "stray"
    book.save(path)
    with pytest.raises(UserError, match="stray cell"):
        load(path)
    with pytest.raises(UserError, match="stray cell"):
        load(ods(tmp_path / "p.ods", ROWS[1:2], numberrowsrepeated=1_000_000))
    path.write_bytes(whole[:900])
    with pytest.raises(UserError, match="damaged"):
        load(path)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("letter.txt", "x" * 2000)
    with pytest.raises(UserError, match="not an XLSX or ODS"):
        load(path)
    monkeypatch.setattr(workbook, "UNPACKED_BYTES", 1000)
    with pytest.raises(UserError, match="unpacks to more"):
        load(path)
    path.write_bytes(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500))
    with pytest.raises(UserError, match="not a CSV, TSV, XLSX or ODS"):
        load(path)


def test_an_update_keeps_illnesses_and_whatever_the_sheet_does_not_say():
    old = person("GERTA", race="Elf", M=6, W=12, wounds_lost=2, notes="Owes money", talents=("Sturdy",), fate=1)
    before = infected(campaign_of(old), 1, "Kruts")
    before = act(before, lambda tx: tx.change(1, modifiers=(Modifier(tx.new_condition(1, "Mail"), "Mail"),)))
    reading = read(f"{MAIN},W,M,FP,Talents\n{GERTA},14,,3,\nPip{GERTA[5:]},9/10,4,0,", before)
    assert [record.present for record in reading.records] == [True, False]
    kept, pip = act(before, party_sheet.bring_in, reading).characters
    assert (kept, pip.name, pip.wounds_lost) == (before.characters[0], "Pip", 1)
    updated, _ = act(before, party_sheet.bring_in, reading, update=True).characters
    assert updated == replace(
        kept, sheet=Profile(34, 38, 31, 35, 33, 29, 32, 30, 1, 14, 6), fate=3, fortune=3, talents=()
    )


def test_an_update_sets_current_wounds():
    before = campaign_of(person())
    assert act(before, party_sheet.bring_in, gerta_with("W", "9/13"), update=True).characters[0].wounds_lost == 4


def test_a_sheet_with_a_problem_imports_nobody():
    with pytest.raises(UserError, match="Row 3"):
        act(EMPTY, party_sheet.bring_in, read(f"{MAIN}\n{GERTA}\nPip,x,1"))


def test_the_command_line_uses_the_same_reader(tmp_path, capsys):
    assert cli.main(["new", str(tmp_path / "c.json"), "--party", str(xlsx(tmp_path / "p.xlsx", A=TURNED))]) == 0
    assert "Durak (Wounds 13/13" in capsys.readouterr().out


AWKWARD = st.sampled_from(
    ["=1+1", "+x", "-", "@a", "'=b", "'", "9/13", "007", "none", " a ", 'a"b;c,d', "Total", "Name"]
)
LABELS = AWKWARD | st.text(st.characters(categories=["L", "N", "P", "S", "Zs"]), max_size=12)
SCORES = st.integers(0, 999)


@st.composite
def characters(draw):
    values, player = Profile(*(draw(SCORES) for _ in range(12))), draw(st.booleans())
    return Character(
        0, draw(LABELS.filter(str.strip)), draw(st.sampled_from(["", "Elf", "=Ogre"])), draw(LABELS), values,
        draw(st.integers(0, values.W)), insanity=draw(SCORES), fate=draw(SCORES), fortune=draw(SCORES),
        skills=draw(st.sampled_from([(), (Skill("=x", 20), Skill("Trade (Smith, Cook)"))])),
        talents=draw(st.sampled_from([(), ("-",), ("Luck", "@home")])), notes=draw(AWKWARD | st.text()),
        player=player, spends_fortune=player, alive=draw(st.booleans()), flying=draw(SCORES),
    )  # fmt: skip


@given(characters())
def test_an_export_imports_again_to_the_same_characters_and_has_no_formula(character):
    before = act(EMPTY, party.add, character, *PARTY)
    before = act(before, party.edit, 1, fortune=character.fortune)
    written = party_sheet.write(before.characters).decode("utf-8-sig")
    assert act(EMPTY, party_sheet.bring_in, read(written)).characters == before.characters
    assert act(before, party_sheet.bring_in, read(written), update=True) == before
    for row in csv.reader(io.StringIO(written, newline="")):
        assert not any(cell.lstrip(" ").startswith(tuple("=+-@\t\r")) or cell == "9/13" for cell in row)


def test_an_export_reads_from_a_file_and_can_leave_out_notes(tmp_path):
    (path := tmp_path / "p.csv").write_bytes(party_sheet.write([replace(PARTY[0], notes="A cultist")], notes=False))
    assert load(path) == PARTY[:1]
