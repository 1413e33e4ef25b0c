"""Characters: their values and skills, the roster, and the groups that they travel in."""
