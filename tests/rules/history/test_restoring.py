"""Going back to an earlier campaign loses no writing and shares no secret."""

from datetime import datetime
from operator import attrgetter

import pytest

from tests.support.looking import case, logged, story
from tests.support.playing import act, campaign_of, infected, person
from tracker.model.events import Event
from tracker.rules import clock, secrets
from tracker.rules.characters import groups, party
from tracker.rules.history import going_back, restoring
from tracker.rules.map import gazetteer
from tracker.rules.story import events, notes

RESTORED = "Corrected: Restored the backup of Mon 05 Oct 2026, 21:40."


def for_players(campaign):
    return secrets.for_players(campaign).campaign


@pytest.mark.parametrize("keep", [False, True])
@pytest.mark.parametrize("change", [{"private": True}, {"private": True, "text": "The baron did it"}])
def test_a_note_made_private_since_stays_private_and_single(keep, change):
    backup = act(campaign_of(person()), notes.write, "The miller did it", True)
    restored = act(act(backup, notes.edit, 1, **change), restoring.restore, backup, datetime(2026, 10, 5, 21, 40), keep)
    assert (len(logged(restored, "note")), logged(for_players(restored), "note")) == (1, [])


def test_a_note_that_is_still_shared_stays_shared():
    backup = act(campaign_of(person()), notes.write, "The miller did it", True)
    restored = act(act(backup, clock.next_day), restoring.restore, backup, datetime(2026, 10, 5, 21, 40), True)
    assert story(for_players(restored))[-1] == "The miller did it"


def test_an_illness_event_or_character_made_secret_since_stays_secret():
    backup = infected(campaign_of(person(), person("Spy")), 1, "Kruts")
    backup = act(backup, events.put_event, Event(0, "Raid", backup.day + 3, private=False))
    later = act(act(backup, secrets.conceal, 1, case(backup).id), party.edit, 2, secret=True)
    later = act(later, events.put_event, Event(1, "Raid", backup.day + 3, private=True))
    seen = for_players(act(later, restoring.restore, backup, datetime(2026, 10, 5, 21, 40), False))
    assert ([(c.name, c.illnesses) for c in seen.characters], seen.events) == ([("Gerta", ())], ())


def test_sheet_notes_written_since_are_kept_even_without_their_character():
    backup = campaign_of(person(notes="Owes 5 gc"))
    later = act(act(backup, party.edit, 1, notes="Owes 50 gc"), party.add, person("Otto", notes="A cultist"))
    kept = act(later, restoring.restore, backup, datetime(2026, 10, 5, 21, 40), True)
    assert (kept.character(1).notes, story(kept, backup)) == ("Owes 50 gc", ["Otto: A cultist", RESTORED])
    assert story(for_players(kept), backup) == []
    assert act(later, restoring.restore, backup, datetime(2026, 10, 5, 21, 40), False).characters == backup.characters


def test_no_id_is_given_again_after_a_restore():
    backup = campaign_of(person())
    later = act(act(backup, party.add, person("Otto")), gazetteer.add_place, "The Hut", 0, 0)
    later = act(act(later, events.put_event, Event(0, "Raid", backup.day + 3)), groups.add_unnamed, "Rival")
    again = act(later, restoring.restore, backup, datetime(2026, 10, 5, 21, 40), False)
    again = act(act(again, party.add, person("Elsa")), gazetteer.add_place, "The Mill", 0, 0)
    again = act(act(again, events.put_event, Event(0, "Fair", backup.day + 3)), groups.add_unnamed, "Watch")
    for part in map(attrgetter, ("characters", "gazetteer.places", "events", "groups")):
        assert part(again)[-1].id > part(later)[-1].id


def test_notes_never_land_on_something_else_that_had_the_same_id():
    """Undo takes back an id, which a backup may still hold."""
    start = campaign_of(person())
    backup = act(start, events.put_event, Event(0, "Ambush", start.day + 3, notes="Five outlaws"))
    now = act(start, events.put_event, Event(0, "Wedding", start.day + 3, notes="Bring a gift"))
    restored = act(now, restoring.restore, backup, datetime(2026, 10, 5, 21, 40), True)
    assert [(event.name, event.notes) for event in restored.events] == [("Ambush", "Five outlaws")]
    assert story(restored, backup) == ["Wedding: Bring a gift", RESTORED]


def test_what_was_made_private_and_then_removed_comes_back_private():
    backup = act(campaign_of(person()), gazetteer.add_place, "The Hut", 0, 0)
    hut = backup.gazetteer.places[-1].id
    backup = act(backup, gazetteer.edit_place, hut, private=False)
    backup = act(backup, events.put_event, Event(0, "Raid", backup.day + 3, private=False))
    later = act(act(backup, events.put_event, Event(1, "Raid", backup.day + 3)), events.remove_event, 1)
    later = act(act(later, gazetteer.edit_place, hut, private=True), gazetteer.remove_place, hut)
    restored = act(later, restoring.restore, backup, datetime(2026, 10, 5, 21, 40), False)
    assert (restored.events[0].private, restored.gazetteer.places[-1].private) == (True, True)


@pytest.mark.parametrize("by_backup", [False, True])
def test_a_stranger_put_in_a_secret_group_since_is_not_shown_in_the_party(by_backup):
    dawn = act(campaign_of(person(), person("Pip")), clock.next_day)
    earlier = act(dawn, party.add, person("Assassin"))
    now = act(earlier, groups.split, "Cult", [2, 3], True)
    if by_backup:
        back = act(now, restoring.restore, earlier, datetime(2026, 10, 5, 21, 40), True)
    else:
        back = act(now, going_back.go_back, going_back.Past(dawn, earlier))
    assert [(c.name, c.group) for c in back.characters] == [("Gerta", 1), ("Pip", 1), ("Assassin", 1)]
    assert [c.name for c in for_players(back).characters] == ["Gerta", "Pip"]
    assert "Assassin" not in " ".join(story(for_players(back)))
