from fractions import Fraction as F
from typing import get_args

from tests.support import act, campaign_of, first, infected, person, travelling
from tracker.model.events import Event
from tracker.model.journal import Entry, Kind
from tracker.model.journey import Leg
from tracker.rules import clock, events
from tracker.rules.health import healing
from tracker.rules.rolling import Scripted
from tracker.rules.secrets import View
from tracker.rules.transaction import transact
from tracker.rules.travel import places, planning
from tracker.text import entries, journeys, report, situation, story


def summary(start, days, rolls=(), choices=()):
    campaign, made, _ = transact(start, lambda tx: clock.advance(tx, days), Scripted(rolls, choices))
    return [line.text for line in report.summarise(campaign, made, campaign.day - start.day)]


def test_every_kind_of_entry_has_words_and_one_group():
    assert sorted(kind for group in entries.GROUPS.values() for kind in group) == sorted(get_args(Kind))
    worded = {entries.word(Entry(0, kind, 1, "Kruts", "why", amount=2), {1: "Gerta"}) for kind in get_args(Kind)}
    assert len(worded) == len(get_args(Kind))


def test_quiet_days():
    assert [summary(campaign_of(person()), days) for days in (1, 9)] == [["A quiet day."], ["9 quiet days."]]


def test_one_night():
    campaign = infected(campaign_of(person(T=35)), 1, "Neiglish Rot")
    assert summary(campaign, 1, [12]) == ["Gerta holds out against Neiglish Rot (12 against 35)."]
    assert summary(campaign, 1, [88]) == ["Gerta weakens with Neiglish Rot (88 against 35): Main Profile −5, T 30."]


def test_many_days_boil_down_with_the_arrival_first():
    campaign = act(infected(campaign_of(person(T=35)), 1, "Neiglish Rot"), healing.damage, 1, 2)
    assert summary(travelling(campaign, Leg("Nuln", F(100))), 9, [99, 1, 99]) == [
        "33 Jahrdrung: The party arrives in Nuln.",
        "30 Jahrdrung: The party sets out for Nuln: 100 miles to go.",
        "The party travels 100 miles.",
        "Gerta fails 2 of 3 tests against Neiglish Rot: Main Profile −10, T 25.",
        "Gerta regains 2 Wounds overnight.",
    ]


def test_fortune_spent_on_the_test_for_scars_is_not_counted_with_the_nightly_tests():
    campaign = infected(campaign_of(person(fate=1)), 1, "Green Pox", days=2)
    lines = summary(campaign, 2, [99, 1, 1, 99, 1], [True, True])
    assert lines[0] == "Gerta fails none of 2 tests against Green Pox, after 1 Fortune reroll."
    assert "31 Jahrdrung: Gerta spends a Fortune Point to roll again." in lines


def test_the_button_names_what_it_will_do():
    start = travelling(campaign_of(person()), Leg("Nuln", F(30)))
    steps = [situation.next_step(c) for c in (start, act(start, clock.next_day), act(start, clock.advance, 2))]
    assert steps == ["Next day", "Arrive in Nuln", "Spend the night"]


def test_the_planner_warns_of_deadlines_and_hunger():
    campaign = act(travelling(campaign_of(person()), 100), planning.set_rations, 1)
    campaign = act(campaign, events.put_event, Event(0, "The trial", campaign.day + 2, deadline=True))
    assert journeys.warnings(*first(campaign)) == [
        "Misses The trial (32 Jahrdrung).",
        "Rations run out on the night of 31 Jahrdrung.",
    ]


def test_the_story_places_a_party_that_has_stopped_at_a_town_on_its_way():
    start = campaign_of(person())
    places = [places.find(start.gazetteer, name).id for name in ("Bögenhafen", "Helmgart", "Altdorf")]
    start = act(act(start, planning.locate, places[0]), planning.route, places[1:])
    stops = (act(start, planning.correct_miles, F(done)) for done in (0, 70, 75))
    assert [story.so_far(View(campaign))[0].text for campaign in stops] == [
        "The party is in Bögenhafen.",
        "The party is 5 miles from Helmgart.",
        "The party is in Helmgart.",
    ]
