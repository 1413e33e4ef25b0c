"""Plots and evenings on the command line."""

from tests.cli.test_commands import Shell
from tests.rules.story.test_plots import ROAD
from tracker.storage.campaign_file import CampaignFile


def test_a_plot_is_read_stops_an_advance_in_the_evening_and_is_exported(tmp_path, capsys):
    CampaignFile.create(tmp_path / "ours.json", ROAD).close()
    wfrp, sheet, out = Shell(tmp_path / "ours.json", capsys), tmp_path / "plot.txt", tmp_path / "events.csv"
    sheet.write_text("Trial; 3 days after Murder; Paid\nMurder; 2 days after reaching Delberz, evening")
    assert "13 Nachexen" in wfrp(f"plot '{sheet}'")
    assert "Left alone" in wfrp(f"plot '{sheet}'")
    assert "Trial" in wfrp("scene Murder --postpone 1")
    wfrp("advance --days 30", "advance --days 30")
    trial, murder = wfrp.status()["events"]
    assert (murder["state"], murder["evening"], trial["state"], trial["evening"]) == ("due", True, "waiting", False)
    assert "11 Nachexen" in murder["date"] and "14 Nachexen" in trial["date"]
    wfrp(f"export '{out}' --events")
    assert "Murder" not in out.read_text(encoding="utf-8-sig")
    wfrp(f"export '{out}' --events --gm --force")
    assert '"Trial","3 days after Murder","Paid"' in out.read_text(encoding="utf-8-sig")
