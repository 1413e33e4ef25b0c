"""In random play, going back and restoring give a campaign that opens, keeps its preparation and tells no secret."""

from datetime import datetime

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import strategies
from tests.support.playing import Charmed
from tests.support.strategies import Move
from tracker.model.base import UserError
from tracker.rules import clock, secrets
from tracker.rules.actions import transact
from tracker.rules.characters import groups, party, roster
from tracker.rules.history import going_back, kept_notes, restoring
from tracker.rules.map import gazetteer
from tracker.rules.story import date_correction, events, notes
from tracker.rules.travel import leg_editing, progress
from tracker.storage import codec, mornings

STEPS = (
    *[clock.next_day, going_back.go_back] * 5,
    *[restoring.restore, party.add] * 3,
    progress.travel, date_correction.correct, events.put_event, events.remove_event, notes.write, notes.edit,
    party.edit, party.remove, roster.add_secret_npc, roster.split_off, groups.split, groups.join,
    groups.add_unnamed, groups.set_secret, leg_editing.detour, gazetteer.edit_place, gazetteer.put_link,
    gazetteer.remove_link, gazetteer.remove_place, secrets.conceal,
)  # fmt: skip


def preparation(campaign):
    return {
        *((event.id, event.name, event.day) for event in campaign.events),
        *((note.id, note.text, note.private) for note in kept_notes.by_id(campaign.journal).values()),
        *(("place", place.id) for place in campaign.gazetteer.places),
        *(("character", character.id) for character in campaign.everyone),
        *campaign.gazetteer.links,
    }


def kept_back(campaign):
    return {
        *(("event", event.id) for event in campaign.events if event.private),
        *(("character", character.id) for character in campaign.everyone if character.secret),
        *(("condition", secret.id) for secret in campaign.secrets),
        *(("note", key) for key, note in kept_notes.by_id(campaign.journal).items() if note.private),
    }


def shown(campaign):
    seen = secrets.for_players(campaign).campaign
    return {
        *(("event", event.id) for event in seen.events + seen.former_events),
        *(("character", character.id) for character in seen.everyone),
        *(("condition", held.id) for character in seen.everyone for held in character.illnesses + character.modifiers),
        *(("note", key) for key in kept_notes.by_id(seen.journal)),
    }


@settings(max_examples=60)
@given(strategies.campaigns(travelling=True), st.randoms(use_true_random=True), st.data())
def test_any_morning_or_backup_can_be_returned_to(campaign, chance, data):
    states, kept = [campaign], ()
    for step in chance.choices(STEPS, k=30):
        now, offered = states[-1], mornings.up_to(kept, states[-1])
        if step is restoring.restore:
            move = Move(step, (chance.choice(states), datetime(2026, 10, 5), chance.random() < 0.5), {})
        elif step is going_back.go_back and offered:
            move = Move(step, (mornings.past(offered, chance.choice(offered), now),), {})
        else:
            move = data.draw(strategies.moves(now, step))
        returning = step in (going_back.go_back, restoring.restore)
        try:
            outcome = transact(now, move, Charmed())
        except UserError:
            assert not returning
            continue
        after = outcome.campaign
        kept = mornings.following(kept, now, after, outcome.mornings)
        states.append(after)
        if returning:
            assert codec.decode_own(codec.encode(after)) == after
            assert not kept_back(now) & shown(after)
            assert step is restoring.restore or preparation(now) <= preparation(after)
