"""Word documents, as they read with their tracked changes accepted."""

import io
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import docx
from docx.oxml.ns import qn

from fruit_core.evidence.packed import open_archive, reading
from fruit_core.evidence.passage import Passage, Source
from fruit_core.evidence.tables import table_passages
from fruit_core.pages import limits
from fruit_core.pages.assemble import title_from_path
from fruit_core.pages.sentences import with_lead_ins
from fruit_core.pages.text import clean, superscript

_CHARACTERS = {qn("w:tab"): " ", qn("w:br"): " ", qn("w:cr"): " ", qn("w:noBreakHyphen"): "-"}
_REMOVED = (qn("w:del"), qn("w:moveFrom"), qn("w:txbxContent"))
_UNSEEN = (qn("w:vanish"), qn("w:strike"), qn("w:dstrike"))


def read_docx(path: str, data: bytes) -> Source:
    with reading("docx"):
        open_archive(data)
        document = docx.Document(io.BytesIO(data))
        styles = {style.style_id: (style.name or "").lower() for style in document.styles}
        blocks = [(block, _level(block, styles)) for block in _blocks(document.element.body)]
        first = next(((block, level) for block, level in blocks if _text(block)), None)
        title = _text(first[0]) if first and first[1] in (0, 1) else title_from_path(path)
        title = title[: limits.CONTEXT_CHARACTERS]
        return Source(path=path, passages=list(_passages(blocks, styles, path, title)), title=title)


def _passages(
    blocks: list[tuple[Any, int | None]], styles: dict[str, str], path: str, title: str
) -> Iterator[Passage]:
    above: dict[int, str] = {}
    caption: tuple[str, ...] = ()
    introduction = ""
    paragraphs = tables = 0
    for block, level in blocks:
        headings = tuple(heading for heading in above.values() if heading != title)
        if block.tag == qn("w:tbl"):
            tables += 1
            rows = table_passages(
                _rows(block), path=path, subject=title, headings=headings + caption
            )
            for row in rows:
                yield replace(row, line=max(1, paragraphs), place=f"table {tables}, row {row.line}")
            caption = ()
        elif text := _text(block):
            paragraphs += 1
            style = styles.get(block.style, "")
            caption = (text[: limits.CONTEXT_CHARACTERS],) if style == "caption" else ()
            if level is not None:
                above = {k: heading for k, heading in above.items() if k < level}
                above[level], introduction = text[: limits.CONTEXT_CHARACTERS], ""
            elif not caption and not style.startswith("toc"):
                listed = "list" in style or block.find(f"{qn('w:pPr')}/{qn('w:numPr')}") is not None
                for span, lead_in in with_lead_ins(text):
                    yield Passage(
                        text=span.of(text),
                        subject=title,
                        headings=headings,
                        lead_in=lead_in or (introduction if listed else ""),
                        path=path,
                        line=paragraphs,
                        place=f"paragraph {paragraphs}",
                    )
                    introduction = introduction if listed else span.of(text)


def _blocks(parent: Any) -> Iterator[Any]:
    for child in parent:
        if child.tag in (qn("w:p"), qn("w:tbl")):
            yield child
        elif child.tag in (qn("w:sdt"), qn("w:sdtContent"), qn("w:customXml")):
            yield from _blocks(child)


def _level(block: Any, styles: dict[str, str]) -> int | None:
    """0 for the title. Word keeps these styles' English names in every language."""
    style = styles.get(block.style, "") if block.tag == qn("w:p") else ""
    heading = re.fullmatch(r"heading (\d)", style)
    return int(heading[1]) if heading else 0 if style == "title" else None


def _text(element: Any) -> str:
    parts: list[str] = []
    for found in element.iter(qn("w:p"), qn("w:r")):
        if found.tag == qn("w:p"):
            parts.append(" ")
        elif next(found.iterancestors(*_REMOVED), None) is None:
            text = "".join(
                child.text or "" if child.tag == qn("w:t") else _CHARACTERS.get(child.tag, "")
                for child in found
            )
            look = {
                child.tag: child.get(qn("w:val")) for child in found.iterfind(f"{qn('w:rPr')}/*")
            }
            if look.get(qn("w:vertAlign")) == "superscript":
                text = superscript("".join(parts[-3:]), text)
            if all(look.get(tag, "0") in ("0", "false", "off") for tag in _UNSEEN):
                parts.append(text)
    return clean("".join(parts))


def _rows(table: Any) -> list[list[str]]:
    rows: list[list[str]] = []
    for element in table.tr_lst:
        limits.require(element.grid_before, limits.TABLE_COLUMNS, "columns in a table")
        row = [""] * element.grid_before
        for cell in element.iter(qn("w:tc")):
            if next(cell.iterancestors(qn("w:tr"))) is not element:
                continue
            limits.require(len(row) + cell.grid_span, limits.TABLE_COLUMNS, "columns in a table")
            merged = cell.vMerge == "continue" and rows and len(row) < len(rows[-1])
            row += [rows[-1][len(row)] if merged else _text(cell)] * cell.grid_span
        rows.append(row)
    return rows
