"""Pasting a plot, and exporting events in the same form."""

import pytest
from msgspec.structs import replace

from tests.rules.story.test_plots import PLOT, ROAD, days
from tests.support.playing import act
from tracker.importing import event_sheet, spreadsheet
from tracker.importing.reading import AS_FOUND, Choices
from tracker.input import when
from tracker.model.base import UserError
from tracker.model.events import Event

ROWS = [("Trial", "3 days after Murder", "Paid, twice"), ("Murder", "2 days after reaching Delberz, evening", "")]


def read(text, campaign=ROAD, choices=AS_FOUND):
    return event_sheet.read(spreadsheet.from_text(text), campaign, choices)


def pasted(text, campaign=ROAD, update=False, choices=AS_FOUND):
    return act(campaign, event_sheet.bring_in, read(text, campaign, choices), update)


@pytest.mark.parametrize("separator", ["\t", "; ", " | ", " — ", " - ", ", ", ": "])
@pytest.mark.parametrize("bullet", ["", "- ", "1. "])
def test_lines_of_text_in_any_order(separator, bullet):
    campaign = pasted("\r\n\r\n".join(bullet + separator.join(filter(None, row)) for row in ROWS))
    assert [(e.name, e.notes, e.evening, e.private) for e in campaign.events] == [
        ("Trial", "Paid, twice", False, True),
        ("Murder", "", True, True),
    ]
    assert days(campaign) == [13, 10]


def test_headings_may_come_in_any_order_below_a_title():
    text = "The Delberz affair\n\nWHEN;Event\n3 days after Murder;Trial\n2 days after reaching Delberz;Murder"
    assert days(pasted(text)) == [13, 10]


def test_each_problem_is_on_its_line_and_leaving_out_takes_the_steps_that_depend_on_it():
    text = "A; 1 day after B\nB; 1 day after A\nC; soon\nD; 1 day after C\nE; tonight"
    problems = [str(problem) for problem in read(text).problems]
    assert [
        words in problem for words, problem in zip(("loop", "loop", "soon", "a problem"), problems, strict=True)
    ] == [True] * 4
    with pytest.raises(UserError, match="row 1"):
        pasted(text)
    assert [event.name for event in pasted(text, choices=Choices(leave_out=True)).events] == ["E"]


def test_an_event_that_is_here_already_changes_only_with_update():
    text = "Murder; 5 days after reaching Delberz\nWake; the day after Murder"
    assert (days(pasted(text, PLOT)), days(pasted(text, PLOT, update=True))) == ([10, 13, 11], [13, 16, 14])


@pytest.mark.parametrize("separator", ",;")
def test_exported_events_import_again_whole(separator):
    campaign = PLOT
    for event, text, place in (
        (Event(0, "=Rent", repeat="days", every=10, days=2, notes='Two lines,\n"quoted"'), "tomorrow", ""),
        (Event(0, "Ransom", deadline=True, private=False), "30 Nachexen", "Altdorf"),
        (Event(0, "Rats", disease=1, difficulty=-10), "mile 50", ""),
        (Event(0, "Opening Night"), "Geheimnisnacht", ""),
        (Event(0, "Reviews"), "1 day after Opening Night", ""),
    ):
        campaign = act(campaign, when.put_event, event, text, place)
    text = event_sheet.write(campaign, separator).decode()

    def by_name(each):
        names = {event.id: event.name for event in each.events}
        return {event.name: replace(event, id=0, after=names.get(event.after)) for event in each.events}

    assert by_name(pasted(text)) == by_name(campaign)
    assert pasted(text, campaign, update=True) == campaign


@pytest.mark.parametrize(
    ("heading", "cell", "repeat"),
    [
        ("Repeats", "Every month", "month"),
        ("Répétition", "chaque semaine", "week"),
        ("Répétition", "Quand Morrslieb est pleine", "morrslieb"),
        ("Répétition", "Jamais", "once"),
        ("Powtarzanie", "Co rok", "year"),
    ],
)
def test_repeats_takes_the_dialogs_choices_in_any_language(heading, cell, repeat):
    assert pasted(f"Name;When;{heading}\nRent;12 Sigmarzeit;{cell}").events[-1].repeat == repeat


def test_a_chain_of_5000_can_be_pasted_backwards():
    lines = [f"Step {number}\t1 day after Step {number - 1}" for number in range(5000, 1, -1)]
    assert days(pasted("\n".join([*lines, "Step 1\ttomorrow"])))[0] == 5001
