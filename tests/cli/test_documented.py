"""The manual's page on the command line is complete, and its example runs as shown."""

import json
import re
import shlex

import pytest

from tests.support.locations import ROOT
from tracker.cli import main

PAGE = (ROOT / "docs/command-line.md").read_text("utf-8")
SYNOPSES = dict(re.findall(r"^wfrp-campaign (\w+) +FILE(.*(?:\n +\[.*)?)", PAGE, re.MULTILINE))


def block(start):
    return PAGE.split(start)[1].split("```")[0].strip()


def shortened(shown, real):
    """Whether the first is the second, with only items of lists and characters' odds left out."""
    if isinstance(shown, list):
        return all(any(shortened(item, other) for other in real) for item in shown)
    if isinstance(shown, dict):
        has_every_key = shown.keys() == real.keys() or "Durak" in shown
        return has_every_key and all(shortened(value, real[key]) for key, value in shown.items())
    return shown == real


def help_of(capsys, *words):
    with pytest.raises(SystemExit):
        main([*words, "--help"])
    return capsys.readouterr().out


def test_every_command_is_shown_with_all_its_options(capsys):
    assert set(re.findall(r"^    (\w+)", help_of(capsys), re.MULTILINE)) == set(SYNOPSES)
    for verb, synopsis in SYNOPSES.items():
        usage = help_of(capsys, verb).split("\n\n")[0]
        assert set(re.findall(r"--\w+", usage)) == set(re.findall(r"--\w+", synopsis)), verb


def test_the_example_prints_what_the_page_shows(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    printed = {}
    for line in block("```sh").splitlines():
        words = [str(ROOT / word) if word.startswith("resources/") else word for word in shlex.split(line)[1:]]
        assert main(words) == 0, line
        printed[words[0]] = capsys.readouterr().out
    assert printed["advance"].strip().endswith(block("fourth day:\n\n```"))
    assert shortened(json.loads(block("```json")), json.loads(printed["status"]))
