"""Patterns that name files, as configuration and front matter write them."""

import posixpath
import re
from functools import lru_cache
from pathlib import Path

from pathspec import GitIgnoreSpec

from fruit_core.project.files import Files
from fruit_core.project.layout import absolute
from fruit_core.project.walk import spec_of, walk

_WILDCARD = re.compile(r"[*?\[]")


@lru_cache(maxsize=1024)
def _spec(pattern: str) -> GitIgnoreSpec:
    pattern = posixpath.normpath(pattern.replace("\\", "/"))
    return spec_of(["**" if pattern == "." else "/" + pattern.lstrip("/")])


def matches(pattern: str, base: Path, path: Path) -> bool:
    """Whether the pattern names this file or a folder above it."""
    if not path.is_relative_to(base):
        return False
    return path == base / pattern or _spec(pattern).match_file(path.relative_to(base))


def split(pattern: str, base: Path, files: Files) -> tuple[Path, str]:
    """The path up to the first wildcard, and the rest. A file's own name may hold brackets."""
    pattern = pattern.replace("\\", "/")
    wildcard = _WILDCARD.search(pattern)
    if not wildcard or files.exists(absolute(base / pattern)):
        return absolute(base / pattern), ""
    cut = pattern.rfind("/", 0, wildcard.start()) + 1
    return absolute(base / pattern[:cut]), pattern[cut:]


def expand(start: Path, rest: str, files: Files) -> list[Path]:
    """The files that the two halves of a pattern name."""
    if not files.is_folder(start):
        return [start] if not rest and files.exists(start) else []
    depth = None if not rest or "**" in rest or rest.endswith("/") else rest.count("/")
    found = walk(start, files, depth=depth)
    return [path for path in found if not rest or matches(rest, start, path)]
