"""Effects and skills as the GM reads and types them."""

import re

from tracker.model import limits, numbers
from tracker.model.base import UserError, by_name, fold
from tracker.model.character import Skill
from tracker.model.definitions import Disease, Rules
from tracker.model.effects import AFFECTED, FULL_NAMES, MAIN, Affected, Changes, Effects, Reminder, Situation
from tracker.model.numbers import signed
from tracker.rules import profile

EXAMPLE = "Ag −10, M −1"
GRAMMAR = (
    "Separate effects with commas or semicolons:\n"
    "Ag −10   or   Main Profile −20\n"
    "Main Profile halved\n"
    "Perception −10 (by smell) within 4 yards\n"
    "WP test (to do anything but rest)"
)

_NAMES = {fold(name): stat for stat in AFFECTED for name in (stat, FULL_NAMES[stat])}
_AMOUNT = r"([-+−–]) ?([0-9]{1,9})%?"
_CHANGE = re.compile(rf"([^-+−–]+?):? ?{_AMOUNT}")
_AMOUNT_FIRST = re.compile(rf"{_AMOUNT} ?(?:to )?([^-+−–0-9]+)")
_HALVED = re.compile(r"(.+) halved", re.IGNORECASE)
_SITUATION = re.compile(rf"(.+?) ?{_AMOUNT} ?\((.+)\)(?: within ([0-9]{{1,3}}) yards?)?", re.IGNORECASE)
_REMINDER = re.compile(r"([^(]+?) test ?\((.+)\)", re.IGNORECASE)


def _label(stat: str) -> str:
    return FULL_NAMES[stat] if stat == "Main" else stat


def situation(item: Situation) -> str:
    reach = f" within {numbers.count(item.radius, 'yard')}" if item.radius else ""
    return f"{item.test} {signed(item.amount)} ({item.when}){reach}"


def write(effects: Effects) -> str:
    """The effects in words that `parse` reads back."""
    changes = ((stat, getattr(effects.changes, stat)) for stat in AFFECTED)
    return ", ".join(
        [f"{_label(stat)} {signed(amount)}" for stat, amount in changes if amount]
        + [f"{_label(stat)} halved" for stat in effects.halves]
        + [situation(item) for item in effects.situations]
        + [f"{item.test} test ({item.text})" for item in effects.reminders]
    )


def split(text: str) -> list[str]:
    """A list separated by commas, semicolons or lines, leaving alone what is in brackets."""
    items, depth = [""], 0
    for character in text:
        depth = max(0, depth + (character == "(") - (character == ")"))
        if character in ",;\n" and not depth:
            items.append("")
        else:
            items[-1] += character
    return [" ".join(item.split()) for item in items if item.strip()]


def _stat(name: str) -> Affected:
    if fold(name) not in _NAMES:
        raise UserError(f"“{name.strip()}” is not one of {', '.join(map(_label, AFFECTED))}.")
    return _NAMES[fold(name)]


def _amount(sign: str, digits: str) -> int:
    return numbers.parse_whole(sign + digits, "A change", -limits.SCORE, limits.SCORE)


def parse(text: str) -> Effects:
    changes: dict[str, int] = {}
    halves: list[Affected] = []
    situations, reminders = [], []
    for item in split(text):
        if len(item) > 3 * limits.NAME:
            raise UserError(f"An effect can be at most {3 * limits.NAME} characters long.")
        if match := _REMINDER.fullmatch(item):
            test = _stat(match[1])
            if test not in MAIN:
                raise UserError(f"{FULL_NAMES[test]} cannot be tested.")
            reminders.append(Reminder(test, match[2]))
        elif match := _SITUATION.fullmatch(item):
            tested = _NAMES.get(fold(match[1]), match[1])
            situations.append(Situation(tested, match[4], _amount(match[2], match[3]), int(match[5] or 0)))
        elif match := _HALVED.fullmatch(item):
            halves.append(_stat(match[1]))
        elif match := _CHANGE.fullmatch(item):
            changes[_stat(match[1])] = changes.get(_stat(match[1]), 0) + _amount(match[2], match[3])
        elif match := _AMOUNT_FIRST.fullmatch(item):
            changes[_stat(match[3])] = changes.get(_stat(match[3]), 0) + _amount(match[1], match[2])
        else:
            raise UserError(f"“{item[:60]}” is not an effect such as {EXAMPLE}.")
    return Effects(Changes(**changes), tuple(halves), tuple(situations), tuple(reminders))


def disease(definition: Disease) -> list[str]:
    """What a disease does, a sentence to a line."""
    lines = [f"{write(definition.effects)}."] if definition.effects != Effects() else []
    if (wait := definition.incubation.strip()) != "0":
        lines.append(f"Shows after {wait} {'day' if wait == '1' else 'days'}.")
    if definition.drain:
        lines.append(f"Each night, a failed Toughness test takes {definition.drain} off the Main Profile; T 0 kills.")
    if definition.mutates:
        lines.append("A mutation at the end of each week.")
    if scar := definition.scar:
        kept = ": ".join(filter(None, (scar.name, write(scar.effects))))
        lines.append(f"A survivor who fails Toughness keeps {kept}.")
    if definition.resists_cure:
        lines.append("Resists cure: only Shallya’s strongest magic ends it early.")
    return [*lines, definition.notes] if definition.notes else lines


def write_skills(skills: tuple[Skill, ...]) -> str:
    return ", ".join(f"{skill.name} +{skill.mastery}" if skill.mastery else skill.name for skill in skills)


def parse_skills(text: str, rules: Rules) -> tuple[Skill, ...]:
    """`Perception +10, heal`. A skill that the rules know takes their spelling."""
    skills: dict[str, Skill] = {}
    for item in split(text):
        match = re.fullmatch(r"(.+?) ?\(?\+ ?([0-9]+) ?%?\)?", item[: limits.NAME + 10])
        name, mastery = (match[1], int(match[2])) if match else (item, 0)
        if mastery not in (0, 10, 20):
            raise UserError(f"Mastery of {name} is +10 or +20, not +{mastery}.")
        known = by_name(rules.skills, name)
        skills[fold(name)] = Skill(known.name if known else name, mastery)  # type: ignore[arg-type]
    return tuple(skills.values())


def parse_talents(text: str) -> tuple[str, ...]:
    known = {fold(talent): talent for talent in profile.TALENTS}
    return tuple({fold(item): known.get(fold(item), item) for item in split(text)}.values())
