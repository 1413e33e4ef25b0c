"""Names that the tracker makes are saved as a kind with parts, and older files' English becomes such phrases."""

import json
from datetime import datetime
from fractions import Fraction

import pytest

from tests.support.playing import act, campaign_of, infected, person, place
from tracker.model import phrases, stock
from tracker.model.base import UserError
from tracker.rules import clock, house_rules, secrets
from tracker.rules.characters import groups, profile, roster
from tracker.rules.health import disease, modifiers
from tracker.rules.history import restoring
from tracker.rules.map import gazetteer, places
from tracker.rules.travel import leg_editing
from tracker.storage import codec
from tracker.text import status
from tracker.text.journal import entries
from tracker.text.names import Names

ENGLISH = {
    "{wasted: Neiglish Rot}": "Wasted by Neiglish Rot",
    "{rolled_mutation: 17}": "Mutation 17",
    "{near: Altdorf}": "near Altdorf",
    "{time: 2026-10-05T21:40}": "Mon 05 Oct 2026, 21:40",
    "{starter_map}": stock.shown("{starter_map}"),
}


@pytest.fixture(scope="module")
def campaign():
    """Gerta is secretly wasted, Pip has a nameless mutation, a namesake lies near Altdorf and a backup was restored."""
    made = act(campaign_of(person("Gerta"), person("Pip")), house_rules.configure, drain_is_permanent=True)
    made = act(infected(made, 1, "Neiglish Rot", secret=True), clock.next_day, rolls=[99])
    made = act(made, disease.cure, 1, made.characters[0].illnesses[0].id)
    made = act(made, modifiers.give, 2, "", kind="mutation", roll=17)
    made = act(made, secrets.conceal, 2, made.last_id)
    made = act(made, leg_editing.add_joined, "Magritta", place("Altdorf"), Fraction(5))
    return act(made, restoring.restore, made, datetime(2026, 10, 5, 21, 40), True)


def as_version_2(campaign):
    text = codec.encode(campaign).decode()
    for phrase, english in ENGLISH.items():
        text = text.replace(phrase, english)
    return codec.decode(json.dumps(json.loads(text) | {"version": 2}).encode())


def test_no_english_is_saved(campaign):
    saved = codec.encode(campaign).decode()
    for phrase, english in ENGLISH.items():
        assert phrase in saved and english not in saved
        assert stock.shown(phrase) == english


def test_a_person_reads_the_english(campaign):
    assert profile.modifier_name(campaign.characters[0].modifiers[0]) == "Wasted by Neiglish Rot"
    names = [secrets.secret_name(campaign, secret) for secret in campaign.secrets]
    assert names == ["Neiglish Rot", "Wasted by Neiglish Rot", "Mutation 17"]
    story = [entries.word(entry, Names(campaign)) for entry in campaign.journal]
    assert "Gerta is marked for good: Wasted by Neiglish Rot." in story
    assert story[-1] == "Corrected: Restored the backup of Mon 05 Oct 2026, 21:40."
    assert places.find(campaign.gazetteer, "Magritta (near Altdorf)") == campaign.gazetteer.places[-1]


def test_an_older_files_english_becomes_phrases(campaign):
    assert as_version_2(campaign) == campaign


def test_the_gms_own_words_are_not_converted(campaign):
    own = act(campaign, modifiers.give, 2, "Wasted by drink", kind="scar")
    own = act(own, gazetteer.edit_place, place("Altdorf"), region="near the river")
    own = act(own, groups.rename, "Fire and Sword")
    assert as_version_2(own) == own


def test_saving_a_name_as_it_is_shown_keeps_the_phrase(campaign):
    scar, namesake = campaign.characters[0].modifiers[0], campaign.gazetteer.places[-1]
    assert act(campaign, modifiers.correct, 1, scar.id, name="Wasted by Neiglish Rot") == campaign
    assert act(campaign, gazetteer.edit_place, namesake.id, region="near Altdorf") == campaign
    assert act(campaign, modifiers.correct, 1, scar.id, name="Frail").characters[0].modifiers[0].name == "Frail"


@pytest.mark.parametrize(
    ("english", "phrase"), [("Pip’s group 2", "{group_of: Pip} 2"), ("Gerta and Pip", "{pair: Gerta | Pip}")]
)
def test_an_older_files_group_is_still_known_by_its_name(campaign, english, phrase):
    old = as_version_2(act(campaign, groups.rename, english))
    group = groups.find(old, english.upper())
    assert (group.name, group.label, status.data(old)["groups"][0]["name"]) == (phrase, english, english)
    assert act(old, groups.rename, english) == old
    with pytest.raises(UserError, match="already a group"):
        act(old, groups.split, english, [2])
    assert act(old, roster.split_off, english, [2], secret=False, discreet=False).groups[1].label != english


@pytest.mark.parametrize("text", ["{}", "{wasted}", "{unknown: x}", "{pair: Gerta}", "{scar: x}", "a {scar}"])
def test_other_text_in_braces_is_shown_as_it_is(text):
    assert stock.shown(text) == phrases.english(text) == text
