"""The lines and tables on one page of a PDF, which itself holds only placed characters."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from fruit_core.pages.tables import is_number
from fruit_core.pages.text import clean, superscript

_RULES = 2_000
"""A page with more lines than this is a drawing, and the search for its cells is quadratic."""
_COLUMN_GAP = 0.9
"""In font sizes. The space between words is about a third."""


@dataclass(slots=True)
class Run:
    """Words side by side on one line."""

    text: str
    left: float
    right: float
    top: float
    bottom: float
    size: float


@dataclass(slots=True)
class Table:
    rows: list[list[str]]
    top: float


def lay_out_page(page: Any) -> list[Run | Table]:
    """In the order in which the file draws them, which keeps a page's columns apart."""
    upright = page.filter(lambda found: found.get("upright", True))
    words = upright.extract_words(use_text_flow=True, extra_attrs=["size"], x_tolerance_ratio=0.15)
    ruled = page.find_tables() if len(page.edges) < _RULES else []
    tables: dict[int, Table] = {}
    taken: set[int] = set()
    for found in ruled:
        inside = [word for word in words if _within(word, found.bbox)]
        # Rules around the whole, or around the header alone, do not part the cells.
        if len(found.rows) > 1 and len(found.columns) > 1 and inside:
            tables[id(inside[0])] = Table(_ruled_rows(found, inside), found.bbox[1])
            taken.update(map(id, inside))
    items: list[Run | Table] = []
    for is_taken, together in groupby(words, key=lambda word: id(word) in taken):
        if is_taken:
            items += [tables[id(word)] for word in together if id(word) in tables]
        else:
            items += _runs(together)
    return _with_aligned_tables(items)


def _within(word: dict[str, Any], box: tuple[float, ...]) -> bool:
    x, y = (word["x0"] + word["x1"]) / 2, (word["top"] + word["bottom"]) / 2
    return bool(box[0] <= x < box[2] and box[1] <= y < box[3])


def _ruled_rows(table: Any, words: list[dict[str, Any]]) -> list[list[str]]:
    lefts, tops = (sorted({cell[edge] for cell in table.cells}) for edge in (0, 1))
    rows = [[""] * len(lefts) for _ in tops]
    for cell in table.cells:
        text = " ".join(run.text for run in _runs(w for w in words if _within(w, cell)))
        # A merged cell fills each place that it covers.
        first, last = lefts.index(cell[0]), bisect_right(lefts, cell[2] - 1)
        for row in rows[tops.index(cell[1]) : bisect_right(tops, cell[3] - 1)]:
            row[first:last] = [text] * (last - first)
    return rows


def _runs(words: Iterable[dict[str, Any]]) -> list[Run]:
    runs: list[Run] = []
    for word in words:
        text, last = clean(word["text"]), runs[-1] if runs else None
        gap = (word["x0"] - last.right) / max(last.size, 1) if last else 0
        if last and -0.5 < gap < _COLUMN_GAP and _level(last, word["top"], word["bottom"]):
            if word["size"] < 0.9 * last.size and word["bottom"] < last.bottom - 0.2 * last.size:
                last.text += superscript(last.text, text)
            else:
                last.text += " " * (gap > 0.1) + text
            last.right = word["x1"]
        elif text:
            runs.append(Run(text, *(word[key] for key in ("x0", "x1", "top", "bottom", "size"))))
    return runs


def _level(run: Run, top: float, bottom: float) -> bool:
    return min(run.bottom, bottom) - max(run.top, top) > 0.3 * min(run.size, bottom - top)


def _with_aligned_tables(items: list[Run | Table]) -> list[Run | Table]:
    """Find the tables that have no rules: short runs in columns, one line after another."""
    lines: list[list[Run]] = []
    for run in sorted((item for item in items if isinstance(item, Run)), key=lambda run: run.top):
        if lines and _level(lines[-1][0], run.top, run.bottom):
            lines[-1].append(run)
        else:
            lines.append([run])
    replaced: dict[int, Table | None] = {}
    for block in _blocks(lines):
        runs = [run for line in block for run in line]
        columns = _columns(runs)
        short = sum(len(run.text.split()) for run in runs) <= 4 * len(runs)
        if (
            short
            and len(columns) > 1
            and (len(columns) > 2 or any(is_number(r.text) for r in runs))
        ):
            rows = [[""] * len(columns) for _ in block]
            for row, line in zip(rows, block, strict=True):
                for run in sorted(line, key=lambda run: run.left):
                    column = bisect_right(columns, run.left) - 1
                    row[column] = f"{row[column]} {run.text}".strip()
            replaced |= dict.fromkeys(map(id, runs))
            replaced[id(runs[0])] = Table(rows, runs[0].top)
    return [kept for item in items if (kept := replaced.get(id(item), item))]


def _blocks(lines: list[list[Run]]) -> Iterator[list[list[Run]]]:
    block: list[list[Run]] = []
    for line in [*lines, []]:
        divided = len(line) > 1 and any(map(str.isalnum, min(line, key=lambda r: r.left).text))
        if block and (not divided or line[0].top - block[-1][0].bottom > 2 * line[0].size):
            if len(block) > 1:
                yield block
            block = []
        if divided:
            block.append(line)


def _columns(runs: list[Run]) -> list[float]:
    """Where each column begins: after a strip that no run crosses."""
    lefts, reach = [], float("-inf")
    for run in sorted(runs, key=lambda run: run.left):
        if run.left > reach:
            lefts.append(run.left)
        reach = max(reach, run.right)
    return lefts
