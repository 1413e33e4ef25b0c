import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.playing import act, campaign_of, infected, person, travelling
from tracker.input import typed_dates
from tracker.model import journal
from tracker.model.journal import Entry, Journal
from tracker.rules import clock
from tracker.rules.health import healing
from tracker.rules.story import notes
from tracker.text.journal import entries, journal_rows
from tracker.text.journal.chronicle import game_nights
from tracker.text.journal.journal_filter import JournalFilter
from tracker.text.journal.journal_rows import Fold, JournalRows
from tracker.text.names import Names

NOBODY = Names(campaign_of())


def opened(campaign, **wanted):
    rows = JournalRows(JournalFilter(**wanted))
    rows.follow(campaign.journal, Names(campaign))
    return rows


def lines(campaign, rows):
    names = Names(campaign)
    return [
        f"{r.summary(names.units)} {r.rolls}".strip() if isinstance(r, Fold) else entries.word(r, names) for r in rows
    ]


def test_quiet_days_fold_into_a_line_that_opens_on_their_rolls():
    start = travelling(infected(campaign_of(person(T=90), date="2 Pflugzeit 2522"), 1, "Green Pox"), 500)
    campaign = act(start, clock.advance, 4, rolls=[1, 2, 3, 4])
    rows = opened(campaign)
    assert lines(campaign, rows)[-2:] == ["1 roll", "3 quiet days: 84 miles travelled. 3 rolls"]
    fold = rows[len(rows) - 1]
    assert journal_rows.when(campaign, fold) == "3–5 Pflugzeit 2522"
    rows.toggle(fold)
    assert lines(campaign, rows)[-1].startswith("Gerta tests Toughness against Green Pox: 4 against 90")


def test_healing_overnight_is_quiet_but_other_healing_is_told():
    campaign = act(act(campaign_of(person()), healing.damage, 1, 5), clock.advance, 2)
    campaign = act(campaign, healing.heal, 1, 2, "draught")
    assert lines(campaign, opened(campaign))[-2:] == [
        "A quiet day: 1 Wound regained.",
        "Gerta regains 2 Wounds by a draught.",
    ]


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        ({"words": "BOGENHAFEN"}, [0]),
        ({"words": "zolc  pip's"}, [0]),
        ({"words": "Żółć"}, [0]),
        ({"words": "pip"}, [0, 1, 3]),
        ({"words": ".*"}, []),
        ({"who": 2}, [0, 3]),
        ({"topic": "notes"}, [0, 1]),
        ({"words": "pip", "last": typed_dates.parse("29 Jahrdrung 2522")}, [0]),
        ({"first": typed_dates.parse("30 Jahrdrung 2522")}, [2, 3, 1]),
    ],
)
def test_a_filter_finds_by_words_character_kind_and_dates(wanted, found):
    texts = ["Pip’s żółć in Bögenhafen", "A pipe", "Gerta joins the campaign.", "Pip joins the campaign."]
    campaign = act(campaign_of(person(), person("Pip")), notes.write, texts[1])
    campaign = act(campaign, notes.write, texts[0], day=campaign.day - 1)
    assert sorted(lines(campaign, opened(campaign, **wanted))) == sorted(texts[n] for n in found)


def test_a_search_follows_a_change_of_name():
    campaign = campaign_of(person())
    rows = opened(campaign, words="hilda")
    assert not len(rows)
    rows.follow(campaign.journal, Names(campaign_of(person("Hilda"))))
    assert len(rows) == 1


made = st.builds(Entry, st.integers(380, 470), st.sampled_from(["note", "test", "travel", "death"]))


@given(st.lists(st.tuples(st.lists(made, max_size=6), st.none() | st.integers(0, 99)), max_size=12), st.booleans())
def test_rows_that_followed_every_change_have_each_entry_once_in_date_order(changes, folded):
    rows, written = JournalRows(JournalFilter(), folded=folded), Journal()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(journal, "CHUNK", 3)
        for added, at in changes:
            rewrite = at is not None and len(written)
            written = written.rewritten(at % len(written), *added[:1]) if rewrite else written.extended(added)
            rows.follow(written, NOBODY)
    for fold in [row for row in rows if isinstance(row, Fold)]:
        rows.toggle(fold)
    shown, expected = [row for row in rows if isinstance(row, Entry)], sorted(written, key=lambda entry: entry.day)
    assert sorted(map(id, shown)) == sorted(map(id, expected))
    assert [e for e in shown if e.kind != "test"] == [e for e in expected if e.kind != "test"]
    assert all(rows[rows.find(entry)] is entry for entry in written)


def test_a_new_entry_words_only_its_own_chunk(monkeypatch):
    written, rows, worded = (
        Journal().extended(Entry(n, "rest") for n in range(5000)),
        JournalRows(JournalFilter("rested")),
        [],
    )
    rows.follow(written, NOBODY)
    monkeypatch.setattr(entries, "word", lambda entry, _: worded.append(entry) or "rested")
    rows.follow(written.extended([Entry(5000, "rest")]), NOBODY)
    assert len(rows) == 5001
    assert len(worded) <= journal.CHUNK


def test_game_nights_come_latest_first_without_what_went_before_them():
    old, first, note, second = (Entry(1, kind) for kind in ("rest", "game_night", "note", "game_night"))
    assert list(map(list, game_nights(Journal().extended([old, first, note, second])))) == [[second], [first, note]]
    assert not list(game_nights(Journal().extended([old])))
