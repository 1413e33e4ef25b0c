# quicktions has no types of its own. Its Fraction is the standard library's, compiled.
from fractions import Fraction as Fraction  # noqa: TID251
