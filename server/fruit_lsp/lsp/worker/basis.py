"""All that a page's findings rest on."""

import logging
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

import platformdirs

from fruit_core.errors import FruitError
from fruit_core.evidence.passage import Evidence
from fruit_core.findings import Code, Level
from fruit_core.pages.page import Page
from fruit_core.pages.parse import parse_page
from fruit_core.project.conflicts import neighbours
from fruit_core.project.dismissals import DISMISSALS
from fruit_core.project.layout import evidence_folder
from fruit_core.project.model import configured_model
from fruit_core.project.review import visible
from fruit_core.project.workspace import Workspace
from fruit_lsp.lsp.messages import Buffer, Listed, Summary
from fruit_lsp.lsp.wording import file_name

_NO_TITLE = "(untitled)"


@dataclass(frozen=True, slots=True, kw_only=True)
class Basis:
    """For one text, two of these are equal for as long as its findings stand."""

    summary: Summary
    page: Page | None = field(default=None, compare=False)
    """None if it is not to be checked, or cannot be."""
    evidence: tuple[Evidence, ...] = ()
    levels: Mapping[Code, Level] = field(default_factory=dict)
    dismissals: Hashable = None
    neighbours: tuple[str, ...] = ()
    """The text of the pages that may be in conflict with it."""
    model: Path | None = None


def find_basis(buffer: Buffer, workspace: Workspace) -> Basis:
    try:
        if buffer.path and not workspace.is_page(buffer.path):
            return Basis(summary=Summary(is_page=False))
        if buffer.path:
            return _of(workspace.page(buffer.path, buffer.syntax), workspace, buffer.model)
        return _of(_untitled(buffer, workspace), workspace, buffer.model)
    except Exception as error:
        return Basis(summary=Summary(problems=(cause(error),)))


def cause(error: Exception) -> str:
    """A fault of ours in one page must not stop the checks of the others."""
    if isinstance(error, FruitError):
        return str(error)
    logging.getLogger(__name__).error("Internal error", exc_info=error)
    return f"An internal error stopped the check ({type(error).__name__}); the log has the details"


def _of(page: Page, workspace: Workspace, model: Path | None) -> Basis:
    path = Path(page.path)
    project, gathered = workspace.project(path), workspace.evidence(page)
    problems = gathered.errors
    try:
        visible(page, (), workspace, codes=())
    except FruitError as error:
        problems = (str(error), *problems)
    summary = Summary(
        path=path,
        root=project.root,
        has_name=path.stem != _NO_TITLE,
        cites=any(it.urls for sentence in page.sentences for it in sentence.citations),
        sources=tuple(
            Listed(Path(it.source.path), it.role, it.source.title, it.source.date)
            for it in gathered.evidence
        ),
        problems=problems,
    )
    return Basis(
        summary=summary,
        page=page,
        evidence=gathered.evidence,
        levels=project.config.levels,
        dismissals=workspace.files.stamp(project.root / DISMISSALS),
        neighbours=tuple(other.source for other in neighbours(page, workspace)),
        model=model or configured_model(project),
    )


def _untitled(buffer: Buffer, workspace: Workspace) -> Page:
    """It stands where a file of its title would, in the first folder that has evidence for it."""
    suffix = ".md" if buffer.syntax == "markdown" else ".wiki"
    page = parse_page(buffer.text, _NO_TITLE + suffix, syntax=buffer.syntax)
    folders = buffer.folders or (platformdirs.user_data_path("fruit-lsp") / "untitled",)
    paths = [folder / (file_name(page.title or _NO_TITLE) + suffix) for folder in folders]
    served = (path for path in paths if workspace.files.is_folder(evidence_folder(path)))
    return replace(page, path=str(next(served, paths[0])))
