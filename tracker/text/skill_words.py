"""A character's skills as a list, and the skills that a campaign lacks."""

from tracker.model.character import Skill
from tracker.model.definitions import Rules
from tracker.model.numbers import count
from tracker.rules.characters import skills
from tracker.text import figures


def write_skills(skills: tuple[Skill, ...]) -> str:
    return ", ".join(f"{skill.name} +{skill.mastery}" if skill.mastery else skill.name for skill in skills)


def lacking_skills(rules: Rules, shipped: Rules) -> str:
    """The offer to an older campaign, or nothing if it has every skill."""
    names = dict.fromkeys(skills.without_kind(rule.name) for rule in skills.lacking(rules, shipped))
    return f"This campaign lacks {count(len(names), 'skill')}: {figures.listed(names, 4)}." if names else ""
