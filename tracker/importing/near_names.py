"""Finding the known name that a new one was probably meant to be."""

from collections.abc import Iterable

from tracker.importing import cells
from tracker.input.skill_lists import without_brackets

# Shorter names differ by one letter too often for it to be a slip.
_SHORTEST = 5


def _forms(name: str) -> list[str]:
    """Two names share a form if a letter was dropped, added, changed or swapped, or a remark put in brackets."""
    key = cells.key(without_brackets(name) or name)
    return [key, *(key[:index] + key[index + 1 :] for index in range(len(key)) if len(key) >= _SHORTEST)]


def closest(new: Iterable[str], known: Iterable[str]) -> dict[str, str]:
    """For each new name that is close to a known one, that name. Numbered names such as Camp 1 and Camp 2 differ."""

    def digits(name: str) -> str:
        return "".join(filter(str.isdigit, without_brackets(name)))

    by_form: dict[tuple[str, str], str] = {}
    for name in known:
        whole, *shortened = _forms(name)
        by_form[whole, digits(name)] = name
        for form in shortened:
            by_form.setdefault((form, digits(name)), name)
    found = {name: [by_form[key] for form in _forms(name) if (key := (form, digits(name))) in by_form] for name in new}
    return {name: matches[0] for name, matches in found.items() if matches}
