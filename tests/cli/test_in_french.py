"""The command line in French, which has a space before a colon."""

import os
import subprocess
import sys

from tests.support.locations import ROOT


def run(*arguments):
    command = [sys.executable, "-c", "import sys, tracker.cli; sys.exit(tracker.cli.main())", *map(str, arguments)]
    environment = os.environ | {"LANGUAGE": "fr", "PYTHONIOENCODING": "utf-8"}
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8", check=True).stdout


def test_help_and_output_are_worded_and_spaced_as_french(tmp_path):
    file, sheet = tmp_path / "campagne.json", tmp_path / "compagnie.csv"
    sheet.write_text("Nom;CC;CT;F;E;Ag;Int;FM;Soc\nAubin" + ";30" * 8, "utf-8")
    assert "--when QUAND" in run("event", "--help")
    run("new", file, "--party", sheet)
    assert run("event", file, "Souper", "--when", "demain").startswith("Souper\u00a0: ")
    assert run("infect", file, "Aubin", "Flux sanglant").startswith("1 Nachexen\u00a0: Aubin")
