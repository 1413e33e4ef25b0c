"""The actions of the sickroom, for `strategies.ACTIONS`, and the steps that only the rules call."""

ACTIONS = {}
STEPS = set()
