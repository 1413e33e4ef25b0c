"""Which rule a skill follows and who is trained in it, given that some skills come in kinds: Trade (Smith)."""

import re
from functools import lru_cache

from tracker.model.base import fold
from tracker.model.character import Character, Skill
from tracker.model.definitions import Rules, SkillRule


def without_kind(name: str) -> str:
    return name.partition("(")[0].strip()


@lru_cache(maxsize=1024)
def each_kind(name: str) -> tuple[str, ...]:
    """`Performer (Acrobat, Juggler)` is `Performer (Acrobat)` and `Performer (Juggler)`."""
    listed = re.fullmatch(r"[^(]+\(([^()]+)\)", name)
    kinds = filter(None, map(str.strip, re.split("[,;]", listed[1]))) if listed else ()
    return tuple(f"{without_kind(name)} ({kind})" for kind in kinds) or (name,)


@lru_cache(maxsize=4)
def _by_name(rules: Rules) -> dict[str, SkillRule]:
    return {fold(rule.name): rule for rule in rules.skills}


def rule_for(rules: Rules, name: str) -> SkillRule | None:
    """The rule of that very name, or else that of its first kind, or else the one for all kinds of its skill."""
    known, first = _by_name(rules), each_kind(name)[0]
    if rule := known.get(fold(name)) or known.get(fold(first)):
        return rule
    general = known.get(fold(without_kind(name)))
    if general and general.has_kinds:
        return SkillRule(f"{general.name} ({first.partition('(')[2]}", general.stat, general.advanced)
    return None


def held(character: Character) -> list[Skill]:
    """The character's skills, one for each kind."""
    return [Skill(name, skill.mastery) for skill in character.skills for name in each_kind(skill.name)]


def trained(character: Character, name: str) -> Skill | None:
    wanted = fold(each_kind(name)[0])
    return max((s for s in held(character) if fold(s.name) == wanted), key=lambda s: s.mastery, default=None)


def lacking(rules: Rules, shipped: Rules) -> list[SkillRule]:
    """The shipped rules for skills that the campaign has no rule for."""
    return [rule for rule in shipped.skills if not rule_for(rules, rule.name)]
