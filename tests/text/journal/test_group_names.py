"""The journal reads well whatever a group is called, and in either units."""

from typing import get_args

import pytest
from msgspec.structs import replace

from tests.support import made_up
from tests.support.looking import story
from tests.support.playing import act, campaign_of, person, place
from tracker import language
from tracker.exporting import chronicle_text
from tracker.model import stock
from tracker.model.journal import Entry, Kind, Why
from tracker.model.journey import Position
from tracker.rules import clock, secrets
from tracker.rules.characters import groups
from tracker.rules.travel import planning
from tracker.text.journal import chronicle, entries, report
from tracker.text.journal.chronicle import Scope
from tracker.text.names import Names

NAMES = ["Hans", "Scouts", "Lorien’s group", "Left behind", "The Grey Company"]


def split(name, who=(2,)):
    campaign = campaign_of(person(M=4), person("Pip", M=4), person("Lorien", M=4), date="1 Nachexen 2522")
    return act(act(campaign, planning.locate, place("Altdorf")), groups.split, name, list(who))


def walked(campaign):
    campaign = act(campaign, planning.head_for, Position(place("Delberz")), group=campaign.groups[1].id)
    while campaign.groups[1].journey:
        campaign = act(campaign, clock.next_day)
    return campaign


def told(campaign, players, **scope):
    return chronicle_text.plain(chronicle.tell(secrets.view_for(campaign, players), Scope(**scope)))


@pytest.mark.parametrize("name", NAMES)
def test_no_verb_depends_on_a_groups_name(name):
    campaign = walked(split(name))
    assert f"{name} arrived in Delberz." in story(campaign)
    assert f"{name} set out from Altdorf for Delberz.\n• {name} travelled 28 miles on foot." in told(campaign, True)
    assert "They arrived in Delberz." in told(campaign, True)
    other = walked(split("Zzz"))
    for players in (True, False):
        assert told(campaign, players) == told(other, players).replace("Zzz", name)


@pytest.mark.parametrize("name", NAMES)
def test_people_leave_and_join_a_group_of_any_name(name):
    campaign = split(name)
    group = campaign.groups[1].id
    moved = act(act(campaign, groups.move, [3], group=group), groups.join, group)
    assert story(moved)[-3:] == [
        f"Pip leaves the party, forming “{name}”.",
        f"Lorien leaves the party and joins “{name}”.",
        f"Pip and Lorien leave “{name}” and join the party.",
    ]


def test_a_group_named_after_its_member_is_not_named_twice():
    campaign = split("Pip")
    joined = act(campaign, groups.join, campaign.groups[1].id)
    assert story(joined)[-2:] == ["Pip leaves the party.", "Pip joins the party."]


def test_either_side_of_a_meeting_may_be_the_party():
    campaign = split("Hans")
    hans, names = campaign.groups[1].id, Names(campaign)
    met = [Entry(0, "meeting", 0, "Nuln", why="overtakes", group=a, other_group=b) for a, b in ((1, hans), (hans, 1))]
    assert [entries.word(entry, names) for entry in met] == [
        "The party overtakes Hans in Nuln.",
        "Hans overtook the party in Nuln.",
    ]


def test_a_campaign_in_kilometres_mentions_no_mile_or_yard():
    campaign = walked(split("Hans"))
    campaign = replace(campaign, settings=replace(campaign.settings, units="km"))
    names = Names(campaign)
    every = (Entry(0, kind, 1, "Nuln", why=why, miles=3) for kind in get_args(Kind) for why in get_args(Why))
    texts = [told(campaign, True), told(campaign, False), *(entries.word(entry, names) for entry in every)]
    assert "Hans travelled 45 kilometres on foot" in texts[0]
    assert [text for text in texts if "mile" in text.lower() or "yard" in text] == []
    [line] = report.summarise(campaign, [Entry(0, "travel", group=1, miles=12.34)], 1)
    assert line.text == "The party travels 19.9 kilometres."


def test_a_starter_name_is_translated_but_a_place_of_that_name_is_not(monkeypatch):
    monkeypatch.setitem(stock.WORDING, "Ship", "Statek")
    names = Names(campaign_of(person()))
    sailed, landed = Entry(0, "travel", group=1, miles=5, why="transport", about="Ship"), Entry(0, "arrival", 0, "Ship")
    assert entries.word(sailed, names) == "The party travels 5 miles by Statek."
    assert entries.word(replace(landed, group=1), names) == "The party arrives in Ship."


def test_in_french_the_party_is_the_subject_of_its_own_sentences():
    recap = made_up.run(language.LOCALE, "tests.support.demo_recap", code="fr")
    assert "La compagnie a quitté Bögenhafen pour Altdorf." in recap
    assert "Le groupe" not in recap
    assert "La route d’Altdorf\u00a0: " in recap
