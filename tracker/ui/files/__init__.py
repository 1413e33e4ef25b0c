"""Starting, opening and restoring campaigns."""
