"""Export and print dialogs."""
