"""Sheets and rules packs in; chronicles, sheets and rules packs out."""
