"""Reading an encounter table, however it was saved, and carrying it in a rules pack."""

import json

import pytest

from tests.support.playing import act, campaign_of
from tracker.importing import encounter_sheet, rules_pack, spreadsheet
from tracker.importing.encounter_sheet import EncounterLine
from tracker.model.base import UserError
from tracker.model.definitions import EncounterRow
from tracker.rules import house_rules

CAMPAIGN = campaign_of()
TABLE = [
    EncounterRow("Wolves, thin and bold", ("road",), ("Reikland",), notes="Six of them"),
    EncounterRow("Café brawl", ("river", "town"), disease=4, difficulty=-10),
    EncounterRow("A comet"),
]
CSV = (
    'Encounter,Where,Region,Disease,Notes\n"Wolves, thin and bold",road,Reikland,,Six of them\n'
    'Café brawl,"river, town",,Kruts -10,\nA comet,,,,\n'
)
TABS = "Wolves, thin and bold\troad\tReikland\t\tSix of them\nCafé brawl\triver, town\t\tKruts -10\t\nA comet\t\t\t\t\n"
FORMS = {
    "plain": CSV.encode(),
    "crlf and a mark": CSV.replace("\n", "\r\n").encode("utf-8-sig"),
    "cr": CSV.replace("\n", "\r").encode(),
    "utf-16": CSV.encode("utf-16"),
    "windows-1252": CSV.encode("cp1252"),
    "title and empty rows": ("Encounters,,,,\n,,,,\n" + CSV.replace("\n", "\n\n") + ",,,,\n").encode(),
    "repeated header": CSV.replace("A comet", "Encounter,Where,Region,Disease,Notes\nA comet").encode(),
    "short rows": CSV.replace(",,,,", "").encode(),
    "code fence": f"```csv\n{CSV}```\n".encode(),
    "spaces": CSV.replace(",Where,", ",  Where , ").replace(",road,", ", road ,").replace(",\n", ",,\n").encode(),
    "no header": TABS.encode(),
    "semicolons": ("sep=;\nENCOUNTER; where ;Region:;Disease;Notes\n" + TABS.replace("\t", ";")).encode(),
    "other order": (
        "d10\tTerrain\tDescription\tEvent\tProvince\tIllness\tDifficulty\n"
        "1-5\tRoads\tSix of them\tWolves,\xa0thin and bold \tReikland\t-\t\n"
        "6\tTown or River\t\tCafé brawl\tany\tkruts\t−10\n7\tAnywhere\t\tA comet\n"
    ).encode(),
    "markdown": (
        "| Encounter | Where | Region | Disease | Notes |\n|---|---|---|---|---|\n"
        "| **Wolves, thin and bold** | road | Reikland | | Six of them |\n"
        "| Café brawl | river/town | | Kruts (−10) | |\n| A comet | | | | |\n"
    ).encode(),
}


def rows(sheet):
    return [encounter_sheet.row_of(CAMPAIGN, line) for line in encounter_sheet.read(sheet).lines]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_file_gives_the_same_table(form, tmp_path):
    (path := tmp_path / "table.csv").write_bytes(FORMS[form])
    assert rows(spreadsheet.from_file(path)) == TABLE


@pytest.mark.parametrize("marks", [("", ""), ("- ", "- "), ("1. ", "2. "), ("01–50 ", "51–00 "), ("1\t", "2\t")])
def test_a_plain_list_keeps_its_commas_and_loses_its_bullets(marks):
    lines = ["3 wolves, thin and bold; they follow", 'A pedlar called "Honest" Hans']
    text = "\n".join(mark + line for mark, line in zip(marks, lines, strict=True))
    assert rows(spreadsheet.from_text(text)) == list(map(EncounterRow, lines))


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        (EncounterLine("", "road"), "Encounter cannot be empty"),
        (EncounterLine("Wolves", "forest"), "road, river, sea, town, not “forest”"),
        (EncounterLine("Wolves", disease="Rabies"), "no disease called “Rabies”"),
        (EncounterLine("Wolves", disease="Kruts +5000"), "difficulty"),
    ],
)
def test_a_fault_names_its_cause(line, fault):
    with pytest.raises(UserError, match=fault):
        encounter_sheet.row_of(CAMPAIGN, line)


@pytest.mark.parametrize(
    ("text", "fault"), [(" \n", "No rows"), ("Encounter,Where\n", "No rows"), ("Wolves\n" * 501, "limit of 500")]
)
def test_too_few_or_too_many_rows_are_refused(text, fault):
    with pytest.raises(UserError, match=fault):
        encounter_sheet.read(spreadsheet.from_text(text))


def test_every_row_reads_back_as_it_is_shown():
    for row in (*TABLE, *CAMPAIGN.rules.encounters):
        assert encounter_sheet.row_of(CAMPAIGN, encounter_sheet.line_of(CAMPAIGN, row)) == row


def test_a_pack_carries_the_table_with_its_diseases():
    data = rules_pack.encode(act(CAMPAIGN, house_rules.set_encounters, tuple(TABLE)).rules)
    assert json.loads(data)["version"] == 3
    other, pack = act(CAMPAIGN, house_rules.remove_disease, 4), rules_pack.decode(data)
    assert "Replaces your encounter table of 31 rows with one of 3 rows." in rules_pack.preview(other, pack)
    other = act(other, rules_pack.adopt, pack)
    assert [encounter_sheet.line_of(other, row).disease for row in other.rules.encounters] == ["", "Kruts −10", ""]


@pytest.mark.parametrize("version", [1, 2])
def test_an_older_pack_leaves_the_table_alone(version):
    pack = rules_pack.decode(json.dumps({"format": rules_pack.FORMAT, "version": version}).encode())
    assert act(CAMPAIGN, rules_pack.adopt, pack).rules.encounters == CAMPAIGN.rules.encounters
