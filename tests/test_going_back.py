"""Going back to the morning of an earlier day."""

import pytest
from msgspec.structs import replace

from tests.rules.looking import case, logged
from tests.support import act, campaign_of, infected, person, tend_group, travelling
from tests.test_document import do, opened
from tracker import cli
from tracker.document import Document
from tracker.model import limits
from tracker.model.base import UserError
from tracker.model.character import Healer
from tracker.model.journal import Entry
from tracker.rules import clock, notes, restoring, secrets
from tracker.rules.travel import progress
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

    def go_back(self, day, keep_notes=False):
        return self.do(restoring.go_back, self.document.mornings[self.days().index(day)].load(), keep_notes)

    def stored(self):
        self.document.autosave.flush()
        return sorted((folders.backups_of(self.document.path) / "mornings").iterdir())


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
    assert [morning.load() for morning in game.document.mornings] == by_days[::-1]
    assert game.go_back(2) == by_days[2]
    assert codec.encode(game.do(clock.advance, 30)) == codec.encode(end)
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
    assert [morning.load().day for morning in game.document.mornings] == [m.day for m in game.document.mornings]


def test_undoing_it_brings_back_the_days_and_their_own_mornings(game):
    end = game.do(clock.advance, 6)
    first_time = [morning.load() for morning in game.document.mornings]
    game.go_back(2)
    game.do(clock.advance, 3, True)
    assert game.document.mornings[0].load() not in first_time
    game.stored()
    game.document.undo()
    assert game.days() == [2, 1, 0]
    game.document.undo()
    game.document.undo()
    game.document.redo()
    game.restart()
    assert (game.document.campaign, [morning.load() for morning in game.document.mornings]) == (end, first_time)


def test_later_notes_are_kept_if_wanted_and_nothing_is_shared_again(game):
    game.do(notes.write, "The miller did it", True)
    game.do(clock.advance, 2)
    game.do(lambda tx: notes.edit(tx, len(START.journal), private=True))
    game.do(secrets.conceal, 1, case(START).id)
    game.do(notes.write, "Buy rope")
    game.restart()
    back = game.go_back(1, keep_notes=True)
    seen = secrets.for_players(back).campaign
    assert [note.text for note in logged(back, "note")] == ["The miller did it", "Buy rope"]
    assert (logged(seen, "note"), seen.character(1).illnesses) == ([], ())


def test_the_first_day_goes_back_to_before_its_hours_on_the_road(game):
    game.do(progress.travel, 2)
    game.do(clock.next_day)
    assert game.go_back(0) == START


def test_mornings_from_before_a_corrected_date_stay_in_the_order_played(game):
    game.do(clock.advance, 3)
    game.do(clock.correct_date, START.day - 5)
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
    assert (game.days(), game.go_back(0)) == ([4, 3, 2, 1, 0], START)


def test_a_new_campaign_in_an_old_ones_place_has_none_of_its_mornings(game):
    game.do(clock.next_day)
    game.document.close()
    game.document.path.unlink()
    CampaignFile.create(game.document.path, START).close()
    game.restart()
    assert game.days() == []


@pytest.mark.parametrize("damage", [b"", b"rubbish"])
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
    assert game.document.mornings[0].load() == tomorrow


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
    step, old = game.document.done[-1], game.document.mornings[1].load()
    game.document.apply("Again", step.attempt.rerolling(step.outcome.rolls, "step"))
    assert game.days() == [3, 2, 1, 0]
    assert game.document.mornings[1].load() != old
