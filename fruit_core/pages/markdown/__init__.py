"""Markdown, through pyromark."""
