"""Each format by its name."""

from collections.abc import Callable, Iterator

from fruit_lsp.reports.as_html import as_html
from fruit_lsp.reports.as_json import as_json
from fruit_lsp.reports.diff import diff
from fruit_lsp.reports.full import concise, full
from fruit_lsp.reports.hosts import github, gitlab
from fruit_lsp.reports.report import Entry, Report
from fruit_lsp.reports.sarif import sarif
from fruit_lsp.reports.text import Line

STREAMS: dict[str, Callable[[Entry], Iterator[Line]]] = {
    "full": full,
    "concise": concise,
    "diff": diff,
}
"""Printed as each page is done."""

DOCUMENTS: dict[str, Callable[[Report], str]] = {
    "json": as_json,
    "github": github,
    "gitlab": gitlab,
    "sarif": sarif,
    "html": as_html,
}
