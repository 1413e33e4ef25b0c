"""Places and the links between them: finding them, and editing them."""
