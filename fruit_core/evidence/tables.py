"""Rows of strings as passages, for every format that has tables."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from fruit_core.evidence.passage import Passage
from fruit_core.pages import limits
from fruit_core.pages.tables import FOOTNOTE, Grid, read_rows
from fruit_core.pages.text import STAND_IN, clean
from fruit_core.statement import lay_out

_AROUND = r"([-−+(]?(?:[$€£] ?)?-?)({})( ?[^\d.,]{{0,12}})"
_WHOLE = r"(?:\d+|[1-9]\d{0,2}(?:[. '’]\d{3})+)"
_CONTINENTAL = re.compile(_AROUND.format(rf"{_WHOLE}(?:,\d+)?"))
_SHOWS_COMMA = re.compile(
    _AROUND.format(rf"{_WHOLE},(?:\d\d?|\d{{4,}})|(?:0|\d{{4,}}|\d+(?:[. ]\d{{3}})+),\d+")
)
_SHOWS_POINT = re.compile(
    _AROUND.format(r"[\d,]+\.(?:\d\d?|\d{4,})|0\.\d+|\d+(?:,\d{3}){2,}|\d+,\d{3}\.\d+")
)


def table_passages(
    rows: Grid,
    *,
    path: str,
    subject: str = "",
    headings: tuple[str, ...] = (),
    date: str = "",
    lines: Sequence[int] | None = None,
    headers: Collection[int] | None = None,
    place: Callable[[int, int, int], str] | None = None,
    as_written: bool = False,
) -> list[Passage]:
    """A passage for each row that states something.

    `lines` gives each row's line, and `headers` the rows known to be headers. `place` names a row
    from its number and its first and last column. `as_written` keeps decimal commas.
    """
    grid = [[_cell(cell) for cell in row] for row in rows]
    if not as_written:
        grid = with_decimal_points(grid)
    passages = []
    size = 0
    for row in read_rows(grid, headers):
        text, cells = lay_out((label, grid[row.number][column]) for label, column in row.cells)
        size += len(text)
        limits.require(size, limits.UNPACKED_BYTES, "characters once each cell has its label")
        passages.append(
            Passage(
                text=text,
                form=row.form,
                cells=cells,
                subject=subject,
                headings=tuple(h for h in headings + row.headings if h != subject),
                path=path,
                line=lines[row.number] if lines else row.number + 1,
                place=place(row.number, row.cells[0][1], row.cells[-1][1]) if place else "",
                date=date,
            )
        )
    return passages


def with_decimal_points(grid: list[list[str]]) -> list[list[str]]:
    """Rewrite 1.234,5 as 1234.5, if the table shows that it writes numbers in that way."""
    commas = _columns(grid, _SHOWS_COMMA, ",")
    if not commas:
        return grid
    points = _columns(grid, _SHOWS_POINT, "")
    # Where both occur, as with a column of versions, each column speaks for itself.
    return [
        [
            _with_point(cell) if not points or column in commas - points else cell
            for column, cell in enumerate(row)
        ]
        for row in grid
    ]


def rows_with_decimal_points(passages: Iterable[Passage]) -> Iterator[Passage]:
    """The same, for tables that are passages already."""
    for _, together in groupby(passages, key=lambda passage: (passage.form, passage.headings)):
        rows = list(together)
        grid = [[cell.span.of(row.text) for cell in row.cells] for row in rows]
        for row, before, after in zip(rows, grid, with_decimal_points(grid), strict=True):
            if before == after:
                yield row
            else:
                text, cells = lay_out(zip((cell.label for cell in row.cells), after, strict=True))
                yield replace(row, text=text, cells=cells, links=())


def shows_convention(grid: Grid) -> bool:
    """Whether any number tells a decimal comma from a decimal point."""
    return bool(_columns(grid, _SHOWS_COMMA, ",") or _columns(grid, _SHOWS_POINT, ""))


def _columns(grid: Grid, pattern: re.Pattern[str], sign: str) -> set[int]:
    return {
        column
        for row in grid
        for column, cell in enumerate(row)
        if sign in cell and pattern.fullmatch(cell)
    }


def _with_point(cell: str) -> str:
    found = _CONTINENTAL.fullmatch(cell)
    if not found:
        return cell
    return found[1] + re.sub(r"[. '’]", "", found[2]).replace(",", ".") + found[3]


def _cell(cell: str) -> str:
    if len(cell) > limits.CELL_CHARACTERS:
        return STAND_IN
    return FOOTNOTE.sub("", clean(cell)) if "[" in cell else clean(cell)
