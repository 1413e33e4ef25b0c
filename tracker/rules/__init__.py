"""The game: functions from a campaign to answers, or through a Transaction to the next campaign."""
