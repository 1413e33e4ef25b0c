import random

import pytest

from tests.support.locations import SAMPLES
from tracker.importing import mutation_sheet, rule_sheet, spreadsheet
from tracker.input import typed_effects
from tracker.model.base import UserError
from tracker.model.definitions import MutationRow
from tracker.model.effects import Changes, Effects

TABLE = [
    MutationRow(1, 5, "Spare Elbow", typed_effects.parse("Ag +5, M -1")),
    MutationRow(6, 6, "Fur"),
    MutationRow(96, 100, "Glass Shins"),
]
FORMS = [
    "01-05\tSpare Elbow\tAg +5, M -1\n06\tFur\t\n96–00\tGlass Shins\t—\n",
    'd100,Mutation,Effects\r\n01-05,Spare Elbow,"Ag +5, M -1"\r\n6,Fur\r\n96-100,Glass Shins,none',
    "1 to 5,Spare Elbow,Ag +5,M -1\n6,Fur\n96 - 00,Glass Shins",
    "1;5;Spare Elbow;Ag +5, M -1\n6;;Fur\n96;0;Glass Shins",
    "Our table\n\nName\tEffect\tLow\tHigh\tPage\nSpare Elbow\tAg +5; M -1\t1.0\t5.0\t3\n"
    "Fur\t\t6\t6\nGlass Shins\t\t96\t00",
    "\t01-05\tSpare Elbow\tAg +5, M -1\n\t06\tFur\n\t96-00\tGlass Shins",
    "01-05 Spare Elbow, Ag +5, M -1\n06 Fur\n96-00 Glass Shins",
    "Wurf\tMutation\tWirkung\n01-05\tSpare Elbow\tAg +5, M -1\n06\tFur\n96-00\tGlass Shins",
]


def read(text):
    return mutation_sheet.read(spreadsheet.from_text(text))


@pytest.mark.parametrize("text", FORMS)
def test_each_way_of_writing_a_table_gives_the_same_rows(text):
    assert [mutation_sheet.row_of(line) for line in read(text).lines] == TABLE


def test_what_is_left_out_is_named():
    assert rule_sheet.summary(read(FORMS[4]), 0) == "Read 3 rows. Left out: column E and row 1."


@pytest.mark.parametrize(
    ("roll", "words"),
    [("01-May", "date"), ("Jan-05", "date"), ("2026-01-05", "date"), ("9-3", "upwards"), ("101", "between 01 and 00")],
)
def test_a_spoilt_roll_is_kept_and_explained(roll, words):
    spoilt, _ = read(f"{roll}\tTail\n20\tFur").lines
    with pytest.raises(UserError, match=words):
        mutation_sheet.row_of(spoilt)


@pytest.mark.parametrize(
    ("text", "words"), [("", "No rows"), ("Tail\nFur", "No rows"), ("1,Fur\n" * 101, "at most 100")]
)
def test_what_is_no_table_is_refused(text, words):
    with pytest.raises(UserError, match=words):
        read(text)


@pytest.mark.parametrize("low", ["", "n/a", "#REF!"])
def test_a_first_row_with_a_spoilt_low_is_neither_dropped_nor_guessed(low):
    spoilt, _ = read(f"Low,High,Name\n{low},5,Tail\n6,9,Fur").lines
    with pytest.raises(UserError, match="d100 must be"):
        mutation_sheet.row_of(spoilt)


def test_mangled_text_gives_rows_or_a_mistake():
    dice, rows = random.Random(1), []
    for _ in range(500):
        text = list(dice.choice(FORMS))
        for _ in range(3):
            text[dice.randrange(len(text))] = dice.choice(["", *'\t\n,;"-0²(\0é'])
        try:
            rows += map(mutation_sheet.row_of, read("".join(text)).lines)
        except UserError:
            continue
    assert len(rows) > 300
    assert all(1 <= row.low <= row.high <= 100 and row.name for row in rows)


def test_prose_is_understood_where_it_is_plain_and_kept_where_it_is_not():
    reading = mutation_sheet.read(spreadsheet.from_file(SAMPLES / "spreadsheets/prose-mutations.csv"))
    assert [mutation_sheet.row_of(line) for line in reading.lines] == [
        MutationRow(1, 50, "Stork Legs", Effects(Changes(M=1))),
        MutationRow(51, 90, "Matted Fur", Effects(description="You grow fur, which turns blows.")),
        MutationRow(91, 100, "Spare Knee", Effects(Changes(M=1))),
    ]
    assert "changes no number" in rule_sheet.summary(reading, 0)


def test_a_description_column_beside_the_effects():
    (line,) = read("Roll\tName\tDescription\tEffects\n1\tFur\tIt itches (a lot.\tT +5").lines
    assert mutation_sheet.row_of(line).effects == Effects(Changes(T=5), description="It itches (a lot.")
