"""What earlier releases left behind: upgrades from each format version to the next, and the move of old folders."""
