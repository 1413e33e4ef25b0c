"""What a fall, jump or leap may cost."""

from tracker.model.character import Character
from tracker.model.definitions import Rules
from tracker.model.numbers import count
from tracker.rules import profile
from tracker.rules.health import falls
from tracker.rules.health.falls import Stunt
from tracker.text.figures import percent


def outlook(rules: Rules, character: Character, stunt: Stunt) -> list[str]:
    """A headline, then the working."""
    odds, target = falls.prospect(rules, character, stunt), falls.stunt_target(rules, character, stunt)
    span = count(odds.most, "Wound") if odds.least == odds.most else f"{odds.least} to {odds.most} Wounds"
    lines = [f"Unhurt: {percent(odds.unhurt)}. Loses {span}."]
    if stunt.leap:
        reach = count(falls.leap_distance(rules, character, stunt.leap.running), "yard")
        run_up = falls.run_up(rules, character)
        test, clears = f"{target.name} {target.value}", percent(odds.no_fall)
        lines.append(
            f"{test}: a pass covers {reach}, after a run-up of {run_up[0]} to {run_up[-1]} yards. Clears it: {clears}."
            if stunt.leap.running
            else f"{test}: a pass covers {reach}. Clears it: {clears}."
        )
    elif stunt.jump:
        tests = count(falls.steps(stunt.yards), "test")
        lines.append(f"{tests} of {target.name} {target.value}. Lands safely: {percent(odds.no_fall)}.")
    if stunt.yards:
        toughness = profile.current(rules, character)["TB"]
        lines.append(f"The full fall costs 1d10 + Damage {falls.damage(stunt.yards)} − TB {toughness}.")
    if odds.critical:
        return [*lines, f"Critical Hit: {percent(odds.critical)}. All without Fortune."]
    return [*lines, "All without Fortune."]
