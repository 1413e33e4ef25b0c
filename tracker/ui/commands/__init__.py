"""What the menus and buttons do. Dialogs are imported when first used."""
