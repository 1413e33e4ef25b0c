"""Reading characters, places, events, tables of rules and rules packs, and writing those that can be exported."""
