"""A campaign as frozen data. No rules, no files, no Qt."""
