"""How illnesses and timed modifiers run down. The night and every forecast share this."""

from msgspec.structs import replace

from tracker.model.character import Character, Illness, Modifier


def _aged(illness: Illness, nights: int) -> Illness:
    ill = max(0, nights - illness.incubation)
    return replace(
        illness,
        incubation=max(0, illness.incubation - nights),
        days_left=illness.days_left - ill,
        nights=illness.nights + ill,
        treatment_wait=max(0, illness.treatment_wait - nights),
    )


def _worn(modifier: Modifier, nights: int) -> Modifier:
    if nights and modifier.today != "due":
        modifier = replace(modifier, today="due")
    return modifier if modifier.days_left is None else replace(modifier, days_left=modifier.days_left - nights)


def count_down(character: Character, nights: int) -> Character:
    """The character with every timer that many nights on. What has run out is left at 0 or below."""
    return replace(
        character,
        illnesses=tuple(_aged(illness, nights) for illness in character.illnesses),
        modifiers=tuple(_worn(modifier, nights) for modifier in character.modifiers),
    )


def after(character: Character, nights: int) -> Character:
    """The character that many mornings on, if no die goes against them."""
    later = count_down(character, nights)
    return replace(
        later,
        illnesses=tuple(illness for illness in later.illnesses if illness.days_left > 0),
        modifiers=tuple(item for item in later.modifiers if item.days_left is None or item.days_left > 0),
    )


def days(illness: Illness) -> range:
    """The days, today being 0, on which the illness is in force. Each ends with one of its nights."""
    return range(illness.incubation, illness.incubation + illness.days_left)


def ends_a_week(nights: int, week: int) -> bool:
    return nights > 0 and nights % week == 0


def mutation_days(illness: Illness, week: int) -> list[int]:
    ill = days(illness)
    return [day for day in ill if ends_a_week(illness.nights + day - ill.start + 1, week)]


def changes(character: Character) -> tuple[int, ...]:
    """The mornings, tomorrow being 1, on which something starts or stops affecting the character."""
    mornings = {modifier.days_left or 0 for modifier in character.modifiers}
    mornings.update(1 for modifier in character.modifiers if modifier.today == "failed")
    for illness in character.illnesses:
        mornings.update((days(illness).start, days(illness).stop))
    return tuple(sorted(mornings - {0}))
