"""`json`: the findings and the summary, for programs."""

import json

from fruit_core.evidence.passage import Passage
from fruit_core.findings import Finding, Fix
from fruit_lsp.reports.report import Entry, Report
from fruit_lsp.reports.text import shown_path


def as_json(report: Report) -> str:
    findings = [_finding(entry, finding) for entry in report.entries for finding in entry.findings]
    return dumps({"findings": findings, "summary": report.summary()})


def dumps(document: object) -> str:
    """In ASCII, and without the marks that CI runners obey, should it land in a log."""
    return json.dumps(document, indent=2).replace("##", "#\\u0023") + "\n"


def _finding(entry: Entry, finding: Finding) -> dict[str, object]:
    line, column = entry.lines.position(finding.span.start)
    return {
        "path": shown_path(entry.page.path),
        "code": finding.code,
        "kind": finding.kind,
        "start": finding.span.start,
        "end": finding.span.end,
        "line": line,
        "column": column,
        "message": finding.message,
        "confidence": round(float(finding.confidence), 3),
        "evidence": [_passage(passage) for passage in finding.evidence],
        "fix": finding.fix and _fix(finding.fix),
        "suggestions": [_fix(suggestion) for suggestion in finding.suggestions],
    }


def _passage(passage: Passage) -> dict[str, object]:
    place = {"place": passage.place} if passage.place else {}
    return {"path": shown_path(passage.path), "line": passage.line, **place, "quote": passage.text}


def _fix(fix: Fix) -> dict[str, object]:
    edits = [{"start": e.span.start, "end": e.span.end, "text": e.text} for e in fix.edits]
    return {"title": fix.title, "edits": edits}
