"""A parsed page: its sentences, each with a map back to the source."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from fruit_core.span import Span
from fruit_core.statement import Statement

Syntax = Literal["markdown", "wikitext"]

MarkKind = Literal["link", "bare", "locked", "opaque", "as_of"]
"""
link    the visible text of a link
bare    a number that a template formats, so its source has no digit grouping
locked  a claim that is never edited: a block quotation or a generated region
opaque  no claim: code, a URL, a stand-in for a template that we do not know
as_of   the date of the statement, from `{{As of}}` or an infobox's companion field
"""


@dataclass(frozen=True, slots=True)
class Mark:
    """Markup that bears on how a part of a sentence is read or edited."""

    kind: MarkKind
    span: Span
    """In the sentence's text."""
    markup: Span
    """The whole link, template or field value in the source, counted from the sentence's `base`."""


@dataclass(frozen=True, slots=True)
class Citation:
    """A reference or footnote, and the part of one sentence that stands under it."""

    span: Span
    """In the sentence's text. It reaches back to the last citation or the paragraph's start."""
    markup: Span
    """The `<ref>`, `{{sfn}}` or `[^note]` in the source, counted from the sentence's `base`."""
    name: str = ""
    urls: tuple[str, ...] = ()
    """`url=` and `archive-url=` of the full citation, or the links in a footnote."""
    quote: str = ""
    date: str = ""
    """The source's publication date as written; never the day on which it was accessed."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Sentence(Statement):
    """A sentence, table row or infobox field of a page."""

    base: int
    """Where it starts in the source. Other offsets count from here, so a move changes only this."""
    starts: Sequence[int]
    ends: Sequence[int]
    """For each character of `text`, its source. Both are equal for one that the source lacks."""
    marks: tuple[Mark, ...] = ()
    citations: tuple[Citation, ...] = ()

    @property
    def extent(self) -> Span:
        """All of its visible text in the source."""
        return self.to_source(Span(0, len(self.text)))

    def to_source(self, span: Span) -> Span:
        """The smallest span of the source that holds these characters of the text."""
        real = [i for i in range(span.start, span.end) if self.starts[i] < self.ends[i]]
        if not real:
            at = self.starts[span.start] if span.start < len(self.text) else self.ends[-1]
            return Span(at, at).shifted(self.base)
        return Span(min(self.starts[i] for i in real), max(self.ends[i] for i in real)).shifted(
            self.base
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Page:
    path: str
    source: str
    """The file's text, with its byte-order mark and line ends as they are."""
    syntax: Syntax
    title: str
    sentences: tuple[Sentence, ...]
    """In the order of the source. Headings are context, not sentences."""
    front_matter: Mapping[str, object] = field(default_factory=dict)
    comments: tuple[Span, ...] = ()
    """Every `<!-- -->` of the source outside code."""
