"""What the GM prepares and writes: events, deadlines and notes."""
