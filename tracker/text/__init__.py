"""Every sentence that the core shows, for the window, the command line and exports alike."""
