"""Reading characters, places, mutation tables and rules packs."""
