"""The journal's entries about groups and the road, as sentences."""

from msgspec.structs import replace

from tracker.model.group import THE_PARTY
from tracker.model.journal import Entry
from tracker.model.numbers import count
from tracker.text import figures
from tracker.text.names import GroupName, Names


def _set_out(entry: Entry, group: GroupName) -> str:
    sets, origin, goal, miles = group.verb("sets", "set"), entry.about, entry.subject, count(entry.miles, "mile")
    if origin and goal:
        return f"{group} {sets} out from {origin} for {goal}: {miles} to go."
    if origin:
        return f"{group} {sets} out from {origin}: {miles} to go."
    return f"{group} {sets} out for {goal}: {miles} to go." if goal else f"{group} {sets} out: {miles} to go."


def means(entry: Entry) -> str:
    """`on foot`, `by Coach`, or nothing where the entry does not say."""
    words = {"foot": "on foot", "carrying": "with someone carried", "transport": f"by {entry.about}"}
    return words.get(entry.why, "")


def _travel(entry: Entry, group: GroupName) -> str:
    travels, miles, how = group.verb("travels", "travel"), count(entry.miles, "mile"), means(entry)
    if not entry.miles:
        sentence = f"{group} {group.verb('makes', 'make')} no headway."
    else:
        sentence = f"{group} {travels} {miles} {how}." if how else f"{group} {travels} {miles}."
    return f"{sentence} Weather: {entry.subject}." if entry.subject else sentence


def weather_once(entry: Entry, told: set[str]) -> Entry:
    """A march without its weather if that is among those `told`, which it joins."""
    if entry.kind != "travel":
        return entry
    if entry.subject in told:
        return replace(entry, subject="")
    told.add(entry.subject)
    return entry


def _reached(entry: Entry, group: GroupName) -> str:
    reaches, halts, stays = group.verb("reaches", "reach"), group.verb("halts", "halt"), group.verb("stays", "stay")
    place, nights = entry.subject, count(entry.amount, "night")
    if not place:
        return f"{group} {halts} and {stays} {nights}." if entry.amount else f"{group} {halts}."
    return f"{group} {reaches} {place} and {stays} {nights}." if entry.amount else f"{group} {reaches} {place}."


def spot(place: str, miles: float) -> str:
    """`in Delberz`, `106.7 miles short of Delberz`, or `on the road`."""
    if not place:
        return "on the road"
    return f"{figures.miles(miles)} short of {place}" if miles else f"in {place}"


def encounter(how: str, group: GroupName, other: GroupName) -> str:
    """`The rider overtakes the party`."""
    verbs = {"overtakes": ("overtakes", "overtake"), "finds": ("comes upon", "come upon")}
    return f"{group} {group.verb(*verbs.get(how, ('meets', 'meet')))} {other.within}"


def _regrouped(entry: Entry, group: GroupName, names: Names) -> str:
    other, people = names.group(entry.other_group), figures.listed(map(names.person, entry.people), 8)
    if not entry.people:
        return f"{other} {other.verb('joins', 'join')} {group.within}."
    if entry.kind == "split":
        leaves = "leaves" if len(entry.people) == 1 else "leave"
        if people == group.name:
            return f"{people} {leaves} {other.within}."
        return f"{people} {leaves} {other.within}, forming the group {group.name}."
    joins = "joins" if len(entry.people) == 1 else "join"
    return f"{people} of {other.within} {joins} {group.within}."


def word(entry: Entry, names: Names) -> str:
    group, place = names.group(entry.group), entry.subject
    match entry.kind:
        case "set_out":
            return _set_out(entry, group)
        case "travel":
            return _travel(entry, group)
        case "rest" if entry.amount > 1:
            return f"{group} {group.verb('rests', 'rest')} for {entry.amount} days."
        case "rest":
            return f"{group} {group.verb('rests', 'rest')}."
        case "passed":
            return f"{group} {group.verb('passes', 'pass')} through {place}."
        case "reached":
            return _reached(entry, group)
        case "left":
            return f"{group} {group.verb('leaves', 'leave')} {place}."
        case "arrival":
            arrives = group.verb("arrives", "arrive")
            return f"{group} {arrives} in {place}." if place else f"{group} {arrives}."
        case "abandoned":
            gives, miles = group.verb("gives", "give"), count(entry.miles, "mile")
            if place:
                return f"{group} {gives} up the journey to {place} after {miles}."
            return f"{group} {gives} up the journey after {miles}."
        case "hungry":
            goes = "goes" if entry.amount == 1 else "go"
            if entry.group != THE_PARTY.id:
                return f"Rations have run out for {group.within}: {entry.amount} {goes} without."
            return f"Rations have run out: {entry.amount} {goes} without."
        case "meeting":
            return f"{encounter(entry.why, group, names.group(entry.other_group))} {spot(place, entry.miles)}."
        case "deadline_met":
            return f"{group} {group.verb('is', 'are')} in time for {entry.subject}."
    return _regrouped(entry, group, names)
