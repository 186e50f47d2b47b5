"""Sharing examples out by page and by date."""

from dataclasses import replace
from datetime import date
from hashlib import sha256

from fruit_core.dataset.example import Example
from fruit_core.dataset.settings import Split


def default_cutoff(old: str, new: str) -> str:
    """The last quarter of the time between the snapshots is the future."""
    try:
        first, last = date.fromisoformat(old), date.fromisoformat(new)
    except ValueError:
        return date.max.isoformat()
    return (last - (last - first) / 4).isoformat()


def placed(example: Example, page: str, split: Split, seed: int) -> tuple[str, Example]:
    """Its part. A year or month that holds the cutoff counts as past."""
    future = example.date > split.cutoff
    example = replace(example, future=future, conflict=example.conflict and future)
    lot = int(shuffled(page, seed), 16) / 16**16
    if lot < split.test:
        return "test-future" if future else "test-past", example
    if future:
        return "withheld", example
    return "validation" if lot < split.test + split.validation else "train", example


def shuffled(name: str, seed: int) -> str:
    """A key that sorts names at random, alike on every machine."""
    return sha256(f"{seed} {name}".encode()).hexdigest()[:16]
