"""Results, reduced to what the editor shows."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from fruit_core.errors import FruitError
from fruit_core.evidence.passage import Passage
from fruit_core.findings import Finding, Result
from fruit_core.project.dismissals import identify
from fruit_core.project.ignores import sentence_at
from fruit_core.project.review import findings_of, name_in, visible
from fruit_core.project.workspace import Workspace
from fruit_core.span import Span
from fruit_lsp.lsp.messages import Mark, Quote, Value
from fruit_lsp.lsp.worker.basis import Basis
from fruit_lsp.lsp.worker.tags import maintenance_tag

_path = lru_cache(maxsize=1024)(Path)


def values_of(results: Iterable[Result]) -> tuple[Value, ...]:
    return tuple(
        Value(it.span, result.sentence.base, it.status, it.reason, _quotes(it.evidence))
        for result in results
        for it in result.verdicts
    )


def marks_of(results: list[Result], basis: Basis, workspace: Workspace) -> tuple[Mark, ...]:
    page = basis.page
    assert page
    name = name_in(workspace.project(Path(page.path)), page)
    homes = {(it.span, it.code): r.sentence for r in reversed(results) for it in r.findings}
    findings = findings_of(results)
    try:
        shown, set_aside = visible(page, findings, workspace, codes=basis.levels)
    except FruitError:
        # The basis reports it. Marks stay, but any of them may be one that was meant to be hidden.
        shown, set_aside = [replace(it, fix=None) for it in findings if it.code in basis.levels], []

    def mark(finding: Finding, dismissed: bool) -> Mark:
        home = homes[finding.span, finding.code]
        sentence = sentence_at(page, finding.span.start) or home
        tag = maintenance_tag(finding, sentence, page, basis.evidence)
        return Mark(
            span=finding.span,
            home=home.base,
            # One character more, so that words added at its end count as a change to it.
            sentence=Span(sentence.base, sentence.extent.end + 1),
            code=finding.code,
            level=basis.levels[finding.code],
            message=finding.message,
            evidence=_quotes(finding.evidence),
            fix=finding.fix,
            suggestions=(*finding.suggestions, tag) if tag else finding.suggestions,
            identity=identify(finding, page, name),
            dismissed=dismissed,
        )

    return (*(mark(it, False) for it in shown), *(mark(it, True) for it in set_aside))


def _quotes(passages: Iterable[Passage]) -> tuple[Quote, ...]:
    return tuple(Quote(it.text, _path(it.path), it.line, it.place, it.date) for it in passages)
