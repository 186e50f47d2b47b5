"""Measuring updated texts against references, and checkers against people."""
