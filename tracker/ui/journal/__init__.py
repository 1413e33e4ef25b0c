"""The Journal tab: the entries and the travel log."""
