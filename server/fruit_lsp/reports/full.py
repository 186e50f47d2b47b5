"""`full` and `concise`: the formats for people at a terminal."""

from collections.abc import Iterator

from rich.cells import cell_len

from fruit_core.findings import Finding
from fruit_core.project.ignores import sentence_at
from fruit_core.span import Span
from fruit_core.terminal_text import plain
from fruit_lsp.reports.report import Entry
from fruit_lsp.reports.text import STYLES, Line, place, quote, shown_path

_WIDTH = 88
"""Of a line of source. Where it wraps in the terminal, its underline goes astray."""
_MAX_LINES = 6
_GUTTER = "bold blue"


def concise(entry: Entry) -> Iterator[Line]:
    for finding in entry.findings:
        source = f" ({place(finding.evidence[0])})" if finding.evidence else ""
        yield [
            (f"{_where(entry, finding)}: ", "bold"),
            _heading(entry, finding),
            (f": {finding.message}{source}", ""),
        ]


def full(entry: Entry) -> Iterator[Line]:
    for finding in entry.findings:
        rows = list(_rows(entry, finding.span))
        margin = " " * len(str(rows[-1][0]))
        bar: Line = [(f"{margin} |", _GUTTER)]
        yield [_heading(entry, finding), (f": {finding.message}", "bold")]
        yield [(f"{margin}--> ", _GUTTER), (_where(entry, finding), "")]
        yield bar
        for number, before, value, after in rows:
            style = STYLES[entry.levels[finding.code]]
            gutter = f"{number:>{len(margin)}} | "
            yield [(gutter, _GUTTER), (before, ""), (value, style), (after, "")]
            if value:
                yield [*bar, (" " * (1 + cell_len(before)), ""), ("^" * cell_len(value), style)]
        for passage in finding.evidence:
            date = f" ({passage.date})" if passage.date else ""
            yield _remark(margin, "evidence", f"{place(passage)}{date}", "bold")
            yield [(f"{margin}   > ", _GUTTER), (quote(passage), "")]
        if finding.fix:
            yield _remark(margin, "fix", finding.fix.title, "bold green")
        for suggestion in finding.suggestions:
            yield _remark(margin, "suggestion", suggestion.title, "bold cyan")
        yield []


def _heading(entry: Entry, finding: Finding) -> tuple[str, str]:
    level = entry.levels[finding.code]
    return f"{level}[{finding.code}]", STYLES[level]


def _where(entry: Entry, finding: Finding) -> str:
    line, column = entry.lines.position(finding.span.start)
    return f"{shown_path(entry.page.path)}:{line}:{column}"


def _remark(margin: str, label: str, text: str, style: str) -> Line:
    return [(f"{margin} = ", _GUTTER), (f"{label}: ", style), (text, "")]


def _rows(entry: Entry, value: Span) -> Iterator[tuple[int, str, str, str]]:
    """The sentence's lines: each one's number, and its text before, in and after the value."""
    source, lines = entry.page.source, entry.lines
    sentence = sentence_at(entry.page, value.start)
    extent = sentence.extent if sentence else value
    extent = Span(min(extent.start, value.start), max(extent.end, value.end))
    own = lines.position(value.start)[0]
    first = max(lines.position(extent.start)[0], own - 2)
    last = min(lines.position(extent.end)[0], first + _MAX_LINES - 1)
    for number in range(first, last + 1):
        line = lines.span(number)
        start, end = (min(max(offset, line.start), line.end) for offset in (value.start, value.end))
        shown = _window(source, line, extent, Span(start, end))
        parts = (
            "…" * (shown.start > line.start) + source[shown.start : start],
            source[start : min(end, shown.end)],
            source[end : shown.end] + "…" * (shown.end < line.end),
        )
        before, inside, after = (plain(part.replace("\t", "    ")) for part in parts)
        yield number, before, inside, after


def _window(source: str, line: Span, sentence: Span, value: Span) -> Span:
    """The whole line if it fits; else what surrounds the value, cut between words."""
    if line.end - line.start <= _WIDTH:
        return line
    high = max(min(line.end, sentence.end), value.end)
    room = max(_WIDTH - (value.end - value.start), 0)
    start = max(line.start, value.start - max(room * 2 // 3, room - (high - value.end)))
    end = min(high, start + _WIDTH)
    if start > line.start:
        start = source.find(" ", start - 1, value.start) + 1 or start
    if end < high and (space := source.rfind(" ", value.end, end)) >= 0:
        end = space
    return Span(start, end)
