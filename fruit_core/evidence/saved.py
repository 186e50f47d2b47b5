"""The file that `fruit fetch` writes: a line about the source, then a line for each passage."""

import json
import re
from typing import Any

from fruit_core.errors import FruitError
from fruit_core.evidence.passage import Passage, Source
from fruit_core.pages.text import clean
from fruit_core.span import Span
from fruit_core.statement import Link, lay_out

VERSION = 1
SUFFIX = ".jsonl"
_KEY = "fruit_source"


def is_saved(text: str) -> bool:
    return re.match(rf'\s*\{{\s*"{_KEY}"', text) is not None


def write_saved(source: Source) -> bytes:
    """The same source gives the same bytes, so that fetching again shows only real changes."""
    about = {"url": source.url, "title": source.title, "date": source.date, "wiki": source.is_wiki}
    records = [{_KEY: VERSION, **about}, *(_record(passage, source) for passage in source.passages)]
    lines = (json.dumps(record, ensure_ascii=False) + "\n" for record in records)
    return "".join(lines).encode(errors="replace")


def read_saved(path: str, text: str) -> Source:
    (line, first), *rest = ((n, row) for n, row in enumerate(text.split("\n"), 1) if row.strip())
    try:
        about = json.loads(first)
        if about[_KEY] != VERSION:
            raise FruitError(f"it has format {about[_KEY]}, not {VERSION}; update fruit-lsp")
        title, date = _string(about, "title"), _string(about, "date")
        url, wiki = _string(about, "url"), bool(about.get("wiki"))
        passages: list[Passage] = []
        for line, row in rest:
            record = {"subject": title, "date": date} | json.loads(row)
            passages.append(_passage(record, path, line))
    except (ValueError, TypeError, LookupError, AttributeError):
        raise FruitError(f"line {line} is damaged; delete the file and fetch it again") from None
    return Source(path=path, passages=passages, title=title, url=url, date=date, is_wiki=wiki)


def _record(passage: Passage, source: Source) -> dict[str, object]:
    record: dict[str, object] = (
        {"text": passage.text}
        if passage.form == "prose"
        else {passage.form: [[cell.label, cell.span.of(passage.text)] for cell in passage.cells]}
    )
    optional = {
        "headings": passage.headings,
        "place": passage.place,
        "links": [[link.span.start, link.span.end, link.target] for link in passage.links],
        "after": passage.lead_in,
    }
    record |= {key: value for key, value in optional.items() if value}
    if passage.subject != source.title:
        record["subject"] = passage.subject
    if passage.date != source.date:
        record["date"] = passage.date
    return record


def _passage(record: dict[str, Any], path: str, line: int) -> Passage:
    form: Any = next((form for form in ("row", "field") if form in record), "prose")
    pairs = [(clean(label), clean(cell)) for label, cell in record.get(form, ())]
    text, cells = lay_out(pairs) if pairs else (clean(record["text"]), ())
    links = (Link(Span(int(a), int(b)), clean(to)) for a, b, to in record.get("links", ()))
    return Passage(
        text=text,
        form=form,
        cells=cells,
        links=tuple(link for link in links if Span(0, len(text)).contains(link.span)),
        subject=_string(record, "subject"),
        headings=tuple(map(clean, record.get("headings", ()))),
        lead_in=_string(record, "after"),
        path=path,
        line=line,
        place=_string(record, "place"),
        date=_string(record, "date"),
    )


def _string(record: dict[str, Any], key: str) -> str:
    return clean(record.get(key, ""))
