"""What the one search finds, and in what order."""

import pytest

from tests.support.monkey import WORDS, with_secrets
from tests.support.playing import act, campaign_of, infected, person, place
from tests.support.prepared import prepared
from tracker import starter
from tracker.input import search
from tracker.input.search import MenuCommand, Search
from tracker.rules import clock, secrets
from tracker.rules.map import gazetteer
from tracker.rules.story import leads, notes, people


def find(campaign, text, *commands, players=False):
    view = secrets.view_for(campaign, players)
    return list(filter(None, Search(view, view.campaign.groups[0], commands).find(text)))


def lines(*arguments, **options):
    return [(found.kind, found.title) for found in find(*arguments, **options)]


def otters():
    campaign = campaign_of(person(notes="Afraid of the Ötter"))
    campaign = act(campaign, notes.write, "Asked about the otter")
    campaign = act(campaign, gazetteer.edit_place, place("Nuln"), notes="An otter runs the ferry.")
    campaign = act(campaign, people.add, place("Nuln"), "Old Otter", "Sells eels")
    campaign = act(campaign, leads.add, "Otter tracks by the mill", place("Altdorf"))
    return prepared(campaign, "Hunt", "tomorrow", notes="They are after the OTTER.")


def test_every_kind_is_found_by_name_or_text_with_names_first():
    assert lines(otters(), "ötTER", MenuCommand("Otter…"))[:7] == [
        ("Command", "Otter…"),
        ("Lead", "Otter tracks by the mill"),
        ("Person", "Old Otter"),
        ("Character", "Gerta"),
        ("Event", "Hunt"),
        ("Place", "Nuln"),
        ("Note", "Asked about the otter"),
    ]


def test_words_match_in_any_order_and_across_name_place_and_notes():
    assert lines(otters(), " eels  nuln old") == [("Person", "Old Otter")]


@pytest.mark.parametrize("text", ["", "  ", "\\ ( [ * 🐀", "\u0301"])
def test_no_words_or_odd_ones_find_nothing(text):
    assert find(otters(), text) == []


def test_a_match_deep_in_a_long_text_is_quoted():
    campaign = act(campaign_of(person()), notes.write, "word " * 200 + "the\nheron flies")
    assert lines(campaign, "heron") == [("Note", "… word word word the heron flies")]


def test_the_index_adds_only_what_the_campaign_lacks():
    campaign = campaign_of(person())
    assert [found.detail for found in find(campaign, "bogenhafen")] == ["Reikland"]
    assert "from the index" in find(campaign, "Untergard")[0].detail
    assert find(campaign, "Untergard", players=True) == []


def test_an_old_note_is_not_crowded_out_by_newer_entries():
    campaign = act(infected(campaign_of(person(T=99)), 1, "Kruts"), notes.write, "We rest at the inn")
    for _ in range(search.MOST + 5):
        campaign = act(campaign, clock.rest)
    found = lines(campaign, "rest")
    assert len(found) == search.MOST and found[0] == ("Note", "We rest at the inn")


def test_looking_up_an_illness_offers_the_patient_before_a_command_that_names_it():
    reveal = MenuCommand("Reveal Kruts", is_fixed=False)
    campaign = infected(campaign_of(person()), 1, "Kruts", secret=True)
    assert lines(campaign, "kruts", reveal)[:2] == [("Character", "Gerta"), ("Command", "Reveal Kruts")]
    assert lines(campaign, "reveal kr", reveal)[0] == ("Command", "Reveal Kruts")


def test_a_command_that_only_mentions_the_words_comes_after_notes():
    remove = MenuCommand("Remove", "Change a Leg > To Nuln", is_fixed=False)
    found = lines(act(campaign_of(person()), notes.write, "Back to Nuln"), "nuln", remove)
    assert found.index(("Place", "Nuln")) < found.index(("Note", "Back to Nuln")) < found.index(("Command", "Remove"))


def test_the_players_view_finds_no_secret():
    campaign = with_secrets(starter.sick_party(1))
    campaign = act(act(campaign, people.add, place("Nuln"), "Xspy", "Xmotive"), leads.add, "Xclue")
    campaign = act(campaign, people.add, place("Nuln"), "Host", "Xgrudge")
    campaign = act(campaign, people.share, campaign.persons[-1].id, True)
    # A disease's notes are part of the rules, which are not searched.
    for word in {*WORDS, "Xspy", "Xmotive", "Xclue", "Xgrudge"} - {"Xcure"}:
        assert find(campaign, word) and not find(campaign, word, players=True), word
    assert lines(campaign, "host", players=True) == [("Person", "Host")]
