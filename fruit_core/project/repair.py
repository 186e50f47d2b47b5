"""Applying a page's fixes."""

from bisect import bisect_left, insort
from collections.abc import Iterable
from pathlib import Path

from fruit_core.findings import Finding, Fix
from fruit_core.pages.page import Page
from fruit_core.project.layout import real
from fruit_core.project.writing import write_atomically
from fruit_core.span import Edit, apply_edits


def compatible(fixes: Iterable[Fix]) -> list[Fix]:
    """Each fix once, in order. One that collides with an earlier one is left out whole."""
    chosen: list[Fix] = []
    made: list[Edit] = []
    for fix in dict.fromkeys(fixes):
        places = [(edit, bisect_left(made, edit)) for edit in dict.fromkeys(fix.edits)]
        new = [(edit, at) for edit, at in places if made[at : at + 1] != [edit]]
        near = ((edit, other) for edit, at in new for other in made[max(at - 1, 0) : at + 1])
        if not any(edit.span.overlaps(it.span) or edit.span == it.span for edit, it in near):
            chosen.append(fix)
            for edit, _ in new:
                insort(made, edit)
    return chosen


def safe_edits(findings: Iterable[Finding]) -> list[Edit]:
    fixes = compatible(finding.fix for finding in findings if finding.fix)
    return sorted({edit for fix in fixes for edit in fix.edits})


def fixed_text(page: Page, findings: Iterable[Finding]) -> str:
    return apply_edits(page.source, safe_edits(findings))


def save(page: Page, text: str) -> None:
    """Replace the page's file, or the one that it links to, unless it changed meanwhile."""
    write_atomically(real(Path(page.path)), text.encode(), expected=page.source.encode())
