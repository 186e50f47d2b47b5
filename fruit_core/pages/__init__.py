"""Wikitext, Markdown and HTML as sentences that map back to their source."""
