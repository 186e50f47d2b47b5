"""Goyal and Durrett's two kinds of synthetic errors, labelled word by word."""
