"""Journal entries as sentences."""

from typing import Literal, NamedTuple

from tracker.model.journal import Entry, Kind, Why
from tracker.model.numbers import count, show
from tracker.text import figures
from tracker.text.calendar import dates
from tracker.text.journal import road_entries, rolls
from tracker.text.names import Names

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
    "notes": Topic("Notes", frozenset({"note", "game_night"})),
    "illness": Topic(
        "Illness",
        _ILLNESS,
    ),
    "modifiers": Topic("Mutations and modifiers", frozenset({"mutation", "scar", "modifier", "expired"})),
    "wounds": Topic("Wounds and falls", frozenset({"wounds", "healed", "critical", "fall", "jump", "leap"})),
    "death": Topic("Death and Fate", frozenset({"death", "fate"})),
    "travel": Topic("Travel", TRAVEL),
    "groups": Topic("Groups and meetings", _GROUPS),
    "rolls": Topic("Rolls", ROLLS),
    "events": Topic("Events", frozenset({"event", "deadline_met", "stopped", "warning"})),
    "corrections": Topic("Corrections and the roster", frozenset({"correction", "rerolled", "joined", "removed"})),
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
    "hungry",
}
_PASSED_OVER = {"passed_over", "repeats_passed_over", "spot_passed_over"}
_GOOD = {"resisted", "treated", "recovered", "cured", "healed", "arrival", "deadline_met"}

_CORRECTIONS: dict[Why, str] = {
    "days_left": "Corrected for {who}: {about}, days left: {old} → {new}.",
    "nights": "Corrected for {who}: {about}, nights so far: {old} → {new}.",
    "drained": "Corrected for {who}: {about}, points drained: {old} → {new}.",
    "incubation_left": "Corrected for {who}: {about}, days of incubation left: {old} → {new}.",
    "treatment_wait": "Corrected for {who}: {about}, days until the next Heal test: {old} → {new}.",
    "struck_out": "Corrected for {who}: {about} struck out.",
    "revived": "Corrected for {who}: alive after all.",
    "modifier_changed": "Corrected for {who}: {about} changed.",
    "modifier_renamed": "Corrected for {who}: {about} is now {subject}.",
    "modifier_removed": "Corrected for {who}: {about} removed.",
    "imported": "Corrected for {who}: Sheet updated by an import.",
    "wounds": "Corrected for {who}: Wounds: {old} → {new}.",
    "date": "Corrected: The date: {old} → {new}.",
    "placed": "{group} {is} in {subject}.",
    "located": "Corrected: {group} {is} in {subject}.",
    "miles": "Corrected: Miles done: {old} → {new}.",
    "event_moved": "Moved with the date: {about}, from {old} to {new}.",
    "passed_over": "Passed over: {about}, which was due on {old}.",
    "repeats_passed_over": "Passed over: {about}, each time from {old} to {new}.",
    "spot_passed_over": "Passed over: {about}, which is no longer ahead on the route.",
    "restored": "Corrected: Restored the backup of {about}.",
}
_DATED = {"date", "event_moved", "passed_over", "repeats_passed_over"}
# Each kind's sentence, and the one for an entry with no subject or no days.
_SENTENCES: dict[Kind, tuple[str, str]] = {
    "game_night": ("Game night: {text}", "Game night"),
    "joined": ("{who} joins the campaign.", ""),
    "removed": ("{who} leaves the campaign.", ""),
    "fortune": ("{who} spends a Fortune Point to roll again.", ""),
    "fate": (
        "{who} spends a Fate Point and survives {subject}; {amount} left.",
        "{who} spends a Fate Point and survives; {amount} left.",
    ),
    "resisted": ("{who} does not catch {subject}.", ""),
    "sickened": ("{who} shows the first signs of {subject}.", ""),
    "drained": ("{who} loses {amount} from the Main Profile to {subject}.", ""),
    "treated": ("{who} is treated: {subject} will end a day sooner.", ""),
    "recovered": ("{who} recovers from {subject}.", ""),
    "cured": ("{who} is cured of {subject}.", ""),
    "revealed": ("The truth about {who} is out: {subject}.", "The truth about {who} is out: a mutation."),
    "scar": ("{who} is marked for good: {subject}.", ""),
    "expired": ("{who} is no longer affected by {subject}.", "{who} is no longer affected by a mutation."),
    "death": ("{who} dies of {subject}.", "{who} dies."),
    "critical": ("{who} takes a Critical Hit of value {amount}: resolve it from the book.", ""),
}
_SICKROOM: dict[tuple[Kind, Why], str] = {
    ("care", ""): "{who} is now tended.",
    ("care", "companion"): "{who} is now tended by {people}.",
    ("care", "hired"): "{who} is now tended by a hired healer, with Heal {amount}.",
    ("care", "ended"): "{who} is no longer tended.",
    ("apart", ""): "{who} is kept apart from the others.",
    ("apart", "ended"): "{who} is no longer kept apart.",
    ("spread", ""): "{who} exposes {people} to {subject}.",
    ("stopped", ""): "Stopped early.",
    ("stopped", "mutation"): "Stopped early: {who} has mutated.",
    ("stopped", "sickened"): "Stopped early: {who} shows the first signs of {subject}.",
    ("stopped", "infected"): "Stopped early: {who} has caught {subject}.",
    ("stopped", "deadly_night"): "Stopped early: {who} could die tonight.",
    ("stopped", "last_rations"): "Stopped early: there is not enough food for {group} tonight.",
    ("warning", ""): "Tonight is dangerous.",
    ("warning", "deadly_night"): "{who} could die tonight.",
    ("warning", "last_rations"): "There is not enough food for {group} tonight.",
}


def ink(entry: Entry) -> Ink:
    if entry.why in _PASSED_OVER:
        return "bad"
    if entry.kind in ROLLS or entry.kind in ("correction", "rerolled"):
        return "muted"
    return "bad" if entry.kind in _BAD else "good" if entry.kind in _GOOD else "text"


def _correction(entry: Entry, names: Names) -> str:
    old, new = (dates.plain(int(n)) if entry.why in _DATED else show(n) for n in (*entry.numbers, 0, 0)[:2])
    group = names.group(entry.group)
    parts = {"who": names.person(entry.who), "about": entry.about or "a mutation", "subject": entry.subject}
    parts |= {"old": old, "new": new, "group": group.name, "is": group.verb("is", "are")}
    return _CORRECTIONS.get(entry.why, "Corrected.").format_map(parts)


def _wounds(entry: Entry, who: str) -> str:
    wounds = count(abs(entry.amount), "Wound") if entry.amount else "no Wounds"
    if entry.kind == "healed":
        sentences = {
            "overnight": "{who} regains {wounds} overnight.",
            "heal": "{who} regains {wounds} by a Heal test.",
            "draught": "{who} regains {wounds} by a draught.",
        }
        plain = "{who} regains {wounds} {reason}." if entry.text else "{who} regains {wounds}."
    else:
        sentences = {"fall": "{who} loses {wounds} in the fall."}
        plain = "{who} loses {wounds} {reason}." if entry.text else "{who} loses {wounds}."
    return sentences.get(entry.why, plain).format(who=who, wounds=wounds, reason=entry.text)


def _fall(entry: Entry, who: str) -> str:
    yards, amount = count(sum(entry.numbers[:1]), "yard"), entry.amount
    match entry.kind, bool(entry.passed):
        case "fall", True:
            return f"{who} falls {yards} (Damage {amount}), keeps hold of anything in hand and lands prone."
        case "fall", False:
            return f"{who} falls {yards} (Damage {amount}), drops anything in hand and lands prone."
        case "jump", True:
            return f"{who} jumps down {yards} and lands safely."
        case "jump", False:
            return f"{who} jumps down {yards} and loses control."
        case _, True:
            return f"{who} leaps {count(amount, 'yard')} and clears a gap of {yards}."
    return f"{who} leaps {count(amount, 'yard')} and falls short of a gap of {yards}."


def word(entry: Entry, names: Names) -> str:
    kind, who, subject, amount = entry.kind, names.person(entry.who), entry.subject, entry.amount
    if kind in _SENTENCES:
        full, bare = _SENTENCES[kind]
        sentence = bare if bare and not (subject or entry.text) else full
        return sentence.format(who=who, subject=subject, text=entry.text, amount=amount)
    match kind:
        case "note":
            return entry.text
        case "event" if entry.group and names.several_groups:
            return f"{names.group(entry.group)}, on the road: {subject}"
        case "event" if entry.passed:
            return f"Due today, and already met: {subject}"
        case "event":
            return f"On the road: {subject}" if entry.group else f"Due today: {subject}"
        case "rerolled" if entry.why == "night":
            return f"Corrected: The GM had the night of {dates.short(int(sum(entry.numbers)))} rolled again."
        case "rerolled" if entry.why == "step":
            return "Corrected: The GM had every die of the last step rolled again."
        case "test" | "die" | "rerolled":
            return rolls.entry(entry, names)
        case "correction":
            return _correction(entry, names)
        case "infected":
            return f"{who} catches {subject}, for {count(amount, 'day')}." if amount else f"{who} catches {subject}."
        case "modifier":
            return f"{who} gains {subject}, for {count(amount, 'day')}." if amount else f"{who} gains {subject}."
        case "mutation":
            name = subject or "to be looked up"
            return (
                f"{who} gains a mutation: {name} (d100: {entry.roll})."
                if entry.roll
                else f"{who} gains a mutation: {name}."
            )
        case "care" | "apart" | "spread" | "stopped" | "warning":
            people, group = figures.listed(map(names.person, entry.people), 8), names.group(entry.group).within
            sentence = _SICKROOM.get((kind, entry.why)) or _SICKROOM[kind, ""]
            return sentence.format(who=who, subject=subject, amount=amount, people=people, group=group)
        case "wounds" | "healed":
            return _wounds(entry, who)
        case "fall" | "jump" | "leap":
            return _fall(entry, who)
    return road_entries.word(entry, names)
