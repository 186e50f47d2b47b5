"""Walking folders, with or without regard to .gitignore."""

import contextlib
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from pathspec import GitIgnoreSpec

from fruit_core.errors import FruitError
from fruit_core.project.files import Files
from fruit_core.project.layout import is_clutter

_Rules = tuple[tuple[Path, GitIgnoreSpec], ...]
"""Each ignore file with its folder, the one that takes precedence first."""


def walk(
    folder: Path,
    files: Files,
    *,
    depth: int | None = None,
    enter: Callable[[Path], bool] = lambda _: True,
    gitignore: bool = False,
    errors: list[str] | None = None,
) -> Iterator[Path]:
    """The files in a folder, in order. Links to folders are not followed.

    A folder that cannot be listed is added to `errors` if that is given, and else raises.
    """
    pending = [(folder, 0, _rules_above(folder, files) if gitignore else ())]
    while pending:
        here, level, rules = pending.pop()
        try:
            children = files.children(here)
            if gitignore:
                rules = _with_rules_of(here, rules, files)
        except FruitError as error:
            if errors is None:
                raise
            errors.append(str(error))
            continue
        below = []
        for child in children:
            if is_clutter(child):
                continue
            is_folder = files.is_folder(child)
            if _is_ignored(child, is_folder, rules):
                continue
            if not is_folder:
                yield child
            elif level != depth and not files.is_link(child) and enter(child):
                below.append((child, level + 1, rules))
        pending += reversed(below)


def _rules_above(folder: Path, files: Files) -> _Rules:
    chain = [folder, *folder.parents]
    top = next((n for n, above in enumerate(chain) if files.exists(above / ".git")), 0)
    rules: _Rules = ()
    for n in range(top, 0, -1):
        rules = _with_rules_of(chain[n], rules, files)
        if _is_ignored(chain[n - 1], True, rules):
            return ()  # The user asked for this folder, although git ignores it.
    return rules


def _with_rules_of(folder: Path, rules: _Rules, files: Files) -> _Rules:
    if files.exists(folder / ".git"):
        rules = ()
    for name in (".git/info/exclude", ".gitignore"):
        if files.is_file(folder / name):
            lines = files.read(folder / name).decode("utf-8-sig", "replace").splitlines()
            rules = ((folder, spec_of(lines)), *rules)
    return rules


def spec_of(lines: Iterable[str]) -> GitIgnoreSpec:
    """As in git, a malformed line matches nothing; pathspec would refuse them all."""
    patterns: list[Any] = []
    for line in lines:
        with contextlib.suppress(ValueError, re.error):
            patterns += GitIgnoreSpec.from_lines([line]).patterns
    return GitIgnoreSpec(patterns)


def _is_ignored(path: Path, is_folder: bool, rules: _Rules) -> bool:
    for folder, spec in rules:
        verdict = spec.check_file(path.relative_to(folder).as_posix() + "/" * is_folder).include
        if verdict is not None:
            return verdict
    return False
