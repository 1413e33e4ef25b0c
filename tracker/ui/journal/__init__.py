"""The Journal tab and the report."""
