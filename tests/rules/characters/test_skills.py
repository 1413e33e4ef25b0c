import csv

import pytest
from msgspec.structs import replace

from tests.support.playing import act, campaign_of, person
from tracker import starter
from tracker.input import completion
from tracker.model.base import UserError
from tracker.model.character import Skill
from tracker.model.definitions import SkillRule
from tracker.paths import DATA
from tracker.rules import house_rules
from tracker.rules.characters import profile, skill_tests, skills
from tracker.text import skill_words

LISTED = list(csv.DictReader((DATA / "skills.csv").read_text("utf-8").splitlines()))


def test_a_new_campaign_has_the_48_listed_skills():
    rules = starter.rules()
    assert {skills.without_kind(rule.name) for rule in rules.skills} == {row["skill"] for row in LISTED}
    assert len(LISTED) == 48
    for row in (row for row in LISTED if row["skill"] != "Trade"):
        rule = SkillRule(row["skill"], row["characteristic"], row["type"] == "advanced", bool(row["has_kinds"]))
        assert rule in rules.skills


def artisan():
    held = ("Trade (Smith, Cook)", "Performer (Acrobat, Juggler)", "speak language (Reikspiel)", "Trade (Glazier)")
    return campaign_of(person(S=41, Int=42, Fel=44, skills=(*map(Skill, held), Skill("Performer (Juggler)", 10))))


@pytest.mark.parametrize(
    ("test", "value"),
    [
        ("Haggle", 22),
        ("Trade (Smith)", 41),
        ("Trade (Cook)", 42),
        ("Performer (Acrobat)", 44),
        ("Performer (Juggler)", 54),
        ("Speak Language (Reikspiel)", 42),
        ("Performer (Singer)", None),
        ("Trade (Miner)", None),
        ("Trade (Glazier)", None),
    ],
)
def test_a_kind_follows_its_skill_and_is_trained_by_itself(test, value):
    campaign = artisan()
    able = profile.can_try(campaign.rules, campaign.character(1), test)
    assert (skill_tests.target(campaign, 1, test, 0).value if able else None) == value


def test_each_kind_is_a_test_of_its_own():
    offered = skill_tests.tests(artisan(), [1])
    assert [name for name in offered if name.startswith("Perf")] == ["Performer (Acrobat)", "Performer (Juggler)"]


def test_an_older_campaign_is_offered_the_skills_it_lacks_and_keeps_its_own():
    own = (SkillRule("heal", "WP"), SkillRule("Performer (Acrobat)", "Ag", True), SkillRule("Juggle", "Ag"))
    new, shipped = artisan(), starter.rules()
    old = replace(new, rules=replace(shipped, skills=own))
    assert skill_words.lacking_skills(old.rules, shipped).startswith("This campaign lacks 47 skills: Academic Know")
    updated = act(old, house_rules.add_lacking_skills, shipped)
    names = ("Heal", "Performer (Acrobat)", "Performer (Juggler)", "Juggle", "Drive")
    assert [skills.rule_for(updated.rules, name).stat for name in names] == ["WP", "Ag", "Fel", "Ag", "S"]
    assert skill_words.lacking_skills(updated.rules, shipped) == ""
    with pytest.raises(UserError, match="every skill already"):
        act(updated, house_rules.add_lacking_skills, shipped)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("Heal, ha|", ["Heal, Haggle|", "Heal, Sleight of Hand|"]),
        ("Haggle +10; ha| +20, Row", ["Haggle +10; Sleight of Hand| +20, Row"]),
        ("smi|", ["Trade (Smith)|"]),
        ("Row\nperformer (j|", ["Row\nPerformer (Juggler)|"]),
        ("Trade (Smith, ha|", []),
        ("Ha|ggle", []),
        ("Heal, |", []),
    ],
)
def test_the_item_at_the_cursor_is_completed(typed, offered):
    found = completion.complete(typed.replace("|", ""), typed.index("|"), completion.skill_names(artisan()))
    assert [f"{text[:cursor]}|{text[cursor:]}" for _, text, cursor in found] == offered


def test_talents_are_completed_from_the_rules_and_the_campaigns_sheets():
    names = completion.talent_names(campaign_of(person(talents=("Sure Shot", "Sturdy"))))
    assert [found.name for found in completion.complete("su", 2, names)] == ["Sure Shot", "Surgery"]
