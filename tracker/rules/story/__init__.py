"""What the GM prepares and writes: events, deadlines, encounters, people, leads and notes."""
