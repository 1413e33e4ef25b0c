"""The command line in French."""

import os
import subprocess
import sys

from tests.support.locations import ROOT


def run(*arguments):
    command = [sys.executable, "-c", "import sys, tracker.cli; sys.exit(tracker.cli.main())", *map(str, arguments)]
    environment = os.environ | {"LANGUAGE": "fr", "PYTHONIOENCODING": "utf-8"}
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8", check=True).stdout


def new_campaign(folder):
    file, sheet = folder / "campagne.json", folder / "compagnie.csv"
    sheet.write_text("Nom;CC;CT;F;E;Ag;Int;FM;Soc\nAubin" + ";30" * 8, "utf-8")
    run("new", file, "--party", sheet)
    return file


def test_help_and_output_are_worded_and_spaced_as_french(tmp_path):
    file = new_campaign(tmp_path)
    assert "--when QUAND" in run("event", "--help")
    assert run("event", file, "Souper", "--when", "demain").startswith("Souper\u00a0: ")
    assert run("infect", file, "Aubin", "Flux sanglant").startswith("1 Nachexen\u00a0: Aubin")


def test_a_chronicle_tells_of_the_partys_meeting_in_the_past_and_not_as_of_any_group(tmp_path):
    file, chronicle = new_campaign(tmp_path), tmp_path / "chronique.md"
    run("journey", file, "--from", "Altdorf", "--to", "Delberz")
    run("group", file, "Pèlerins", "--at", "Delberz", "--movement", 3)
    run("advance", file, "--days", 30)
    run("export", file, chronicle)
    assert "La compagnie est tombée sur «\u00a0Pèlerins\u00a0» à Delberz" in chronicle.read_text("utf-8")
