"""Days of care, and of an outbreak, each in one line of the report."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from tracker.model.journal import Entry
from tracker.model.numbers import count
from tracker.text import figures
from tracker.text.calendar import dates
from tracker.text.names import Names

_EXPOSURE = {"resist", "length", "days", "incubation"}


def patient(entry: Entry) -> int:
    """Whose care the entry is part of, or 0."""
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
    gains = [f"{count(number, 'day')} off {illness}" for illness, number in days.items()]
    if wounds := sum(entry.amount for entry in run if entry.kind == "healed"):
        gains.append(f"{count(wounds, 'Wound')} regained")
    healer, who = names.person(run[0].who), names.person(patient(run[0]))
    tally, of = passed or "none", count(made, "Heal test")
    if gains:
        return f"{healer} tends {who} and passes {tally} of {of}: {figures.listed(gains)}."
    return f"{healer} tends {who} and passes {tally} of {of}."


def outbreak(run: Sequence[Entry], names: Names, dated: bool) -> str:
    """Every exposure to one disease: who caught it, and from whom."""
    illness, source = run[0].subject, run[0].who
    caught: dict[tuple[int, int], list[str]] = defaultdict(list)
    for entry in run:
        if entry.kind == "spread":
            source = entry.who
        elif entry.kind == "infected":
            caught[entry.day, source].append(names.person(entry.who))
    if not caught:
        sources = dict.fromkeys(names.person(entry.who) for entry in run if entry.kind == "spread")
        return f"Nobody catches {illness} from {figures.listed(sources, last='or')}."
    step = "from {source} to {people} ({date})" if dated else "from {source} to {people}"
    steps = (
        step.format(source=names.person(source), people=figures.listed(people, 8), date=dates.short(day))
        for (day, source), people in caught.items()
    )
    return f"{illness} spreads {figures.listed(steps, 8)}."
