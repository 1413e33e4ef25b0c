"""Lists of skills and talents as people type, wrap and annotate them."""

import re
from collections.abc import Callable, Iterable
from typing import Literal

from tracker.input import characteristics
from tracker.language import tr
from tracker.model import limits, stock
from tracker.model.base import UserError, by_name, fold, fold_typed
from tracker.model.character import Skill
from tracker.model.definitions import Rules
from tracker.model.effects import MAIN
from tracker.rules.characters import profile
from tracker.rules.characters.skills import rule_for

FOOTNOTE_MARKS = "*†‡§¹²³⁴⁵⁶⁷⁸⁹⁰"

_MASTERIES: dict[int, Literal[0, 10, 20]] = {0: 0, 10: 10, 20: 20}
_MASTERY = re.compile(r",? ?\+ ?([0-9]{1,9}) ?%?")
_BRACKETS = re.compile(r" ?[(\[]([^()\[\]]*)[)\]]")
_FOOTNOTE = re.compile(rf"(?<=[\w)\]%.]) ?[{FOOTNOTE_MARKS}]+(?![^\W\d])")
_BULLET = re.compile(r"^[-–•·*] (?=\w)")
_NOT_KINDS = {"", "basic", "advanced"}
_TRANSLATED = {fold_typed(wording): code for code, wording in stock.WORDING.items() if wording != code}
_OPEN_ENDING = re.compile(r"(?:[,;:+/&]|\w-|\s(?:to|of|and|or|the|with|na|i|z|aux?|de|des|du|la|les|à))$")
_HYPHENATED = re.compile(r"(?<=[^\W\d])[-\xad] ?\r?\n ?(?=[a-zß-ž])")
_BROKEN_AFTER_MARK = re.compile(r"(?<=\w[-/]) ?\r?\n ?")


def rejoin_words(text: str) -> str:
    """Mend the words that a line break cut, as in `Resis-|tance`, `ex-|Thief` and `Read/|Write`."""
    return _BROKEN_AFTER_MARK.sub("", _HYPHENATED.sub("", text))


def split(text: str, separators: str) -> list[str]:
    """The items between the separators, leaving alone what is in brackets."""
    items, start, depth = [], 0, 0
    for mark in re.finditer(rf"[()\[\]{separators}]", text):
        index, character = mark.start(), mark[0]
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
    return len(split(f"{text} x", ",;")) > 1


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


def _kinds_only(item: str, stat_named: Callable[[str], str | None]) -> str:
    """Brackets stay if they name a kind, as in Trade (Smith), and go if they hold a characteristic or a number."""

    def kept(brackets: re.Match[str]) -> str:
        words = brackets[1].strip("0123456789%,: ")
        return "" if fold(words) in _NOT_KINDS or stat_named(words) in MAIN else f" ({brackets[1].strip()})"

    return _BRACKETS.sub(kept, item).strip()


def _checked(name: str) -> str:
    if len(name) > limits.NAME:
        raise UserError(tr("A skill or talent can have a name of up to {limit} characters.", limit=limits.NAME))
    return name


def stored_name(typed: str) -> str:
    """As `stock.stored`, but a translated name may be typed in any letter case and without its accents."""
    if (code := stock.stored(typed)) in stock.WORDING:
        return code
    return stock.converted(typed, lambda name: _TRANSLATED.get(fold_typed(name)))


def _skills(text: str, rules: Rules, name_of: Callable[[str], str]) -> tuple[Skill, ...]:
    skills: dict[str, Skill] = {}
    for item in items(text):
        amounts = [int(amount) for amount in _MASTERY.findall(item)]
        name = _checked(name_of(_MASTERY.sub("", item).strip()))
        if not name or len(amounts) > 1:
            message = tr("“{text}” is not one skill, such as Perception +10. Put commas between skills.")
            raise UserError(message.format(text=item[:60]))
        if sum(amounts) not in _MASTERIES:
            message = tr("Mastery of {skill} is +10 or +20, not +{amount}.")
            raise UserError(message.format(skill=stock.shown(name), amount=sum(amounts)))
        known = rule_for(rules, name)
        spelled = known.name if known and fold(known.name) == fold(name) else name
        skills[fold(name)] = Skill(spelled, _MASTERIES[sum(amounts)])
    return tuple(skills.values())


def parse_skills(text: str, rules: Rules, held: Iterable[Skill] = ()) -> tuple[Skill, ...]:
    """`Perception (Int) +10, heal`, in the present language or English. A known skill takes the rules' spelling.

    A skill that is `held`, and is left as it was shown, keeps its stored name even if another is shown the same way.
    """
    unchanged = {skill.label: skill.name for skill in held}

    def name_of(typed: str) -> str:
        name = _kinds_only(typed, characteristics.named)
        house_rule = (rule := by_name(rules.skills, name)) and rule.name not in stock.WORDING
        return unchanged.get(typed) or (name if house_rule else stored_name(name))

    return _skills(text, rules, name_of)


def skills_on_sheet(text: str, rules: Rules) -> tuple[Skill, ...]:
    """As `parse_skills`, for an imported sheet, which must mean the same whatever the present language is."""
    return _skills(text, rules, lambda typed: _kinds_only(typed, characteristics.in_english))


def _talents(names: Iterable[str]) -> tuple[str, ...]:
    known = {fold(talent): talent for talent in profile.TALENTS}
    spelled = (known.get(fold(_MASTERY.sub("", without_brackets(name))), name) for name in names)
    return tuple({fold(name): _checked(name) for name in spelled}.values())


def parse_talents(text: str, held: Iterable[str] = ()) -> tuple[str, ...]:
    """A talent that the rules use takes their spelling, and loses any reminder of what it does.

    It may be in the present language or English. One that is `held`, and is left as it was shown, stays as it is.
    """
    unchanged = {stock.shown(talent): talent for talent in held}

    def name_of(typed: str) -> str:
        code = stored_name(_MASTERY.sub("", without_brackets(typed)))
        return unchanged.get(typed) or (code if code in profile.TALENTS else stock.stored(typed))

    return _talents(map(name_of, items(text)))


def talents_on_sheet(text: str) -> tuple[str, ...]:
    """As `parse_talents`, whatever the present language is."""
    return _talents(items(text))
