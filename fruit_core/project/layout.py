"""What the names and places of files mean."""

import os
from pathlib import Path

from fruit_core.errors import FruitError

EVIDENCE_SUFFIX = ".evidence"
LINKED = "linked"
"""The part of an evidence folder for pages that only mention the page: partial evidence."""

MANIFESTS = (
    "pyproject.toml",
    "package.json",
    "Cargo.toml",
    "composer.json",
    "deno.json",
    "pom.xml",
    "pubspec.yaml",
    "Chart.yaml",
    "Project.toml",
)
DATA_SUFFIXES = (
    ".csv",
    ".tsv",
    ".json",
    ".jsonl",
    ".yaml",
    ".yml",
    ".toml",
    ".xml",
    ".xlsx",
    ".ods",
)
_CLUTTER = frozenset({"node_modules", "site-packages", "__pycache__", "Thumbs.db", "desktop.ini"})


def absolute(path: str | Path) -> Path:
    """Without `..`, but with its symbolic links, so that it stays the name that the user knows."""
    return Path(os.path.abspath(path))  # noqa: PTH100


def real(path: Path) -> Path:
    # Path.resolve raises on a loop of links; reading the file reports that better.
    return Path(os.path.realpath(path))


def evidence_folder(page: Path) -> Path:
    return page.with_suffix(EVIDENCE_SUFFIX)


def in_evidence_folder(path: Path) -> bool:
    return any(part.endswith(EVIDENCE_SUFFIX) for part in path.parts[:-1])


def is_clutter(path: Path) -> bool:
    """Hidden files, installed packages, and what editors and file managers leave behind."""
    return path.name.startswith((".", "~$")) or path.name.endswith("~") or path.name in _CLUTTER


def is_inside(path: Path, root: Path) -> bool:
    target, top = real(path), real(root)
    # A CI runner keeps its token in .git/config.
    return target.is_relative_to(top) and ".git" not in map(
        str.lower, target.relative_to(top).parts
    )


def confine(path: Path, root: Path, named: str = "") -> Path:
    """Refuse a path that leads out of the project. `named` says where it was found."""
    if not is_inside(path, root):
        raise FruitError(
            f"{named or f'{path}:'} leads outside the project and was not read; "
            f"the project is the folder {root.name or root}, less its .git"
        )
    return path
