"""Wikitext, through mwparserfromhell."""
