"""The Day menu's dialogs."""
