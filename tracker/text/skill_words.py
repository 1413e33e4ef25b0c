"""A character's skills and talents as lists, and the skills that a campaign lacks."""

from collections.abc import Callable, Iterable

from tracker.language import tr_count
from tracker.model import stock
from tracker.model.character import Skill
from tracker.model.definitions import Rules
from tracker.rules.characters import skills
from tracker.text import figures


def write_skills(skills: Iterable[Skill], show: Callable[[str], str] = stock.shown) -> str:
    """`show` words each stored name."""
    return ", ".join(f"{show(skill.name)} +{skill.mastery}" if skill.mastery else show(skill.name) for skill in skills)


def write_talents(talents: Iterable[str]) -> str:
    return ", ".join(map(stock.shown, talents))


def lacking_skills(rules: Rules, shipped: Rules) -> str:
    """The offer to an older campaign, or nothing if it has every skill."""
    names = dict.fromkeys(stock.shown(skills.without_kind(rule.name)) for rule in skills.lacking(rules, shipped))
    if not names:
        return ""
    return tr_count(
        "This campaign lacks {count} skill: {skills}.",
        "This campaign lacks {count} skills: {skills}.",
        len(names),
        skills=figures.listed(names, 4),
    )
