"""Numbers with their working."""

from collections.abc import Iterable
from typing import Literal

from tracker.language import tr, tr_count
from tracker.model import numbers
from tracker.model.character import Character
from tracker.model.definitions import Rules
from tracker.model.effects import FULL_NAMES, SHORT_NAMES
from tracker.model.numbers import signed
from tracker.rules.characters import profile
from tracker.rules.characters.profile import Figure, Target, Term
from tracker.rules.dice import degrees
from tracker.rules.health.odds import Estimate


def _terms(terms: Iterable[Term]) -> str:
    return "".join(f" {'+' if amount > 0 else '−'} {abs(amount)} {name}" for name, amount in terms)


def working(figure: Figure) -> str:
    """`T 25 = 35 − 10 Neiglish Rot`."""
    if not figure.capped_by:
        return _working(figure)
    before = _working(figure._replace(value=profile.settle(figure.total, bool(figure.halved_by))))
    # Translators: as in "M 4, but at most 1 with Disabled leg".
    capped = tr("{equation}, but at most {most} with {source}")
    return capped.format(equation=before, most=figure.value, source=figure.capped_by)


def _working(figure: Figure) -> str:
    # A hired healer has no characteristics, so that figure brings its own name.
    name = SHORT_NAMES.get(figure.stat, figure.stat)
    equation, source = f"{name} {figure.value}", figure.halved_by
    if figure.terms or source:
        equation += f" = {figure.sheet}{_terms(figure.terms)}"
    if figure.total < 0 and source:
        return tr("{equation}, but never below 0, halved by {source}", equation=equation, source=source)
    if figure.total < 0:
        return tr("{equation}, but never below 0", equation=equation)
    # Translators: the equation is like "T 25 = 35 − 10 Neiglish Rot", and the source is a disease or a modifier.
    return tr("{equation}, halved by {source}", equation=equation, source=source) if source else equation


def explain(rules: Rules, character: Character, stat: str) -> str:
    """A card's number: its name, its working and what follows from it."""
    figure = profile.figure(rules, character, stat)
    lines = [FULL_NAMES[stat], working(figure)]
    if stat in ("S", "T"):
        lines.append(f"{SHORT_NAMES[stat + 'B']} {figure.value // 10}")
    if stat == "T" and (vitality := profile.vitality(rules, character)) != figure.value:
        lines.append(tr("For death, {toughness} counts: temporary penalties are left out.", toughness=max(vitality, 0)))
    return "\n".join(lines)


def target(test: Target) -> str:
    """`T 25 = 35 − 10 Neiglish Rot; + 10 Resistance to Disease`."""
    parts = (working(test.figure), tr("halved, untrained") if test.untrained else "", _terms(test.terms).lstrip())
    return "; ".join(filter(None, parts))


def result(roll: int, needed: int) -> str:
    """`57 against 35, failed by 2 degrees`."""
    margin, parts = degrees(roll, needed), {"roll": roll, "target": signed(needed).lstrip("+")}
    if not margin:
        plain = tr("{roll} against {target}, passed") if roll <= needed else tr("{roll} against {target}, failed")
        return plain.format_map(parts)
    if roll <= needed:
        return tr_count(
            "{roll} against {target}, passed by {count} degree",
            "{roll} against {target}, passed by {count} degrees",
            margin,
            **parts,
        )
    return tr_count(
        "{roll} against {target}, failed by {count} degree",
        "{roll} against {target}, failed by {count} degrees",
        margin,
        **parts,
    )


def percent(chance: float | None, *, brief: bool = False) -> str:
    """Only a certainty is shown as 0% or 100%. An estimate is `about 34%`, or `~34%` where it must be `brief`."""
    if chance is None:
        return "?"
    if isinstance(chance, Estimate):
        rounded = numbers.percent(round(100 * min(max(chance, 0.01), 0.99)))
        return f"~{rounded}" if brief else tr("about {percent}", percent=rounded)
    if 0 < chance < 0.01:
        return f"<{numbers.percent(1)}"
    return f">{numbers.percent(99)}" if 0.99 < chance < 1 else numbers.percent(round(100 * chance))


def run_on(text: str, sentence: str) -> str:
    """Both on one line, with a middle dot between them if the first has no full stop, as a note may not."""
    return f"{text} {sentence}" if text.endswith((".", "!", "?", "…")) else f"{text} · {sentence}"


def listed(items: Iterable[str], most: int = 6, last: Literal["and", "or"] = "and") -> str:
    """`Gerta, Pip and Durak`."""
    names = list(items)
    if len(names) > most:
        names[most - 1 :] = [tr_count("{count} more", "{count} more", len(names) - most + 1)]
    if len(names) < 2:
        return "".join(names)
    # Translators: a list of names. The first part holds all but the last, with commas between them.
    joined = tr("{names} and {last}") if last == "and" else tr("{names} or {last}")
    return joined.format(names=", ".join(names[:-1]), last=names[-1])


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def plus_more(count: int) -> str:
    """To follow the first of several things. A bare `+1` after a date would be read as part of it."""
    return tr_count("(+{count} more)", "(+{count} more)", count)


def more_in_the_journal(count: int) -> str:
    """The last line of a list of entries that was cut short."""
    return tr_count(
        "And {number} more, in the journal.", "And {number} more, in the journal.", count, number=numbers.grouped(count)
    )


def labelled(label: str, value: str) -> str:
    """`Scouts: 5 rations`. The colon is in the catalogue, as French puts a space before it."""
    return tr("{label}: {value}", label=label, value=value)
