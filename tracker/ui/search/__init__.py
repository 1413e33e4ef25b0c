"""The one search: its field, the commands that it finds, and going to what was found."""
