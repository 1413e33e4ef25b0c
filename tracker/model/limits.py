"""The stated limits, each far above real use, and the field types that enforce them."""

from typing import Annotated

from msgspec import Meta

FILE_BYTES = 100_000_000
# All but the journal, where a few bytes can stand for a whole character in memory.
STATE_BYTES = 20_000_000
SHEET_BYTES = 10_000_000
IMAGE_BYTES = 50_000_000
IMAGE_PIXELS = 64_000_000
CHARACTERS = 1_000
GROUPS = 50
PLACES = 5_000
# Wayside places have fixed ids, from this up to twice this. Qt's signals hold no more than 31 bits.
WAYSIDE_IDS = 1_000_000_000
LINKS = 20_000
LEGS = 500
EVENTS = 5_000
PERSONS = 5_000
LEADS = 5_000
DEFINITIONS = 500
# One for each roll of a d100.
MUTATION_ROWS = 100
DAYS_PER_ADVANCE = 4_000
DAYS = 4_000
# How many of the latest mornings the GM can go back to.
MORNINGS = 40
FORECAST_DAYS = 40_000
MILES = 100_000
YARDS = 1_000
SPEED = 1_000
DICE = 20
DIE_SIDES = 100
NAME = 200
TEXT = 100_000
SCORE = 999
RATIONS = 1_000_000
# Adding exact numbers takes time that grows with the square of their denominators' length.
DENOMINATOR_BITS = 40_000
LAST_DAY = 10_000 * 400 - 1

Id = Annotated[int, Meta(ge=0, le=2**53)]
Day = Annotated[int, Meta(ge=0, le=LAST_DAY, description="400 × year + days since Hexenstag")]
Days = Annotated[int, Meta(ge=0, le=DAYS)]
Nights = Annotated[int, Meta(ge=0, le=LAST_DAY)]
Score = Annotated[int, Meta(ge=0, le=SCORE)]
Change = Annotated[int, Meta(ge=-SCORE, le=SCORE)]
D100 = Annotated[int, Meta(ge=1, le=100)]
Name = Annotated[str, Meta(min_length=1, max_length=NAME)]
Label = Annotated[str, Meta(max_length=NAME)]
Text = Annotated[str, Meta(max_length=TEXT)]
Coordinate = Annotated[float, Meta(ge=-MILES, le=MILES)]
FEW = Meta(max_length=DEFINITIONS)
