"""The journal's entries about what befalls a character, as sentences."""

from tracker.language import tr, tr_count
from tracker.model import amounts, stock
from tracker.model.journal import Entry, Kind, Why
from tracker.text import figures
from tracker.text.names import Names

# Each kind's sentence, and another for an entry that has no subject.
_SENTENCES: dict[Kind, tuple[str, str]] = {
    "joined": (tr("{who} joins the campaign."), ""),
    "removed": (tr("{who} leaves the campaign."), ""),
    "fortune": (tr("{who} spends a Fortune Point to roll again."), ""),
    "fate": (
        tr("{who} spends a Fate Point and survives {subject}; {amount} left."),
        tr("{who} spends a Fate Point and survives; {amount} left."),
    ),
    "resisted": (tr("{who} does not catch {subject}."), ""),
    "sickened": (tr("{who} shows the first signs of {subject}."), ""),
    "drained": (tr("{who} loses {amount} from the Main Profile to {subject}."), ""),
    "treated": (tr("{who} is treated: {subject} will end a day sooner."), ""),
    "recovered": (tr("{who} recovers from {subject}."), ""),
    "cured": (tr("{who} is cured of {subject}."), ""),
    "revealed": (tr("The truth about {who} is out: {subject}."), tr("The truth about {who} is out: a mutation.")),
    "scar": (tr("{who} is marked for good: {subject}."), ""),
    "expired": (tr("{who} is no longer affected by {subject}."), tr("{who} is no longer affected by a mutation.")),
    "death": (tr("{who} dies of {subject}."), tr("{who} dies.")),
    "disorder": (tr("{who} gains a disorder, to be looked up, and loses 6 Insanity Points."), ""),
    "critical": (tr("{who} takes a Critical Hit of value {amount}: resolve it from the book."), ""),
}
_SICKROOM: dict[tuple[Kind, Why], str] = {
    ("care", ""): tr("{who} is now tended."),
    ("care", "companion"): tr("{who} is now tended by {people}."),
    ("care", "hired"): tr("{who} is now tended by a hired healer, with Heal {amount}."),
    ("care", "ended"): tr("{who} is no longer tended."),
    ("apart", ""): tr("{who} is kept apart from the others."),
    ("apart", "ended"): tr("{who} is no longer kept apart."),
    ("spread", ""): tr("{who} exposes {people} to {subject}."),
    ("stopped", ""): tr("Stopped early."),
    ("stopped", "mutation"): tr("Stopped early: {who} has mutated."),
    ("stopped", "sickened"): tr("Stopped early: {who} shows the first signs of {subject}."),
    ("stopped", "infected"): tr("Stopped early: {who} has caught {subject}."),
    ("stopped", "deadly_night"): tr("Stopped early: {who} could die tonight."),
    ("warning", ""): tr("Tonight is dangerous."),
    ("warning", "deadly_night"): tr("{who} could die tonight."),
}
_CONDITIONS: dict[tuple[Kind, Why], str] = {
    ("modifier", "until_morning"): tr("{who} gains {subject}, until morning."),
    ("modifier", "until_treated"): tr("{who} gains {subject}, until treated."),
    ("modifier", "daily"): tr("{who} suffers from {subject} until morning."),
    # Translators: the subject is the name of a task, such as "Studying at the Guild".
    ("expired", "task"): tr("{who} finishes {subject}."),
    ("expired", "heal"): tr("{who} is treated for {subject}, and recovers."),
    ("expired", "draught"): tr("{who} recovers from {subject} by a draught."),
}
# By the entry's kind, and whether its test was passed.
_FALLS = {
    ("fall", True): tr("{who} falls {distance} (Damage {damage}), keeps hold of anything in hand and lands prone."),
    ("fall", False): tr("{who} falls {distance} (Damage {damage}), drops anything in hand and lands prone."),
    ("jump", True): tr("{who} jumps down {distance} and lands safely."),
    ("jump", False): tr("{who} jumps down {distance} and loses control."),
    ("leap", True): tr("{who} leaps {leap} and clears a gap of {distance}."),
    ("leap", False): tr("{who} leaps {leap} and falls short of a gap of {distance}."),
}
# By whether the mutation has a name, and whether it was rolled for.
_MUTATIONS = {
    (True, True): tr("{who} gains a mutation: {subject} (d100: {roll})."),
    (True, False): tr("{who} gains a mutation: {subject}."),
    (False, True): tr("{who} gains a mutation: to be looked up (d100: {roll})."),
    (False, False): tr("{who} gains a mutation: to be looked up."),
}


def _healed(entry: Entry, who: str) -> str:
    count = abs(entry.amount)
    match entry.why:
        case "overnight":
            return tr_count(
                "{who} regains {count} Wound overnight.", "{who} regains {count} Wounds overnight.", count, who=who
            )
        case "heal":
            return tr_count(
                "{who} regains {count} Wound by a Heal test.",
                "{who} regains {count} Wounds by a Heal test.",
                count,
                who=who,
            )
        case "draught":
            return tr_count(
                "{who} regains {count} Wound by a draught.",
                "{who} regains {count} Wounds by a draught.",
                count,
                who=who,
            )
    if entry.text:
        # Translators: {reason} is the GM's own text.
        return tr("{who} regains {wounds} {reason}.", who=who, wounds=amounts.wounds(count), reason=entry.text)
    return tr_count("{who} regains {count} Wound.", "{who} regains {count} Wounds.", count, who=who)


def _wounded(entry: Entry, who: str) -> str:
    count = abs(entry.amount)
    if entry.why == "fall" and not count:
        return tr("{who} loses no Wounds in the fall.", who=who)
    if entry.why == "fall":
        return tr_count(
            "{who} loses {count} Wound in the fall.", "{who} loses {count} Wounds in the fall.", count, who=who
        )
    if entry.text:
        # Translators: {reason} is the GM's own text, such as "in a brawl".
        return tr("{who} loses {wounds} {reason}.", who=who, wounds=amounts.wounds(count), reason=entry.text)
    if not count:
        return tr("{who} loses no Wounds.", who=who)
    return tr_count("{who} loses {count} Wound.", "{who} loses {count} Wounds.", count, who=who)


def _fall(entry: Entry, who: str, names: Names) -> str:
    """`amount` is a fall's Damage, or the length of a leap."""
    sentence, yards = _FALLS[entry.kind, bool(entry.passed)], names.units.yards
    return sentence.format(
        who=who, distance=yards(sum(entry.numbers[:1])), damage=entry.amount, leap=yards(entry.amount)
    )


def _gained(entry: Entry, who: str, subject: str) -> str:
    """An illness, a modifier or a mutation."""
    parts, days = {"who": who, "subject": subject, "roll": entry.roll}, entry.amount
    match entry.kind:
        case "infected" if days:
            return tr_count(
                "{who} catches {subject}, for {count} day.", "{who} catches {subject}, for {count} days.", days, **parts
            )
        case "infected":
            return tr("{who} catches {subject}.", **parts)
        case "modifier" if entry.why == "task":
            return tr_count(
                "{who} begins {subject}, for {count} day.", "{who} begins {subject}, for {count} days.", days, **parts
            )
        case "modifier" if days:
            return tr_count(
                "{who} gains {subject}, for {count} day.", "{who} gains {subject}, for {count} days.", days, **parts
            )
        case "modifier":
            return tr("{who} gains {subject}.", **parts)
    return _MUTATIONS[bool(subject), bool(entry.roll)].format_map(parts)


def word(entry: Entry, names: Names) -> str:
    kind, who, subject = entry.kind, names.person(entry.who), entry.subject and stock.shown(entry.subject)
    if (kind, entry.why) in _CONDITIONS:
        return _CONDITIONS[kind, entry.why].format(who=who, subject=subject or tr("Unnamed mutation"))
    if kind == "critical" and not entry.amount:
        return tr("{who} takes a Critical Hit.", who=who)
    if kind in _SENTENCES:
        full, bare = _SENTENCES[kind]
        sentence = bare if bare and not subject else full
        return sentence.format(who=who, subject=subject, amount=entry.amount)
    match kind:
        case "healed":
            return _healed(entry, who)
        case "wounds":
            return _wounded(entry, who)
        case "infected" | "modifier" | "mutation":
            return _gained(entry, who, subject)
        case "fall" | "jump" | "leap":
            return _fall(entry, who, names)
    people = figures.listed(map(names.person, entry.people), 8)
    sentence = _SICKROOM.get((kind, entry.why)) or _SICKROOM[kind, ""]
    return sentence.format(who=who, subject=subject, amount=entry.amount, people=people)
