"""Going back to an earlier campaign loses no writing and shares no secret."""

import pytest

from tests.rules.looking import case, logged, story
from tests.support import act, campaign_of, infected, person
from tracker.model.events import Event
from tracker.rules import clock, events, notes, party, restoring, secrets


def for_players(campaign):
    return secrets.for_players(campaign).campaign


@pytest.mark.parametrize("keep", [False, True])
@pytest.mark.parametrize("change", [{"private": True}, {"private": True, "text": "The baron did it"}])
def test_a_note_made_private_since_stays_private_and_single(keep, change):
    backup = act(campaign_of(person()), notes.write, "The miller did it", True)
    restored = act(act(backup, notes.edit, 1, **change), restoring.restore, backup, "Monday", keep)
    assert (len(logged(restored, "note")), logged(for_players(restored), "note")) == (1, [])


def test_a_note_that_is_still_shared_stays_shared():
    backup = act(campaign_of(person()), notes.write, "The miller did it", True)
    restored = act(act(backup, clock.next_day), restoring.go_back, backup, True)
    assert story(for_players(restored))[-1] == "The miller did it"


def test_an_illness_event_or_character_made_secret_since_stays_secret():
    backup = infected(campaign_of(person(), person("Spy")), 1, "Kruts")
    backup = act(backup, events.put_event, Event(0, "Raid", backup.day + 3, secret=False))
    later = act(act(backup, secrets.conceal, 1, case(backup).id), party.edit, 2, hidden=True)
    later = act(later, events.put_event, Event(1, "Raid", backup.day + 3, secret=True))
    seen = for_players(act(later, restoring.go_back, backup, False))
    assert ([(c.name, c.illnesses) for c in seen.characters], seen.events) == ([("Gerta", ())], ())


def test_sheet_notes_written_since_are_kept_even_without_their_character():
    backup = campaign_of(person(notes="Owes 5 gc"))
    later = act(act(backup, party.edit, 1, notes="Owes 50 gc"), party.add, person("Otto", notes="A cultist"))
    kept = act(later, restoring.go_back, backup, True)
    assert (kept.character(1).notes, story(kept, backup)) == ("Owes 50 gc", ["Otto: A cultist"])
    assert story(for_players(kept), backup) == []
    assert act(later, restoring.go_back, backup, False) == backup
