"""The rulings that the quick reference lists, each as a topic and its text."""

from tracker.language import tr, tr_context, tr_count
from tracker.model import amounts
from tracker.model.definitions import Settings
from tracker.model.distances import Units
from tracker.rules import calendar
from tracker.rules.health import disease, healing
from tracker.text.calendar import dates
from tracker.text.health import sickroom

Ruling = tuple[str, str]

UNCHECKED = (
    (tr_context("rolls of the dice", "Tests"), tr("No roll passes or fails by itself, not even 01 or 00.")),
    (tr("Critical Hits"), tr("Damage beyond the last Wound is the Critical Hit’s value.")),
)


def fixed(units: Units) -> list[Ruling]:
    """The rulings that no setting changes."""
    return [
        (tr("The day"), tr("Travel comes first, then the night’s tests, timers and healing, then morning. Arriving "
                           "stops the clock before nightfall.")),
        (tr("Current values"), tr("Add every bonus and penalty, stop at 0, then halve and round up. SB and TB follow "
                                  "current S and T.")),
        (tr_context("topic of a ruling", "Fortune"),
         tr("One reroll for each failed test, and never for a damage die.")),
        (tr_context("topic of a ruling", "Fate"), tr("Spent against a disease, it ends that disease as a recovery.")),
        (tr_context("to a disease", "Exposure"),
         tr("Both Toughness tests use the profile from before the disease. An illness lasts at least a day.")),
        (tr("Incubation"),
         tr("Until it is over, an illness does nothing, cannot be treated and uses up none of its days.")),
        (tr("Several diseases"), tr("Their penalties add up. Nobody has the same one twice at a time.")),
        (tr("Death by draining"), tr("Drained points and lasting changes to Toughness count. Temporary penalties and "
                                     "halving only lower the target.")),
        (tr("Treatment"), tr("Each illness has its own wait of {days} between Heal tests. Taking off the last day ends "
                             "it at once.", days=amounts.days(disease.TREATMENT_WAIT))),
        (tr("Wounds"), tr("One Heal test for each loss of Wounds, and one a day from the next day. A pass restores "
                          "1d10, or with {heavy} or fewer left just 1 (2 with Surgery, 1d10 with a poultice). A "
                          "draught gives the lightly wounded {draught}.",
                          heavy=healing.HEAVILY_WOUNDED, draught=healing.DRAUGHT)),
        (tr("Standing care"), " ".join((sickroom.CARE_RULE, tr("Nobody tends themselves.")))),
        (tr_context("of a disease", "Spreading"),
         tr("Off unless ticked. After every few nights of symptoms the rest of the group is exposed, unless the "
            "patient is kept apart. Nobody catches one outbreak twice.")),
        (tr("Reminders"), tr("Tests such as Scurvy Madness’s are offered, never rolled unasked.")),
        (tr("Party pace"), tr("Each group goes at its own. M 0 halts a party on foot; carrying someone hampers it.")),
        (tr("Delays"), tr("Percentages off add up, to 100 at most.")),
        (tr("Long days"), tr("Only the extra hours are slower, and nobody tires.")),
        (tr_context("of a journey", "Legs"), tr("Hours left at the end of a leg go to the next, at its own rate.")),
        (tr_context("on a journey", "Halts"),
         tr("The clock pauses at a stop, an event on the road or a meeting. That costs no time.")),
        (tr("Estimates"), tr("A place with no measured link is joined by a straight line, rounded to {distance}.",
                             distance=units.long(5))),
        (tr("Standing leap"), tr("Half a running leap, rounded up.")),
    ]  # fmt: skip


def chosen(settings: Settings, units: Units) -> list[Ruling]:
    """The rulings that follow this campaign's settings."""
    week = tr_count(
        "{count} day, for mutations and slow healing.", "{count} days, for mutations and slow healing.", settings.week
    )
    current = units.pick(
        tr("Add {speed} mph downstream and take it off upstream, but never over half."),
        tr("Add {speed} km/h downstream and take it off upstream, but never over half."),
    )
    drained = (
        tr("They are lost for good.") if settings.drain_is_permanent else tr("They come back when the illness ends.")
    )
    resistant = (
        tr("Heal can shorten such a disease.")
        if settings.heal_shortens_resistant
        else tr("Heal cannot shorten such a disease.")
    )
    players = (
        tr("They see the days that an illness has left.")
        if settings.players_see_days_left
        else tr("They do not see the days that an illness has left.")
    )
    return [
        (tr("A week"), week),
        (tr("Weekday"), tr("Counted from {date}.", date=dates.write(calendar.START, settings.weekday_shift))),
        (tr("Drained points"), drained),
        (tr("River currents"), current.format(speed=units.number(settings.current, 2))),
        (tr("Resists cure"), resistant),
        (tr("Players"), players),
    ]
