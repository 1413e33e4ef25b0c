"""The journal's entries about the road, as sentences.

Each pair of messages is for `about_group`: the first for the party, and the second for a group with any other name.
"""

from collections.abc import Iterable, Sequence
from itertools import islice, takewhile

from msgspec.structs import replace

from tracker.language import tr, tr_count
from tracker.model import amounts, stock
from tracker.model.group import THE_PARTY
from tracker.model.journal import Entry
from tracker.text.names import Names, about_group

# By whether the origin and the goal have names.
_SETS_OUT = {
    (True, True): (
        tr("The party sets out from {origin} for {goal}: {distance} to go."),
        tr("{group} set out from {origin} for {goal}: {distance} to go."),
    ),
    (True, False): (
        tr("The party sets out from {origin}: {distance} to go."),
        tr("{group} set out from {origin}: {distance} to go."),
    ),
    (False, True): (
        tr("The party sets out for {goal}: {distance} to go."),
        tr("{group} set out for {goal}: {distance} to go."),
    ),
    (False, False): (tr("The party sets out: {distance} to go."), tr("{group} set out: {distance} to go.")),
}
# After another group, when the distance is not known. By whether the origin has a name.
_SETS_OUT_AFTER = {
    True: (tr("The party sets out from {origin}."), tr("{group} set out from {origin}.")),
    False: (tr("The party sets out."), tr("{group} set out.")),
}
_TRAVELS = {
    "": (tr("The party travels {distance}."), tr("{group} travelled {distance}.")),
    "foot": (tr("The party travels {distance} on foot."), tr("{group} travelled {distance} on foot.")),
    "carrying": (
        tr("The party travels {distance} with someone carried."),
        tr("{group} travelled {distance} with someone carried."),
    ),
    "transport": (
        tr("The party travels {distance} by {transport}."),
        tr("{group} travelled {distance} by {transport}."),
    ),
}
_NO_HEADWAY = (tr("The party makes no headway."), tr("{group} made no headway."))
_RESTS = (tr("The party rests."), tr("{group} rested."))
# By the entry's kind, and whether it has a subject.
_SENTENCES = {
    ("passed", True): (tr("The party passes through {place}."), tr("{group} passed through {place}.")),
    ("reached", True): (tr("The party reaches {place}."), tr("{group} reached {place}.")),
    ("reached", False): (tr("The party halts."), tr("{group} halted.")),
    ("left", True): (tr("The party leaves {place}."), tr("{group} left {place}.")),
    ("arrival", True): (tr("The party arrives in {place}."), tr("{group} arrived in {place}.")),
    ("arrival", False): (tr("The party arrives."), tr("{group} arrived.")),
    ("abandoned", True): (
        tr("The party gives up the journey to {place} after {distance}."),
        tr("{group} gave up the journey to {place} after {distance}."),
    ),
    ("abandoned", False): (
        tr("The party gives up the journey after {distance}."),
        tr("{group} gave up the journey after {distance}."),
    ),
    ("deadline_met", True): (tr("The party is in time for “{event}”."), tr("{group} came in time for “{event}”.")),
}


def _distance(entry: Entry, names: Names, brief: bool = False) -> str:
    """The journal gives miles to a hundredth. Kilometres are converted from them and seldom round, so get a tenth."""
    return names.units.long(entry.miles, 1 if brief or names.units.metric else 2)


def travel(entry: Entry, names: Names, *, brief: bool = False) -> str:
    sentence = about_group(
        names.group_label(entry.group),
        *(_TRAVELS.get(entry.why, _TRAVELS[""]) if entry.miles else _NO_HEADWAY),
        distance=_distance(entry, names, brief),
        transport=entry.about and stock.shown(entry.about),
    )
    return f"{sentence} {weather(stock.shown(entry.subject))}" if entry.subject else sentence


def weather(kinds: str) -> str:
    return tr("Weather: {weather}.", weather=kinds)


def weather_once(entry: Entry, told: set[str]) -> Entry:
    """Drops a march's weather if it is in `told`, and otherwise adds it there."""
    if entry.kind != "travel":
        return entry
    if entry.subject in told:
        return replace(entry, subject="")
    told.add(entry.subject)
    return entry


def without_bare_arrivals(entries: Sequence[Entry]) -> Sequence[Entry]:
    """Leaves out an arrival at no place if the group's meeting follows, which says all that it does and more."""
    bare = [index for index, entry in enumerate(entries) if entry.kind == "arrival" and not entry.subject]
    needless = {index for index in bare if _meets_next(entries[index], islice(entries, index + 1, None))}
    return [entry for index, entry in enumerate(entries) if index not in needless] if needless else entries


def _meets_next(arrival: Entry, later: Iterable[Entry]) -> bool:
    same_day = takewhile(lambda entry: entry.day == arrival.day, later)
    own = (e for e in same_day if e.kind in ("meeting", "set_out") and arrival.group in (e.group, e.other_group))
    return next(own, arrival).kind == "meeting"


def _stays(group: str, place: str, nights: int) -> str:
    if place:
        party = tr("The party reaches {place} and stays {nights}.")
        other = tr("{group} reached {place} and will stay {nights}.")
    else:
        party, other = tr("The party halts and stays {nights}."), tr("{group} halted and will stay {nights}.")
    return about_group(group, party, other, place=place, nights=amounts.nights(nights))


def _hungry(entry: Entry, group: str) -> str:
    if entry.group == THE_PARTY.id:
        return tr_count(
            "Rations have run out: {count} goes without.", "Rations have run out: {count} go without.", entry.amount
        )
    return tr_count(
        "Rations have run out for {group}: {count} goes without.",
        "Rations have run out for {group}: {count} go without.",
        entry.amount,
        group=group,
    )


def rests_for(group: str, days: int) -> str:
    if group == THE_PARTY.label:
        return tr_count("The party rests for a day.", "The party rests for {count} days.", days)
    return tr_count("{group} rested for a day.", "{group} rested for {count} days.", days, group=group)


def word(entry: Entry, names: Names) -> str:
    if entry.kind == "travel":
        return travel(entry, names)
    group, subject = names.group_label(entry.group), entry.subject
    match entry.kind:
        case "rest":
            return rests_for(group, entry.amount) if entry.amount > 1 else about_group(group, *_RESTS)
        case "reached" if entry.amount:
            return _stays(group, subject, entry.amount)
        case "hungry":
            return _hungry(entry, group)
        case "set_out" if not (entry.miles or subject):
            sentences = _SETS_OUT_AFTER[bool(entry.about)]
        case "set_out":
            sentences = _SETS_OUT[bool(entry.about), bool(subject)]
        case _:
            sentences = _SENTENCES.get((entry.kind, bool(subject))) or _SENTENCES[entry.kind, True]
    distance = _distance(entry, names) if entry.kind in ("set_out", "abandoned") else ""
    return about_group(
        group, *sentences, origin=entry.about, goal=subject, place=subject, event=subject, distance=distance
    )
