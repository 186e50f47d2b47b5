"""What a check says. Every span here is in the page's source."""

from dataclasses import dataclass
from typing import Literal

from fruit_core.evidence.passage import Passage
from fruit_core.pages.page import Sentence
from fruit_core.span import Edit, Span

Code = Literal["contradicted", "outdated", "conflict", "unsupported", "newer", "update"]
Level = Literal["error", "warning", "information", "hint"]
Kind = Literal["number", "name", "word", "context"]

LEVELS: dict[Code, Level] = {
    "contradicted": "error",
    "outdated": "warning",
    "conflict": "warning",
    "unsupported": "information",
    "newer": "hint",
    "update": "hint",
}


@dataclass(frozen=True, slots=True)
class Fix:
    """Edits that belong together. The title shows the new text."""

    title: str
    edits: tuple[Edit, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Finding:
    code: Code
    kind: Kind
    span: Span
    message: str
    confidence: float
    evidence: tuple[Passage, ...] = ()
    against: Span | None = None
    """The disagreeing value, in the text of the first passage."""
    fix: Fix | None = None
    """Safe to apply unread. Findings whose values must change together carry the same fix."""
    suggestions: tuple[Fix, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Verdict:
    """What became of one value."""

    span: Span
    status: Literal["supported", "marked", "not_checkable"]
    evidence: tuple[Passage, ...] = ()
    reason: str = ""
    """Why it could not be checked."""


@dataclass(frozen=True, slots=True)
class Result:
    """One sentence's outcome. A conflict within the page also has a finding at its other end."""

    sentence: Sentence
    verdicts: tuple[Verdict, ...] = ()
    findings: tuple[Finding, ...] = ()


@dataclass(frozen=True, slots=True)
class Notice:
    """Something to say once about a whole page, so that silence does not look like success."""

    code: Literal["no_evidence", "not_english", "partial_reach"]
    message: str
