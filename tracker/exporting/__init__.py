"""Writing the chronicle, the party sheet and the map."""
