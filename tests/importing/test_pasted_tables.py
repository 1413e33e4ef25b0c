"""d100 tables as books and forums set them."""

import pytest

from tests.importing.test_mutation_sheet import read
from tests.importing.test_pasted_layouts import sample
from tracker.importing import mutation_sheet
from tracker.model.definitions import MutationRow
from tracker.model.effects import Changes, Effects


def rows(text):
    return [mutation_sheet.row_of(line) for line in read(text).lines]


@pytest.mark.parametrize(
    "text",
    [
        sample("mutations-side-by-side.txt"),
        "k100\tMutacja\tk100\tMutacja\n01-20\tWax Skin\t51-70\tThird Knee\n21-50\tMoth Wings\t71-00\tHollow Voice",
        "01-20;Wax Skin;;51-70;Third Knee\n21-50;Moth Wings;;71-00;Hollow Voice",
        "01-20 Wax Skin   21-50 Moth Wings\n51-70 Third Knee   71-00 Hollow Voice",
    ],
)
def test_a_table_in_two_columns(text):
    assert sorted((row.low, row.high, row.name, row.effects) for row in rows(text)) == [
        (1, 20, "Wax Skin", Effects()),
        (21, 50, "Moth Wings", Effects()),
        (51, 70, "Third Knee", Effects()),
        (71, 100, "Hollow Voice", Effects()),
    ]


def test_a_number_in_a_name_starts_no_entry():
    assert [row.name for row in rows("01-50 Grow 2 Heads\n51-00 Grow 3 Arms")] == ["Grow 2 Heads", "Grow 3 Arms"]


@pytest.mark.parametrize(
    "text",
    [
        sample("mutations-range-in-two-cells.tsv"),
        "Wurf;;;Mutation\n1;-;30;Wax Skin\n31;-;65;Moth Wings\n66;-;00;Third Knee",
        "Name,,Roll\nWax Skin,30,1\nMoth Wings,65,31\nThird Knee,100,66",
        "Roll,Name\n1,30,Wax Skin\n31,65,Moth Wings\n66,100,Third Knee",
        "Name,Roll,\nWax Skin,01-,30\nMoth Wings,31-,65\nThird Knee,66-,00",
    ],
)
def test_a_range_in_several_cells(text):
    assert rows(text) == [
        MutationRow(1, 30, "Wax Skin"),
        MutationRow(31, 65, "Moth Wings"),
        MutationRow(66, 100, "Third Knee"),
    ]


@pytest.mark.parametrize("between", [" | ", ": ", " – ", ". "])
def test_a_description_is_not_part_of_the_name(between):
    text = sample("mutations-markdown-roll-with-name.md").replace(" | ", between)
    assert [(row.high, row.name, row.effects.description) for row in rows(text)] == [
        (40, "Wax Skin", "The skin softens, and runs a little near a fire."),
        (80, "Moth Wings", "Dusty wings unfold, too weak to lift anyone."),
        (100, "Third Knee", "One leg bends twice, and clicks."),
    ]


def test_a_roll_and_name_in_bold():
    assert rows("**01-50: Stork Legs.** Gain +1 Movement.") == [MutationRow(1, 50, "Stork Legs", Effects(Changes(M=1)))]


def test_numbers_in_prose_are_read_and_the_prose_is_kept():
    assert [row.effects for row in rows(sample("mutations-prose-numbers.csv"))] == [
        Effects(Changes(Fel=-5), description="Your skin runs near a fire. You suffer –5 Fellowship permanently."),
        Effects(Changes(M=-1), description="Your legs go thin. Reduce your Movement by 1."),
        Effects(Changes(S=10), description="Increase your Strength Characteristic by 10%."),
    ]


@pytest.mark.parametrize(
    ("sentence", "changes"),
    [
        ("Increase your Strength and Toughness by 5, but reduce your Agility by 10.", {"S": 5, "T": 5, "Ag": -10}),
        ("Your Strength will increase by 10.", {"S": 10}),
        ("You take a -10% penalty to Will Power.", {"WP": -10}),
        ("Zmniejsz swoją Ogładę o 10.", {"Fel": -10}),
        ("Otrzymujesz +5 do Siły Woli.", {"WP": 5}),
        ("Votre Force Mentale augmente de 5 %.", {"WP": 5}),
        ("Deine Bewegung sinkt dauerhaft um 1.", {"M": -1}),
        ("Reduce tu Agilidad en 10.", {"Ag": -10}),
        ("Increase your Strength by 10 when angry.", {}),
        ("If it rains, reduce your Movement by 1.", {}),
        ("You suffer -10 to Fellowship Tests.", {}),
        ("Reduce your Movement to 1.", {}),
        ("Reduce your Fellowship by 1d10.", {}),
        ("You suffer 3 Wounds.", {}),
        ("W nocy zmniejsz Ogładę o 10.", {}),
    ],
)
def test_only_a_sentence_with_no_condition_changes_a_number(sentence, changes):
    assert rows(f"1\tFur\t{sentence}")[0].effects == Effects(Changes(**changes), description=sentence)
