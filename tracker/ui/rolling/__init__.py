"""Dialogs that set up rolls and ask for dice."""
