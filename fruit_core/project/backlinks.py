"""The passages of other pages that link to a page."""

import contextlib
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from fruit_core.errors import FruitError
from fruit_core.evidence.pages import passages_of
from fruit_core.evidence.passage import Passage, Source
from fruit_core.pages.page import Page
from fruit_core.project.config import Project
from fruit_core.project.links import Key, link_keys, page_keys, rough_targets, sentences_by_key

if TYPE_CHECKING:
    from fruit_core.project.workspace import Workspace


def backlinks(page: Path, project: Project, workspace: "Workspace") -> list[Source]:
    """One source for each page that links here."""
    pages = workspace.pages_of(project)
    if pages == [page]:
        return []
    known, linkers = workspace.keep(
        project.root,
        "linkers",
        (workspace.files.shape, project),
        lambda: (set(pages), _linkers(pages, project.root, workspace)),
    )
    # Typing does not renew the map of links, so every open buffer is a candidate.
    candidates = known.intersection(workspace.files.overlays)
    candidates.update(other for key in page_keys(page) for other in linkers.get(key, ()))
    found = (
        _mentions(other, page, project.root, workspace) for other in sorted(candidates - {page})
    )
    return [source for source in found if source]


def linked_pages(page: Page, workspace: "Workspace") -> set[Path]:
    """The other pages of its project that this one links to."""
    path = Path(page.path)
    try:
        project = workspace.project(path)
    except FruitError:
        return set()

    def index() -> dict[Key, list[Path]]:
        found: dict[Key, list[Path]] = {}
        for other in workspace.pages_of(project):
            for key in page_keys(other):
                found.setdefault(key, []).append(other)
        return found

    pages = workspace.keep(project.root, "by key", (workspace.files.shape, project), index)
    keys = sentences_by_key(page, project.root)
    return {other for key in keys for other in pages.get(key, ())} - {path}


def _mentions(other: Path, page: Path, root: Path, workspace: "Workspace") -> Source | None:
    """What `other` says in the sentences that link to `page`."""
    try:
        title, is_wiki, by_key = workspace.keep(
            other,
            ("links", root),
            workspace.files.stamp(other),
            partial(_linking_passages, other, root, workspace),
        )
    except FruitError:
        return None  # Its own check reports that.
    numbered = {n: passage for key in page_keys(page) for n, passage in by_key.get(key, ())}
    passages = tuple(numbered[n] for n in sorted(numbered))
    if not passages:
        return None
    return workspace.keep(
        page,
        ("mentions", other),
        passages,
        lambda: Source(path=str(other), passages=passages, title=title, is_wiki=is_wiki),
    )


def _linking_passages(
    path: Path, root: Path, workspace: "Workspace"
) -> tuple[str, bool, dict[Key, list[tuple[int, Passage]]]]:
    page = workspace.page(path)
    passages = passages_of(page)
    by_key = {
        key: [(number, passages[number]) for number in numbers]
        for key, numbers in sentences_by_key(page, root).items()
    }
    return page.title, page.syntax == "wikitext", by_key


def _linkers(pages: list[Path], root: Path, workspace: "Workspace") -> dict[Key, list[Path]]:
    def rough_keys(path: Path) -> set[Key]:
        targets = rough_targets(workspace.files.text(path))
        return {key for target in targets for key in link_keys(target, path, root)}

    linkers: dict[Key, list[Path]] = {}
    for path in pages:
        with contextlib.suppress(FruitError):
            stamp = workspace.files.stamp(path)
            for key in workspace.keep(path, ("rough", root), stamp, partial(rough_keys, path)):
                linkers.setdefault(key, []).append(path)
    return linkers
