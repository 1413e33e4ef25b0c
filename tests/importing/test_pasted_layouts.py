"""Text as people paste it is read right, or has a problem on the line at fault."""

import csv
import io
import random
import re
import textwrap
from itertools import zip_longest

import pytest
from msgspec.structs import astuple, replace

from tests.importing.test_stat_blocks import BLOCK, EMPTY, HANNA, SKILLS, TALENTS, lists, read, titled
from tests.support.locations import SAMPLES
from tests.support.playing import act
from tracker import cli
from tracker.importing import gazetteer_sheet, party_sheet, party_words, spreadsheet
from tracker.model.base import UserError
from tracker.model.character import Character, Profile, Skill
from tracker.model.effects import STATS
from tracker.rules.characters import profile

EDITIONS = ("english", "polish", "french", "german", "spanish")
FIELDS = {field.key: field for field in party_words.FIELDS}
KEYS = (*STATS, "insanity", "fate")


def sample(name):
    return (SAMPLES / "pasted" / name).read_text("utf-8")


@pytest.mark.parametrize(
    ("file", "name", "career", "sheet", "fate"),
    [
        ("value-with-remark", "Radulf Senn", "", (34, 31, 35, 37, 29, 26, 30, 28, 1, 14, 5, 0), 2),
        ("name-line", "Mechthild Sauer", "Bailiff", (38, 31, 35, 34, 30, 37, 36, 33, 1, 13, 4, 0), 1),
        ("full-name-and-initials", "Pimm Rübsam", "", (22, 44, 18, 23, 41, 30, 29, 45, 1, 9, 4, 0), 3),
        ("unlabelled-stages", "Wendelin Korb", "Ferryman", (36, 28, 43, 35, 35, 27, 29, 37, 1, 13, 4, 0), 2),
        ("base-plus-advance", "Jorinde Falk", "Scribe", (27, 30, 28, 31, 38, 51, 32, 29, 1, 11, 4, 0), 3),
        ("lower-case-name", "Guardia del puente viejo", "", (33, 29, 34, 35, 28, 26, 30, 27, 1, 12, 4, 0), 0),
        ("one-line-with-slashes", "Gaspard Lune", "", (34, 27, 31, 36, 29, 33, 30, 38, 1, 10, 4, 0), 0),
    ],
)
def test_the_samples(file, name, career, sheet, fate):
    (only,) = read(sample(f"{file}.txt")).items()
    assert (only.name, only.career, only.sheet, only.fate) == (name, career, Profile(*sheet), fate)


def test_an_empty_line_inside_a_list():
    (only,) = read(sample("blank-line-inside-list.txt")).items()
    assert only.skills == (Skill("Gossip"), Skill("Heal"), Skill("Outdoor Survival"), Skill("Perception", 10))
    assert (only.talents, only.notes) == (("Night Vision", "Resistance to Disease", "Surgery"), "Trappings: Sling")


def test_an_advance_scheme_is_one_problem_in_a_block_or_a_table():
    table = "Name,WS,BS,S,T,Ag,Int,WP,Fel\nLamplighter,-,+5,+5,,,,+10,-"
    for text in (sample("advance-scheme.txt"), table):
        (problem,) = read(text).problems
        assert "a career’s advances" in problem.message


@pytest.mark.parametrize("gap", [None, "\t", "    "])
def test_blocks_side_by_side(gap):
    text = sample("two-blocks-side-by-side.txt")
    hound, crow = read(re.sub("  +", gap, text) if gap else text).items()
    assert (hound.name, hound.sheet.M, hound.talents) == ("Marsh Hound", 6, ("Keen Senses",))
    assert (crow.name, crow.sheet.WS, crow.flying, crow.skills) == ("Fen Crow", 28, 8, (Skill("Perception", 20),))


def test_columns_that_cannot_be_told_apart_are_one_message():
    with pytest.raises(UserError, match=r"^The stat blocks are side by side.*line 2\. Copy one block at a time\.$"):
        read(re.sub("  +", " ", sample("two-blocks-side-by-side.txt")))


@pytest.mark.parametrize(
    "value", ["33 + 5 = 38", "33+5=38", "38 = 33 + 5", "38 (33+5)", "33 + 5", "38 with Savvy", "33 -> 38", "....... 38"]
)
def test_a_value_with_its_working(value):
    assert read(sample("base-plus-advance.txt").replace("33 (+5 advance) 38", value)).items()[0].sheet.Ag == 38


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("W: 11", "W: eleven", 14),
        ("W: 11", "Wonds: 11", 14),
        ("W: 11", "She has 11 Wounds.", 14),
        ("W: 11", "W: 11 (+1 Hardy)", 14),
        ("W: 11", "W: 11 now 12", 14),
        ("W: 11", "W: 10 + 2 = 11", 14),
        ("M: 4", "M: +1", 15),
        ("FP: 3", "FP: 3\nSkils: Gossip, Heal", 17),
        ("FP: 3", "FP: 3\nTalents: Luck, Nose for\n\nTrouble", 19),
    ],
)
def test_a_line_that_is_not_understood_is_quoted(old, new, line):
    text = sample("base-plus-advance.txt").replace(old, new)
    (problem,) = read(text).problems
    assert problem.origin == f"line {line}"
    assert new.split()[-1] in str(problem)
    assert read(text, edits={problem.cell: "Row" if line > 16 else "5"}).items()


@pytest.mark.parametrize(
    "title",
    [
        "Name: Finrael\nRace: Elf   Gender: Male   Age: 24\nCareer: Kithband Warrior",
        "Name: Finrael\nElf Kithband Warrior, 600 xp",
        "Finrael / Elf / Kithband Warrior",
        "Finrael, Male Elf Kithband Warrior (600 XP)",
        "Finrael\nRace - Elf\nCareer - Kithband Warrior",
    ],
)
def test_a_race_in_the_text_never_gives_way_to_human(title):
    (only,) = read(titled(title)).items()
    assert (only.name, only.race, only.career) == ("Finrael", "Elf", "Kithband Warrior")


def test_a_quoted_block_and_one_with_labelled_profiles():
    assert read(textwrap.indent(BLOCK, "> ")).items() == [HANNA]
    labelled = "Main: WS 36 BS 30 S 28 T 38 Ag 45 Int 29 WP 30 Fel 32\nSecondary: A 1 W 12 M 4 FP 2"
    (only,) = read(f"Hanna\n{labelled}").items()
    assert (only.name, only.sheet) == ("Hanna", HANNA.sheet)


def test_blocks_side_by_side_at_different_heights_are_not_merged():
    lines = BLOCK.splitlines()
    pairs = zip_longest(lines, ["", "", *lines], fillvalue="")
    with pytest.raises(UserError, match="side by side"):
        read("\n".join(left.ljust(50) + right for left, right in pairs))


def test_ticks_for_the_advances_taken():
    staged = "Starting 1 2 3 4 5 6 7 8\nTaken x xx x\nCurrent 36%"
    assert read(BLOCK.replace("36%", staged)).items() == [HANNA]


def test_remarks_about_values_that_the_profile_has_are_notes():
    more = "Magic: 2; Petty Magic (Hedge)\nAttacks: bite\nA 10 foot pole leans by the door."
    (only,) = read(BLOCK + more).items()
    assert replace(only, notes="") == HANNA
    assert all(words in only.notes for words in ("Petty Magic (Hedge)", "Attacks: bite", "foot pole"))


@pytest.mark.parametrize("title", ["Bess, Mule", "Bess (Riding Horse)", "Bess\nKoń juczny", "Bess\nRace: Maultier"])
def test_an_animal_is_nobodys_character(title):
    (bess,) = act(EMPTY, party_sheet.bring_in, read(titled(title)), role="player").characters
    assert (bess.name, bess.animal, bess.player) == ("Bess", True, False)
    assert bess.race in title
    assert read(titled("Bess, Horse Thief")).items()[0].player


@pytest.mark.parametrize("text", ['{\n  "name": "Hanna",\n  "WS": 36\n}', '[{"name": "A", "b": 1}]', '[["a", "b"]]'])
def test_json_is_refused_as_json(text, tmp_path, capsys):
    (tmp_path / "party.json").write_text(text)
    assert cli.main(["new", str(tmp_path / "c.json"), "--party", str(tmp_path / "party.json")])
    assert "That is JSON" in capsys.readouterr().err


@pytest.mark.parametrize("text", ["3 May", "May 3", "1e5", "TRUE", "faux", "3 mai 2020", "5 PM", "#N/A", "Guard 2"])
def test_exported_text_is_not_left_for_a_spreadsheet_to_convert(text):
    one = replace(HANNA, name=text, notes=text)
    written = party_sheet.write([one]).decode("utf-8-sig")
    row = list(csv.reader(io.StringIO(written)))[1]
    assert row[0] == row[-1] == (text if text == "Guard 2" else f"'{text}")
    assert read(written).items() == [one]


@pytest.mark.parametrize("word", ["Total", "Razem", "Summe"])
@pytest.mark.parametrize("column", [False, True])
def test_a_charts_totals_are_named_and_skipped(word, column):
    lines = sample("chart-total-row.csv").replace("Total", word).splitlines()
    text = "\n".join(map(",".join, zip(lines, [word, "95", "75", "90", "260"], strict=True)) if column else lines)
    reading = gazetteer_sheet.read(spreadsheet.from_text(text), EMPTY)
    before, after = EMPTY.gazetteer, act(EMPTY, gazetteer_sheet.bring_in, reading).gazetteer
    assert len(after.places) == len(before.places) + 3
    assert sorted(link.miles for link in after.links if link not in before.links) == [35, 40, 55]
    assert f"row 5 (“{word}”)" in " ".join(reading.notes)


def random_character(dice, name):
    sheet = Profile(*(dice.randint(11, 70) for _ in range(8)), *(dice.randint(2, 9) for _ in range(4)))
    one = Character(
        0, name, race=dice.choice(["Elf", "Dwarf"]), career="Boatman", sheet=sheet, insanity=dice.randint(1, 9),
        fate=dice.randint(1, 4), talents=tuple(dice.sample(TALENTS, 3)),
        skills=tuple(Skill(skill, dice.choice([0, 10])) for skill in dice.sample(SKILLS, 3)),
    )  # fmt: skip
    return replace(one, fortune=profile.daily_fortune(one))


def names_of(key, edition):
    """The initials, and the full name."""
    return getattr(FIELDS[key], edition).split(",")[:2]


def labelled(pairs, dice):
    def line(short, full, value):
        label = dice.choice([short, f"{full} ({short})", f"{short} ({full})"])
        sums = [f"{value - 1} (+1 advance) {value}", f"{value - 1} + 1 = {value}", f"{value} ({value - 1}+1)"]
        return f"{label}: {dice.choice([value, f'{value} (rolled)', f'{value} at last', *sums])}"

    return [line(*pair) for pair in pairs]


def slashes(pairs, dice):
    return [dice.choice(["/", " / ", " - ", "; "]).join(f"{short} {value}" for short, _, value in pairs)]


def rows(pairs, dice, stages=False):
    lines = []
    for part in (pairs[:8], pairs[8:]):
        lines.append(" ".join(short for short, _, _ in part))
        if stages:
            lines += [" ".join("1" for _ in part), " ".join(dice.choice(["+5", "-"]) for _ in part)]
        lines.append(" ".join(f"{value}{dice.choice(['', '', ' (new)'])}" for _, _, value in part))
    return lines


def written(one, edition, layout, dice):
    values = [*astuple(one.sheet), one.insanity, one.fate]
    pairs = [(*names_of(key, edition), value) for key, value in zip(KEYS, values, strict=True)]
    lines = [f"{one.name}, {one.race} {one.career}", *layout(pairs, dice)]
    for label, text in lists(one):
        lines += textwrap.wrap(f"{names_of(label.lower(), edition)[0]}: {text}", dice.randint(30, 70))
    return lines


LAYOUTS = (labelled, slashes, rows, lambda pairs, dice: rows(pairs, dice, stages=True))
HARMLESS = ([""], ["", ""], ["\f"], ["", "Page 47", "\f"], ["", "- 47 -", ""])
INTRUSIONS = (["", "47", "\f"], ["(1200 XP)"], ["She rolled this at the table, in front of everyone."])


def stories(count):
    """Two characters, and their lines in one edition and layout."""
    for seed in range(count):
        dice = random.Random(seed)
        edition, layout = EDITIONS[seed % len(EDITIONS)], LAYOUTS[seed % len(LAYOUTS)]
        party = [random_character(dice, name) for name in ("Ebba Korb", "Guardia del puente viejo")]
        yield dice, party, [written(one, edition, layout, dice) for one in party]


def without_notes(reading):
    return [replace(one, notes="") for one in reading.items()]


def test_empty_lines_and_page_breaks_change_nothing():
    for dice, party, (first, second) in stories(100):
        lines = first + second
        for index in sorted(dice.sample(range(len(lines)), 4), reverse=True):
            lines[index:index] = dice.choice(HARMLESS)
        assert without_notes(read("\n".join(lines))) == party, "\n".join(lines)


def test_blocks_side_by_side_read_as_they_do_alone():
    for _, party, blocks in stories(40):
        width = max(map(len, blocks[0])) + 4
        text = "\n".join(left.ljust(width) + right for left, right in zip_longest(*blocks, fillvalue=""))
        assert without_notes(read(text)) == party, text


def test_an_intrusion_changes_nothing_or_is_a_problem_beside_it():
    same = 0
    for dice, party, (first, second) in stories(300):
        lines, added = first + second, dice.choice(INTRUSIONS)
        index = dice.randrange(len(lines) + 1)
        lines[index:index] = added
        reading = read("\n".join(lines))
        if reading.problems:
            numbers = [int(problem.origin.split()[1]) for problem in reading.problems]
            # The problem may be at the head of the four rows that the intrusion cuts.
            assert any(index - 3 < number <= index + len(added) + 1 for number in numbers), (lines, numbers)
        else:
            same += 1
            assert without_notes(reading) == party, "\n".join(lines)
    assert same > 150


def test_a_value_in_the_text_never_gives_way_to_a_default():
    forms = ["{} : {}", "{}={}", "{} {} or so", "{}: about {}", "{}: {}?", "Sadly, {} {}", "* {} - {}", "{}: {} (+1)"]
    for seed in range(300):
        dice = random.Random(seed)
        edition, one = EDITIONS[seed % len(EDITIONS)], random_character(dice, "Ebba")
        values = dict(zip(KEYS, [*astuple(one.sheet), one.insanity, one.fate], strict=True))
        odd = dice.choice(KEYS[8:])
        lines = [one.name, *(f"{names_of(key, edition)[0]}: {value}" for key, value in values.items() if key != odd)]
        index = dice.randint(9, len(lines))
        lines.insert(index, dice.choice(forms).format(dice.choice(names_of(odd, edition)), values[odd]))
        reading = read("\n".join(lines))
        if reading.problems:
            assert [problem.origin for problem in reading.problems] == [f"line {index + 1}"], lines
        else:
            assert reading.records[0].shown[odd] == str(values[odd]), lines
