"""The odds when only one illness drains and only its length is uncertain, which is nearly always.

Its tests then go the same way however long it lasts, so one row of chances, by tests failed, serves every ending.
"""

import math
from collections.abc import Iterator

_NEARLY_NONE, _NEARLY_CERTAIN = math.ulp(0), math.nextafter(1, 0)


def exact_at_the_ends(chance: float, possible: bool, at_risk: bool) -> float:
    """Exactly 1 only with no risk at all, and exactly 0 only with no hope, whatever rounding did."""
    if not at_risk or not possible:
        return float(possible)
    return _NEARLY_NONE if chance <= 0 else chance if chance < 1 else _NEARLY_CERTAIN


def nights(endings: Iterator[float], risks: Iterator[list[float]], fatal: int) -> Iterator[float]:
    """The chance to be alive after each night, where the `fatal`th failed test kills.

    For each night, `endings` has the chance that the illness ends just before it, and `risks` the chance to fail its
    test after each number of failures, or nothing if there is no test.
    """
    by_failures, still_ill, alive_if_ill, recovered = [1.0], 1.0, 1.0, 0.0
    # The fewest and most failures that can have happened. Chances alone would round the unlikeliest away.
    fewest = most = 0
    can_recover = False
    for ends, fails in zip(endings, risks, strict=False):
        if ends:
            recovered += still_ill * ends * alive_if_ill
            still_ill *= 1 - ends
            can_recover |= fewest < fatal
        if fails and still_ill:
            falling = 0.0
            for failures, chance in enumerate(by_failures):
                failing = chance * fails[failures]
                by_failures[failures] = chance - failing + falling
                falling = failing
            if len(by_failures) < fatal:
                by_failures.append(falling)
            alive_if_ill = sum(by_failures)
            fewest += fewest < fatal and fails[fewest] == 1
            most += most < fatal and fails[most] > 0
        yield exact_at_the_ends(recovered + still_ill * alive_if_ill, can_recover or fewest < fatal, most == fatal)
