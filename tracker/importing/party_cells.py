"""What each cell of a character's sheet means."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from tracker.importing import cells, party_words, translated
from tracker.importing.fields import Edition, editions
from tracker.importing.reading import label, long_text
from tracker.input import skill_lists
from tracker.language import tr
from tracker.model import limits, numbers, stock
from tracker.model.base import UserError, by_name, fold
from tracker.model.character import Skill
from tracker.model.definitions import Rules
from tracker.model.effects import MAIN

_HUNDREDTHS = re.compile(r"[01]\.[0-9]{1,2}")
_DATE = re.compile(r"[0-9]{1,4}([-./][0-9]{1,4}){2}.*|[0-9]+[- ][^\W\d]{3}\.?|[^\W\d]{3}-[0-9]+")
_WITH_FLIGHT = re.compile(r"(\S{1,3}) ?\(([0-9]{1,3})\)")
_PLAIN = re.compile(r"([0-9]{1,3})%?")
_RAISED = re.compile(r"[0-9]+%? ?→ ?([0-9]+%?)")
_WITH_BONUS = re.compile(r"([0-9]{1,3}) ?%? ?\(([0-9]{1,2})\)")
_REMARK = re.compile(r" ?[(\[][^()\[\]0-9]*[)\]]")
_LONGEST_SUM = 200
_ADDITION = re.compile(r"(?<![eE])\+|=")
_TERM = re.compile(r"([-+−–]?) ?([0-9]+)")
_PLAIN_SUM = re.compile(r"[0-9]+%?(?: ?\+ ?[0-9]+%?)+")
_WITH_TOTAL = (
    re.compile(r"(?P<working>.+)[ =)](?P<total>[0-9]+) ?%?"),
    re.compile(r"(?P<total>[0-9]+) ?%? ?[=(](?P<working>.+)"),
)
_BRACKETED = re.compile(r"\(([^()]*)\)")


def _sum(text: str) -> int | None:
    """Of a number and the signed ones after it, as in `36 (+10 advances, +5 Savvy)`."""
    terms = _TERM.findall(text)
    if not terms or terms[0][0] or not all(sign for sign, _ in terms[1:]):
        return None
    return sum(int(digits) * (1 if sign in "+" else -1) for sign, digits in terms)


def _bare(cell: str) -> str:
    """The number that a cell comes to, without its remarks or its working. Anything else is left to be refused."""
    text = _REMARK.sub("", cells.trim(cell)).lstrip("'").rstrip(f"{skill_lists.FOOTNOTE_MARKS}.") or cell
    if raised := _RAISED.fullmatch(text):
        return raised[1]
    if len(text) > _LONGEST_SUM or not _ADDITION.search(text):
        return text
    if text.startswith("+"):
        raise UserError(tr("That is an advance. Type the character’s own value."))
    for pattern in _WITH_TOTAL:
        if (match := pattern.fullmatch(text)) and _sum(match["working"]) == int(match["total"]):
            return match["total"]
    if _PLAIN_SUM.fullmatch(text):
        return str(_sum(text))
    raise UserError(tr("It is not clear what that comes to. Type the total alone."))


def are_advances(values: Sequence[str]) -> bool:
    """Whether this is a career's advance scheme, where each value is a dash or has a plus sign."""
    own = [value for value in map(cells.trim, values) if value not in ("", "0") and not cells.is_none(value)]
    return bool(own) and all(value.startswith("+") for value in own)


def score(key: str, cell: str) -> int:
    if (plain := _PLAIN.fullmatch(cell)) and int(plain[1]) <= limits.SCORE:
        return int(plain[1])
    bare = _bare(cell)
    if key in ("S", "T") and (match := _WITH_BONUS.fullmatch(bare)) and int(match[1]) // 10 == int(match[2]):
        bare = match[1]
    return 0 if cells.is_none(bare) else numbers.parse_whole(bare, party_words.LABELS[key], 0, limits.SCORE)


def is_fraction(cell: str) -> bool:
    return bool(_HUNDREDTHS.fullmatch(cell))


def percentage(key: str, cell: str) -> int:
    """A workbook keeps 35% as 0.35."""
    return round(float(cell) * 100) if is_fraction(cell) or cell == "1" else score(key, cell)


def score_unless_dash(key: str, cell: str) -> int | None:
    """A dash takes the default, as nobody means that a character has no Wounds or cannot move."""
    return None if cells.is_none(_bare(cell)) else score(key, cell)


def movement(cell: str) -> int | None:
    match = _WITH_FLIGHT.fullmatch(_bare(cell))
    return score("M", match[1]) if match else score_unless_dash("M", cell)


def flight(cell: str) -> str:
    """The 8 of `4 (8)`."""
    match = _WITH_FLIGHT.fullmatch(_bare(cell))
    return match[2] if match else ""


def wounds(key: str, cell: str) -> int | None:
    if _DATE.fullmatch(cells.trim(cell)):
        raise UserError(tr("The spreadsheet has turned these Wounds into a date. Type them as text, such as '9/13."))
    current, _, most = _REMARK.sub("", cell).partition("/")
    return score_unless_dash(key, most or current) if key == "W" else score(key, current)


def race(cell: str) -> str | None:
    if cells.is_none(cell):
        return None
    typed = label(cell) or ""
    return party_words.RACES.get(cells.key(skill_lists.without_brackets(skill_lists.without_marks(typed))), typed)


def _list(cell: str) -> str:
    if len(cell) > limits.DEFINITIONS and len(skill_lists.items(long_text(cell))) > limits.DEFINITIONS:
        raise UserError(tr("A list holds at most {limit} names.", limit=limits.DEFINITIONS))
    return long_text(cell)


def _english_skill(name: str, edition: Edition) -> str:
    """The kind in brackets stays, but not a characteristic in the edition's own initials."""
    if not (english := party_words.skills(edition).get(cells.key(name.partition("(")[0]))):
        return name
    if not name.endswith(")") and "(" in name:
        return name
    stats = {key for key, field in editions(party_words.FIELDS)[edition].items() if field.key in MAIN}
    kinds = (kind for kind in _BRACKETED.findall(name) if cells.key(kind) not in stats)
    in_english = (stock.KIND.sub(lambda each: translated.skill_kind(english, each[0]), listed) for listed in kinds)
    return " ".join([english, *(f"({listed})" for listed in in_english)])


def skills(rules: Rules, edition: Edition, cell: str) -> tuple[Skill, ...]:
    found = {}
    for skill in skill_lists.skills_on_sheet(_list(cell), rules):
        # A house rule may have a skill under its translated name.
        own = by_name(rules.skills, skill.name) and skill.name not in party_words.skills(edition).values()
        name = skill.name if own else _english_skill(skill.name, edition)[: limits.NAME]
        found[fold(name)] = replace(skill, name=name)
    return tuple(found.values())


def talents(cell: str) -> tuple[str, ...]:
    typed = skill_lists.talents_on_sheet(_list(cell))
    english = (party_words.TALENTS.get(cells.key(skill_lists.without_brackets(name)), name) for name in typed)
    return tuple(dict.fromkeys(english))
