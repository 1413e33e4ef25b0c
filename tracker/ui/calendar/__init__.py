"""The Calendar tab: the month, events and weather."""
