"""What a fall, jump or leap may cost."""

from tracker.language import tr, tr_count
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.rules.characters import profile
from tracker.rules.health import falls
from tracker.rules.health.falls import Drop, FallOdds
from tracker.text.figures import percent


def describe(campaign: Campaign, character: Character, drop: Drop) -> list[str]:
    """A headline, then the working."""
    rules, odds = campaign.rules, falls.prospect(campaign.rules, character, drop)
    lines = [_headline(odds)]
    if drop.leap or drop.jump:
        lines.append(_tests(campaign, character, drop, percent(odds.no_fall)))
    if drop.yards:
        damage, bonus = falls.damage(drop.yards), profile.current(rules, character)["TB"]
        lines.append(tr("The full fall costs 1d10 + Damage {damage} − TB {bonus}.", damage=damage, bonus=bonus))
    if odds.critical:
        return [*lines, tr("Critical Hit: {chance}. All without Fortune.", chance=percent(odds.critical))]
    return [*lines, tr("All without Fortune.")]


def _headline(odds: FallOdds) -> str:
    chance = percent(odds.unhurt)
    if odds.least == odds.most:
        return tr_count(
            "Unhurt: {chance}. Loses {count} Wound.",
            "Unhurt: {chance}. Loses {count} Wounds.",
            odds.most,
            chance=chance,
        )
    return tr_count(
        "Unhurt: {chance}. Loses {least} to {count} Wound.",
        "Unhurt: {chance}. Loses {least} to {count} Wounds.",
        odds.most,
        chance=chance,
        least=odds.least,
    )


def _tests(campaign: Campaign, character: Character, drop: Drop, chance: str) -> str:
    """What a jump or leap tests, and the chance that it ends in no fall."""
    rules, units = campaign.rules, campaign.units
    target = falls.target_for(rules, character, drop)
    parts = {"test": target.name, "target": target.value, "chance": chance}
    if not drop.leap:
        return tr_count(
            "{count} test of {test} {target}. Lands safely: {chance}.",
            "{count} tests of {test} {target}. Lands safely: {chance}.",
            falls.steps(drop.yards),
            **parts,
        )
    parts["distance"] = units.yards(falls.leap_distance(rules, character, drop.leap.running))
    if not drop.leap.running:
        return tr("{test} {target}: a pass covers {distance}. Clears it: {chance}.", **parts)
    run_up = falls.run_up(rules, character)
    # Translators: the shortest run-up is a bare number, and the longest has its unit.
    return tr(
        "{test} {target}: a pass covers {distance}, after a run-up of {shortest} to {longest}. Clears it: {chance}.",
        shortest=run_up[0],
        longest=units.yards(run_up[-1]),
        **parts,
    )
