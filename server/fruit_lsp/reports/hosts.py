"""`github` and `gitlab`: findings on the lines of a pull or merge request."""

from collections.abc import Iterator
from pathlib import Path

from fruit_core.findings import Finding, Level
from fruit_core.terminal_text import plain
from fruit_lsp.reports.as_json import dumps
from fruit_lsp.reports.report import Entry, Report
from fruit_lsp.reports.summary import notices
from fruit_lsp.reports.text import place, quote, repository_top, shown_message, shown_path

_COMMANDS: dict[Level, str] = {
    "error": "error",
    "warning": "warning",
    "information": "notice",
    "hint": "notice",
}
_SEVERITIES: dict[Level, str] = {
    "error": "major",
    "warning": "minor",
    "information": "info",
    "hint": "info",
}
_DATA = str.maketrans({"%": "%25", "\n": "%0A"})
_PROPERTY = str.maketrans({"%": "%25", ":": "%3A", ",": "%2C"})


def github(report: Report) -> str:
    top = repository_top()
    commands = [
        _annotation(entry, finding, top) for entry in report.entries for finding in entry.findings
    ]
    title: dict[str, object] = {"title": "fruit"}
    commands += [_command("error", title, [shown_message(error)]) for error in report.errors]
    commands += [_command("notice", title, [notice]) for notice in notices(report)]
    return "".join(commands)


def gitlab(report: Report) -> str:
    top, issues = repository_top(), []
    for entry in report.entries:
        path = shown_path(entry.page.path, top)
        issues += [
            {
                "description": " | ".join(map(plain, explanation(finding, top))),
                "check_name": finding.code,
                "fingerprint": fingerprint,
                "severity": _SEVERITIES[entry.levels[finding.code]],
                "location": {
                    "path": path,
                    "lines": {"begin": entry.lines.position(finding.span.start)[0]},
                },
            }
            for finding, fingerprint in entry.fingerprinted(path)
        ]
    return dumps(issues)


def explanation(finding: Finding, top: Path) -> Iterator[str]:
    yield finding.message
    yield from (f"{place(passage, top)}: {quote(passage)}" for passage in finding.evidence)
    if finding.fix:
        yield f"Fix: {finding.fix.title}"


def _annotation(entry: Entry, finding: Finding, top: Path) -> str:
    line, column = entry.lines.position(finding.span.start)
    last_line, end_column = entry.lines.position(finding.span.end)
    # GitHub takes columns only within one line.
    columns = {"col": column, "endColumn": end_column} if line == last_line else {}
    properties = {
        "title": f"fruit: {finding.code}",
        "file": shown_path(entry.page.path, top),
        "line": line,
        "endLine": last_line,
        **columns,
    }
    # The log shows the message alone, so it repeats the place.
    first, *rest = explanation(finding, top)
    lines = [f"{properties['file']}:{line}:{column}: {first}", *rest]
    return _command(_COMMANDS[entry.levels[finding.code]], properties, lines)


def _command(name: str, properties: dict[str, object], lines: list[str]) -> str:
    pairs = (f"{key}={plain(str(it)).translate(_PROPERTY)}" for key, it in properties.items())
    message = "\n".join(map(plain, lines)).translate(_DATA)
    return f"::{name} {','.join(pairs)}::{message}\n"
