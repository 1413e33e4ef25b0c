"""The line that names a stat block, and the race and career that it may give."""

import re
from collections.abc import Sequence

from tracker.importing import cells, party_words, stat_lists
from tracker.importing.fields import Edition
from tracker.importing.stat_lines import LIST_KEYS, StatLine, is_remark, undecorated
from tracker.input import skill_lists

_WORD = re.compile(r"[^\W\d]")
_AFTER_NAME = re.compile(r"(.+?)(?:, | ?[–—] ?| [-/|] | \()(?![x×] ?[0-9])([^\W\d].*)")
_STATISTICS = re.compile(r"(?:[’']s)? (?:Statistics|Stats)$", re.IGNORECASE)
_POINTS = r"[0-9][0-9,. ]{0,7}"
_EXPERIENCE = re.compile(
    rf"[-–—,(\[ ]{{0,3}}\b(?:{_POINTS}(?:{party_words.EXPERIENCE})|(?:{party_words.EXPERIENCE}):? {_POINTS})[)\]]?$",
    re.IGNORECASE,
)
_NOT_NAMES = {"profile", "statistics", "stats", "characteristics", "main", "primary", "secondary", "profil", "perfil"}
_MOST_NAME_WORDS = 10
_MOST_SUBTITLE_WORDS = 4


def _race_among(words: Sequence[str]) -> int | None:
    """Where the race is in `Dwarf Miner`, `Male Dwarf Miner` or `Mineur nain`."""
    places = [index for index in (0, 1, len(words) - 1) if 0 <= index < len(words)]
    return next((index for index in places if cells.key(words[index]) in party_words.RACES), None)


def read(title: str) -> tuple[dict[str, str], bool]:
    """The fields in a title such as `Hanna Brandt, Human Boatman`, and whether they are all that it says."""
    title, points = _EXPERIENCE.subn("", _STATISTICS.sub("", undecorated(title)))
    if not (match := _AFTER_NAME.fullmatch(title)):
        words = title.split()
        ends = [word for word in words[:1] + words[-1:] if cells.key(word) in party_words.RACES]
        return {"name": title, **({"race": ends[0]} if ends else {})}, not points
    after = match[2].removesuffix(")") if match[2].count(")") > match[2].count("(") else match[2]
    words = after.split()
    if party_words.is_animal(after):
        found = {"race": after}
    elif (index := _race_among(words)) is None:
        found = {"career": after}
    else:
        career = " ".join(words[index + 1 :] or words[:index])
        found = {"race": words[index].strip(",()"), "career": career.strip(",-–—/| ")}
        points += 0 < index < len(words) - 1
    return {"name": match[1]} | {key: text for key, text in found.items() if text}, not points


def _could_be_title(lines: Sequence[StatLine], index: int, any_case: bool = False) -> bool:
    line, text = lines[index], undecorated(lines[index].text)
    if (
        line.key
        or stat_lists.OTHER_LABEL.match(text)
        or text.startswith(("(", "+"))
        or is_remark(text)
        or len(text.split()) > _MOST_NAME_WORDS
    ):
        return False
    if not _WORD.search(_EXPERIENCE.sub("", text)) or (
        text[0].islower() and not (any_case and (line.gap or not index))
    ):
        return False
    if index and not line.gap and skill_lists.is_unfinished(lines[index - 1].text):
        return False
    following = lines[index + 1].text if index + 1 < len(lines) and not lines[index + 1].key else ""
    small_words = sum(word.islower() and len(word) > 3 for word in text.split(",")[0].split())
    if following[:1].islower() or (small_words > 1 and not any_case):
        return False
    sentence = text.endswith((".", "!", "?", ",", ";")) and len(text.split()[-1]) > len("Jr.")
    return not sentence and cells.key(text) not in _NOT_NAMES


def head(lines: list[StatLine], edition: Edition) -> tuple[int, bool]:
    """Where the next block starts in the text above its profile, and whether that line is its unlabelled name."""
    keys = [line.key for line in lines]
    start = len(lines)
    for index in reversed(range(len(lines))):
        if keys[index] in LIST_KEYS or (keys[index] and keys[index] in keys[start:]):
            break
        if keys[index] in ("name", "race", "career"):
            start = index
    if "name" in keys[start:]:
        return start, False
    after_lists = max((index + 1 for index in range(start) if keys[index] in LIST_KEYS), default=0)
    # Only English and German titles give most words a capital, so only there do small letters suggest a sentence.
    for first, any_case in ((after_lists, edition not in ("english", "german")), (after_lists, True), (0, False)):
        for index in reversed(range(first, start)):
            text = lines[index].text
            if _could_be_title(lines, index, any_case) and not (
                any(stat_lists.mends_a_name(above.text, text, edition) for above in lines[max(0, index - 2) : index])
                or ((after_lists or "," in text) and stat_lists.kind_of_list(text, edition))
            ):
                return index, True
    return start, False


def is_subtitle(text: str) -> bool:
    """Whether a short line gives a race, as `Human Boatman` does."""
    words = _EXPERIENCE.sub("", text).split()
    short = len(words) <= _MOST_SUBTITLE_WORDS and ":" not in text and not text.endswith(".")
    return short and (_race_among(words) is not None or party_words.is_animal(text))


def join_subtitles(lines: list[StatLine]) -> list[StatLine]:
    """`Human Boatman` on the line under a name belongs with it."""
    joined: list[StatLine] = []
    for index, line in enumerate(lines):
        names_race = line.text.strip() and (_race_among(line.text.split()[:1]) == 0 or is_subtitle(line.text))
        under_title = (
            names_race
            and not line.gap
            and index
            and _could_be_title(lines, index - 1)
            and (index < 2 or lines[index - 1].gap)
        )
        if under_title and _could_be_title(lines, index):
            joined[-1] = joined[-1]._replace(text=f"{undecorated(joined[-1].text)}, {line.text}")
        else:
            joined.append(line)
    return joined
