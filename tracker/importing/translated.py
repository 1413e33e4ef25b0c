"""The tracker's own names in every language that it has, so that a sheet means the same whichever one is in use."""

from functools import cache

from tracker import language
from tracker.importing import cells
from tracker.model import stock
from tracker.model.campaign import Campaign
from tracker.model.definitions import Disease
from tracker.model.events import Repeat
from tracker.rules import house_rules

_DIFFICULTIES = {
    "Very Easy": "+30", "Easy": "+20", "Routine": "+10", "Average": "+0",  # not shown
    "Challenging": "-10", "Hard": "-20", "Very Hard": "-30",  # not shown
}  # fmt: skip
_REPEATS: dict[Repeat, str] = {
    "week": "Every week", "month": "Every month", "year": "Every year", "days": "Every so many days",  # not shown
    "mannslieb": "When Mannslieb is full", "morrslieb": "When Morrslieb is full",  # not shown
}  # fmt: skip


@cache
def _names(context: str, english: str) -> list[str]:
    catalogues = map(language.catalogue_of, language.available())
    return [each.pgettext(context, english) if context else each.gettext(english) for each in catalogues]


@cache
def _kinds() -> dict[tuple[str, str], str]:
    codes = (code for code in stock.WORDING if code.endswith(")"))
    return {
        (code.partition(" (")[0], cells.key(name.partition("(")[2])): code.partition("(")[2].removesuffix(")")
        for code in codes
        for name in _names("skill", code)
    }


def skill_kind(skill: str, kind: str) -> str:
    """`Cook` for the `gotowanie` of Trade. A kind that the starter rules lack stays as it is."""
    if f"{skill} ({kind})" in stock.WORDING or not any(code.startswith(f"{skill} (") for code in stock.WORDING):
        return kind
    return _kinds().get((skill, cells.key(kind)), kind)


def disease(campaign: Campaign, name: str) -> Disease:
    known, wanted = campaign.rules.diseases, cells.key(name)
    translated = (each for each in known if wanted in map(cells.key, _names("disease", each.name)))
    return stock.find(known, name) or next(translated, None) or house_rules.find_disease(campaign, name)


@cache
def repeats() -> dict[str, Repeat]:
    """By key: each code, and each choice that the event dialog has for Repeats."""
    names = {code: _names("", english) for code, english in _REPEATS.items()}
    names["once"] = _names("how often an event repeats", "Never")  # not shown
    return {cells.key(name): code for code, own in names.items() for name in (code, *own)}


def difficulty(text: str) -> str:
    """`-20` for `Hard` or `Trudny (−20)`. Text that names no difficulty stays as it is."""
    wanted = cells.key(text.partition("(")[0])
    if not wanted.isalpha():
        return text
    named = (by for name, by in _DIFFICULTIES.items() if wanted in map(cells.key, _names("difficulty", name)))
    return next(named, text)
