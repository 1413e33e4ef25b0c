"""`new --units` changes what a person reads, and nothing that a script gives or reads."""

import json

from tracker.cli import main
from tracker.paths import DATA


def test_a_metric_campaign_is_shown_in_kilometres_and_scripted_in_miles(tmp_path, capsys):
    def play(name, *options):
        file = str(tmp_path / name)
        assert main(["new", file, "--party", str(DATA / "party.csv"), *options]) == 0
        assert main(["journey", file, "--miles", "100"]) == 0
        shown = capsys.readouterr().out
        assert main(["status", file, "--json"]) == 0
        return shown, json.loads(capsys.readouterr().out)["journey"]

    (usual, data), (metric, metric_data) = play("usual.json"), play("metric.json", "--units", "km")
    assert "100 miles" in usual and "160.9 kilometres" in metric and "100 miles" not in metric
    assert data == metric_data and data["miles_left"] == 100
