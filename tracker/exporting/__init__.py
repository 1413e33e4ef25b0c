"""Writing the chronicle and the party sheet."""
