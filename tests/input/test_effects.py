import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import strategies
from tracker import starter
from tracker.input import skill_lists, typed_effects
from tracker.model.base import UserError
from tracker.model.character import Skill
from tracker.model.definitions import Disease, Scar
from tracker.model.distances import MILES
from tracker.model.effects import AFFECTED, Changes, Effects, Reminder, Situation
from tracker.text import skill_words
from tracker.text.health import effects

changes = st.dictionaries(st.sampled_from(AFFECTED), st.integers(-999, 999)).map(lambda d: Effects(Changes(**d)))


@given(strategies.effects | changes)
def test_written_effects_read_back(written):
    assert typed_effects.parse(effects.write(written, MILES)) == written


def test_every_built_in_effect_reads_back():
    diseases = starter.rules().diseases
    built_in = [d.effects for d in diseases] + [d.scar.effects for d in diseases if d.scar]
    assert [typed_effects.parse(effects.write(each, MILES)) for each in built_in] == built_in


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
    assert typed_effects.parse(typed) == meant
    assert typed_effects.parse(effects.write(meant, MILES)) == meant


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
        typed_effects.parse(typed)


def test_a_disease_in_words():
    ague = Disease(1, "Ague", "5", "1", Effects(Changes(M=-1)), mutates=True, scar=Scar("Pallor"))
    assert effects.disease(ague, MILES) == [
        "M −1.",
        "Shows after 1 day.",
        "A mutation at the end of each week.",
        "A survivor who fails Toughness keeps Pallor.",
    ]


def test_skills_and_talents_take_the_rules_spelling():
    skills = skill_lists.parse_skills("perception (+10%), Trade (Cook, Baker); HEAL +20", starter.rules())
    assert skills == (Skill("Perception", 10), Skill("Trade (Cook, Baker)"), Skill("Heal", 20))
    assert skill_lists.parse_skills(skill_words.write_skills(skills), starter.rules()) == skills
    assert skill_lists.parse_talents("luck, Sturdy, LUCK") == ("Luck", "Sturdy")
    with pytest.raises(UserError, match=r"not \+15"):
        skill_lists.parse_skills("Heal +15", starter.rules())


@given(changes, st.text(max_size=30))
def test_any_description_reads_back(written, description):
    written = Effects(written.changes, description=description)
    assert typed_effects.parse(effects.write(written, MILES)) == written


@pytest.mark.parametrize(
    ("prose", "typed"),
    [
        ("You gain +1 Movement and −5% to your Agility. You smell.", 'M +1, Ag −5, "You smell."'),
        ("+1 Movement, but only in water.", '"+1 Movement, but only in water."'),
        ("You get +10 (sometimes) to hide.", "“You get +10 (sometimes) to hide.”"),
    ],
)
def test_only_a_sentence_that_is_all_changes_is_taken_from_prose(prose, typed):
    assert typed_effects.from_prose(prose) == typed_effects.parse(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "Heal (Int), Trade (Smith) (S), Perception (Int) +10",
        "Heal*, Trade (Smith)†, Perception +10%¹.",
        "Heal [Int]; Trade\n(Smith); Perception\n+10",
        "Heal\nTrade (Smith)\nPerception\n+10",
        "- Heal (40%)\n- Trade (Smith)\n- Perception (Int, +10%)",
    ],
)
def test_skills_despite_brackets_marks_and_wrapping(typed):
    assert skill_lists.parse_skills(typed, starter.rules()) == (
        Skill("Heal"),
        Skill("Trade (Smith)"),
        Skill("Perception", 10),
    )


def test_talents_lose_reminders_but_keep_kinds():
    typed = "Resistance to\nDisease (+10%)*, Specialist Weapon Group (Sling)."
    assert skill_lists.parse_talents(typed) == ("Resistance to Disease", "Specialist Weapon Group (Sling)")
