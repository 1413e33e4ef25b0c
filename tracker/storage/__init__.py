"""The campaign file: its format, safe writing, locking and backups."""
