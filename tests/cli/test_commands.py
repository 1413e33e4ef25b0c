import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from importlib.resources import files

import pytest

from tests.support.mutating import OLD_SAMPLE
from tracker import cli
from tracker.storage import backups, campaign_file
from tracker.storage.campaign_file import CampaignFile


class Shell:
    """Runs `wfrp-campaign` on one file, which goes in after the command's name."""

    def __init__(self, path, capsys):
        self.path, self.capsys = path, capsys

    def run(self, line):
        command, *rest = shlex.split(line)
        try:
            code = cli.main([command, str(self.path), *rest])
        except SystemExit as stop:
            code = stop.code
        return code, *self.capsys.readouterr()

    def __call__(self, *lines):
        for line in lines:
            code, out, error = self.run(line)
            assert (code, error) == (0, "")
            assert out
        return out

    def refuses(self, line, cause):
        before = self.path.read_bytes() if self.path.exists() else None
        code, out, error = self.run(line)
        assert code and not out
        assert cause in error and error.count("\n") == 1
        assert (self.path.read_bytes() if self.path.exists() else None) == before

    def status(self):
        return json.loads(self("status --json"))

    def character(self, name):
        return next(character for character in self.status()["characters"] if character["name"] == name)


@pytest.fixture
def blank(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "party.csv").write_bytes((files("tracker.resources") / "data" / "party.csv").read_bytes())
    return Shell(tmp_path / "The Enemy Without.json", capsys)


@pytest.fixture
def wfrp(blank):
    blank("new --party party.csv --date '30 Jahrdrung 2522' --seed 1")
    return blank


def test_a_new_campaigns_defaults(blank):
    blank("new --party party.csv")
    campaign, status = campaign_file.read(blank.path), blank.status()
    assert (campaign.name, campaign.groups[0].rations, len(campaign.gazetteer.places)) == (
        "The Enemy Without",
        None,
        41,
    )
    assert (status["date"], status["journey"]) == ("Bezahltag, 1 Nachexen 2522", None)
    assert [character["name"] for character in status["characters"]] == ["Gerta", "Durak", "Pip", "Lorien"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("new --party missing.csv", "missing.csv"),
        ("new --party party.csv --date 'Festag 30 Jahrdrung 2522'", "Aubentag, not Festag"),
        ("new --party party.csv --date ''", "not a date"),
        (f"new --party party.csv --seed {2**63}", "The seed"),
        ("new", "--party"),
        ("status", "The Enemy Without.json"),
        ("advance", "The Enemy Without.json"),
    ],
)
def test_a_mistake_creates_no_file(blank, line, cause):
    blank.refuses(line, cause)


def test_the_status_of_a_journey_with_a_cough(wfrp):
    wfrp("infect durak 'WEEVIL COUGH'", "journey --miles 100")
    status = wfrp.status()
    assert status["date"] == "Aubentag, 30 Jahrdrung 2522"
    assert status["characters"][1] == {
        "name": "Durak", "alive": True, "wounds": 13, "fate": 1, "fortune": 1, "mutations": 0,
        "conditions": [], "insanity": 0, "disorders": 0, "experience": 0,
        "profile": {
            "WS": 34, "BS": 20, "S": 26, "T": 31, "Ag": 12, "Int": 18, "WP": 25, "Fel": 11, "SB": 2, "TB": 3, "M": 1,
        },
        "diseases": [{"name": "Weevil Cough", "days_left": 3}],
    }  # fmt: skip
    assert [night["mile"] for night in status["journey"].pop("nights")] == [8, 16, 24, 44, 64, 84]
    assert status["journey"] == {
        "miles_done": 0,
        "miles_left": 100,
        "days_left": 7,
        "arrives": "Angestag, 2 Pflugzeit 2522",
        "alive_on_arrival": {"Gerta": 1.0, "Durak": 1.0, "Pip": 1.0, "Lorien": 1.0},
    }
    assert "Durak (M 1, Weevil Cough) sets the pace" in wfrp("status")


def test_advance_is_one_day_unless_told_and_stops_on_arrival(wfrp):
    assert "The party travels 8 miles on foot." in wfrp("infect Durak 'Weevil Cough'", "journey --miles 100", "advance")
    assert "The party arrives." in wfrp("advance --days 30")
    assert (wfrp.status()["date"], wfrp.status()["journey"]) == ("Angestag, 2 Pflugzeit 2522", None)
    wfrp("journey --miles 20")
    assert wfrp.status()["journey"]["days_left"] == 2


def test_infect_makes_no_tests_and_takes_a_length_and_a_secret(wfrp):
    assert wfrp("infect Gérta kruts --days 9 --secret") == "30 Jahrdrung: Gerta catches Kruts, for 9 days.\n"
    assert "Kruts · 9 days · secret" in wfrp("status")
    wfrp.refuses("infect Gerta Kruts", "already has Kruts")


def test_miles_are_unrounded_and_a_new_journey_replaces_the_old(wfrp):
    wfrp("journey --miles 99.5 --hampered --hours 9.5 --reduce 12.5", "advance")
    assert wfrp.status()["journey"]["miles_done"] == 10.171875
    wfrp("journey --from BOGENHAFEN --to carroburg", "advance")
    assert [wfrp.status()["journey"][key] for key in ("miles_done", "miles_left")] == [20, 160]


def test_a_party_that_can_never_arrive(wfrp):
    assert "never arrive" in wfrp("journey --miles 10 --reduce 100")
    nothing = dict.fromkeys(("days_left", "arrives", "alive_on_arrival"))
    assert wfrp.status()["journey"] == {"miles_done": 0, "miles_left": 10, "nights": []} | nothing


def test_the_chance_to_arrive_alive_is_unrounded_and_without_fortune(wfrp):
    wfrp("infect Gerta 'Neiglish Rot'", "journey --miles 160")
    dies = 0.65 * 0.7 * 0.75 * 0.8 * 0.85 * 0.9 * 0.95
    assert wfrp.status()["journey"]["alive_on_arrival"]["Gerta"] == pytest.approx(1 - dies, abs=1e-12)


def test_rolls_go_in_party_order_and_spare_ones_get_a_remark(wfrp):
    out = wfrp("infect Durak 'Green Pox'", "infect Gerta 'Green Pox'", "advance --rolls 00,12,88")
    assert [wfrp.character(name)["profile"]["T"] for name in ("Gerta", "Durak")] == [30, 41]
    assert "Ignored 1 spare roll: 88." in out


def test_the_campaigns_dice_take_over_and_the_seed_fixes_them(wfrp, tmp_path, capsys):
    twin = Shell(tmp_path / "twin.json", capsys)
    twin("new --party party.csv --date '30 Jahrdrung 2522' --seed 1")
    out, again = (shell("infect Durak 'Green Pox'", "advance --days 4 --rolls 5") for shell in (wfrp, twin))
    assert (out.count("tests Toughness"), out) == (4, again)


def test_a_mutation_to_be_looked_up_is_counted(wfrp):
    wfrp("infect Gerta 'Neiglish Rot'", "advance --days 7 --rolls 1,1,1,1,1,1,1,42")
    assert wfrp.character("Gerta")["mutations"] == 1


def test_a_death_stops_the_advance_and_no_fortune_is_spent(wfrp):
    out = wfrp(
        "infect Gerta 'Neiglish Rot'", "journey --miles 500", f"advance --days 30 --fate keep --rolls {'00,' * 6}00"
    )
    assert "Gerta kept 2 Fate Points." in out
    assert "Fortune" not in out
    status = wfrp.status()
    assert (status["date"], status["characters"][0]["alive"]) == ("Festag, 3 Pflugzeit 2522", False)
    assert list(status["journey"]["alive_on_arrival"]) == ["Durak", "Pip", "Lorien"]
    wfrp.refuses("infect Gerta Kruts", "Gerta is dead")
    wfrp.refuses("fall Gerta 3", "Gerta is dead")


def test_a_fall_and_a_jump(wfrp):
    assert "falls 6 yards (Damage 5)" in wfrp("fall gerta 9 --jump --rolls 12,88,7")
    assert wfrp.character("Gerta")["wounds"] == 3
    assert "Critical Hit of value 4" in wfrp("fall Durak 24.5 --rolls 1,1")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("new --party party.csv", "never overwritten"),
        ("infect Otto Kruts", "no character called “Otto”"),
        ("infect Gerta Gout", "no disease called “Gout”"),
        ("infect Gerta Kruts --days 0", "days must be from 1"),
        ("infect Gerta Kruts --days 1.5", "--days"),
        ("infect Gerta Kruts --onset -1", "days before symptoms must be from 0"),
        ("care Gerta", "--by"),
        ("care Gerta --by Lorien --heal 5", "--heal"),
        ("care Gerta --by Pip", "Pip does not have the Heal skill"),
        ("care Lorien --by Lorien", "nobody tends themselves"),
        ("care Gerta --by Otto", "no character called “Otto”"),
        ("care Gerta --heal 0", "Heal must be from 1"),
        ("care Gerta --stop", "Nobody is tending Gerta"),
        ("journey", "Give either --miles"),
        ("journey --from Altdorf", "Give either --miles"),
        ("journey --to Altdorf", "Give --from"),
        ("advance --fate maybe", "spend"),
        ("journey --miles 5 --from Altdorf --to Nuln", "Give either --miles"),
        ("journey --from Altdorf --to Nuln --hampered", "--hampered"),
        ("journey --from Altdorf --to Paris", "no place called “Paris”"),
        ("journey --from Altdorf --to altdorf", "two different places"),
        ("journey --miles 0", "--miles must be above 0"),
        ("journey --miles nan", "--miles must be a number"),
        ("journey --miles 5 --hours 0", "--hours"),
        ("journey --miles 5 --hours 24.5", "--hours"),
        ("journey --miles 5 --reduce 101", "--reduce"),
        ("journey --miles 5 --reduce -1", "--reduce"),
        ("advance --days 0", "days to advance"),
        ("advance --days 4001", "days to advance"),
        ("advance --rolls 0", "not 0"),
        ("advance --rolls 5,101", "not 101"),
        ("advance --rolls five", "“five”"),
        ("fall Gerta 0", "Yards"),
        ("fall Gerta -3", "Yards"),
        ("fall Gerta 3 --jump --rolls 99,11", "A d10 shows 1 to 10, not 11"),
        ("dance", "dance"),
    ],
)
def test_a_mistake_names_its_cause_and_leaves_the_file_unchanged(wfrp, line, cause):
    wfrp.refuses(line, cause)


def test_a_damaged_file_is_left_as_it_is(wfrp):
    wfrp.path.write_bytes(wfrp.path.read_bytes()[:500])
    wfrp.refuses("advance", "cut short")


def test_status_reads_a_campaign_that_is_open_but_nothing_changes_it(wfrp):
    with CampaignFile.open(wfrp.path)[0]:
        assert wfrp("status").startswith("The Enemy Without: Aubentag, 30 Jahrdrung 2522")
        wfrp.refuses("advance", "open in another window")


def test_it_needs_no_qt_and_a_reader_that_has_gone_is_no_failure(wfrp):
    script = "import sys; sys.modules['PySide6'] = None; from tracker.cli import main; sys.exit(main())"
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([sys.executable, "-c", script, "advance", wfrp.path], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")
    assert wfrp.status()["date"] == "Marktag, 31 Jahrdrung 2522"


def test_advance_stops_on_the_evening_before_a_death_that_fate_could_prevent(wfrp):
    out = wfrp("infect Gerta 'Neiglish Rot'", f"advance --days 30 --rolls {'00,' * 6}00")
    assert "tonight would kill Gerta, who has Fate" in out
    gerta = wfrp.character("Gerta")
    assert (gerta["alive"], gerta["fate"], gerta["profile"]["T"]) == (True, 2, 5)
    assert wfrp.status()["date"] == "Angestag, 2 Pflugzeit 2522"
    assert "spends a Fate Point and survives Neiglish Rot" in wfrp("advance --fate spend --rolls 00")
    assert [wfrp.character("Gerta")[key] for key in ("alive", "fate", "diseases")] == [True, 1, []]


def test_an_export_is_for_the_players_unless_told(wfrp, tmp_path):
    wfrp("infect Gerta Kruts --secret", "infect Pip 'Bloody Flux'", "export plain.md", "export gm.md --gm")
    plain, gm = ((tmp_path / name).read_text("utf-8") for name in ("plain.md", "gm.md"))
    assert ("Bloody Flux" in plain, "Kruts" in plain, "Kruts" in gm) == (True, False, True)


def test_an_export_replaces_a_file_only_when_forced_and_never_a_campaign(wfrp, tmp_path):
    sheet = (tmp_path / "party.csv").read_bytes()
    wfrp.refuses("export party.csv", "--force")
    assert (tmp_path / "party.csv").read_bytes() == sheet
    wfrp("export party.csv --force")
    assert (tmp_path / "party.csv").read_bytes() != sheet
    (tmp_path / "game.md").write_bytes(wfrp.path.read_bytes())
    wfrp.refuses("export game.md --force", "is a campaign file")


def test_an_unusable_backups_folder_is_reported_and_the_campaign_is_still_saved(wfrp, home):
    shutil.rmtree(home / "backups", ignore_errors=True)
    (home / "backups").write_text("in the way")
    code, _, error = wfrp.run("advance")
    assert (code, "Cannot make backups" in error) == (0, True)
    assert wfrp.status()["date"] == "Marktag, 31 Jahrdrung 2522"


def test_a_version_1_file_is_rewritten_only_by_a_change_and_is_backed_up_first(blank):
    old = OLD_SAMPLE.read_bytes()
    blank.path.write_bytes(old)
    blank("status", "export story.md")
    blank.refuses("infect Nobody Kruts", "Nobody")
    assert blank.path.read_bytes() == old
    blank("fall Gerta 1")
    assert json.loads(blank.path.read_bytes())["version"] == 3
    assert [backup.path.read_bytes() for backup in backups.listed(blank.path)] == [old]


def test_a_date_may_have_its_number_second(blank):
    blank("new --party party.csv --date 'Hexenstag 1, 2522'")
    assert blank.status()["date"] == "Hexenstag 2522"


def test_a_sheets_encoding_can_be_named(blank, tmp_path):
    sheet = (tmp_path / "party.csv").read_text("utf-8-sig").replace("Gerta", "Hélène")
    (tmp_path / "mac.csv").write_bytes(sheet.encode("mac-roman"))
    blank.refuses("new --party mac.csv --encoding klingon", "klingon")
    blank("new --party mac.csv --encoding mac-roman")
    assert blank.status()["characters"][0]["name"] == "Hélène"


def test_care_is_given_shown_and_stopped(wfrp):
    out = wfrp("infect Gerta 'Green Pox'", "care gerta --heal 55")
    assert "Gerta is now tended by a hired healer, with Heal 55." in out
    assert "Chance that Gerta survives" in out
    assert "Tended by Lorien" in wfrp("care Gerta --by lorien", "status")
    assert "Heal" not in wfrp("care Gerta --stop", "advance")


def test_estimated_odds_say_about_and_are_plain_numbers_in_json(wfrp):
    wfrp("infect Durak 'Green Pox'", "infect Lorien 'Green Pox'", "journey --miles 400")
    assert "about" not in wfrp("care Durak --by Lorien")
    exact = wfrp.status()["journey"]
    assert "% without care, about " in wfrp("infect Durak 'Bloody Flux'", "care Durak --by Lorien")
    estimated = wfrp.status()["journey"]
    assert list(estimated) == list(exact)
    chance = estimated["alive_on_arrival"]["Durak"]
    assert f"Durak alive on arrival, without Fortune: about {chance:.0%}" in wfrp("status")


def test_the_chance_to_arrive_alive_counts_care(wfrp):
    wfrp("infect Durak 'Green Pox'", "journey --miles 400")
    alone = wfrp.status()["journey"]["alive_on_arrival"]["Durak"]
    wfrp("care Durak --heal 100")
    assert wfrp.status()["journey"]["alive_on_arrival"]["Durak"] > 3 * alone


def test_rolls_go_to_care_then_to_nights_then_to_exposures(wfrp):
    wfrp("infect Durak 'Green Pox' --spreads --onset 1", "advance --days 3 --rolls 1,1", "care Durak --heal 55")
    assert "leave out the spread of illness" in wfrp("status")
    tests = re.findall(r": (.+) tests .+: (\d+) against", wfrp("advance --rolls 1,2,3,4,5"))
    assert tests == [("The hired healer", "1"), ("Durak", "2"), ("Gerta", "3"), ("Pip", "4"), ("Lorien", "5")]


def test_a_night_left_for_fate_leaves_its_care_unplayed_too(wfrp):
    wfrp("infect Gerta 'Green Pox'", f"advance --days 6 --rolls {'00,' * 5}00", "care Gerta --heal 55")
    assert "Heal" not in wfrp("advance --rolls 1,00")
    assert wfrp.character("Gerta")["diseases"] == [{"name": "Green Pox", "days_left": 8}]


def test_advance_does_not_stop_for_symptoms_or_new_cases(wfrp):
    out = wfrp("infect Pip Kruts --onset 2 --spreads", "advance --days 6 --rolls 00")
    assert ("first signs" in out, "Gerta catches Kruts" in out) == (True, True)
    assert wfrp.status()["date"].endswith("2 Pflugzeit 2522")
