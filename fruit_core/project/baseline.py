"""Findings that a team started with, which fail no check."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from fruit_core.project.dismissals import Identity, read_identities, write_identities

BASELINE = "fruit-baseline.json"
"""The file's name, in the project root."""


def update_baseline(path: Path, root: Path, found: Mapping[str, Iterable[Identity]]) -> None:
    """Record these pages' findings. Other pages keep their entries for as long as they exist."""
    others = [
        identity
        for identity in read_identities(path)
        if identity.page not in found and (root / identity.page).exists()
    ]
    write_identities(path, [*others, *(each for page in found.values() for each in page)])
