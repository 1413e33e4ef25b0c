"""Insanity, the aftermath of a fight, secret tests and experience."""

import json
from fractions import Fraction

import pytest

from tests.cli.test_commands import Shell
from tests.support.playing import act, campaign_of, infected, person
from tracker.model.base import UserError
from tracker.rules import clock, secrets
from tracker.rules.characters import groups, points, profile, skill_tests
from tracker.rules.health import aftermath, conditions, disease, disorders, falls, healing, insanity
from tracker.rules.health.aftermath import Toll
from tracker.rules.secrets import outbreaks
from tracker.storage.campaign_file import CampaignFile


def mind(campaign):
    return len(insanity.disorders(campaign.character(1))), campaign.character(1).insanity


def kinds(campaign):
    return [entry.kind for entry in campaign.journal if entry.kind != "joined"]


@pytest.mark.parametrize(("roll", "after"), [(33, (1, 1)), (32, (0, 7))])
def test_the_worked_example(roll, after):
    assert mind(act(campaign_of(person(WP=32, insanity=5)), insanity.gain, 1, 2, rolls=[roll])) == after


@pytest.mark.parametrize(
    ("talents", "gained", "after"),
    [
        ((), 5, (0, 5)),
        ((), 6, (1, 0)),
        ((), 13, (1, 7)),
        (("Strong-minded",), 7, (0, 7)),
        (("strong minded",), 7, (0, 7)),
        (("Strong-minded",), 8, (1, 2)),
    ],
)
def test_a_gain_calls_for_one_test_from_the_threshold(talents, gained, after):
    assert mind(act(campaign_of(person(talents=talents)), insanity.gain, 1, gained, rolls=[99, 99])) == after


@pytest.mark.parametrize(("roll", "after"), [(20, (0, 0)), (21, (0, 3))])
def test_will_power_avoids_the_points(roll, after):
    assert mind(act(campaign_of(person()), insanity.resist, 1, 3, -10, rolls=[roll])) == after


def test_a_critical_hit_gives_a_point_and_a_fall_rolls_its_own_dice_first():
    start = campaign_of(person(insanity=5))
    assert mind(act(start, healing.damage, 1, 10)) == (0, 5)
    assert mind(act(start, healing.damage, 1, 11, rolls=[1])) == (0, 6)
    assert mind(act(start, falls.resolve, 1, falls.Drop(Fraction(30)), rolls=[9, 1, 31])) == (1, 0)


def test_a_disorder_takes_a_name_or_becomes_a_condition():
    mad = act(campaign_of(person()), insanity.gain, 1, 6, rolls=[99])
    (held,) = mad.character(1).modifiers
    assert insanity.is_to_be_looked_up(held)
    (named,) = act(mad, disorders.identify, 1, held.id, "The Fear").character(1).modifiers
    assert (named.name, insanity.is_to_be_looked_up(named)) == ("The Fear", False)
    picked = act(mad, disorders.identify, 1, held.id, "knives of memory")
    failed = act(picked, conditions.daily_test, 1, held.id, rolls=[99])
    assert profile.current(failed.rules, failed.character(1))["WP"] == 20
    again = act(picked, conditions.give, 1, "Knives of Memory")
    assert [(each.kind, each.name) for each in again.character(1).modifiers] == [("disorder", "Knives of Memory")]


@pytest.mark.parametrize("toll", [Toll(1, 12, True, 2), Toll(1, 12, False, 2), Toll(1, 0, True, 2)])
def test_a_row_of_the_aftermath_is_one_critical_hit_and_one_gain(toll):
    after = act(campaign_of(person(insanity=5)), aftermath.record, [toll], rolls=[1, 99])
    assert (mind(after), kinds(after).count("critical"), kinds(after).count("test")) == ((0, 8), 1, 1)


@pytest.mark.parametrize("toll", [Toll(1), Toll(1, fortune=2), Toll(1, fate=2), Toll(1, insanity=-1)])
def test_the_aftermath_refuses_what_cannot_be(toll):
    with pytest.raises(UserError):
        act(campaign_of(person(fate=1)), aftermath.record, [toll])


def test_resistance_to_poison_is_offered_only_to_its_bearer():
    campaign = campaign_of(person(talents=("Resistance to Poison",)), person("Pip"))
    (offer,) = skill_tests.offers(campaign, "T")
    assert (offer.reaches(1), offer.reaches(2), skill_tests.offers(campaign, "WP")) == (True, False, [])
    assert [skill_tests.target(campaign, 1, "T", 0, ticked).value for ticked in ([], [offer])] == [30, 40]


def test_a_secret_test_leaves_no_trace_for_the_players():
    start = campaign_of(person(fate=2))
    tested = act(start, skill_tests.call_for, 1, "T", secret=True, rolls=[99], choices=[True])
    assert kinds(tested) == ["test"]
    assert secrets.for_players(tested).campaign == secrets.for_players(start).campaign
    assert len({list(act(each, skill_tests.call_for, 1, "T").journal)[-1] for each in (start, tested)}) == 1


def test_an_outbreak_is_revealed_without_other_secrets():
    campaign = campaign_of(*map(person, ("Gerta", "Pip", "Durak", "Far")), person("Spy", player=False, secret=True))
    campaign = act(campaign, groups.leave_behind, 4)
    for who in (1, 2, 3, 4, 5):
        campaign = infected(campaign, who, "Green Pox", secret=True)
    campaign = infected(campaign, 2, "Kruts", secret=True)
    campaign = act(campaign, disease.cure, 3, campaign.character(3).illnesses[0].id, rolls=[1])
    after = act(campaign, outbreaks.reveal_outbreak, campaign.secrets[0].id)
    assert [(each.who, each.name) for each in after.secrets] == [(4, "Green Pox"), (5, "Green Pox"), (2, "Kruts")]


def test_experience_adds_up_and_is_only_for_players():
    campaign = campaign_of(person(), person("Mule", player=False))
    campaign = act(act(act(campaign, points.award, 1, 100), clock.next_day), points.award, 1, 50)
    assert campaign.character(1).experience == 150
    with pytest.raises(UserError, match="not a player character"):
        act(campaign, points.award, 2, 100)


def test_the_command_line(tmp_path, capsys):
    path = tmp_path / "ours.json"
    CampaignFile.create(path, campaign_of(person(WP=32, insanity=5))).close()
    shell = Shell(path, capsys)

    def status():
        (gerta,) = json.loads(shell("status --json"))["characters"]
        return gerta["disorders"], gerta["insanity"]

    assert "Gerta gains 2 Insanity Points; 7 in all." in shell("insanity gerta 2 --rolls 33")
    assert status() == (1, 1)
    shell("insanity gerta 4", "fall gerta 30 --rolls 9,1,33")
    assert status() == (2, 0)
