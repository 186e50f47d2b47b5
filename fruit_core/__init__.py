"""A spell checker for facts: compares pages with evidence."""
