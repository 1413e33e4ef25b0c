"""What a fall, jump or leap may cost."""

from tracker.model.character import Character
from tracker.model.definitions import Rules
from tracker.model.numbers import count
from tracker.rules.characters import profile
from tracker.rules.health import falls
from tracker.rules.health.falls import Drop
from tracker.text.figures import percent


def describe(rules: Rules, character: Character, drop: Drop) -> list[str]:
    """A headline, then the working."""
    odds, target = falls.prospect(rules, character, drop), falls.target_for(rules, character, drop)
    span = count(odds.most, "Wound") if odds.least == odds.most else f"{odds.least} to {odds.most} Wounds"
    lines = [f"Unhurt: {percent(odds.unhurt)}. Loses {span}."]
    if drop.leap:
        reach = count(falls.leap_distance(rules, character, drop.leap.running), "yard")
        run_up = falls.run_up(rules, character)
        test, clears = f"{target.name} {target.value}", percent(odds.no_fall)
        lines.append(
            f"{test}: a pass covers {reach}, after a run-up of {run_up[0]} to {run_up[-1]} yards. Clears it: {clears}."
            if drop.leap.running
            else f"{test}: a pass covers {reach}. Clears it: {clears}."
        )
    elif drop.jump:
        tests = count(falls.steps(drop.yards), "test")
        lines.append(f"{tests} of {target.name} {target.value}. Lands safely: {percent(odds.no_fall)}.")
    if drop.yards:
        toughness = profile.current(rules, character)["TB"]
        lines.append(f"The full fall costs 1d10 + Damage {falls.damage(drop.yards)} − TB {toughness}.")
    if odds.critical:
        return [*lines, f"Critical Hit: {percent(odds.critical)}. All without Fortune."]
    return [*lines, "All without Fortune."]
