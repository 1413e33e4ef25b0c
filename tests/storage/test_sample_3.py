"""The frozen sample of format 3, and the values in it that format 2 lacked. Every later release must read them."""

from fractions import Fraction as F
from hashlib import sha256

import pytest

from tests.support.locations import SAMPLES
from tracker.model.character import Character
from tracker.model.definitions import Condition, EncounterRow
from tracker.model.effects import Cap, Effects
from tracker.model.events import EncounterDay, Event, Lead, Occurrence
from tracker.model.places import Ground, Place, Point
from tracker.storage import codec
from tracker.storage.campaign_file import read

SAMPLE = SAMPLES / "version-3.json"
TODAY = 1008863


@pytest.fixture(scope="module")
def campaign():
    return read(SAMPLE)


def test_the_file_has_not_changed():
    # Git may check it out with Windows' line endings.
    digest = sha256(SAMPLE.read_bytes().replace(b"\r", b"")).hexdigest()
    assert digest[:16] == "ee3387ed2e46e8b6", "A change of format needs a new version and a new sample"


def test_it_is_the_same_after_saving(campaign):
    assert codec.decode(codec.encode(campaign)) == campaign


def test_the_clock_and_settings(campaign):
    settings, retired = campaign.settings, campaign.retired_ids
    assert (campaign.day, campaign.evening) == (TODAY, True)
    assert (settings.units, settings.encounters, settings.encounter_chance) == ("km", True, 4)
    assert (retired.character, retired.group, retired.event, retired.place) == (6, 4, 4, 4)
    assert (retired.disease, retired.transport, retired.weather, retired.condition) == (2, 3, 2, 3)


def test_the_people_and_leads(campaign):
    first = campaign.characters[0]
    modifier = first.modifiers[0]
    assert (first.experience, modifier.until, modifier.daily_test, modifier.today) == (250, "treated", "WP", "failed")
    assert campaign.persons == (Character(6, "The ferryman", group=0, place=1, has_sheet=False),)
    assert campaign.leads == (Lead(5, "Who pays the ferryman?", place=1, private=False),)


def test_the_events(campaign):
    repeating, on_arrival, *steps = campaign.events
    assert repeating.occurrences == (Occurrence(TODAY + 15, "dropped", "The landlord is away.", told=True),)
    assert (on_arrival.delay, on_arrival.reached, on_arrival.evening, on_arrival.encounter) == (4, TODAY, True, True)
    assert steps == [
        Event(90, "Reprisal", after=2, delay=1, reached=TODAY + 4, occurrences=(Occurrence(change="dropped"),)),
        Event(91, "Hanging", after=90, delay=2, reached=TODAY + 5, cut_off=True),
    ]
    assert campaign.former_events == (Event(3, "Market day", private=False),)
    assert campaign.encounter_days == (
        EncounterDay(TODAY, group=1, rerolls=2, dropped=True, where="river", region="Reikland", event=3, earlier=2),
    )


def test_the_rules(campaign):
    assert campaign.rules.encounters == (
        EncounterRow("Drovers", ("road", "town"), ("Reikland",), disease=1, difficulty=10, notes="They know the way."),
    )
    assert campaign.rules.conditions == (
        Condition(1, "Disabled leg", effects=Effects(caps=(Cap("M", 1),)), until="treated"),
        Condition(2, "The shakes", days="1d10", daily_test="WP", family="Nerves"),
    )


def test_the_places_on_links(campaign):
    known, party = campaign.gazetteer, campaign.groups[0]
    assert known.places[3] == Place(4, "The ferry house", on=(Point(ground=Ground(1, 2, "river"), share=F(1, 6)),))
    assert (known.places[2].listed_as, known.removed) == ("Untergard", (1963226561,))
    assert [(leg.miles, leg.last, leg.last_place) for leg in party.position.trail] == [(F(20, 3), F(1, 6), 4)]
    assert (party.journey.legs[0].first_place, party.journey.rides) == (4, ((1, 2),))


def test_the_journal(campaign):
    march, critical, meeting = (campaign.journal[index] for index in (4, 6, 8))
    assert march.towns == ("Weissbruck",)
    assert (critical.kind, critical.aftermath) == ("critical", True)
    assert (meeting.kind, meeting.relation, meeting.subject, meeting.about) == (
        "meeting",
        "near",
        "Blutroch",
        "Reikland",
    )
