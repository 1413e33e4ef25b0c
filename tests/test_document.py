import errno
import tempfile
import threading
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test
from PySide6.QtWidgets import QApplication

from tests.support import strategies
from tests.support.faults import failing
from tests.support.looking import story
from tests.support.mutating import OLD_SAMPLE
from tests.support.playing import campaign_of, person
from tracker import document as documents
from tracker.document import Document
from tracker.model.base import UserError
from tracker.rules import clock, house_rules
from tracker.rules.characters import party
from tracker.rules.health import death
from tracker.rules.rolling import Attempt, Question
from tracker.storage import backups, codec, disk
from tracker.storage.campaign_file import CampaignFile, read

pytestmark = pytest.mark.usefixtures("qtbot")


def opened(folder, campaign):
    return Document(CampaignFile.create(Path(tempfile.mkdtemp(dir=folder), "ours.json"), campaign), campaign)


def do(document, action, *arguments):
    """Every die is left to the tracker, and every offer of a point is taken."""
    attempt = Attempt(document.campaign, lambda tx: action(tx, *arguments), rest_automatic=True)
    while True:
        try:
            return document.apply("Step", attempt)
        except Question as question:
            attempt = attempt.answered(question.ask.key, True)


def type_name(document, text, field="name"):
    document.type(field, "Name", lambda tx: house_rules.rename(tx, text))


def reasons(document):
    document.autosave.flush()
    return [backup.reason for backup in backups.listed(document.path)]


@pytest.fixture
def document(tmp_path):
    document = opened(tmp_path, campaign_of(person("Gerta"), person("Durak")))
    yield document
    document.close()


@settings(max_examples=20)
@given(strategies.campaigns(), st.data())
def test_undo_restores_and_redo_repeats_exactly(tmp_path, campaign, data):
    document, files = opened(tmp_path, campaign), [codec.encode(campaign)]
    try:
        for _ in range(6):
            with suppress(UserError):
                do(document, data.draw(strategies.actions(document.campaign)))
            if len(document.done) == len(files):
                files.append(codec.encode(document.campaign))
        for step, expected in ((document.undo, files[::-1]), (document.redo, files)):
            for data in expected:
                assert codec.encode(document.campaign) == data
                step()
    finally:
        document.close()


def test_typing_is_live_but_one_step_with_no_trace_of_half_typed_values(document):
    before = document.campaign
    for wounds in (1, 0, 7):
        document.type("field", "Wounds", lambda tx, wounds=wounds: party.correct_wounds(tx, 1, wounds))
        assert document.campaign.character(1).wounds_lost == 10 - wounds
    assert story(document.campaign, before) == ["Corrected for Gerta: Wounds: 10 → 7."]
    assert reasons(document) == ["opening"]
    document.undo()
    assert (document.campaign, len(document.done)) == (before, 0)


def test_a_mistake_in_typing_goes_back_to_before_it_and_spares_earlier_steps(document):
    do(document, clock.next_day)
    before = document.campaign
    type_name(document, "A")
    for _ in range(2):
        with pytest.raises(UserError):
            type_name(document, "")
    type_name(document, "Test")
    assert (document.campaign, len(document.done)) == (before, 1)


def test_another_field_a_pause_or_an_action_starts_a_new_step(document):
    type_name(document, "A")
    type_name(document, "B", "other")
    document.stop_typing()
    type_name(document, "C", "other")
    do(document, clock.next_day)
    type_name(document, "D", "other")
    assert [step.before.name for step in document.done] == ["Test", "A", "B", "C", "C"]


def test_a_failed_or_empty_action_leaves_redo_alone(document):
    do(document, clock.next_day)
    document.undo()
    do(document, house_rules.rename, "Test")
    with pytest.raises(ZeroDivisionError):
        do(document, lambda tx: (clock.next_day(tx), 1 / 0))
    assert (len(document.done), len(document.undone)) == (0, 1)


def test_undo_keeps_a_few_hundred_steps(document):
    for number in range(documents.UNDO_STEPS + 1):
        do(document, house_rules.rename, str(number))
    while document.done:
        document.undo()
    assert document.campaign.name == "0"


def test_backups_hold_the_campaign_from_before_each_occasion(document, monkeypatch):
    expected = []
    for reason, *move in (
        ("advance", clock.advance, 7),
        ("death", death.dies, 1),
        ("removal", party.remove, 2),
    ):
        do(document, clock.next_day)
        expected.insert(0, (reason, document.campaign))
        do(document, *move)
    expected.insert(0, ("undo", document.campaign))
    for _ in range(4):
        document.undo()
    monkeypatch.setattr(backups, "DURING_PLAY", timedelta(0))
    expected.insert(0, ("play", document.campaign))
    document.autosave.flush()
    assert [(backup.reason, backup.load()) for backup in backups.listed(document.path)][:-1] == expected


def test_closing_during_a_save_waits_for_it_and_saves_what_came_after(document, monkeypatch):
    document.autosave.flush()
    started, go, write = threading.Event(), threading.Event(), disk.write
    monkeypatch.setattr(disk, "write", lambda *a, **k: (started.set(), go.wait(10), write(*a, **k)))
    type_name(document, "First")
    while not started.wait(0.01):
        QApplication.processEvents()
    type_name(document, "Second")
    threading.Timer(0.02, go.set).start()
    document.close()
    assert read(document.path).name == backups.newest_good(document.path)[1].name == "Second"


def test_a_closed_document_never_writes_without_its_lock(document):
    document.close()
    type_name(document, "Late")
    document.autosave.flush()
    assert read(document.path).name == "Test"


def test_undo_after_a_failed_save_is_saved_if_the_file_is_still_there(document):
    with failing(document.path.parent, errno.ENOSPC):
        do(document, clock.next_day)
        assert not document.autosave.flush()
        document.undo()
        assert document.autosave.flush()
    assert not document.autosave.problem
    assert backups.UNSAVED not in reasons(document)


def test_undo_after_a_failed_save_is_not_saved_if_the_file_is_gone(document):
    with failing(document.path.parent, errno.ENOENT):
        document.path.unlink()
        do(document, clock.next_day)
        document.autosave.flush()
        document.undo()
        assert not document.autosave.flush()
    assert document.autosave.flush()
    assert read(document.path) == document.campaign


def test_save_as_under_its_own_name_puts_a_deleted_file_back(document):
    document.path.unlink()
    document.save_as(document.path)
    assert read(document.path) == document.campaign


def test_a_bug_in_a_backup_is_reported_and_does_not_stop_the_save(document, monkeypatch, qtbot):
    with monkeypatch.context() as patch, qtbot.captureExceptions() as caught:
        patch.setattr(backups, "keep", lambda *_: 1 / 0)
        do(document, party.remove, 1)
        assert document.autosave.flush()
    assert [kind for kind, *_ in caught] == [ZeroDivisionError]
    assert read(document.path) == document.campaign


def test_every_action_mixes_with_typing_undo_redo_save_and_reload(tmp_path):
    class Evening(RuleBasedStateMachine):
        """The model is a list of campaigns and a place in it."""

        document = None

        @initialize(campaign=strategies.campaigns())
        def begin(self, campaign):
            self.document, self.history, self.at = opened(tmp_path, campaign), [campaign], 0

        def took_a_step(self):
            if self.document.campaign != self.history[self.at]:
                self.at += 1
                self.history[self.at :] = [self.document.campaign]

        @rule(data=st.data(), count=st.integers(1, 4))
        def act(self, data, count):
            for _ in range(count):
                with suppress(UserError):
                    do(self.document, data.draw(strategies.actions(self.document.campaign)))
                    self.took_a_step()

        @rule(keys=st.lists(strategies.typed_names, min_size=1, max_size=3))
        def type(self, keys):
            field = object()
            for text in keys:
                typo = True
                with suppress(UserError):
                    type_name(self.document, text, field)
                    typo = False
                if self.document.campaign != self.history[self.at]:
                    del self.history[self.at + 1 :]
            if typo:
                self.document.undo()
            self.took_a_step()

        @rule()
        def undo(self):
            self.document.undo()
            self.at = max(0, self.at - 1)

        @rule()
        def redo(self):
            self.document.redo()
            self.at = min(len(self.history) - 1, self.at + 1)

        @rule(disk_is_full=st.booleans())
        def save(self, disk_is_full):
            on_disk = read(self.document.path)
            with failing(tmp_path, errno.ENOSPC, times=3 * disk_is_full):
                saved = self.document.autosave.flush()
            assert saved or (disk_is_full and self.document.autosave.rescued)
            assert read(self.document.path) == (self.history[self.at] if saved else on_disk)

        @rule()
        def reload(self):
            self.document.close()
            self.document = Document(*CampaignFile.open(self.document.path))
            self.history, self.at = [self.history[self.at]], 0

        @invariant()
        def follows_the_model(self):
            assert self.document.campaign == self.history[self.at]
            assert (len(self.document.done), len(self.document.undone)) == (self.at, len(self.history) - self.at - 1)

        def teardown(self):
            if self.document:
                self.document.close()

    run_state_machine_as_test(Evening, settings=settings(max_examples=25, stateful_step_count=25))


def test_a_version_1_file_is_left_alone_until_it_changes_and_is_backed_up_first(tmp_path):
    path, old = tmp_path / "ours.json", OLD_SAMPLE.read_bytes()
    path.write_bytes(old)
    Document(*CampaignFile.open(path)).close()
    assert path.read_bytes() == old
    for backup in backups.listed(path):
        backup.path.unlink()
    document = Document(*CampaignFile.open(path))
    type_name(document, "Upgraded")
    document.close()
    assert (read(path).name, backups.listed(path)[-1].path.read_bytes()) == ("Upgraded", old)
