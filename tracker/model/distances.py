"""The one way to show and read a distance. A campaign stores miles and yards, whichever units it shows."""

import re
from fractions import Fraction
from typing import Literal, NamedTuple

from tracker.language import tr, tr_context, tr_count, tr_typed
from tracker.model import limits, numbers
from tracker.model.typed_forms import Forms

UnitsCode = Literal["miles", "km"]
Amount = Fraction | float

KM_PER_MILE = Fraction("1.609344")

# The words that may stand before or after a typed distance.
_MILE_WORDS = Forms(tr_typed("typed: a unit", "mi/mile/miles"))
_KM_WORDS = Forms(tr_typed("typed: a unit", "km/kms/kilometre/kilometres/kilometer/kilometers"))
_YARDS = Forms(
    tr_typed(
        "typed: a short distance, where a yard counts as a metre",
        "{count} yd/yds/yard/yards/m/metre/metres/meter/meters",
    ),
    count="[-+0-9.,][0-9., ]*?",
)
_TYPED = re.compile(r"([^\W\d]*)\s*(.*?)\s*([^\W\d]*)\.?", re.DOTALL)


def split_unit(text: str) -> tuple[str, "Units | None"]:
    """`80 km` or `km 80` as the number and its units. Text that names no unit is returned whole."""
    typed = _TYPED.fullmatch(text.strip()[: limits.NAME])
    if typed and not (typed[1] and typed[3]):
        for words, units in ((_MILE_WORDS, MILES), (_KM_WORDS, KILOMETRES)):
            if (typed[1] or typed[3]) in words:
                return typed[2], units
    return text, None


def without_yards(text: str) -> str:
    """`4 yards` and `4 m` are both `4`. Any other text is returned whole."""
    match = _YARDS.match(text)
    return match["count"] if match else text


def read_yards(text: str, what: str, *, zero: bool = False) -> Fraction:
    """A typed height or gap. With `zero`, 0 is allowed."""
    return numbers.parse(without_yards(text), what, 0, limits.YARDS, above=not zero)


class Units(NamedTuple):
    """Every method takes and returns miles or yards. A yard counts as a metre."""

    metric: bool

    def pick(self, in_miles: str, in_kilometres: str) -> str:
        """For a label that names the unit, such as the heading of a column."""
        return in_kilometres if self.metric else in_miles

    def amount(self, miles: Amount) -> Amount:
        return miles * KM_PER_MILE if self.metric else miles

    def number(self, miles: Amount, places: int = 1) -> str:
        """`82.5`, for a field or a column that has the unit beside it."""
        return numbers.show(self.amount(miles), places)

    def long(self, miles: Amount, places: int = 1) -> str:
        """`82.5 miles`."""
        number = self.number(miles, places)
        if not number.isdigit():
            # Plural forms are chosen by whole numbers only.
            return self.pick(
                tr_context("not a whole number", "{number} miles", number=number),
                tr_context("not a whole number", "{number} kilometres", number=number),
            )
        if self.metric:
            return tr_count("{count} kilometre", "{count} kilometres", int(number))
        return tr_count("{count} mile", "{count} miles", int(number))

    def short(self, miles: Amount, places: int = 1) -> str:
        """`82.5 mi`."""
        return self.pick(tr("{number} mi"), tr("{number} km")).format(number=self.number(miles, places))

    def mark(self, miles: Amount, places: int = 1) -> str:
        """`mile 50`: a spot so far along a journey. It can be typed again as it is shown."""
        return self.pick(tr("mile {number}"), tr("km {number}")).format(number=self.number(miles, places))

    def yards(self, yards: Amount) -> str:
        """`3 yards`."""
        number = numbers.show(yards)
        if not number.isdigit():
            return self.pick(
                tr_context("not a whole number", "{number} yards", number=number),
                tr_context("not a whole number", "{number} metres", number=number),
            )
        if self.metric:
            return tr_count("{count} metre", "{count} metres", int(number))
        return tr_count("{count} yard", "{count} yards", int(number))

    @property
    def heading(self) -> str:
        """The name of a field or column of long distances."""
        return self.pick(tr("Miles"), tr("Kilometres"))

    @property
    def suffix(self) -> str:
        """What stands after such a field."""
        return self.pick(tr_context("after a field", "miles"), tr_context("after a field", "km"))

    @property
    def yards_heading(self) -> str:
        return self.pick(tr("Yards"), tr("Metres"))

    @property
    def yards_suffix(self) -> str:
        return self.pick(tr_context("after a field", "yards"), tr_context("after a field", "metres"))

    def check(self, miles: Fraction) -> None:
        """Refuse a length that no leg or link can have."""
        numbers.within(Fraction(self.amount(miles)), self.heading, 0, int(self.amount(limits.MILES)), above=True)

    def read(
        self, text: str, what: str = "", *, before: Fraction | None = None, most: int = limits.MILES, zero: bool = False
    ) -> Fraction:
        """The miles of a typed distance, which may name either unit: `80`, `80 km` or `mile 50`.

        With `before`, a leading sign adds to those miles or takes from them. With `zero`, 0 is allowed.
        """
        text, named = split_unit(text)
        per_mile = KM_PER_MILE if (named or self).metric else Fraction(1)
        what, high = what or self.heading, int(most * per_mile)
        if before is None:
            return numbers.parse(text, what, 0, high, above=not zero) / per_mile
        return numbers.parse_change(text, before * per_mile, what, 0, high, above=not zero) / per_mile


MILES, KILOMETRES = Units(metric=False), Units(metric=True)
UNITS: dict[UnitsCode, Units] = {"miles": MILES, "km": KILOMETRES}
UNIT_CHOICES: list[tuple[str, UnitsCode]] = [(tr("Miles and yards"), "miles"), (tr("Kilometres and metres"), "km")]
# Translators: This is never shown. Write km if new campaigns in your language should be metric, and miles if not.
USUAL_UNITS: UnitsCode = "km" if tr_context("the units of a new campaign", "miles") == "km" else "miles"
