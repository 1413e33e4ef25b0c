"""Files of format version 1 open whole. tests/samples/play_version_1.py made the played ones."""

import json
import lzma
import os
from datetime import datetime
from fractions import Fraction
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.support.looking import story
from tests.support.mutating import OLD_SAMPLE
from tests.support.playing import act, first
from tracker.model.campaign import Secret
from tracker.model.character import Illness, Profile
from tracker.model.events import Event, WeatherPeriod
from tracker.model.group import Today
from tracker.model.places import Link, MapPicture
from tracker.rules import clock, secrets
from tracker.rules.health import odds
from tracker.rules.history import restoring
from tracker.rules.travel import forecast, legs
from tracker.storage import backups, codec
from tracker.storage.campaign_file import CampaignFile, read
from tracker.text import situation, status
from tracker.text.journal import entries
from tracker.text.names import Names

# PLAYED names a larger set to check, made by the same script.
RECORDS = Path(os.environ.get("PLAYED", OLD_SAMPLE.with_name("played-in-version-1.json.xz")))
# The journal has since been reworded in this one respect.
PLAYED = json.loads(lzma.decompress(RECORDS.read_bytes()).replace(b', "The physician ', b', "The hired healer '))
# What the first release said of a character.
FIRST_KEYS = ("name", "alive", "wounds", "fate", "fortune", "mutations", "profile", "diseases")


def seen_in(campaign):
    names = Names(campaign)
    return {
        "journal": [[entry.day, entries.word(entry, names)] for entry in campaign.journal],
        "characters": [{key: each[key] for key in FIRST_KEYS} for each in status.data(campaign)["characters"]],
        "events": [event.name for event in campaign.events],
        "arrival": forecast.arrival(*first(campaign)),
    }


@pytest.mark.parametrize("released", PLAYED, ids=range(len(PLAYED)))
def test_a_played_campaign_is_as_the_first_release_showed_it(released):
    campaign = codec.decode(released["file"].encode())
    assert seen_in(campaign) == released["gm"]
    assert seen_in(secrets.for_players(campaign).campaign) == released["players"]
    journey, expected = status.data(campaign)["journey"], released["journey"]
    if expected and expected["alive_on_arrival"]:
        # Chances added up in another order differ in their last digits.
        expected = expected | {"alive_on_arrival": pytest.approx(expected["alive_on_arrival"], abs=1e-12)}
    # The first release did not list the nights ahead.
    assert (journey and {key: value for key, value in journey.items() if key != "nights"}) == expected
    assert forecast.first_hungry_night(*first(campaign)) == released["hungry"]
    for character, chances in zip(campaign.characters, released["odds"], strict=True):
        curves = (odds.survival(campaign, character, fortune) for fortune in (None, False, True))
        assert [curve.after(nights) for curve in curves for nights in (3, 60)] == pytest.approx(chances, abs=1e-12)
    assert [c.name for c in campaign.characters if c.group != campaign.groups[0].id] == released["left_behind"]
    assert len(campaign.groups) == 1 + bool(released["left_behind"])
    for state in (campaign, act(campaign, clock.advance, 5)):
        assert codec.decode(codec.encode(state)) == state


def test_the_frozen_sample():
    campaign = read(OLD_SAMPLE)
    (gerta, durak, otto), today, rules = campaign.characters, campaign.day, campaign.rules
    party, left_behind = campaign.groups
    assert (campaign.name, campaign.seed, party.rations) == ("<b>Hans</b> & Söhne 🎲", 42, 30)
    assert situation.date(campaign).endswith("31 Jahrdrung 2522")
    assert (campaign.hour, party.today) == (Fraction(5, 2), Today(Fraction(10), Fraction(25, 2), True, Fraction(7)))
    assert (campaign.settings.dice, campaign.settings.week, campaign.settings.weekday_shift) == ("players", 8, 3)
    assert gerta.sheet == Profile(WS=31, BS=32, S=33, T=34, Ag=35, Int=36, WP=37, Fel=38, A=2, W=12, M=4, Mag=1)
    assert (gerta.wounds_lost, gerta.fate, gerta.fortune, gerta.notes) == (3, 2, 1, "Owes 5 gc.\nשלום")
    assert gerta.illnesses == (Illness(1, disease=1, days_left=9, nights=4, drained=5, treatment_wait=2),)
    assert [(m.kind, m.days_left, m.roll) for m in gerta.modifiers] == [("mutation", None, 17), ("modifier", 3, None)]
    assert (campaign.members(left_behind), durak.illnesses[0].incubation, otto.alive) == ((durak,), 2, False)
    assert (durak.race, durak.player, durak.travels, campaign.removed[0].name) == ("Human", True, "foot", "Pip")
    assert campaign.secrets[1] == Secret(2, who=1, name="Extra eye", illness=1)
    ferry, woods = party.journey.legs
    assert (ferry.name, ferry.miles, ferry.going, ferry.percent_off) == ("The ferry", Fraction(100, 3), "river", 10)
    assert (ferry.by, ferry.start, ferry.end, ferry.stop, legs.whole(ferry).miles) == (2, 1, 2, True, 40)
    assert (woods.start, woods.end, campaign.gazetteer.places[2].name) == (2, 3, "The woods")
    assert (party.journey.done, party.journey.hours, party.journey.rest_days) == (7, 9, 1)
    assert (party.position.leg.ground, party.position.gone) == (ferry.ground, Fraction(20, 3))
    assert campaign.events == (Event(1, "Rent", today + 5, "days", every=10, deadline=True, private=True),)
    assert campaign.weather_periods == (WeatherPeriod(today, today + 2, weather=1),)
    assert (rules.diseases[0].days, rules.diseases[0].scar.effects.changes.Fel) == ("2d10+2", -5)
    assert (rules.diseases[0].effects.halves, rules.transports[1].speed) == (("Ag",), Fraction(7, 2))
    assert campaign.gazetteer.links[1] == Link(1, 2, "trail", Fraction(35), hampered=True)
    assert campaign.gazetteer.picture == MapPicture("map.png", -100, 80, 0.5, scaled=True, shared=True)
    assert story(campaign)[2] == "Gerta tests T Marsh Ague: 71 against 34, failed by 3 degrees."
    assert campaign.journal[2].cause == 1


def test_the_files_own_bytes_are_backed_up_and_that_backup_is_listed_and_restored(tmp_path):
    path, old = tmp_path / "ours.json", OLD_SAMPLE.read_bytes()
    path.write_bytes(old)
    file, campaign = CampaignFile.open(path)
    with file:
        file.back_up_as_opened()
        file.save(campaign)
        assert path.read_bytes() == old
        later = act(campaign, clock.next_day)
        file.save(later)
    [backup] = backups.listed(path)
    assert (backup.path.read_bytes(), read(path)) == (old, later)
    assert backup.outline() == codec.outline(codec.encode(campaign))
    assert backup.load().characters[0].illnesses == campaign.characters[0].illnesses
    assert (
        replace(
            act(later, restoring.restore, backup.load(), datetime(2026, 10, 5, 21, 40), True), journal=campaign.journal
        )
        == campaign
    )
