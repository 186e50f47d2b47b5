"""The public data sets, read as sentences with the evidence that supports them."""

import csv
import gzip
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from fruit_core.errors import FruitError
from fruit_core.evidence.passage import Source
from fruit_core.evidence.read import read_source
from fruit_core.retrieve.terms import terms
from fruit_core.span import Span
from fruit_core.statement import Statement, lay_out
from fruit_core.training.real import Supported, passages_from
from fruit_core.values.compare import agree
from fruit_core.values.find import find_values
from fruit_core.values.value import Name

Record = dict[str, Any]


def read_records(path: Path) -> list[Record]:
    try:
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            if ".tsv" in path.suffixes:
                return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
            return [json.loads(line) for line in lines]
    except (OSError, EOFError, ValueError) as error:
        raise FruitError(f"cannot read the training data {path}: {error}") from error


def _clean(text: str) -> str:
    return " ".join(text.split())


def fetaqa_table(record: Record) -> Source:
    table = io.StringIO()
    csv.writer(table).writerows(map(_clean, row) for row in record["table_array"])
    name = f"{record['table_page_title']} - {record['table_section_title']}".replace("/", " ")
    return read_source(f"{name}.csv", table.getvalue().encode())


def fetaqa(record: Record) -> Iterator[Supported]:
    marked, rows = record["highlighted_cell_ids"], record["table_array"]
    yield Supported(
        Statement(text=_clean(record["answer"]), subject=record["table_page_title"]),
        fetaqa_table(record),
        frozenset(row + 1 for row, _ in marked),
        frozenset(_clean(rows[r][c]) for r, c in marked if r < len(rows) and c < len(rows[r])),
    )


def infotabs(record: Record) -> Iterator[Supported]:
    """`record` is an entailed or neutral hypothesis, with its infobox under `table`."""
    title = _clean(record["table"]["title"][0])
    laid = (
        lay_out([(_clean(key), _clean(", ".join(items)))])
        for key, items in record["table"].items()
        if key != "title"
    )
    source = passages_from(Statement(text=t, form="field", cells=c, subject=title) for t, c in laid)
    sentence = Statement(text=_clean(record["hypothesis"]))
    yield Supported(
        sentence, source, _sharing(sentence, source) if record["label"] == "E" else frozenset()
    )


def fool_me_twice(record: Record) -> Iterator[Supported]:
    title = record["wikipedia_page"]
    source = passages_from(
        Statement(
            text=_clean(e["text"]), subject=title, headings=tuple(e["section_header"].split(" | "))
        )
        for e in record["gold_evidence"]
    )
    sentence = Statement(text=_clean(record["text"]), subject=title)
    yield Supported(sentence, source, frozenset(range(len(source.passages))))


def wice(record: Record) -> Iterator[Supported]:
    source = passages_from(Statement(text=_clean(text) or "-") for text in record["evidence"])
    gold = frozenset(line for lines in record["supporting_sentences"] for line in lines)
    sentence = Statement(
        text=_clean(record["claim"]), subject=record["meta"].get("claim_title", "")
    )
    yield Supported(sentence, source, gold, unsure=record["label"] != "supported")


def ragtruth_source(record: Record) -> Source:
    given = record["source"]
    if isinstance(given, dict) and "passages" not in given:
        source = read_source("data.json", json.dumps(given, indent=1).encode())
    else:
        source = read_source(
            "article.txt", (given["passages"] if isinstance(given, dict) else given).encode()
        )
    return passages_from(source.passages)


def ragtruth(record: Record) -> Iterator[Supported]:
    source = ragtruth_source(record)
    for response in record["responses"]:
        if not response["labels"]:
            for sentence in read_source("article.txt", response["response"].encode()).passages:
                yield Supported(sentence, source, closest(sentence, source, 0.4))


def report_source(record: Record) -> Source:
    sources = (read_source(name, text.encode()) for name, text in record["evidence"].items())
    return passages_from(passage for source in sources for passage in source.passages)


def reports(record: Record) -> Iterator[Supported]:
    """The sentences of a machine-written report, with the wrong numbers that people found."""
    source = report_source(record)
    for sentence in read_source("article.txt", record["text"].encode()).passages:
        start = record["text"].find(sentence.text)
        errors = [
            error
            for error in record["errors"] + record["neutral"]
            if start <= error["start"] < start + len(sentence.text)
        ]
        if start >= 0 and all(error.get("kind") in ("NUMBER", "WORD") for error in errors):
            flaws = tuple(Span(e["start"], e["end"]).shifted(-start) for e in errors)
            gold = _sharing(sentence, source, first_cell=True)
            yield Supported(sentence, source, gold, flaws=flaws)


def closest(sentence: Statement, source: Source, least: float) -> frozenset[int]:
    """The passages that hold at least this share of the sentence's terms."""
    wanted = terms(sentence.text)
    return _lines(
        source,
        (len(wanted & terms(p.text)) >= max(3, least * len(wanted)) for p in source.passages),
    )


def _sharing(sentence: Statement, source: Source, *, first_cell: bool = False) -> frozenset[int]:
    """The passages that share a value with the sentence, other than their subject."""
    ours = find_values(sentence)

    def shares(passage: Statement) -> bool:
        theirs: Sequence[Any] = find_values(passage)
        if first_cell:
            theirs = [value for value in theirs[:1] if isinstance(value, Name)]
        return any(agree(a, b) and a.text not in passage.subject for a in ours for b in theirs)

    return _lines(source, map(shares, source.passages))


def _lines(source: Source, wanted: Iterable[bool]) -> frozenset[int]:
    return frozenset(p.line for p, keep in zip(source.passages, wanted, strict=True) if keep)
