"""Current values and test targets, derived from the sheet and everything that affects it."""

from functools import lru_cache
from typing import NamedTuple

from tracker.language import tr, tr_context
from tracker.model import phrases, stock
from tracker.model.base import UserError, by_id, fold
from tracker.model.character import Character, Modifier
from tracker.model.definitions import Rules
from tracker.model.effects import (
    ENGLISH_NAMES,
    FULL_NAMES,
    MAIN,
    SHORT_NAMES,
    STATS,
    Effects,
    MainStat,
    Reminder,
    Situation,
)
from tracker.rules.characters import skills

USUAL_MOVEMENT = {"Human": 4, "Dwarf": 3, "Elf": 5, "Halfling": 4}  # not shown
# These are codes, as a campaign stores them. `stock.shown` words them.
RESISTANCE_TO_DISEASE = "Resistance to Disease"  # not shown
RESISTANCE_TO_CHAOS = "Resistance to Chaos"  # not shown
LUCK = "Luck"  # not shown
SURGERY = "Surgery"  # not shown
RESISTANCE_TO_POISON = "Resistance to Poison"  # not shown
STRONG_MINDED = "Strong-minded"  # not shown
TALENTS = (LUCK, RESISTANCE_TO_CHAOS, RESISTANCE_TO_DISEASE, RESISTANCE_TO_POISON, STRONG_MINDED, SURGERY)
HEAL = "Heal"  # not shown
DIFFICULTIES = {
    tr_context("difficulty", "Very Easy"): 30,
    tr_context("difficulty", "Easy"): 20,
    tr_context("difficulty", "Routine"): 10,
    tr_context("difficulty", "Average"): 0,
    tr_context("difficulty", "Challenging"): -10,
    tr_context("difficulty", "Hard"): -20,
    tr_context("difficulty", "Very Hard"): -30,
}

# A line of a number's working: its name as a person reads it, and its amount.
Term = tuple[str, int]
SURGERY_BONUS: Term = (stock.shown(SURGERY), 10)


class Source(NamedTuple):
    """An illness or modifier that is in force. `name` is for display, and `stored_name` for the journal."""

    id: int
    name: str
    effects: Effects
    drained: int
    lasting: bool
    stored_name: str


class Figure(NamedTuple):
    """A current value with its working. `cap` is the lowest that applies, even if the value is below it."""

    stat: str
    value: int
    sheet: int
    terms: tuple[Term, ...]
    halved_by: str
    cap: Term | None = None

    @property
    def total(self) -> int:
        """Before the floor and any halving."""
        return self.sheet + sum(amount for _, amount in self.terms)

    @property
    def capped_by(self) -> str:
        """The source of the cap, if that lowers the value."""
        return self.cap[0] if self.cap and self.value < settle(self.total, bool(self.halved_by)) else ""


class Target(NamedTuple):
    """What a test rolls against: a current value, half of it if untrained, then the test's modifiers.

    `name` is for display. The journal gets `stat` for a plain test of a characteristic, and else `skill`.
    """

    name: str
    value: int
    figure: Figure
    untrained: bool = False
    terms: tuple[Term, ...] = ()
    stat: MainStat | None = None
    skill: str = ""

    def plus(self, *terms: Term) -> "Target":
        added = tuple(term for term in terms if term[1])
        value = self.value + sum(amount for _, amount in added)
        return Target(self.name, value, self.figure, self.untrained, self.terms + added, self.stat, self.skill)

    def lowered_by(self, points: int) -> int:
        """What it would need if its characteristic lost that many more points."""
        current = settle(self.figure.total - points, bool(self.figure.halved_by), self.figure.cap)
        return settle(current, self.untrained) + sum(amount for _, amount in self.terms)


def stored_name(modifier: Modifier) -> str:
    """What a secret or the journal calls a modifier, even one that has no name."""
    if modifier.name:
        return modifier.name
    return phrases.make("rolled_mutation", modifier.roll) if modifier.roll else phrases.make(modifier.kind)


def modifier_name(modifier: Modifier) -> str:
    """As a person reads it."""
    return stock.shown(stored_name(modifier))


@lru_cache(maxsize=2048)
def sources(rules: Rules, character: Character) -> tuple[Source, ...]:
    found = [
        Source(held.id, modifier_name(held), held.effects, 0, held.for_good and not held.daily_test, stored_name(held))
        for held in character.modifiers
        if held.in_force
    ]
    for illness in character.illnesses:
        if not illness.incubation:
            disease = by_id(rules.diseases, illness.disease)
            found.append(Source(illness.id, disease.label, disease.effects, illness.drained, False, disease.name))
    return tuple(found)


def settle(total: int, halved: bool, cap: Term | None = None) -> int:
    """The floor at 0, then any halving, rounded up, and then any cap."""
    value = 0 if total <= 0 else (total + 1) // 2 if halved else total
    return min(value, cap[1]) if cap else value


def affects(effects: Effects, stat: str) -> bool:
    """Whether they change, halve or cap this value."""
    named = (*effects.halves, *(cap.stat for cap in effects.caps))
    return bool(change_to(effects, stat)) or stat in named or (stat in MAIN and "Main" in named)  # not shown


def change_to(effects: Effects, stat: str) -> int:
    change: int = getattr(effects.changes, stat)
    return change + effects.changes.Main if stat in MAIN else change


def figure(rules: Rules, character: Character, stat: str, sheet: int | None = None) -> Figure:
    """A current value. `sheet` stands in for the sheet's, as a Flying Movement does for M."""
    if sheet is None:
        sheet = getattr(character.sheet, stat)
    total, halved_by, main = sheet, "", stat in MAIN
    terms, lowest = [], None
    for source in sources(rules, character):
        effects = source.effects
        if amount := change_to(effects, stat) - (source.drained if main else 0):
            terms.append((source.name, amount))
            total += amount
        if effects.halves and (stat in effects.halves or (main and "Main" in effects.halves)):  # not shown
            halved_by = source.name
        for cap in effects.caps:
            applies = cap.stat == stat or (main and cap.stat == "Main")  # not shown
            if applies and (not lowest or cap.most < lowest[1]):
                lowest = source.name, cap.most
    return Figure(stat, settle(total, bool(halved_by), lowest), sheet, tuple(terms), halved_by, lowest)


@lru_cache(maxsize=2048)
def current(rules: Rules, character: Character) -> dict[str, int]:
    """Every current value, with SB and TB. The result is shared: do not change it."""
    values: dict[str, int] = {stat: figure(rules, character, stat).value for stat in STATS}
    return values | {"SB": values["S"] // 10, "TB": values["T"] // 10}


def vitality(rules: Rules, character: Character) -> int:
    """The Toughness that counts for death: sheet, lasting changes and drained points, nothing temporary."""
    return character.sheet.T + sum(
        (change_to(source.effects, "T") if source.lasting else 0) - source.drained
        for source in sources(rules, character)
    )


@lru_cache(maxsize=2048)
def wounds(rules: Rules, character: Character) -> tuple[int, int]:
    """Current and most Wounds."""
    most = figure(rules, character, "W").value
    return max(0, most - character.wounds_lost), most


def has_talent(character: Character, talent: str) -> bool:
    if talent == RESISTANCE_TO_CHAOS and fold(character.race) == "halfling":
        return True
    wanted = fold(talent).replace("-", " ")
    return any(fold(held).replace("-", " ") == wanted for held in character.talents)


def daily_fortune(character: Character) -> int:
    return character.fate + has_talent(character, LUCK)


def can_try(rules: Rules, character: Character, test: str) -> bool:
    rule = skills.rule_for(rules, test)
    return test in MAIN or bool(rule and (not rule.advanced or skills.trained(character, test)))


def target(rules: Rules, character: Character, test: str, difficulty: int = 0) -> Target:
    """The target for a test of a characteristic, given by its abbreviation, or of a skill."""
    if test in MAIN:
        base = figure(rules, character, test)
        result = Target(FULL_NAMES[test], base.value, base, stat=test)
    else:
        rule, trained = skills.rule_for(rules, test), skills.trained(character, test)
        if not rule:
            raise UserError(tr("Choose the characteristic that {skill} uses.", skill=stock.shown(test)))
        if not can_try(rules, character, test):
            raise UserError(
                tr(
                    "{who} cannot try {skill}: it is an advanced skill, not trained.",
                    who=character.name,
                    skill=rule.label,
                )
            )
        base = figure(rules, character, rule.stat)
        result = Target(rule.label, settle(base.value, not trained), base, not trained, skill=rule.name)
        result = result.plus((tr_context("in a test's working", "mastery"), trained.mastery if trained else 0))
        if fold(test) == fold(HEAL) and has_talent(character, SURGERY):
            result = result.plus(SURGERY_BONUS)
    return result.plus(difficulty_term(difficulty)) if difficulty else result


def difficulty_term(difficulty: int) -> Term:
    names = (name for name, value in DIFFICULTIES.items() if value == difficulty)
    return next(names, tr_context("in a test's working", "difficulty")), difficulty


def disease_target(rules: Rules, character: Character, difficulty: int = 0) -> Target:
    result = target(rules, character, "T", difficulty)
    return (
        result.plus((stock.shown(RESISTANCE_TO_DISEASE), 10))
        if has_talent(character, RESISTANCE_TO_DISEASE)
        else result
    )


def reminders(rules: Rules, character: Character) -> list[tuple[Source, Reminder]]:
    return [(source, item) for source in sources(rules, character) for item in source.effects.reminders]


def situation_sources(rules: Rules, character: Character) -> list[Source]:
    """Whatever gives the character a modifier that the GM may apply to a test."""
    found = [source for source in sources(rules, character) if source.effects.situations]
    if has_talent(character, RESISTANCE_TO_POISON):
        bonus = Effects(situations=(Situation("T", "against poison", 10),))  # not shown
        found.append(Source(0, stock.shown(RESISTANCE_TO_POISON), bonus, 0, True, RESISTANCE_TO_POISON))
    return found


def situations(rules: Rules, character: Character, test: str) -> list[tuple[Source, Situation]]:
    """The modifiers that this character brings to a test, a skill's test being one of its characteristic too."""
    rule = skills.rule_for(rules, test)
    stat = rule.stat if rule else test
    stat_names = (table.get(stat, stat) for table in (ENGLISH_NAMES, FULL_NAMES, SHORT_NAMES))
    names = {fold(name) for name in (test, skills.without_kind(test), stat, *stat_names, "Main")}  # not shown
    return [
        (source, situation)
        for source in situation_sources(rules, character)
        for situation in source.effects.situations
        if fold(situation.test) in names
    ]
