"""Going back to the morning of an earlier day."""

import pytest
from msgspec.structs import replace

from tests.rules.looking import case, logged
from tests.support import act, campaign_of, infected, person, travelling
from tests.test_document import do, opened
from tracker import cli
from tracker.document import Document
from tracker.model import limits
from tracker.model.base import UserError
from tracker.model.character import Healer
from tracker.model.journal import Entry
from tracker.rules import clock, notes, restoring, secrets
from tracker.rules.health import care
from tracker.rules.travel import progress
from tracker.storage import codec, folders
from tracker.storage.campaign_file import CampaignFile

pytestmark = pytest.mark.usefixtures("qtbot")
START = travelling(campaign_of(person(T=95), person("Pip"), person("Durak")), 5000)
START = act(infected(infected(START, 1, "Neiglish Rot"), 2, "Kruts", spreads=True), care.assign_group, Healer(skill=50))


class Session:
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
def session(tmp_path):
    session = Session(tmp_path)
    yield session
    session.document.close()


@pytest.mark.parametrize("restart", [False, True])
def test_each_morning_inside_a_long_advance_is_kept_and_redoing_the_days_gives_the_same_campaign(session, restart):
    by_days = [START]
    for _ in range(32):
        by_days.append(act(by_days[-1], clock.next_day))
    end = session.do(clock.advance, 32)
    if restart:
        session.restart()
    assert [morning.load() for morning in session.document.mornings] == by_days[::-1]
    assert session.go_back(2) == by_days[2]
    assert codec.encode(session.do(clock.advance, 30)) == codec.encode(end)
    assert session.days() == list(range(32, -1, -1))


def test_only_the_latest_mornings_are_kept_and_the_others_pieces_go(session):
    session.do(clock.advance, 30)
    session.stored()
    session.do(clock.advance, 100)
    assert (session.days()[-1], len(session.days())) == (131 - limits.MORNINGS, limits.MORNINGS)
    before = len(session.stored())
    session.restart()
    session.do(clock.next_day)
    assert len(session.stored()) < before - 30
    assert [morning.load().day for morning in session.document.mornings] == [m.day for m in session.document.mornings]


def test_undoing_it_brings_back_the_days_and_their_own_mornings(session):
    end = session.do(clock.advance, 6)
    first_time = [morning.load() for morning in session.document.mornings]
    session.go_back(2)
    session.do(clock.advance, 3, True)
    assert session.document.mornings[0].load() not in first_time
    session.stored()
    session.document.undo()
    assert session.days() == [2, 1, 0]
    session.document.undo()
    session.document.undo()
    session.document.redo()
    session.restart()
    assert (session.document.campaign, [morning.load() for morning in session.document.mornings]) == (end, first_time)


def test_later_notes_are_kept_if_wanted_and_nothing_is_shared_again(session):
    session.do(notes.write, "The miller did it", True)
    session.do(clock.advance, 2)
    session.do(lambda tx: notes.edit(tx, len(START.journal), private=True))
    session.do(secrets.conceal, 1, case(START).id)
    session.do(notes.write, "Buy rope")
    session.restart()
    back = session.go_back(1, keep_notes=True)
    seen = secrets.for_players(back).campaign
    assert [note.text for note in logged(back, "note")] == ["The miller did it", "Buy rope"]
    assert (logged(seen, "note"), seen.character(1).illnesses) == ([], ())


def test_the_first_day_goes_back_to_before_its_hours_on_the_road(session):
    session.do(progress.travel, 2)
    session.do(clock.next_day)
    assert session.go_back(0) == START


def test_mornings_from_before_a_corrected_date_stay_in_the_order_played(session):
    session.do(clock.advance, 3)
    session.do(clock.correct_date, START.day - 5)
    session.do(clock.next_day)
    session.restart()
    assert session.days() == [-4, -5, 3, 2, 1, 0]
    session.go_back(2)
    assert session.days() == [2, 1, 0]


def test_save_as_takes_the_mornings_along_and_the_command_line_adds_to_them(session, tmp_path):
    session.do(clock.advance, 2)
    session.restart()
    session.document.save_as(tmp_path / "other.json")
    session.document.close()
    assert cli.main(["advance", str(tmp_path / "other.json"), "--days", "2"]) == 0
    session.restart()
    assert (session.days(), session.go_back(0)) == ([4, 3, 2, 1, 0], START)


def test_a_new_campaign_in_an_old_ones_place_has_none_of_its_mornings(session):
    session.do(clock.next_day)
    session.document.close()
    session.document.path.unlink()
    CampaignFile.create(session.document.path, START).close()
    session.restart()
    assert session.days() == []


@pytest.mark.parametrize("damage", [b"", b"rubbish"])
def test_a_damaged_record_is_refused_and_play_goes_on(session, damage):
    session.do(clock.next_day)
    session.restart()
    for path in session.stored():
        if path.name != "index.json":
            path.write_bytes(damage)
    with pytest.raises(UserError, match="missing or damaged"):
        session.go_back(0)
    tomorrow = session.do(clock.next_day)
    session.restart()
    assert session.document.mornings[0].load() == tomorrow


def test_a_day_of_an_old_campaign_stores_little_and_nothing_in_its_file(tmp_path):
    years = (Entry(START.day - 1, "note", text=f"Note {number**3}", id=number) for number in range(20_000))
    session = Session(tmp_path, replace(START, journal=START.journal.extended(years)))
    session.do(clock.next_day)
    before = set(session.stored())
    campaign = session.do(clock.next_day)
    added = sum(path.stat().st_size for path in set(session.stored()) - before)
    session.document.close()
    assert 0 < added < 10_000
    assert session.document.path.read_bytes() == codec.encode(campaign)


def test_rolling_a_step_again_replaces_its_mornings(session):
    session.do(clock.advance, 3)
    step, old = session.document.done[-1], session.document.mornings[1].load()
    session.document.apply("Again", step.attempt.rerolling(step.outcome.rolls, "step"))
    assert session.days() == [3, 2, 1, 0]
    assert session.document.mornings[1].load() != old
