"""The guide, the quick reference and the About box."""
