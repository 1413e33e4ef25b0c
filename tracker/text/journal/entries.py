"""Journal entries as sentences."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from msgspec.structs import replace

from tracker.language import tr, tr_context, tr_count
from tracker.model import phrases, stock, stock_encounters
from tracker.model.journal import Entry, Kind, Why
from tracker.model.numbers import show
from tracker.text import figures
from tracker.text.calendar import dates
from tracker.text.journal import character_entries, group_entries, point_entries, road_entries, rolls
from tracker.text.names import Names, about_group

Ink = Literal["text", "muted", "good", "bad"]


class Topic(NamedTuple):
    title: str
    kinds: frozenset[Kind]


ROLLS: frozenset[Kind] = frozenset({"test", "die", "fortune"})
TRAVEL: frozenset[Kind] = frozenset(
    {"set_out", "travel", "rest", "passed", "reached", "left", "arrival", "abandoned", "hungry"}
)
_ILLNESS: frozenset[Kind] = frozenset(
    {
        "infected",
        "resisted",
        "sickened",
        "drained",
        "treated",
        "recovered",
        "cured",
        "revealed",
        "care",
        "spread",
        "apart",
    }
)
_GROUPS: frozenset[Kind] = frozenset({"split", "merged", "meeting"})
TOPICS = {
    "notes": Topic(tr_context("kind of journal entry", "Notes"), frozenset({"note", "game_night"})),
    "illness": Topic(tr_context("kind of journal entry", "Illness"), _ILLNESS),
    "modifiers": Topic(tr("Mutations and modifiers"), frozenset({"mutation", "scar", "modifier", "expired"})),
    "wounds": Topic(tr("Wounds and falls"), frozenset({"wounds", "healed", "critical", "fall", "jump", "leap"})),
    "death": Topic(tr("Death and Fate"), frozenset({"death", "fate", "fortune_spent"})),
    "insanity": Topic(tr("Insanity"), frozenset({"insanity", "disorder"})),
    "experience": Topic(tr("Experience"), frozenset({"experience"})),
    "travel": Topic(tr_context("kind of journal entry", "Travel"), TRAVEL),
    "groups": Topic(tr("Groups and meetings"), _GROUPS),
    "rolls": Topic(tr_context("kind of journal entry", "Rolls"), ROLLS),
    "events": Topic(
        tr_context("kind of journal entry", "Events"), frozenset({"event", "deadline_met", "stopped", "warning"})
    ),
    "corrections": Topic(tr("Corrections and the roster"), frozenset({"correction", "rerolled", "joined", "removed"})),
}
_BAD = {
    "warning",
    "infected",
    "sickened",
    "drained",
    "mutation",
    "scar",
    "death",
    "fate",
    "wounds",
    "critical",
    "insanity",
    "disorder",
    "hungry",
}
_PASSED_OVER = {"passed_over", "repeats_passed_over", "spot_passed_over"}
_GOOD = {"resisted", "treated", "recovered", "cured", "healed", "arrival", "deadline_met"}

_CORRECTIONS: dict[Why, str] = {
    # Translators: {about} is the name of a disease, a modifier or an event. {old} and {new} are numbers or dates.
    "days_left": tr("Corrected for {who}: {about}, days left: {old} → {new}."),
    "nights": tr("Corrected for {who}: {about}, nights so far: {old} → {new}."),
    "drained": tr("Corrected for {who}: {about}, points drained: {old} → {new}."),
    "incubation_left": tr("Corrected for {who}: {about}, days of incubation left: {old} → {new}."),
    "treatment_wait": tr("Corrected for {who}: {about}, days until the next Heal test: {old} → {new}."),
    "struck_out": tr("Corrected for {who}: {about} struck out."),
    "revived": tr("Corrected for {who}: alive after all."),
    "modifier_changed": tr("Corrected for {who}: {about} changed."),
    "modifier_renamed": tr("Corrected for {who}: {about} is now {subject}."),
    "modifier_removed": tr("Corrected for {who}: {about} removed."),
    "imported": tr("Corrected for {who}: Sheet updated by an import."),
    "wounds": tr("Corrected for {who}: Wounds: {old} → {new}."),
    "date": tr("Corrected: The date: {old} → {new}."),
    "event_moved": tr("Moved with the date: “{about}”, from {old} to {new}."),
    "passed_over": tr("Passed over: “{about}”, which was due on {old}."),
    "repeats_passed_over": tr("Passed over: “{about}”, each time from {old} to {new}."),
    "spot_passed_over": tr("Passed over: “{about}”, which is no longer ahead on the route."),
    "dropped": tr("Dropped: {about}."),
    "undropped": tr("Brought back: {about}."),
    "restored": tr("Corrected: Restored the backup of {about}."),
}
_DATED = {"date", "event_moved", "passed_over", "repeats_passed_over"}
_LAST_MORNING = (
    tr("Stopped early: today is the last day to set out for {place} ({event})."),
    tr("Stopped early: {group} must set out for {place} today ({event})."),
)
_LAST_RATIONS = {
    "stopped": (
        tr("Stopped early: there is not enough food for the party tonight."),
        tr("Stopped early: there is not enough food for {group} tonight."),
    ),
    "warning": (
        tr("There is not enough food for the party tonight."),
        tr("There is not enough food for {group} tonight."),
    ),
}


def ink(entry: Entry) -> Ink:
    if entry.why in _PASSED_OVER:
        return "bad"
    if entry.kind in ROLLS or entry.kind in ("correction", "rerolled"):
        return "muted"
    return "bad" if entry.kind in _BAD else "good" if entry.kind in _GOOD else "text"


def _correction(entry: Entry, names: Names) -> str:
    if entry.id:
        entry = replace(entry, about=stock_encounters.shown(entry.about))
    old, new = (*entry.numbers, 0, 0)[:2]
    match entry.why:
        case "placed":
            party, other = tr("The party is in {place}."), tr("{group}: now in {place}.")
            return about_group(names.group_label(entry.group), party, other, place=entry.subject)
        case "located":
            party, other = tr("Corrected: The party is in {place}."), tr("Corrected for {group}: now in {place}.")
            return about_group(names.group_label(entry.group), party, other, place=entry.subject)
        case "postponed":
            return tr_count(
                "Postponed by {count} day: {about}.",
                "Postponed by {count} days: {about}.",
                entry.amount,
                about=entry.about,
            )
        case "miles":
            units = names.units
            sentence = units.pick(
                tr("Corrected: Miles done: {old} → {new}."), tr("Corrected: Kilometres done: {old} → {new}.")
            )
            return sentence.format(old=units.number(old, 2), new=units.number(new, 2))
    # A character's correction is about a disease or a modifier. Any other is about an event or a backup.
    about = _condition(entry.about) if entry.who else phrases.shown(entry.about)
    subject = _condition(entry.subject) if entry.who else ""
    before, after = (dates.plain(int(n)) if entry.why in _DATED else show(n) for n in (old, new))
    sentence = _CORRECTIONS.get(entry.why) or tr("Corrected.")
    return sentence.format(who=names.person(entry.who), about=about, subject=subject, old=before, new=after)


def _condition(name: str) -> str:
    """Only a mutation can be without a name."""
    return stock.shown(name) or tr("Unnamed mutation")


def _event(entry: Entry, names: Names) -> str:
    """The players' entry is the line that they were told. The GM's has the event, and then that line."""
    if entry.id and entry.text:
        return entry.text
    line, event = names.line_told(entry), _announcement(entry, names)
    return " · ".join((event, tr("Told: “{line}”", line=line))) if line else event


def _announcement(entry: Entry, names: Names) -> str:
    name = stock_encounters.shown(entry.subject)
    if entry.relation:
        # It is an encounter of a group that is not on the road.
        return figures.labelled(names.group_label(entry.group), name) if names.several_groups else name
    if entry.passed:
        met = tr("Due today, and met on arrival: {event}") if entry.group else tr("Due today, and already met: {event}")
        return met.format(event=name)
    if entry.group and names.several_groups:
        return tr("{group}, on the road: {event}", group=names.group_label(entry.group), event=name)
    return (tr("On the road: {event}") if entry.group else tr("Due today: {event}")).format(event=name)


def _rerolled(entry: Entry, names: Names) -> str:
    if entry.why == "night":
        return tr("Corrected: The GM had the night of {date} rolled again.", date=dates.short(int(sum(entry.numbers))))
    if entry.why == "step":
        return tr("Corrected: The GM had every die of the last step rolled again.")
    return rolls.entry(entry, names)


def _remark(entry: Entry, names: Names) -> str:
    if entry.id:
        return about_group(names.group_label(entry.group), *_LAST_MORNING, place=entry.about, event=entry.subject)
    if entry.why == "last_rations":
        return about_group(names.group_label(entry.group), *_LAST_RATIONS[entry.kind])
    return character_entries.word(entry, names)


def _note(entry: Entry, _: Names) -> str:
    return tr("Followed up: {lead}", lead=entry.text) if entry.why == "lead" else entry.text


def _joined(entry: Entry, names: Names) -> str:
    """With a group, it is a person who was in the campaign already."""
    if not entry.group:
        return character_entries.word(entry, names)
    sentences = tr("{who} joins the party."), tr("{who} joins “{group}”.")
    return about_group(names.group_label(entry.group), *sentences, who=names.person(entry.who))


def _removed(entry: Entry, names: Names) -> str:
    if entry.why == "stays":
        return tr("{who} stays in {place}.", who=names.person(entry.who), place=entry.subject)
    return character_entries.word(entry, names)


def _game_night(entry: Entry, _: Names) -> str:
    return tr("Game night: {title}", title=entry.text) if entry.text else tr("Game night")


# Any other kind is about a character.
_WORDING: dict[Kind, Callable[[Entry, Names], str]] = {
    **dict.fromkeys(TRAVEL, road_entries.word),
    **dict.fromkeys(_GROUPS, group_entries.word),
    **dict.fromkeys(point_entries.KINDS, point_entries.word),
    "deadline_met": road_entries.word,
    "test": rolls.entry,
    "die": rolls.entry,
    "rerolled": _rerolled,
    "note": _note,
    "joined": _joined,
    "removed": _removed,
    "game_night": _game_night,
    "event": _event,
    "correction": _correction,
    "stopped": _remark,
    "warning": _remark,
}


def word(entry: Entry, names: Names) -> str:
    return _WORDING.get(entry.kind, character_entries.word)(entry, names)
