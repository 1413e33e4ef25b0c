import json
import random

import pytest
from msgspec.structs import replace

from tests.support.locations import ROOT
from tests.support.playing import act, campaign_of, infected, person, travelling
from tracker import starter
from tracker.importing import rules_pack
from tracker.input import typed_effects
from tracker.model.base import UserError
from tracker.model.definitions import Disease, MutationRow, Rules
from tracker.rules import clock, house_rules
from tracker.rules.health import disease
from tracker.storage import codec
from tracker.text import reference, rule_words, status

DOCUMENTED = (ROOT / "docs/house-rules.md").read_text("utf-8").split("```json")[1].split("```")[0]


def test_the_documented_pack_loads_and_is_written_back():
    pack = rules_pack.decode(DOCUMENTED.encode())
    assert (pack.diseases[0].days, pack.diseases[0].scar.name) == ("1d10+2", "The shakes")
    assert rules_pack.decode(rules_pack.encode(pack)) == pack


def test_a_pack_of_version_1_still_loads():
    old = b'{"format": "wfrp-tracker rules pack", "version": 1, "diseases": [{"id": 1, "name": "Ague", "days": "2"}]}'
    assert rules_pack.decode(old) == Rules((Disease(1, "Ague", "2"),))


def test_diseases_are_matched_by_name_and_the_ill_keep_their_timers():
    before = infected(campaign_of(person()), 1, "Kruts")
    before = act(before, house_rules.set_mutations, (MutationRow(1, 1, "Tail"), MutationRow(2, 2, "Horn")))
    kruts = Disease(1, "KRUTS", "9", effects=typed_effects.parse("Ag -20"))
    pack = Rules((kruts, Disease(4, "Ague", "2")), (MutationRow(1, 100, "Fur"),))
    assert rules_pack.preview(before, pack) == [
        "Adds Ague.",
        "Replaces KRUTS.",
        "Replaces your mutation table of 2 rows with one of 1 row.",
        "Gerta: Ag 20 → 10, Fel 20 → 30.",
        rule_words.TIMERS_KEPT,
    ]
    after = act(before, rules_pack.adopt, pack)
    assert after.characters == before.characters
    assert [(d.id, d.name) for d in after.rules.diseases if d.id in (1, 4, 9)] == [
        (1, "Bloody Flux"),
        (4, "KRUTS"),
        (9, "Ague"),
    ]
    assert rules_pack.preview(after, pack) == []
    assert act(after, rules_pack.adopt, Rules((kruts,))).rules.mutations == pack.mutations


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"1d10+2"', '"soon"', r"length of Marsh Ague.*diseases\[0\].days"),
        ('"drain": 5', '"drain": -5', r"diseases\[0\].drain"),
        ('"drain": 5', '"drain": 5, "drain": 6', "drain.*twice"),
        ('"low": 1', '"low": 9', "run from 9 down to 5"),
        ('"version": 3', '"version": 4', "newer WFRP Tracker"),
        ("rules pack", "campaign", "not a WFRP Tracker rules pack"),
    ],
)
def test_a_bad_pack_names_its_fault(old, new, words):
    with pytest.raises(UserError, match=words):
        rules_pack.decode(DOCUMENTED.replace(old, new).encode())


def test_a_pack_cannot_take_a_campaign_past_the_limit():
    with pytest.raises(UserError, match="limit of 500"):
        rules_pack.preview(campaign_of(), Rules(tuple(Disease(n, f"Pox {n}", "1") for n in range(1, 501))))


def test_export_replaces_only_a_pack(tmp_path):
    own, other, rules = tmp_path / "own.json", tmp_path / "other.json", starter.rules()
    with pytest.raises(UserError, match="own file"):
        rules_pack.save(own, rules, own)
    whole = codec.encode(campaign_of())
    for contents in (whole, whole[:500], whole.decode().encode("utf-16")):
        other.write_bytes(contents)
        with pytest.raises(UserError, match="may be a campaign"):
            rules_pack.save(other, rules, own)
        assert other.read_bytes() == contents
    other.write_text(DOCUMENTED, "utf-8")
    rules_pack.save(other, rules, own)
    assert rules_pack.load(other).diseases == rules.diseases


ODD = [0, 1, -1, 5, 100, 999, -999, 2**53, 2**70, 1.5, True, None, "", " ", "0", "20d100", "d2-2", "1d100-99",
       "4000", "Kruts", "Main", "T", "M", "<b>", "a\0b", "(", "\u0301", "🐀" * 200, [], {}, ["T", "T"]]  # fmt: skip


def _slots(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _slots(value[key])


def _mutated(dice):
    pack = json.loads(DOCUMENTED.replace('"mutates": false', '"mutates": true'))
    for _ in range(dice.randint(1, 2)):
        holder, key = dice.choice(list(_slots(pack)))
        if dice.random() < 0.2:
            del holder[key]
        else:
            alike = [odd for odd in ODD if type(odd) is type(holder[key])]
            holder[key] = json.loads(json.dumps(dice.choice(alike if alike and dice.random() < 0.8 else ODD)))
    data = bytearray(json.dumps(pack).encode())
    if dice.random() < 0.15:
        data[dice.randrange(len(data))] = dice.randrange(256)
    return bytes(data)


def test_a_mutated_pack_is_refused_or_can_be_caught_shown_and_advanced():
    dice, played = random.Random(4), 0
    start = travelling(infected(campaign_of(person(T=60), person("Pip")), 2, "Kruts"), 500)
    start = replace(start, gazetteer=type(start.gazetteer)())
    for _ in range(600):
        try:
            pack = rules_pack.decode(_mutated(dice))
        except UserError:
            continue
        rules_pack.preview(start, pack)
        campaign = act(start, rules_pack.adopt, pack)
        for each in pack.diseases:
            campaign = act(campaign, disease.infect, 1, house_rules.find_disease(campaign, each.name).id)
        assert status.lines(campaign)
        assert reference.pages(campaign.rules, campaign.settings, starter.rules())
        campaign = act(campaign, clock.advance, 12)
        assert campaign.day > start.day
        assert codec.decode(codec.encode(campaign)).characters == campaign.characters
        played += 1
    assert 100 < played < 500


def test_conditions_travel_in_a_pack_of_version_3_and_replace_their_namesakes():
    leg = replace(starter.rules().conditions[0], id=7, until="", days="1d10")
    data = rules_pack.encode(Rules(conditions=(leg, replace(leg, id=1, name="Gout"))))
    assert json.loads(data)["version"] == 3
    pack, before = rules_pack.decode(data), campaign_of(person())
    assert rules_pack.preview(before, pack) == ["Adds Gout.", "Replaces Disabled leg."]
    after = act(before, rules_pack.adopt, pack).rules.conditions
    assert (after[0], after[-1].name) == (replace(leg, id=1), "Gout")
    with pytest.raises(UserError, match=r"length of Disabled leg.*conditions\[0\].days"):
        rules_pack.decode(data.replace(b"1d10", b"soon"))
