"""Lists of skills and talents as people type, wrap and annotate them."""

import re
from typing import Literal

from tracker.model import limits
from tracker.model.base import UserError, fold
from tracker.model.character import Skill
from tracker.model.definitions import Rules
from tracker.model.effects import FULL_NAMES, MAIN
from tracker.rules.characters import profile
from tracker.rules.characters.skills import rule_for

FOOTNOTE_MARKS = "*†‡§¹²³⁴⁵⁶⁷⁸⁹⁰"

_MASTERIES: dict[int, Literal[0, 10, 20]] = {0: 0, 10: 10, 20: 20}
_MASTERY = re.compile(r",? ?\+ ?([0-9]{1,9}) ?%?")
_BRACKETS = re.compile(r" ?[(\[]([^()\[\]]*)[)\]]")
_FOOTNOTE = re.compile(rf"(?<=[\w)\]%.]) ?[{FOOTNOTE_MARKS}]+(?![^\W\d])")
_BULLET = re.compile(r"^[-–•·*] (?=\w)")
_NOT_KINDS = {"", "basic", "advanced", *(fold(name) for stat in MAIN for name in (stat, FULL_NAMES[stat]))}
_OPEN_ENDING = re.compile(r"(?:[,;:+/&]|\w-|\s(?:to|of|and|or|the|with|na|i|z|aux?|de|des|du|la|les|à))$")
_HYPHENATED = re.compile(r"(?<=[^\W\d])[-\xad] ?\r?\n ?(?=[a-zß-ž])")
_BROKEN_AFTER_MARK = re.compile(r"(?<=\w[-/]) ?\r?\n ?")


def rejoin_words(text: str) -> str:
    """Mend the words that a line break cut, as in `Resis-|tance`, `ex-|Thief` and `Read/|Write`."""
    return _BROKEN_AFTER_MARK.sub("", _HYPHENATED.sub("", text))


def split(text: str, separators: str) -> list[str]:
    """The items between the separators, leaving alone what is in brackets."""
    items, start, depth = [], 0, 0
    for index, character in enumerate(text):
        depth = max(0, depth + (character in "([") - (character in ")]"))
        if character in separators and not depth:
            items.append(text[start:index])
            start = index + 1
    items.append(text[start:])
    return [" ".join(item.split()) for item in items if item.strip()]


def is_unfinished(line: str) -> bool:
    """Whether the line stops where no item can end, so that the next line must carry it on."""
    return line.count("(") > line.count(")") or bool(_OPEN_ENDING.search(line.rstrip()[-12:]))


def has_separators(text: str) -> bool:
    return len(split(f"{text} end", ",;")) > 1


def items(text: str) -> list[str]:
    """A line break separates only in a list with no commas or semicolons. Otherwise it is where the text wrapped."""
    text = rejoin_words(text)
    found: list[str] = []
    for item in split(text, ",;" if has_separators(text) else "\r\n"):
        if found and (_MASTERY.fullmatch(item) or item.startswith("(") or _is_wrapped(found[-1], text)):
            found[-1] += f" {item}"
        else:
            found.append(_BULLET.sub("", item))
    return [without_marks(item) for item in found]


def _is_wrapped(item: str, text: str) -> bool:
    return is_unfinished(item) and f"{item[-12:]}\n" in text.replace("\r", "")


def without_marks(item: str) -> str:
    """Without footnote marks or a final stop."""
    return _FOOTNOTE.sub("", item).rstrip(". ") or item


def without_brackets(item: str) -> str:
    return _BRACKETS.sub("", item).strip()


def _kind_only(brackets: re.Match[str]) -> str:
    """Brackets stay if they name a kind, as in Trade (Smith), and go if they hold a characteristic or a number."""
    return "" if fold(brackets[1].strip("0123456789%,: ")) in _NOT_KINDS else f" ({brackets[1].strip()})"


def _checked(name: str) -> str:
    if len(name) > limits.NAME:
        raise UserError(f"A skill or talent can have a name of up to {limits.NAME} characters.")
    return name


def parse_skills(text: str, rules: Rules) -> tuple[Skill, ...]:
    """`Perception (Int) +10, heal`. A skill that the rules know takes their spelling."""
    skills: dict[str, Skill] = {}
    for item in items(text):
        amounts = [int(amount) for amount in _MASTERY.findall(item)]
        name = _checked(_BRACKETS.sub(_kind_only, _MASTERY.sub("", item)).strip())
        if not name or len(amounts) > 1:
            raise UserError(f"“{item[:60]}” is not one skill, such as Perception +10. Put commas between skills.")
        if sum(amounts) not in _MASTERIES:
            raise UserError(f"Mastery of {name} is +10 or +20, not +{sum(amounts)}.")
        known = rule_for(rules, name)
        spelled = known.name if known and fold(known.name) == fold(name) else name
        skills[fold(name)] = Skill(spelled, _MASTERIES[sum(amounts)])
    return tuple(skills.values())


def parse_talents(text: str) -> tuple[str, ...]:
    """A talent that the rules use takes their spelling, and loses any reminder of what it does."""
    known = {fold(talent): talent for talent in profile.TALENTS}
    names = (known.get(fold(_MASTERY.sub("", without_brackets(item))), item) for item in items(text))
    return tuple({fold(name): _checked(name) for name in names}.values())
