"""The Map tab: the gazetteer, drawn and edited."""
