"""The recap's sentences, apart from those about the road. All are in the past tense, which suits any group's name."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from tracker.language import tr, tr_count
from tracker.model import stock, stock_encounters
from tracker.model.effects import FULL_NAMES
from tracker.model.journal import Entry, Kind
from tracker.text import figures
from tracker.text.journal import entries, group_entries
from tracker.text.names import Names, about_group
from tracker.text.travel.travel_log import rounded

# What has a line of its own, under its own date.
STORY: frozenset[Kind] = frozenset({
    "note", "event", "deadline_met", "joined", "removed", "split", "merged", "meeting",
    "death", "fate", "mutation", "disorder", "revealed", "correction",
})  # fmt: skip
_CONDITIONS: frozenset[Kind] = frozenset({
    "infected", "sickened", "drained", "treated", "recovered", "cured", "scar", "modifier", "expired", "care", "apart",
})  # fmt: skip
_FIGURES: frozenset[Kind] = frozenset({"critical", "fall", "jump", "leap", "insanity", "fortune_spent", "experience"})
_FALLS = {
    ("fall", True): tr("{who} fell {distance}."),
    ("fall", False): tr("{who} fell {distance}."),
    ("jump", True): tr("{who} jumped down {distance} and landed safely."),
    ("jump", False): tr("{who} jumped down {distance} and lost control."),
    ("leap", True): tr("{who} cleared a gap of {distance}."),
    ("leap", False): tr("{who} fell short of a gap of {distance}."),
}
# Each kind's sentence, and another for an entry that has no subject.
_FATES: dict[Kind, tuple[str, str]] = {
    "removed": (tr("{who} stayed behind in {subject}."), tr("{who} left the campaign.")),
    "mutation": (tr("{who} gained a mutation: {subject}."), tr("{who} gained a mutation.")),
    "revealed": (
        tr("The truth about {who} came out: {subject}."),
        tr("The truth about {who} came out: a mutation."),
    ),
}
_MOST_NAMES, _MOST_TESTS = 12, 6


def is_told(entry: Entry) -> bool:
    """Whether the recap has anything to say of an entry. Of the dice, it tells only of tests that the GM called for."""
    match entry.kind:
        case "correction":
            return entry.why == "revived"
        case "healed":
            return entry.why != "overnight"
        case "wounds":
            return bool(entry.amount)
        case "test":
            return not entry.why and not entry.text
    kind = entry.kind
    return kind in STORY or kind in _CONDITIONS or kind in entries.TRAVEL or kind in _FIGURES


def _people(alike: Iterable[Entry], names: Names) -> tuple[str, int]:
    ids = dict.fromkeys(entry.who for entry in alike)
    return figures.listed(map(names.person, ids), _MOST_NAMES), len(ids)


def _sentence(entry: Entry, names: Names) -> str:
    who = names.person(entry.who)
    match entry.kind:
        case "note":
            return entries.word(entry, names)
        case "event":
            return names.line_told(entry) or stock_encounters.shown(entry.subject)
        case "deadline_met":
            party, other = tr("The party came in time for “{event}”."), tr("{group} came in time for “{event}”.")
            return about_group(names.group_label(entry.group), party, other, event=entry.subject)
        case "correction":
            return tr("{who} was alive after all.", who=who)
        case "death":
            return tr("{who} died.", who=who)
        case "disorder":
            return tr("{who} gained a disorder.", who=who)
        case "fate":
            return tr("{who} cheated death, at the cost of a Fate Point.", who=who)
        case "split" | "merged" | "meeting":
            near = replace(entry, miles=entry.miles and rounded(entry.miles, names.units))
            return group_entries.word(near, names, past=True)
    subject = entry.subject if entry.kind == "removed" else stock.shown(entry.subject)
    return _FATES[entry.kind][not subject].format(who=who, subject=subject)


def story(alike: Sequence[Entry], names: Names) -> list[str]:
    """The lines for a run of entries of one of the `STORY` kinds."""
    if alike[0].kind != "joined":
        return [_sentence(entry, names) for entry in alike]
    return [_newcomers(list(run), names) for _, run in groupby(alike, lambda entry: entry.group)]


def _newcomers(alike: Sequence[Entry], names: Names) -> str:
    who, count = _people(alike, names)
    if group := alike[0].group:
        return group_entries.joined(who, count, names.group_label(group))
    return tr_count("{who} joined the campaign.", "{who} joined the campaign.", count, who=who)


def _totals(wounds: Sequence[Entry], names: Names) -> str:
    """`Gerta 4 and Pip 7 (in a brawl)`, with any reasons that the GM gave."""
    totals = Counter[tuple[int, str]]()
    for entry in wounds:
        totals[entry.who, entry.text] += abs(entry.amount)
    each = (f"{names.person(who)} {total}" + (why and f" ({why})") for (who, why), total in totals.items())
    return figures.listed(each, _MOST_NAMES)


def _wounds(told: Sequence[Entry], names: Names) -> Iterator[str]:
    for entry in told:
        if fall := _FALLS.get((entry.kind, bool(entry.passed))):
            distance = names.units.yards(max(1, round(sum(entry.numbers[:1]))))
            yield fall.format(who=names.person(entry.who), distance=distance)
    if lost := [entry for entry in told if entry.kind == "wounds"]:
        # Translators: here and in the next, {people} is a list such as "Gerta 4 and Pip 7".
        yield tr("Wounds lost: {people}.", people=_totals(lost, names))
    if critical := [entry for entry in told if entry.kind == "critical"]:
        who, count = _people(critical, names)
        yield tr_count("{who} took a Critical Hit.", "{who} took Critical Hits.", count, who=who)
    if healed := [entry for entry in told if entry.kind == "healed" and entry.amount]:
        yield tr("Wounds healed: {people}.", people=_totals(healed, names))


def _points(told: Sequence[Entry], names: Names) -> Iterator[str]:
    for kind, message in (
        ("insanity", tr("Insanity Points gained: {people}.")),
        ("fortune_spent", tr("Fortune Points spent: {people}.")),
    ):
        if alike := [entry for entry in told if entry.kind == kind]:
            yield message.format(people=_totals(alike, names))


def _experience(told: Sequence[Entry], names: Names) -> Iterator[str]:
    awards = [entry for entry in told if entry.kind == "experience"]
    if gained := [entry for entry in awards if entry.amount]:
        yield tr("Experience: {people}.", people=_totals(gained, names))
    if away := [entry for entry in awards if entry.why == "away"]:
        who, count = _people(away, names)
        yield tr_count("The player of {who} was away.", "The players of {who} were away.", count, who=who)


def _tests(told: Sequence[Entry], names: Names) -> Iterator[str]:
    # Translators: {tests} is a list such as "Gossip (Gerta and Pip)".
    for passed, message in ((True, tr("Tests passed: {tests}.")), (False, tr("Tests failed: {tests}."))):
        by_name: dict[str, list[Entry]] = {}
        for entry in told:
            if entry.kind == "test" and entry.passed is passed:
                name = FULL_NAMES[entry.stat] if entry.stat else stock.shown(entry.subject)
                by_name.setdefault(name, []).append(entry)
        if by_name:
            tests = (f"{name} ({_people(alike, names)[0]})" for name, alike in by_name.items())
            yield message.format(tests=figures.listed(tests, _MOST_TESTS))


def _condition(entry: Entry, count: int, **parts: str) -> str:
    match entry.kind:
        case "infected":
            return tr_count("{who} caught {subject}.", "{who} caught {subject}.", count, **parts)
        case "sickened":
            return tr_count(
                "{who} showed the first signs of {subject}.",
                "{who} showed the first signs of {subject}.",
                count,
                **parts,
            )
        case "drained":
            return tr_count("{who} grew weaker with {subject}.", "{who} grew weaker with {subject}.", count, **parts)
        case "treated":
            return tr_count("{who} was treated for {subject}.", "{who} were treated for {subject}.", count, **parts)
        case "recovered":
            return tr_count("{who} recovered from {subject}.", "{who} recovered from {subject}.", count, **parts)
        case "cured":
            return tr_count("{who} was cured of {subject}.", "{who} were cured of {subject}.", count, **parts)
        case "scar":
            return tr_count(
                "{who} was marked for good: {subject}.", "{who} were marked for good: {subject}.", count, **parts
            )
        case "modifier" if entry.why == "task":
            return tr_count("{who} began {subject}.", "{who} began {subject}.", count, **parts)
        case "expired" if entry.why == "task":
            return tr_count("{who} finished {subject}.", "{who} finished {subject}.", count, **parts)
        case "modifier" if entry.why == "daily":
            return tr_count("{who} suffered from {subject}.", "{who} suffered from {subject}.", count, **parts)
        case "expired" if entry.why in ("heal", "draught"):
            return tr_count("{who} recovered from {subject}.", "{who} recovered from {subject}.", count, **parts)
        case "modifier":
            return tr("New condition: {subject} ({who}).", **parts)
        case "expired":
            return tr("Condition ended: {subject} ({who}).", **parts)
        case "apart" if entry.why == "ended":
            return tr_count("{who} was no longer kept apart.", "{who} were no longer kept apart.", count, **parts)
        case "apart":
            return tr_count("{who} was kept apart.", "{who} were kept apart.", count, **parts)
    if entry.why == "ended":
        return tr_count("{who} was no longer tended.", "{who} were no longer tended.", count, **parts)
    if entry.people:
        return tr_count("{who} was tended by {carer}.", "{who} were tended by {carer}.", count, **parts)
    return tr_count("{who} was tended by a healer.", "{who} were tended by a healer.", count, **parts)


def _conditions(told: Sequence[Entry], names: Names) -> Iterator[str]:
    """One sentence for all those to whom the same thing happened."""
    shared: dict[object, list[Entry]] = {}
    for entry in told:
        if entry.kind in _CONDITIONS:
            shared.setdefault((entry.kind, entry.subject, entry.why, entry.people), []).append(entry)
    for alike in shared.values():
        entry, (who, count) = alike[0], _people(alike, names)
        subject, carer = stock.shown(entry.subject), figures.listed(map(names.person, entry.people))
        yield _condition(entry, count, who=who, subject=subject or tr("Unnamed mutation"), carer=carer)


def mechanics(told: Sequence[Entry], names: Names) -> list[str]:
    """At most one line for each topic, however much happened."""
    topics = _wounds, _conditions, _points, _tests, _experience
    return [line for topic in topics if (line := " ".join(topic(told, names)))]


def fight(told: Sequence[Entry], names: Names) -> str:
    """All that was recorded after a fight, as one passage."""
    fates = [_sentence(entry, names) for entry in told if entry.kind in STORY]
    return " ".join((tr("There was a fight."), *mechanics(told, names), *fates))
