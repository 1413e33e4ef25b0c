"""Dates on the command line."""

from tests.cli.test_commands import Shell
from tracker import starter


def test_advance_takes_a_date_in_any_form(tmp_path, capsys):
    wfrp = Shell(tmp_path / "Dates.json", capsys)
    wfrp(f"new --party '{(starter.DATA / 'party.csv').as_posix()}' --date 'on 1 Nachexen 2522'")
    for typed, reached in (("tomorrow", 2), ("in 3 days", 5), ("9 Nachexen", 9)):
        wfrp(f"advance --to '{typed}'")
        assert wfrp.status()["date"].endswith(f", {reached} Nachexen 2522")
