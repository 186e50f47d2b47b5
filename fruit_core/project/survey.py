"""A first configuration, from what a repository holds."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from fruit_core.errors import FruitError
from fruit_core.evidence.read import SUFFIXES
from fruit_core.pages.parse import SYNTAXES
from fruit_core.project.config import Rule
from fruit_core.project.layout import DATA_SUFFIXES, MANIFESTS, confine
from fruit_core.project.walk import walk
from fruit_core.project.workspace import Workspace

_TABLES = (".csv", ".tsv", ".xlsx", ".ods")
_DATA_FOLDERS = {"data", "_data", "datasets", "facts"}
_SOURCE_FOLDERS = {"evidence", "sources", "references"}
_FOREIGN_FOLDERS = {"vendor", "third_party", "third-party"}
_TEST_FOLDERS = {"test", "tests", "__tests__", "testdata", "fixtures"}
_BOILERPLATE = {"license", "licence", "copying", "code_of_conduct"}

_HEAD = "# Paths count from this folder. Check the pages with `fruit-lsp --check`.\n"
_COMPLETE = "complete = false  # true also marks what these files do not state"
_NO_EVIDENCE = """
# No data was found. Pages are still held against NAME.evidence/ beside them, the manifests here,
# the data files that they link to, and the pages that link to them. To add more:
#
# [[evidence]]
# files = ["data/*.csv"]
# pages = ["docs/**"]
"""
_LEVELS = """
# [levels]
# unsupported = "hint"  # error, warning, information, hint or off
"""


@dataclass(frozen=True, slots=True)
class Survey:
    rules: list[Rule]
    exclude: list[str]
    pages: int
    evidence: int
    unreadable: list[str]


def survey(root: Path, workspace: Workspace) -> Survey:
    found = walk(root, workspace.files, enter=workspace.is_plain_folder, gitignore=True, errors=[])
    pages, candidates, exclude = [], [], set()
    for path in (path.relative_to(root) for path in found):
        is_page, aside = path.suffix.lower() in SYNTAXES, _set_aside(path)
        if is_page and aside:
            exclude.add(_literal(aside))
        elif is_page:
            pages.append(path)
        elif not aside:
            candidates.append(path)

    rules = [
        Rule((_literal(path),), (f"{_literal(path.parent)}/**",))
        for path in candidates
        if path.name in MANIFESTS
        and path.parent.name
        and any(page.is_relative_to(path.parent) for page in pages)
    ]
    groups: dict[tuple[Path, str], list[Path]] = {}
    for path in filter(_is_evidence, candidates):
        groups.setdefault((path.parent, path.suffix), []).append(path)
    patterns, evidence = [], len(rules)
    unreadable: list[str] = []
    for (folder, suffix), paths in groups.items():
        problems = {path: _problem(root / path, root, workspace) for path in paths}
        good = [path for path in paths if not problems[path]]
        unreadable += filter(None, problems.values())
        evidence += len(good)
        # A pattern also takes in the files that come later, but must not take in others of today.
        alike = [path for path in workspace.files.children(root / folder) if path.suffix == suffix]
        if folder.name and len(good) == len(alike):
            patterns.append(f"{_literal(folder)}/*{suffix}")
        else:
            patterns += map(_literal, good)
    if patterns:
        rules.insert(0, Rule(tuple(patterns)))
    return Survey(rules, sorted(exclude), len(pages), evidence, unreadable)


def as_toml(found: Survey) -> str:
    text = _HEAD + (f"\nexclude = {_array(found.exclude)}\n" if found.exclude else "")
    for rule in found.rules:
        pages = f"pages = {_array(list(rule.pages))}\n" if rule.pages else ""
        text += f"\n[[evidence]]\nfiles = {_array(list(rule.files))}\n{pages}{_COMPLETE}\n"
    return text + ("" if found.rules else _NO_EVIDENCE) + _LEVELS


def _set_aside(path: Path) -> Path | None:
    """The folder or file that holds no facts of the project's own, if this path lies in one."""
    for folder in reversed(path.parents):
        if folder.name.lower() in _FOREIGN_FOLDERS | _TEST_FOLDERS:
            return folder
    return path if path.stem.lower() in _BOILERPLATE else None


def _is_evidence(path: Path) -> bool:
    """Tables anywhere. Other formats hold settings as often as facts, so their folder must say."""
    suffix, folders = path.suffix.lower(), {part.lower() for part in path.parent.parts}
    return path.name not in MANIFESTS and (
        suffix in _TABLES
        or (suffix in DATA_SUFFIXES and bool(folders & _DATA_FOLDERS))
        or (suffix in SUFFIXES and bool(folders & _SOURCE_FOLDERS))
    )


def _problem(path: Path, root: Path, workspace: Workspace) -> str:
    try:
        workspace.source(confine(path, root))
    except FruitError as error:
        return str(error)
    finally:
        workspace.release(path)
    return ""


def _literal(path: Path) -> str:
    return re.sub(r"[*\[]", "?", path.as_posix())


def _array(items: list[str]) -> str:
    # A JSON string is a TOML string too.
    quoted = [json.dumps(item, ensure_ascii=False) for item in items]
    if sum(map(len, quoted)) < 70:
        return f"[{', '.join(quoted)}]"
    return "[\n" + "".join(f"    {item},\n" for item in quoted) + "]"
