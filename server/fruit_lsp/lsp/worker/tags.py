"""The maintenance tag that a wiki editor would put on a finding that they cannot fix now."""

import datetime
import re
from collections.abc import Sequence

from fruit_core.evidence.passage import Evidence
from fruit_core.findings import Finding, Fix
from fruit_core.fixes.ends import end_of
from fruit_core.pages.page import Page, Sentence
from fruit_core.pages.text import url_key
from fruit_core.span import Edit, Span

_NUMBER = re.compile(r"[\d,.]+")


def maintenance_tag(
    finding: Finding, sentence: Sentence, page: Page, evidence: Sequence[Evidence]
) -> Fix | None:
    """It goes at the end of the sentence or cell, after any references."""
    is_locked = any(mark.kind == "locked" for mark in sentence.marks)
    if page.syntax != "wikitext" or is_locked or finding.code == "update":
        return None
    # An infobox computes with a field that is only a number, and a tag would break that.
    cells = (cell.span.of(sentence.text) for cell in sentence.cells)
    if sentence.form == "field" and any(map(_NUMBER.fullmatch, cells)):
        return None
    held = {url_key(it.source.url) for it in evidence if it.role == "cited"}
    is_held = any(
        held.intersection(map(url_key, citation.urls))
        for citation in sentence.citations
        if sentence.to_source(citation.span).overlaps(finding.span)
    )
    if finding.code in ("outdated", "newer"):
        name = "update inline"
    elif is_held and finding.code != "conflict":
        name = "failed verification"
    else:
        name = "citation needed"
    parts = (sentence.to_source(cell.span) for cell in sentence.cells)
    part = next((cell for cell in parts if cell.overlaps(finding.span)), sentence.extent)
    end = end_of(part, sentence, page.source)
    if page.source[end : end + len(name) + 2].lower() == "{{" + name:
        return None
    tag = f"{{{{{name}|date={datetime.date.today():%B %Y}}}}}"
    return Fix(f"Tag with {{{{{name}}}}}", (Edit(Span(end, end), tag),))
