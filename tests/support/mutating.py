"""Campaign files as a slip in an editor or a bad sync would leave them."""

import json
import random
import re
from contextlib import suppress
from functools import reduce
from operator import getitem

from tests.support.locations import SAMPLES
from tracker.model import limits
from tracker.model.base import UserError
from tracker.storage import codec

OLD_SAMPLE = SAMPLES / "version-1.json"
SAMPLE_2 = OLD_SAMPLE.with_name("version-2.json")
SAMPLE = OLD_SAMPLE.with_name("version-3.json")
NUMBERS = (0, 0, 1, 1, 2, 3, 4, -1, 100, 999, -999, limits.DAYS, limits.LAST_DAY, 10**7, 2**53, 10**30, 0.5)
TEXTS = ("", " ", "0", "1", "24", "100", "1/3", "100000", "1d2-9", "20d100", "{0} %s", "<b>", "\ud800", "x" * 200)
KINDS = (
    "river",
    "flying",
    "carried",
    "flyer",
    "vehicle",
    "scar",
    "year",
    "Main",
    "M",
    "death",
    "fall",
    "arrival",
    "sea",
    "nightly",
    "date",
    "meeting",
)


def changed(place, value, sample=SAMPLE):
    """The sample with this value at a place such as `characters[0].name`."""
    *way, last = (int(step) if step.isdigit() else step for step in re.findall(r"\w+", place))
    tree = json.loads(sample.read_bytes())
    reduce(getitem, way, tree)[last] = value
    return json.dumps(tree).encode()


def _slots(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from _slots(node[key])


def _mutate(data, chance):
    if chance.random() < 0.1:
        at = chance.randrange(len(data))
        return data[:at] + chance.randbytes(chance.randrange(2)) + data[at + chance.choice((0, 1, 40, 10**6)) :]
    tree = json.loads(data)
    for node, key in chance.sample(list(_slots(tree)), chance.choice((1, 1, 2, 3))):
        with suppress(LookupError):
            value, luck = node[key], chance.random()
            if luck < 0.2:
                del node[key]
            elif luck < 0.3:
                node[key] = chance.choice((None, True, [], {}, *NUMBERS, *TEXTS))
            elif isinstance(value, bool):
                node[key] = not value
            elif isinstance(value, list):
                node[key] = chance.choice(([], value * 2, value[::-1]))
            else:
                node[key] = chance.choice(TEXTS + KINDS if isinstance(value, str) else NUMBERS)
    return json.dumps(tree).encode()


def mutants(data, count, seed=1):
    """Mutates the file `count` times and yields those that load. Anything but a UserError from the rest is raised."""
    chance = random.Random(seed)
    for _ in range(count):
        try:
            campaign = codec.decode(_mutate(data, chance))
        except UserError:
            continue
        yield campaign
