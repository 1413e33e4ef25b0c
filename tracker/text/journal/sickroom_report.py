"""Days of care, and of an outbreak, each in one line of the report."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from tracker.language import tr, tr_count
from tracker.model import stock
from tracker.model.journal import Entry
from tracker.text import figures
from tracker.text.calendar import dates
from tracker.text.names import Names

_EXPOSURE = {"resist", "length", "days", "incubation"}
_MOST_SPREADS = 8


def patient(entry: Entry) -> int:
    """The id of the patient if the entry is about a treatment, and otherwise 0."""
    if entry.kind == "test" and entry.why in ("treat_illness", "treat_wounds"):
        return sum(entry.people[:1])
    return entry.who if entry.kind == "treated" or (entry.kind == "healed" and entry.why == "heal") else 0


def follows_from(spread: Entry, entry: Entry) -> bool:
    """Whether an entry, in an unbroken run after an exposure, is one of its tests or results."""
    tested = entry.why in _EXPOSURE or entry.kind in ("fortune", "resisted", "infected")
    return tested and entry.day == spread.day and entry.who in spread.people


def care(run: Sequence[Entry], names: Names) -> str:
    tests = [entry for entry in run if entry.kind == "test"]
    made, passed = len(tests) - sum(entry.kind == "fortune" for entry in run), sum(bool(t.passed) for t in tests)
    days = Counter(entry.subject for entry in run if entry.kind == "treated")
    gains = [
        tr_count("{count} day off {illness}", "{count} days off {illness}", number, illness=stock.shown(illness))
        for illness, number in days.items()
    ]
    if wounds := sum(entry.amount for entry in run if entry.kind == "healed"):
        gains.append(tr_count("{count} Wound regained", "{count} Wounds regained", wounds))
    parts = {"healer": names.person(run[0].who), "who": names.person(patient(run[0])), "passed": passed}
    if gains:
        # Translators: {gains} is a list such as "2 days off Kruts and 1 Wound regained".
        return tr_count(
            "{healer} tends {who} and passes the Heal test: {gains}.",
            "{healer} tends {who} and passes {passed} of {count} Heal tests: {gains}.",
            made,
            gains=figures.listed(gains),
            **parts,
        )
    if passed:
        return tr_count(
            "{healer} tends {who} and passes the Heal test.",
            "{healer} tends {who} and passes {passed} of {count} Heal tests.",
            made,
            **parts,
        )
    return tr_count(
        "{healer} tends {who} and fails the Heal test.",
        "{healer} tends {who} and passes none of {count} Heal tests.",
        made,
        **parts,
    )


def outbreak(run: Sequence[Entry], names: Names, dated: bool) -> str:
    """Every exposure to one disease: who caught it, and from whom."""
    illness, source = stock.shown(run[0].subject), run[0].who
    caught: dict[tuple[int, int], list[str]] = defaultdict(list)
    for entry in run:
        if entry.kind == "spread":
            source = entry.who
        elif entry.kind == "infected":
            caught[entry.day, source].append(names.person(entry.who))
    if not caught:
        sources = dict.fromkeys(names.person(entry.who) for entry in run if entry.kind == "spread")
        return tr("Nobody catches {illness} from {people}.", illness=illness, people=figures.listed(sources, last="or"))
    if dated:
        spreads = tr("{illness} spreads from {source} to {people} ({date}).")
    else:
        spreads = tr("{illness} spreads from {source} to {people}.")
    sentences = [
        spreads.format(
            illness=illness, source=names.person(source), people=figures.listed(people, 8), date=dates.short(day)
        )
        for (day, source), people in caught.items()
    ]
    if more := len(sentences[_MOST_SPREADS:]):
        sentences[_MOST_SPREADS:] = [tr_count("It spreads once more.", "It spreads {count} more times.", more)]
    return " ".join(sentences)
