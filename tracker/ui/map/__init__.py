"""The Map tab: places and links, drawn and edited."""
