"""Disease, Wounds, falls, death and the odds of living."""
