"""Campaign data put into English, for the window, the command line and exports alike."""
