"""The recap reads as a story: scenes first, the mechanics beneath, one voice, and every date under one heading."""

import random
import re
from typing import get_args

import pytest
from msgspec.structs import replace

from tests.support import evening
from tests.support.playing import act, bound, campaign_of, person
from tracker.exporting import chronicle_text
from tracker.model.journal import Entry, Journal, Kind, Why
from tracker.rules import clock, secrets
from tracker.rules.health import healing
from tracker.rules.story import date_correction, notes
from tracker.text import situation
from tracker.text.calendar import dates
from tracker.text.journal import chronicle, passages, recap
from tracker.text.journal.passages import Passage

PRESENT = re.compile(
    r"\b(is|are|has|sets|travels|They travel|joins?|leaves?|meets|gains|catches|loses|dies|arrives?|reaches)\b"
)


def told(campaign):
    return list(chronicle.tell(secrets.for_players(campaign), chronicle.Scope()))


def test_a_scene_leads_its_day_and_the_mechanics_are_folded_beneath():
    chapters = chronicle_text.plain(told(evening.played())).split("\n\n")
    assert next(chapter for chapter in chapters if "outlaws" in chapter).splitlines() == [
        "Aubentag, 6 Nachexen 2522",
        "Five outlaws sprang from behind an oak. One wore the boy’s cloak.",
        "• Wounds lost: Gunther 13, Gerta 3 and Pip 2. Wounds healed: Gunther 4.",
        "• New condition: Broken arm (Gunther). Pip caught Weevil Cough.",
        "• Tests failed: Agility (Lorien).",
        "• The party travelled 16 miles.",
    ]
    assert "Followed up: Ask the ferryman about the boy\nThe ferryman saw him" in "".join(chapters)
    assert "The party arrived in Delberz.\nAt the Three Feathers" in "".join(chapters)


def test_every_kind_of_entry_is_told_in_the_past():
    campaign = evening.played()
    scouts = campaign.groups[-1].id
    every = [
        Entry(1, kind, 1, "Nuln", why=why, amount=2, miles=3, group=a, other_group=b, people=people)
        for kind in get_args(Kind)
        for why in get_args(Why)
        for a, b, people in ((1, scouts, ()), (scouts, 1, (2,)))
    ]
    texts = [passage.text for passage in (*told(campaign), *recap.tell(campaign, every))]
    assert len(texts) > 500 and not list(filter(PRESENT.search, texts))


@pytest.mark.parametrize("seed", range(25))
def test_no_date_is_under_two_headings_and_nothing_is_lost(seed):
    rng = random.Random(seed)
    campaign = bound(campaign_of(person(M=4, W=99), date="1 Nachexen 2522"), "Altdorf", "Middenheim", "Delberz: 2")
    written, seen = [], {campaign.day}
    for step in range(40):
        match rng.choice(["day"] * 5 + ["note", "note", "night", "date", "wound"]):
            case "day":
                campaign = act(campaign, clock.next_day)
            case "note":
                written.append(f"Note {step}.")
                campaign = act(campaign, notes.write, written[-1], True)
            case "night":
                campaign = act(campaign, notes.begin_game_night, "")
            case "date":
                campaign = act(campaign, date_correction.correct, campaign.day + rng.choice([-9, -3, -1, 2, 6]))
            case "wound":
                campaign = act(campaign, healing.damage, 1, 1)
        seen.add(campaign.day)
    days = range(min(seen), max(seen) + 1)
    covers = {dates.span(first, last): range(first, last + 1) for first in days for last in days if last > first}
    covers |= {situation.date(campaign, day): [day] for day in days}
    story = told(campaign)
    headed = [day for style, text, _ in story if style == "day" and re.search(r"\d", text) for day in covers[text]]
    assert len(headed) == len(set(headed)) > 3
    assert sorted(text for _, text, _ in story if text.startswith("Note")) == sorted(written)


def test_a_day_that_two_game_nights_share_is_dated_once():
    written = [Entry(1, "note", text="Before"), Entry(1, "game_night"), Entry(1, "note", text="After")]
    story = told(replace(campaign_of(), journal=Journal().extended(written)))
    assert [text for _, text, _ in story[3:]] == ["Before", "Game night", "Later that day", "After"]


@pytest.mark.parametrize(
    ("told", "edited", "retold", "expected"),
    [
        ("abc", "aXc", "abc", "aXc"),
        ("abc", "aXc", "abcd", "aXcd"),
        ("abc", "aXc", "anbc", "anXc"),
        ("abc", "ac", "abnc", "anc"),
        ("abc", "abcX", "ac", "acX"),
        ("abc", "aXc", "aBc", "aXBc"),
        ("abc", "X", "", "X"),
    ],
)
def test_edits_carry_over_to_a_newer_telling(told, edited, retold, expected):
    def story(letters):
        return [Passage("story", letter) for letter in letters]

    assert passages.merged(story(told), story(edited), story(retold)) == story(expected)
