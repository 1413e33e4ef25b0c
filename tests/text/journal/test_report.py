from fractions import Fraction as F
from typing import get_args

from tests.support.playing import act, campaign_of, first, infected, person, place, stops, tend_group, travelling
from tracker.model.character import Healer
from tracker.model.events import Event
from tracker.model.journal import Entry, Kind
from tracker.model.journey import Leg
from tracker.rules import clock
from tracker.rules.actions import transact
from tracker.rules.characters import groups
from tracker.rules.health import healing
from tracker.rules.rolling import Scripted
from tracker.rules.secrets import View
from tracker.rules.story import events
from tracker.rules.travel import planning
from tracker.text import situation
from tracker.text.journal import entries, mornings, report, story
from tracker.text.names import Names
from tracker.text.travel import journeys


def to_nuln(miles):
    return Leg("", F(miles), end=place("Nuln"))


def summary(start, days, rolls=(), choices=()):
    outcome = transact(start, lambda tx: clock.advance(tx, days), Scripted(rolls, choices))
    campaign, made = outcome.campaign, outcome.entries
    return [line.text for line in report.summarise(campaign, made, campaign.day - start.day)]


def test_every_kind_of_entry_has_words_and_one_topic():
    assert sorted(kind for topic in entries.TOPICS.values() for kind in topic.kinds) == sorted(get_args(Kind))
    names = Names(campaign_of(person()))
    made = (Entry(0, kind, 1, "Kruts", "why", amount=2, people=(1,)) for kind in get_args(Kind))
    assert len({entries.word(entry, names) for entry in made}) == len(get_args(Kind))


def test_quiet_days():
    assert [summary(campaign_of(person()), days) for days in (1, 9)] == [["A quiet day."], ["9 quiet days."]]


def test_one_night():
    campaign = infected(campaign_of(person(T=35)), 1, "Neiglish Rot")
    assert summary(campaign, 1, [12]) == ["Gerta holds out against Neiglish Rot (12 against 35)."]
    assert summary(campaign, 1, [88]) == ["Gerta weakens with Neiglish Rot (88 against 35): Main Profile −5, T 30."]


def test_many_days_boil_down_with_the_arrival_first():
    campaign = act(infected(campaign_of(person(T=35)), 1, "Neiglish Rot"), healing.damage, 1, 2)
    assert summary(travelling(campaign, to_nuln(100)), 9, [99, 1, 99]) == [
        "The party arrives in Nuln.",
        "The party travels 100 miles on foot.",
        "Gerta fails 2 of 3 tests against Neiglish Rot: Main Profile −10, T 25.",
        "Gerta regains 2 Wounds.",
        "30 Jahrdrung: The party sets out for Nuln: 100 miles to go.",
    ]


def test_a_long_report_is_in_date_order_and_only_one_nights_healing_is_overnight():
    campaign = act(campaign_of(person(W=14), person("Pip"), date="1 Pflugzeit 2522"), healing.damage, 1, 7)
    for who, name, days in ((1, "Kruts", 9), (2, "Kruts", 2), (1, "Bloody Flux", 4), (2, "Weevil Cough", 11)):
        campaign = infected(campaign, who, name, days=days)
    assert summary(campaign, 12) == [
        "Gerta regains 7 Wounds.",
        "2 Pflugzeit: Pip recovers from Kruts.",
        "4 Pflugzeit: Gerta recovers from Bloody Flux.",
        "9 Pflugzeit: Gerta recovers from Kruts.",
        "11 Pflugzeit: Pip recovers from Weevil Cough.",
    ]
    assert summary(campaign, 1) == ["Gerta regains 1 Wound overnight."]


def test_fortune_spent_on_the_test_for_scars_is_not_counted_with_the_nightly_tests():
    campaign = infected(campaign_of(person(fate=1)), 1, "Green Pox", days=2)
    lines = summary(campaign, 2, [99, 1, 1, 99, 1], [True, True])
    assert lines[0] == "Gerta fails none of 2 tests against Green Pox. That is after 1 Fortune reroll."
    assert "31 Jahrdrung: Gerta spends a Fortune Point to roll again." in lines


def test_the_button_names_what_it_will_do():
    start = travelling(campaign_of(person()), to_nuln(30))
    steps = [situation.next_step(c) for c in (start, act(start, clock.next_day), act(start, clock.advance, 2))]
    assert steps == ["Next day", "Arrive in Nuln", "Spend the night"]


def test_the_planner_warns_of_deadlines_and_hunger():
    campaign = act(travelling(campaign_of(person()), 100), planning.set_rations, 1)
    campaign = act(campaign, events.put_event, Event(0, "The trial", campaign.day + 2, deadline=True))
    assert journeys.warnings(*first(campaign)) == [
        "Misses “The trial” (32 Jahrdrung).",
        "Rations run out on the night of 31 Jahrdrung.",
    ]


def test_the_story_places_a_party_that_has_stopped_at_a_town_on_its_way():
    start = campaign_of(person())
    start = act(start, planning.locate, place("Bögenhafen"))
    start = act(start, planning.route, stops(place("Helmgart"), place("Altdorf")))
    miles = start.groups[0].journey.legs[0].miles
    along = (act(start, planning.correct_miles, F(done)) for done in (0, miles - 5, miles))
    assert [story.so_far(View(campaign))[0].text for campaign in along] == [
        "The party is in Bögenhafen.",
        "The party is 10 miles past Osburg, Reikland.",
        "The party is in Helmgart.",
    ]


def test_days_of_care_take_a_line_for_each_patient():
    campaign = act(infected(campaign_of(person(), person("Pip")), 1, "Kruts", days=9), healing.damage, 1, 9)
    campaign = act(campaign, tend_group, Healer(skill=50))
    assert summary(campaign, 4, [1, 1, 99, 99, 1, 99]) == [
        "The hired healer tends Gerta and passes 3 of 6 Heal tests: 2 days off Kruts and 1 Wound regained.",
    ]


def test_an_outbreak_takes_one_line():
    campaign = campaign_of(person(), person("Pip"), person("Durak"), person("Otto"), date="1 Pflugzeit 2522")
    campaign = infected(campaign, 1, "Kruts", spreads=True)
    assert summary(campaign, 6, [99, 30, 1, 99, 30, 1, 99, 30]) == [
        "Kruts spreads from Gerta to Pip and Otto (3 Pflugzeit). Kruts spreads from Otto to Durak (6 Pflugzeit).",
        "5 Pflugzeit: Gerta recovers from Kruts.",
    ]
    assert summary(campaign, 3, [1, 1, 1]) == ["Nobody catches Kruts from Gerta."]


def test_a_group_named_after_its_members_is_not_named_twice():
    campaign = act(campaign_of(person(), person("Pip")), groups.split, "Pip", [2])
    assert entries.word(list(campaign.journal)[-1], Names(campaign)) == "Pip leaves the party."


def test_a_mornings_highlights_give_the_weather_once():
    marches = [Entry(0, "travel", 0, "Fog", group=1, miles=miles) for miles in (3, 4)]
    assert mornings.highlights(campaign_of(person()), marches).sentences == [
        "The party travels 3 miles. Weather: Fog.",
        "The party travels 4 miles.",
    ]


def test_a_single_heal_test_is_not_counted():
    campaign = act(infected(campaign_of(person()), 1, "Kruts", days=9), tend_group, Healer(skill=50))
    assert summary(campaign, 1, [1]) == ["The hired healer tends Gerta and passes the Heal test: 1 day off Kruts."]
    assert summary(campaign, 1, [99]) == ["The hired healer tends Gerta and fails the Heal test."]


def test_highlights_in_brief_keep_the_most_memorable_and_tell_them_in_order():
    day = [Entry(0, "travel", group=1, miles=3), Entry(0, "note", text="Rats"), Entry(0, "rest", group=1, amount=1)]
    told = mornings.highlights(campaign_of(person()), day)
    assert told.in_brief(lambda text: False) == "Rats"
    assert told.in_brief(lambda text: len(text) < 35) == "The party travels 3 miles. Rats"
