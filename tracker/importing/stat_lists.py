"""Which lines of a stat block carry on its skills, its talents or another labelled text."""

import re

from tracker.importing import cells, party_words
from tracker.importing.fields import Edition
from tracker.importing.stat_lines import LIST_KEYS, StatLine, is_remark, undecorated
from tracker.input import skill_lists

OTHER_LABEL = re.compile(r"[^:,(]{1,40}:")
_NAME_END = re.compile(r"[(+0-9]")
_MOST_ITEM_WORDS = 6


def _list_of(item: str, edition: Edition) -> str:
    """The list that a known name belongs in."""
    key = cells.key(_NAME_END.split(item, 1)[0])
    return "skills" if key in party_words.skills(edition) else "talents" if key in party_words.TALENT_NAMES else ""


def kind_of_list(text: str, edition: Edition) -> str:
    """`skills` or `talents`, if at least half of the items are known ones. One is not enough after another label."""
    label = OTHER_LABEL.match(text)
    kinds = [_list_of(item, edition) for item in skill_lists.split(text[label.end() if label else 0 :], ",;")]
    found = list(filter(None, kinds))
    return found[0] if len(found) >= max(len(kinds) / 2, 2 if label else 1) else ""


def _is_prose(text: str) -> bool:
    items = [skill_lists.without_brackets(item).split() for item in skill_lists.split(text, ",;")]
    small_words = max((sum(word.islower() for word in words) for words in items), default=0)
    return max(map(len, items), default=0) > _MOST_ITEM_WORDS or (text.endswith(".") and small_words > 1)


def _last_item(so_far: str) -> str:
    return re.split(r"[,;]" if skill_lists.has_separators(so_far[-200:]) else "\n", so_far[-100:])[-1]


def _is_complete(item: str, edition: Edition) -> bool:
    return item.endswith((")", "%", "0")) or bool(_list_of(item, edition))


def mends_a_name(so_far: str, text: str, edition: Edition) -> bool:
    """Whether the break is inside a known name, as in `Outdoor|Survival`."""
    last = _last_item(so_far)
    return text[:1].isalpha() and not _NAME_END.search(last) and bool(_list_of(last + text.split(",")[0], edition))


def is_aside(line: StatLine, edition: Edition) -> bool:
    """Whether it is a sentence or a remark such as `(1200 XP)`, after which a list may still go on."""
    text = line.text
    if is_remark(text):
        return any(map(str.isdigit, text)) and "+" not in text and not line.key
    wordy = any(sum(map(str.islower, skill_lists.without_brackets(item).split())) > 3 for item in text.split(","))
    return wordy and text[0].isupper() and text.endswith(".") and not (line.key or kind_of_list(text, edition))


def joint(
    key: str, so_far: str, line: StatLine, following: StatLine | None, interrupted: bool, edition: Edition
) -> str:
    """What joins the line to the labelled text above it, or nothing if it is no part of that."""
    text = line.text
    if line.key or OTHER_LABEL.match(text):
        return ""
    if not so_far or skill_lists.is_unfinished(so_far[-400:]):
        return "\n"
    if so_far.endswith(".") or is_aside(line, edition):
        return ""
    if key not in LIST_KEYS:
        return "\n" if text.startswith(("(", "+")) and not line.gap else ""
    if mends_a_name(so_far, text, edition):
        return " "
    if text.startswith(("(", "+", ",", ";")) or (text[:2] == so_far[:2] and text[:2] in ("• ", "- ", "* ")):
        return "\n"
    complete, separated = _is_complete(_last_item(so_far), edition), skill_lists.has_separators(so_far[-400:])
    if complete and kind_of_list(text, edition) == key:
        return ", " if separated or skill_lists.has_separators(text) else "\n"
    if interrupted:
        return ""
    if text[:1].islower() and not line.gap:
        return "\n"
    if _is_prose(text) or (complete and (separated or line.gap)):
        return ""
    before_a_label = following is not None and following.key in LIST_KEYS
    carries_on = not line.gap or text[:1].islower() or before_a_label or kind_of_list(text, edition) == key
    return "\n" if carries_on else ""


def may_continue(so_far: str, line: StatLine, interrupted: bool, edition: Edition) -> bool:
    """Whether a line that was not joined to the list above it still looks like the rest of it."""
    text = line.text
    if line.key or so_far.endswith(".") or OTHER_LABEL.match(text) or _is_prose(text) or is_remark(text):
        return False
    heading = text.isupper() or undecorated(text) != text
    unfinished = not (_is_complete(_last_item(so_far), edition) or cells.is_none(so_far))
    return not heading and (unfinished or (skill_lists.has_separators(text) and not interrupted))
