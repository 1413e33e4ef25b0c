"""The changes that a book's sentence makes to characteristics, in the language of any edition."""

import re
from collections import Counter
from functools import cache
from itertools import groupby

from msgspec.structs import asdict, replace

from tracker.importing import party_words
from tracker.importing.fields import Edition
from tracker.input import typed_effects
from tracker.model.base import fold
from tracker.model.effects import STATS, Changes, Effects

# Patterns for words without their accents: those that raise, those that lower, and those that change nothing.
# A sentence with any other word may hold a condition, so it changes no number.
_WORDS: dict[Edition, tuple[str, ...]] = {
    "english": (
        r"increase[sd]?|raise[sd]?|improve[sd]?|gains?|adds?|rises?|bonus",
        r"reduce[sd]?|decrease[sd]?|lower(?:s|ed)?|loses?|subtract|drops?|falls?|penalty",
        r"you|your|an?|the|and|but|also|both|by|to|from|of|is|are|will|suffers?|takes?|gets?|receives?|points?"
        r"|permanent(?:ly)?|characteristics?|scores?",
    ),
    "polish": (
        r"zwieksz\w*|wzrasta|rosnie|zyskujesz|dodaj|podnies",
        r"zmniejsz\w*|obniz\w*|spada|maleje|tracisz|odejmij",
        r"otrzymujesz|sw[oa]\w*|tw[oa]\w*|sie|[io]|oraz|ale|do|od|na stale|trwale|punkt\w*|cech\w*",
    ),
    "french": (
        r"augment\w*|gagnez|ajoutez|bonus",
        r"redui\w*|diminu\w*|baiss\w*|perdez|retirez|malus",
        r"vous|votre|vos|et|mais|de|d|en|a|un|est|subissez|recevez|points?|definitivement|caracteristiques?|valeur",
    ),
    "german": (
        r"erhoh\w*|steig\w*|gewinnst",
        r"senk\w*|gesenkt|sinkt|verringer\w*|reduzier\w*|verlierst",
        r"du|dein\w*|sich|und|aber|um|auf|wird|erhaltst|erleidest|punkte?|dauerhaft|permanent",
    ),
    "spanish": (
        r"aumenta\w*|incrementa\w*|ganas|suma",
        r"reduce\w*|disminuye\w*|pierdes|resta",
        r"tus?|se|[yae]|pero|en|de|un|la|el|sufres|recibes|puntos?|permanentemente|caracteristicas?",
    ),
}
# `to 5` sets a value, and does not change it by 5.
_AMOUNT = r"(?P<sets>\b(?:to|do|a|auf) (?=[0-9]))?(?P<amount>(?:[-+−–] ?)?[0-9]{1,2}\b)(?: ?%)?"
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


def _names(key: str, edition: Edition) -> str:
    """Polish names take endings. A single letter is too like a word, and so is `will`."""
    field = next(field for field in party_words.FIELDS if field.key == key)
    names = [name for name in map(fold, getattr(field, edition).split(",")) if len(name) > 1 and name != "will"]
    patterns = map(re.escape, sorted(names, key=len, reverse=True))
    return "|".join(re.sub(r"(\w{3,})\w", r"\1\\w{1,3}", name) if edition == "polish" else name for name in patterns)


@cache
def _pattern(edition: Edition) -> re.Pattern[str]:
    # Will Power comes before Strength, as Force Mentale starts with Force.
    stats = [(key, _names(key, edition)) for key in sorted(STATS, key=lambda key: key != "WP")]
    groups = [*stats, *zip(("up", "down", "plain"), _WORDS[edition], strict=True)]
    words = "|".join(rf"(?P<{name}>{pattern})\b" for name, pattern in groups)
    return re.compile(rf"{_AMOUNT}|{words}|(?P<other>\w+|[^\s,.;!'’])")


def _changes(sentence: str, edition: Edition) -> Counter[str]:
    """Each amount belongs to the characteristics beside it, and without a sign takes that of the verb before it."""
    parts: list[str | int] = []
    direction = 0
    for match in _pattern(edition).finditer(fold(sentence)):
        if match.lastgroup == "other" or match["sets"]:
            return Counter()
        if match.lastgroup in ("up", "down"):
            direction = 1 if match["up"] else -1
        elif amount := match["amount"]:
            sign = direction if amount[0].isdigit() else 1 if amount[0] == "+" else -1
            parts.append(sign * int(amount.lstrip("-+−– ")))
        elif match.lastgroup in STATS:
            parts.append(str(match.lastgroup))
    amounts = [part for part in parts if isinstance(part, int)]
    runs = [(named, list(run)) for named, run in groupby(parts, lambda part: isinstance(part, str))]
    stats = [run for named, run in runs if named]
    found: Counter[str] = Counter()
    if all(amounts) and len(stats) == len(amounts) == len(runs) / 2:
        for keys, change in zip(stats, amounts, strict=True):
            found.update(dict.fromkeys(map(str, keys), change))
    return found


def read(text: str) -> Effects:
    """A sentence that says more than a typed effect would is kept in the description, understood or not."""
    effects = typed_effects.from_prose(text)
    total = Counter(asdict(effects.changes))
    for sentence in _SENTENCE_END.split(effects.description):
        total.update(next(filter(None, (_changes(sentence, edition) for edition in _WORDS)), Counter()))
    return replace(effects, changes=Changes(**total))
