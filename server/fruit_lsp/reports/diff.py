"""`--diff`: the safe fixes as a patch that `git apply` and `patch -p1` take."""

import difflib
import json
import re
from collections.abc import Iterator

from fruit_core.project.repair import fixed_text
from fruit_core.terminal_text import plain
from fruit_lsp.reports.report import Entry
from fruit_lsp.reports.text import Line, Verbatim, shown_path

_STYLES = {"-": "red", "+": "green", "@": "cyan"}


def diff(entry: Entry) -> Iterator[Line]:
    before, after = entry.page.source, fixed_text(entry.page, entry.findings)
    if before == after:
        return
    path = shown_path(entry.page.path).lstrip("/")
    old, new = _label(f"a/{path}"), _label(f"b/{path}")
    for line in difflib.unified_diff(_lines(before), _lines(after), old, new):
        yield [(Verbatim(line.removesuffix("\n")), _STYLES.get(line[0], ""))]
        if not line.endswith("\n"):
            yield [("\\ No newline at end of file", "")]


def _lines(text: str) -> list[str]:
    """To a patch only LF ends a line, and a CR before it is content."""
    return re.findall(r"[^\n]*\n|[^\n]+", text)


def _label(path: str) -> str:
    if plain(path) != path or '"' in path or "\t" in path:
        return json.dumps(path, ensure_ascii=False)
    return f"{path}\t" if " " in path else path
