"""What has happened: entries, reports, chronicles and the recap."""
