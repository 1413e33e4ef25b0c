"""Which language a program speaks: the one that the system, or `LANGUAGE`, asks for."""

import ctypes
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from tests.support.locations import ROOT
from tracker import language, system_languages

VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


@pytest.fixture
def unset(monkeypatch):
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("settings", "wanted"),
    [
        ("LANG=pl_PL.UTF-8", "pl"),
        ("LANG=fr_BE@euro", "fr"),
        ("LANG=de_DE.UTF-8", "en"),
        ("LANG=pl_PL.UTF-8 LC_MESSAGES=fr_CA.UTF-8", "fr"),
        ("LANG=pl_PL.UTF-8 LC_ALL=C.UTF-8", "en"),
        ("LANG=pl_PL.UTF-8 LANGUAGE=", "pl"),
        ("LC_ALL=pl_PL.UTF-8 LANGUAGE=fr", "fr"),
        ("LANG=pl_PL.UTF-8 LANGUAGE=en_GB:pl", "en"),
        ("LANGUAGE=de:PL:en", "pl"),
        ("LANGUAGE=../pl::", "en"),
    ],
)
def test_the_environment_is_read_in_gettexts_order(unset, monkeypatch, settings, wanted):
    for setting in settings.split():
        monkeypatch.setenv(*setting.split("="))
    assert language.resolve("") == wanted


def test_a_choice_comes_first_while_its_catalogue_is_there(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "pl")
    assert [language.resolve(code) for code in ("fr", "en", "tlh")] == ["fr", "en", "pl"]


def windows(names):
    def fill(flags, count, buffer, size):
        text = "\0".join([*names, "", ""])
        buffer[: len(text)], count.contents.value, size.contents.value = text, len(names), len(text)
        return flags == 8

    return SimpleNamespace(GetUserPreferredUILanguages=fill)


def macos(names):
    def copy(string, buffer, size, encoding):
        buffer.value = names[string.value - 1].encode()
        return True

    return SimpleNamespace(
        CFLocaleCopyPreferredLanguages=lambda: 1,
        CFArrayGetCount=lambda array: len(names),
        CFArrayGetValueAtIndex=lambda array, index: index.value + 1,
        CFStringGetCString=copy,
        CFRelease=lambda array: None,
    )


@pytest.mark.parametrize(("platform", "library"), [("win32", windows), ("darwin", macos)])
@pytest.mark.parametrize(
    ("names", "wanted"), [(["pl-PL", "en-US"], "pl"), (["en-PL", "pl-PL"], "en"), (["zh-Hans", "fr"], "fr"), ([], "en")]
)
def test_windows_and_macos_are_asked_for_their_list(unset, monkeypatch, platform, library, names, wanted):
    monkeypatch.setattr(system_languages, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(ctypes, "CDLL", lambda name: library(names))
    assert language.resolve("") == wanted
    monkeypatch.setenv("LANGUAGE", "fr")
    assert language.resolve("") == "fr"


def test_this_system_answers_when_it_is_really_asked(unset):
    names = system_languages.preferred()
    assert bool(names) == (sys.platform in ("win32", "darwin"))
    assert all(name[:2].isalpha() for name in names)


def python(script, **settings):
    environment = {name: value for name, value in os.environ.items() if name not in VARIABLES}
    environment |= settings | {"PYTHONIOENCODING": "utf-8"}
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=environment, capture_output=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode()


SLIPS = """
import contextlib, sys
sys.modules["PySide6"], sys.stderr = None, sys.stdout
from tracker.cli import main
for line in ("--help", "new --help", "", "status a b", "care a b", "care a b --stop --by c", "advance a --days",
             "advance a --days x", "advance a --rest=1", "advance a --fate x", "advance a --r"):
    with contextlib.suppress(SystemExit):
        main(line.split())
"""
ARGPARSE_WORDS = ["usage:", "positional arguments", "show this help", "are required", "is required", "unrecognized"]
ARGPARSE_WORDS += ["not allowed", "expected one", "invalid int", "ignored explicit", "invalid choice", "ambiguous"]


def test_the_command_line_follows_the_system_without_qt_and_so_does_argparse(home):
    # The window's choice is not the command line's.
    (home / "settings").mkdir()
    (home / "settings" / "language.txt").write_text("fr")
    english, polish = python(SLIPS, LANG="en_GB.UTF-8"), python(SLIPS, LANG="pl_PL.UTF-8")
    assert [words for words in ARGPARSE_WORDS if words not in english] == []
    assert [words for words in ARGPARSE_WORDS if words in polish] == []
    assert "użycie: wfrp-campaign new" in polish


UNITS = """
import contextlib, io, os, pathlib
from PySide6.QtWidgets import QApplication
from tests.support.user import User
from tracker import cli, paths, starter
from tracker.storage import campaign_file

application = QApplication([])
user = User()
user.window.files.new()
user.press("Return")
file = pathlib.Path(os.environ["WFRP_TRACKER_HOME"], "scripted.json")
with contextlib.redirect_stdout(io.StringIO()):
    cli.main(["new", str(file), "--party", str(paths.DATA / "party.csv")])
print(*(each.settings.units for each in (user.campaign, starter.demo(), campaign_file.read(file))))
user.quit()
"""


@pytest.mark.parametrize("code", ["pl", "fr"])
def test_a_new_campaign_and_the_demo_are_metric_but_a_scripts_is_not(code):
    assert python(UNITS, LANGUAGE=code).split() == ["km", "km", "miles"]
