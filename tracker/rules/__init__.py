"""The game: functions from a campaign to answers, or through a Table to the next campaign."""
