"""Fields and sheets in a language whose word order differs from English, and whose names clash with English ones."""

import subprocess
import sys

from tests.support.locations import ROOT

# The language is fixed at the first message, so the checks run in a process of their own.
SCRIPT = """
from tests.support.bracketed import Bracketed
from tracker import language

WORDS = {
    "{stat} halved": "moitié de {stat}",
    "{stat} test ({text})": "jet de {stat} ({text})",
    "{test} {amount} ({when}) within {distance}": "à {distance} : {test} {amount} ({when})",
    "S": "F", "T": "S", "Sail": "Navigation", "Navigation": "Orientation", "Heal": "Guérison", "Luck": "Chance",
    "Performer": "Artiste",
}

catalogue = Bracketed(WORDS)
language._catalogue = lambda: catalogue

from tracker import starter
from tracker.importing import party_sheet, spreadsheet
from tracker.input import completion, skill_lists, typed_effects
from tracker.model import stock
from tracker.model.campaign import Campaign
from tracker.model.character import Character, Skill
from tracker.model.distances import KILOMETRES, MILES
from tracker.model.effects import AFFECTED, Changes, Effects, Reminder, Situation
from tracker.text import skill_words
from tracker.text.health import effects

rules = starter.rules()
near = Situation("Heal", "by smell", -10, 4)
everything = Effects(
    Changes(**{stat: number for number, stat in enumerate(AFFECTED, 1)}), AFFECTED,
    (near, Situation("T", "cold", 5)), (Reminder("WP", "to stay"),), "Pale",
)
for units in (MILES, KILOMETRES):
    for each in (everything, *(disease.effects for disease in rules.diseases)):
        assert typed_effects.parse(effects.write(each, units)) == each, effects.write(each, units)
assert effects.situation(near, KILOMETRES) == "à ⟦4 metres⟧ : Guérison −10 (⟦by smell⟧)"
english = "Toughness -5, Main Profile halved, Heal -10 (by smell) within 4 yards, WP test (to stay)"
assert typed_effects.parse(english) == Effects(Changes(T=-5), ("Main",), (near,), everything.reminders)

skills = (*(Skill(rule.name, 10) for rule in rules.skills), Skill("Performer (Juggler)"), Skill("Whittling"))
assert skill_lists.parse_skills(skill_words.write_skills(skills), rules) == skills
assert skill_lists.parse_skills("guerison (⟦Int⟧) +20, swim", rules) == (Skill("Heal", 20), Skill("Swim"))
own = (Skill("Guérison"),)
assert skill_lists.parse_skills(skill_words.write_skills(own), rules, own) == own
talents = ("Luck", "Surgery", "Sturdy")
assert skill_lists.parse_talents(skill_words.write_talents(talents)) == talents
assert skill_lists.parse_talents("chance (+1), surgery, Sturdy") == talents

campaign = Campaign("Test", 0, 0, rules=rules)
assert [each.name for each in completion.complete("gue", 3, completion.skill_names(campaign))] == ["Guérison"]

gerta = Character(0, "Gerta", race="Dwarf", skills=skills, talents=talents, notes="A cultist", flying=3, fate=2)
sheet = party_sheet.write([gerta]).decode("utf-8-sig")
reading = party_sheet.read(spreadsheet.from_text(sheet), campaign)
assert "⟦" not in sheet and reading.items() == [gerta]
assert reading.remarks == ["⟦Kept as typed, but not known as skills: Whittling.⟧"]
assert reading.records[0].shown["race"] == stock.shown("Dwarf")
"""


def test_what_is_shown_or_exported_reads_back_and_english_is_understood():
    done = subprocess.run([sys.executable, "-X", "utf8", "-"], input=SCRIPT.encode(), cwd=ROOT, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
