"""Files and mornings of format version 2 open whole. tests/samples/play_version_2.py made them."""

import json
import lzma
import os
from pathlib import Path

import pytest

from tests.support.mutating import SAMPLE_2
from tests.support.playing import act
from tracker.document import Document
from tracker.rules import clock, secrets
from tracker.rules.history import going_back
from tracker.rules.travel import forecast, legs
from tracker.storage import codec, folders
from tracker.storage.campaign_file import CampaignFile
from tracker.text import status

# PLAYED_2 names a larger set to check, made by the same script.
RECORDS = Path(os.environ.get("PLAYED_2", SAMPLE_2.with_name("played-in-version-2.json.xz")))
RECORDED = json.loads(lzma.decompress(RECORDS.read_bytes()))


def spot(group):
    where = legs.position(group)
    point = where and legs.point(where)
    return point and [point.place, point.ground and [point.ground.a, point.ground.b], str(point.share)]


@pytest.mark.parametrize("released", RECORDED["played"], ids=range(len(RECORDED["played"])))
def test_a_played_campaign_is_as_the_second_release_showed_it(released):
    campaign, old = codec.decode(released["file"].encode()), json.loads(released["file"])
    for now, then in zip(status.data(campaign)["characters"], released["characters"], strict=True):
        assert {key: now[key] for key in then} == then
    assert [[g.id, spot(g), forecast.arrival(campaign, g)] for g in campaign.groups] == released["groups"]
    assert [(e.day, e.kind, e.text) for e in campaign.journal] == [
        (e["day"], e["kind"], e.get("text", "")) for e in old["journal"]
    ]
    known = secrets.for_players(campaign).campaign
    seen = {
        "characters": known.characters,
        "groups": known.groups,
        "places": known.gazetteer.places,
        "events": known.events,
    }
    assert {part: [item.id for item in items] for part, items in seen.items()} == released["players"]
    for state in (campaign, act(campaign, clock.advance, 5)):
        assert codec.decode(codec.encode(state)) == state


def test_its_mornings_can_be_gone_back_to(qtbot, tmp_path):
    path, demo = tmp_path / "demo.json", RECORDED["demo"]
    path.write_text(demo["file"], "utf-8")
    (folder := folders.backups_of(path) / "mornings").mkdir(parents=True)
    for name, data in demo["mornings"].items():
        (folder / name).write_bytes(bytes.fromhex(data))
    document = Document(*CampaignFile.open(path))
    now = document.campaign
    back = act(now, going_back.go_back, document.past(document.mornings[-1]))
    document.close()
    assert (back.day, back.groups[0].journey.done) == (now.day - 3, 0)
    assert act(back, clock.advance, 3) == now
