"""What spots are called, through the command line. Every campaign starts on 1 Nachexen 2522."""

from pathlib import Path

import pytest

from tests.cli.test_commands import Shell


@pytest.fixture
def wfrp(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("party.csv").write_text("Name,WS,BS,S,T,Ag,Int,WP,Fel,A,W,M,Mag\nGerta,30,30,30,30,30,30,30,30,1,10,4,0")
    wfrp = Shell(tmp_path / "Road.json", capsys)
    wfrp("new --party party.csv --seed 1")
    return wfrp


def test_the_first_three_nights_from_altdorf_to_middenheim(wfrp):
    wfrp("journey --from Altdorf --to Middenheim")
    nights = wfrp.status()["journey"]["nights"]
    assert len(nights) == 11
    assert nights[:3] == [
        {"date": "Bezahltag, 1 Nachexen 2522", "mile": 28, "near": "Seven Spokes"},
        {"date": "Konistag, 2 Nachexen 2522", "mile": 56, "near": None},
        {"date": "Angestag, 3 Nachexen 2522", "mile": 84, "near": "The Forest Hearth"},
    ]
    for spot in (
        "near Seven Spokes, Reikland",
        "6 miles past Hopsten, Middenland",
        "near The Forest Hearth, Middenland",
    ):
        assert f"Tonight: {spot}" in wfrp("status").splitlines()
        wfrp("advance --days 1")
        assert wfrp("status").splitlines()[0].endswith(f"Morning · {spot}")


def test_nights_of_waiting_and_of_a_stay_are_listed_up_to_400(wfrp):
    wfrp("journey --from Altdorf --to Middenheim --wait 1 --via Delberz:500")
    nights = wfrp.status()["journey"]["nights"]
    assert [(night["mile"], night["near"]) for night in (nights[0], nights[-1])] == [(0, "Altdorf"), (200, "Delberz")]
    assert len({night["date"] for night in nights}) == len(nights) == 400
