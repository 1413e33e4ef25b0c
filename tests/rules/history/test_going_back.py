"""Going back to the morning of an earlier day."""

import re
import zlib
from datetime import datetime
from fractions import Fraction

import pytest
from msgspec.structs import replace

from tests.support.looking import case, logged, story
from tests.support.playing import act, campaign_of, infected, person, place, tend_group, travelling
from tests.test_document import do, opened
from tracker import cli
from tracker.document import Document
from tracker.input import route_fields, when
from tracker.model import limits
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.model.character import Character, Healer
from tracker.model.definitions import Disease
from tracker.model.events import Event
from tracker.model.journal import Entry
from tracker.rules import clock, house_rules, secrets, weather
from tracker.rules.characters import groups, party
from tracker.rules.health import disease, healing
from tracker.rules.history import going_back, restoring
from tracker.rules.map import gazetteer
from tracker.rules.story import date_correction, events, notes
from tracker.rules.travel import leg_editing, legs, planning, progress
from tracker.storage import codec, folders
from tracker.storage.campaign_file import CampaignFile

pytestmark = pytest.mark.usefixtures("qtbot")
START = travelling(campaign_of(person(T=95), person("Pip"), person("Durak")), 5000)
START = act(infected(infected(START, 1, "Neiglish Rot"), 2, "Kruts", spreads=True), tend_group, Healer(skill=50))


class Game:
    def __init__(self, folder, campaign=START):
        self.document = opened(folder, campaign)

    def restart(self):
        self.document.close()
        self.document = Document(*CampaignFile.open(self.document.path))

    def do(self, action, *arguments):
        do(self.document, action, *arguments)
        return self.document.campaign

    def days(self):
        return [morning.day - START.day for morning in self.document.mornings]

    def go_back(self, day):
        return self.do(going_back.go_back, self.document.past(self.document.mornings[self.days().index(day)]))

    def stored(self):
        self.document.autosave.flush()
        return sorted((folders.backups_of(self.document.path) / "mornings").iterdir())


def without_ids(campaign):
    """The file, with the mutations' ids left out, as no id is given twice."""
    return re.sub(rb'"(id|last_id|cause)": ?\d+', b"", codec.encode(campaign))


@pytest.fixture
def game(tmp_path):
    game = Game(tmp_path)
    yield game
    game.document.close()


@pytest.mark.parametrize("restart", [False, True])
def test_each_morning_inside_a_long_advance_is_kept_and_redoing_the_days_gives_the_same_campaign(game, restart):
    by_days = [START]
    for _ in range(32):
        by_days.append(act(by_days[-1], clock.next_day))
    end = game.do(clock.advance, 32)
    if restart:
        game.restart()
    assert [morning.dawn.load() for morning in game.document.mornings] == by_days[::-1]
    assert game.go_back(2) == replace(by_days[2], last_id=end.last_id)
    assert without_ids(game.do(clock.advance, 30)) == without_ids(end)
    assert game.days() == list(range(32, -1, -1))


def test_only_the_latest_mornings_are_kept_and_the_others_pieces_go(game):
    game.do(clock.advance, 30)
    game.stored()
    game.do(clock.advance, 100)
    assert (game.days()[-1], len(game.days())) == (131 - limits.MORNINGS, limits.MORNINGS)
    before = len(game.stored())
    game.restart()
    game.do(clock.next_day)
    assert len(game.stored()) < before - 30
    assert [morning.dawn.load().day for morning in game.document.mornings] == [m.day for m in game.document.mornings]


def test_undoing_it_brings_back_the_days_and_their_own_mornings(game):
    end = game.do(clock.advance, 6)
    first_time = [morning.dawn.load() for morning in game.document.mornings]
    game.go_back(2)
    game.do(clock.advance, 3, True)
    assert game.document.mornings[0].dawn.load() not in first_time
    game.stored()
    game.document.undo()
    assert game.days() == [2, 1, 0]
    game.document.undo()
    game.document.undo()
    game.document.redo()
    game.restart()
    assert (game.document.campaign, [morning.dawn.load() for morning in game.document.mornings]) == (end, first_time)


def test_later_notes_are_kept_and_nothing_is_shared_again(game):
    game.do(notes.write, "The miller did it", True)
    game.do(clock.advance, 2)
    game.do(lambda tx: notes.edit(tx, len(START.journal), private=True))
    game.do(secrets.conceal, 1, case(START).id)
    game.do(notes.write, "Buy rope")
    game.restart()
    back = game.go_back(1)
    seen = secrets.for_players(back).campaign
    assert [note.text for note in logged(back, "note")] == ["The miller did it", "Buy rope"]
    assert (logged(seen, "note"), seen.character(1).illnesses) == ([], ())


def test_the_first_day_goes_back_to_before_its_hours_on_the_road(game):
    game.do(progress.travel, 2)
    game.do(clock.next_day)
    assert game.go_back(0) == START


def test_mornings_from_before_a_corrected_date_stay_in_the_order_played(game):
    game.do(clock.advance, 3)
    game.do(date_correction.correct, START.day - 5)
    game.do(clock.next_day)
    game.restart()
    assert game.days() == [-4, -5, 3, 2, 1, 0]
    game.go_back(2)
    assert game.days() == [2, 1, 0]


def test_save_as_takes_the_mornings_along_and_the_command_line_adds_to_them(game, tmp_path):
    game.do(clock.advance, 2)
    game.restart()
    game.document.save_as(tmp_path / "other.json")
    game.document.close()
    assert cli.main(["advance", str(tmp_path / "other.json"), "--days", "2"]) == 0
    game.restart()
    assert (game.days(), replace(game.go_back(0), last_id=START.last_id)) == ([4, 3, 2, 1, 0], START)


def test_a_new_campaign_in_an_old_ones_place_has_none_of_its_mornings(game):
    game.do(clock.next_day)
    game.document.close()
    game.document.path.unlink()
    CampaignFile.create(game.document.path, START).close()
    game.restart()
    assert game.days() == []


@pytest.mark.parametrize("damage", [b"", b"rubbish", bytes(500)])
def test_a_damaged_record_is_refused_and_play_goes_on(game, damage):
    game.do(clock.next_day)
    game.restart()
    for path in game.stored():
        if path.name != "index.json":
            path.write_bytes(damage)
    with pytest.raises(UserError, match="missing or damaged"):
        game.go_back(0)
    tomorrow = game.do(clock.next_day)
    game.restart()
    assert game.document.mornings[0].dawn.load() == tomorrow


def test_a_day_of_an_old_campaign_stores_little_and_nothing_in_its_file(tmp_path):
    years = (Entry(START.day - 1, "note", text=f"Note {number**3}", id=number) for number in range(20_000))
    game = Game(tmp_path, replace(START, journal=START.journal.extended(years)))
    game.do(clock.next_day)
    before = set(game.stored())
    campaign = game.do(clock.next_day)
    added = sum(path.stat().st_size for path in set(game.stored()) - before)
    game.document.close()
    assert 0 < added < 10_000
    assert game.document.path.read_bytes() == codec.encode(campaign)


def test_rolling_a_step_again_replaces_its_mornings(game):
    game.do(clock.advance, 3)
    step, old = game.document.done[-1], game.document.mornings[1].dawn.load()
    game.document.apply("Again", step.attempt.rerolling(step.outcome.rolls, "step"))
    assert game.days() == [3, 2, 1, 0]
    assert game.document.mornings[1].dawn.load() != old


def test_one_piece_full_of_zeros_is_written_again_and_spoils_no_morning(game):
    game.do(clock.advance, 2)
    pieces = (path for path in game.stored() if path.suffix != ".json")
    (shared_piece,) = (path for path in pieces if b'"links"' in zlib.decompress(path.read_bytes()))
    game.document.close()
    shared_piece.write_bytes(bytes(shared_piece.stat().st_size))
    game.restart()
    game.do(clock.next_day)
    game.restart()
    assert [morning.dawn.load().day - START.day for morning in game.document.mornings] == [3, 2, 1, 0]


def test_every_field_is_play_or_preparation():
    for kind in (Campaign, Character):
        prefix = kind.__name__.upper()
        classed = [field for name, fields in vars(going_back).items() if name.startswith(prefix) for field in fields]
        assert sorted(classed) == sorted(kind.__struct_fields__)


@pytest.fixture(params=[False, True], ids=["open", "restarted"])
def town(tmp_path, request):
    """The party in Altdorf on the second morning. Its `go_back` is tried with and without a restart."""
    game = Game(tmp_path, act(campaign_of(person(), person("Pip")), route_fields.set_origin, "Altdorf"))
    game.do(clock.next_day)
    go_back = game.go_back
    game.go_back = lambda day: (request.param and game.restart(), go_back(day))[1]
    yield game
    game.document.close()


def test_todays_morning_takes_back_a_fight_and_keeps_what_was_prepared(town):
    town.do(healing.damage, 1, 5)
    town.do(when.put_event, 1, Event(0, "Raid", notes="At dusk"), "in 3 days")
    town.do(gazetteer.add_place, "The Hut", 5, 5)
    town.do(party.add, person("Otto", player=False, secret=True))
    town.do(house_rules.put_disease, Disease(0, "Ague", "4"))
    town.do(weather.set_weather, START.day + 5, START.day + 6, 2)
    town.do(lambda tx: party.edit(tx, 2, career="Thief", talents=("Luck",)))
    now = town.do(route_fields.plan, 1, "Nuln", "", None)
    back = town.go_back(1)
    assert (back.character(1).wounds_lost, logged(back, "wounds")) == (0, [])
    for part in ("events", "gazetteer", "rules", "weather_periods", "groups"):
        assert getattr(back, part) == getattr(now, part)
    assert (back.character(2).career, back.character(3)) == ("Thief", now.character(3))


def test_the_plan_is_as_it_stood_before_the_clock_moved_and_the_wounds_as_at_dawn(town):
    town.do(healing.damage, 1, 5)
    town.do(groups.split, "Scouts", [2])
    planned = town.do(route_fields.plan, 1, "Nuln", "", None)
    town.do(progress.travel, 3)
    town.do(route_fields.plan, 1, "Middenheim", "", None)
    town.do(clock.advance, 3)
    back = town.go_back(1)
    assert (back.groups, back.character(2).group, back.character(1).wounds_lost) == (planned.groups, 2, 0)
    assert story(back)[-1] == story(planned)[-1]


def test_those_added_since_stand_as_they_were_first_added(town):
    town.do(clock.advance, 2)
    town.do(party.add, person("Otto", fate=2))
    town.do(healing.damage, 3, 9)
    town.do(groups.add_unnamed, "Rival", place("Nuln"))
    first_added = town.do(route_fields.plan, 2, "Kemperbad", "", None).group(2)
    town.do(groups.split, "Scouts", [2])
    town.do(clock.advance, 9)
    town.do(groups.rename, 2, "Count Rival")
    back = town.go_back(1)
    assert back.groups[1:] == (replace(first_added, name="Count Rival"),)
    assert [(c.name, c.wounds_lost, c.group, c.fortune) for c in back.characters[1:]] == [
        ("Pip", 0, 1, 0),
        ("Otto", 0, 1, 2),
    ]


def test_an_event_that_happened_since_waits_again_and_one_shared_afterwards_is_private(town):
    town.do(route_fields.plan, 1, "Nuln", "", None)
    town.do(when.put_event, 1, Event(0, "Ambush"), "mile 10")
    fired = town.do(clock.next_day).events[0]
    town.do(events.put_event, replace(fired, private=False, notes="They fled"))
    assert town.go_back(1).events == (replace(fired, done=None, notes="They fled"),)
    assert [entry.subject for entry in logged(town.do(clock.next_day), "event")] == ["Ambush"]


def test_a_removed_event_gives_neither_its_id_nor_its_notes_to_another(town):
    ambush = town.do(when.put_event, 1, Event(0, "Ambush", notes="Outlaws"), "in 5 days").events[0]
    town.do(clock.next_day)
    town.do(events.remove_event, ambush.id)
    town.do(when.put_event, 1, Event(0, "Wedding", notes="A gift"), "in 5 days")
    [wedding] = town.go_back(1).events
    assert (wedding.name, wedding.notes, wedding.id > ambush.id) == ("Wedding", "A gift", True)


def test_a_place_that_the_players_learnt_by_going_there_is_private_again(town):
    town.do(leg_editing.add_joined, "The Hut", place("Altdorf"), Fraction(5))
    town.do(route_fields.plan, 1, "The Hut", "", None)
    assert not town.do(clock.next_day).gazetteer.places[-1].private
    assert town.go_back(1).gazetteer.places[-1].private


def test_journeys_take_todays_lengths(town):
    town.do(leg_editing.add_joined, "The Hut", place("Altdorf"), Fraction(56))
    town.do(route_fields.plan, 1, "The Hut", "", None)
    links = town.do(clock.advance, 5).gazetteer.links
    town.do(lambda tx: gazetteer.edit_link(tx, len(links) - 1, miles=Fraction(100), kind="trail"))
    back = town.go_back(2)
    journey = back.groups[0].journey
    assert (journey.done, legs.length(journey), journey.legs[0].ground.kind) == (50, 100, "trail")
    assert len(back.gazetteer.links) == len(links)


def test_whatever_the_restored_play_needs_returns(town):
    town.do(house_rules.put_disease, Disease(0, "Ague", "3"))
    ague = town.document.campaign.rules.diseases[-1]
    town.do(disease.infect, 1, ague.id)
    town.do(party.set_travelling, 2, "riding", 1)
    town.do(leg_editing.add_joined, "The Hut", place("Altdorf"), Fraction(900))
    town.do(route_fields.plan, 1, "The Hut", "", None)
    town.do(when.put_event, 1, Event(0, "Ambush"), "mile 800")
    morning = town.do(clock.next_day)
    town.do(clock.advance, 4)
    town.do(planning.abandon, 1)
    town.do(gazetteer.remove_place, morning.gazetteer.places[-1].id)
    town.do(house_rules.remove_disease, ague.id)
    town.do(house_rules.put_disease, Disease(0, "Ague", "9"))
    town.do(house_rules.remove_transport, 1)
    town.do(party.remove, 2)
    back = town.go_back(2)
    assert (back.characters, back.groups, back.events) == (morning.characters, morning.groups, morning.events)
    assert back.gazetteer == morning.gazetteer
    assert [(each.name, each.days) for each in back.rules.diseases[-2:]] == [("Ague", "9"), ("Ague 2", "3")]


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("days", [0, 2])
def test_a_dawn_that_a_restored_backup_replaced_does_not_return_and_the_file_still_opens(game, days, restart):
    game.do(party.add, person("Otto"))
    game.do(healing.damage, 3, 5)
    game.do(clock.next_day)
    restored = game.do(restoring.restore, START, datetime(2026, 10, 5), False)
    if days:
        game.do(clock.advance, days)
    if restart:
        game.restart()
    back = game.go_back(0)
    game.restart()
    assert game.document.campaign == back
    assert (back.characters, back.journal) == (restored.characters, restored.journal)
