"""Evidence, once it is read: sources and their passages."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from fruit_core.statement import Statement

Role = Literal["complete", "cited", "partial"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Passage(Statement):
    """A sentence, table row or record. Its numbers are written with a decimal point."""

    path: str
    line: int
    """Where it starts in its file, from 1."""
    place: str = ""
    """The page, sheet or cell, in a file that has no lines."""
    date: str = ""
    """The date of its source or citation, if known. A date that its text states comes first."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Source:
    """One file of evidence. Keep the object for as long as the file stands: it keys its index."""

    path: str
    passages: Sequence[Passage]
    title: str = ""
    url: str = ""
    date: str = ""
    """The day of publication or of the snapshot; never the day on which it was fetched."""
    is_wiki: bool = False


@dataclass(frozen=True, slots=True)
class Evidence:
    """A source, and what it is to one page."""

    source: Source
    role: Role
    is_page: bool = False
    """Whether it is another page of the project, so that a disagreement is a conflict."""
