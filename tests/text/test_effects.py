import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import strategies
from tracker import starter
from tracker.model.base import UserError
from tracker.model.character import Skill
from tracker.model.definitions import Disease, Scar
from tracker.model.effects import AFFECTED, Changes, Effects, Reminder, Situation
from tracker.text import effects

changes = st.dictionaries(st.sampled_from(AFFECTED), st.integers(-999, 999)).map(lambda d: Effects(Changes(**d)))


@given(strategies.effects | changes)
def test_written_effects_read_back(written):
    assert effects.parse(effects.write(written)) == written


def test_every_built_in_effect_reads_back():
    diseases = starter.rules().diseases
    built_in = [d.effects for d in diseases] + [d.scar.effects for d in diseases if d.scar]
    assert [effects.parse(effects.write(each)) for each in built_in] == built_in


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("", Effects()),
        ("Ag −10, M –1", Effects(Changes(Ag=-10, M=-1))),
        ("agility: -10%; +1 to Movement\nag-5", Effects(Changes(Ag=-15, M=1))),
        ("main profile HALVED", Effects(halves=("Main",))),
        ("Fellowship -10 (looks, mostly)", Effects(situations=(Situation("Fel", "looks, mostly", -10),))),
        (
            "Performer (Acrobat) +5 (on ice) within 1 yard",
            Effects(situations=(Situation("Performer (Acrobat)", "on ice", 5, 1),)),
        ),
        ("Will Power test (or −10 for 1–2 rounds)", Effects(reminders=(Reminder("WP", "or −10 for 1–2 rounds"),))),
    ],
)
def test_typed_effects(typed, meant):
    assert effects.parse(typed) == meant
    assert effects.parse(effects.write(meant)) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Luck +1", "“Luck” is not one of"),
        ("Ag 10", "not an effect"),
        ("Ag −10 M −1", "not an effect"),
        ("Ag -1000", "from -999 to 999"),
        ("M test (ever)", "Movement cannot be tested"),
        ("x" * 601, "at most 600"),
    ],
)
def test_effects_that_are_refused(typed, cause):
    with pytest.raises(UserError, match=cause):
        effects.parse(typed)


def test_a_disease_in_words():
    assert effects.disease(Disease(1, "Ague", "5", "1", Effects(Changes(M=-1)), mutates=True, scar=Scar("Pallor"))) == [
        "M −1.",
        "Shows after 1 day.",
        "A mutation at the end of each week.",
        "A survivor who fails Toughness keeps Pallor.",
    ]


def test_skills_and_talents_take_the_rules_spelling():
    skills = effects.parse_skills("perception (+10%), Trade (Cook, Baker); HEAL +20", starter.rules())
    assert skills == (Skill("Perception", 10), Skill("Trade (Cook, Baker)"), Skill("Heal", 20))
    assert effects.parse_skills(effects.write_skills(skills), starter.rules()) == skills
    assert effects.parse_talents("luck, Sturdy, LUCK") == ("Luck", "Sturdy")
    with pytest.raises(UserError, match=r"not \+15"):
        effects.parse_skills("Heal +15", starter.rules())
