"""Texts with their mistakes, and the file that keeps the merged ones."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from fruit_core.dataset.records import Record, read_records, write_records
from fruit_core.errors import FruitError
from fruit_core.span import Span

KINDS = {
    "number": "A wrong number, in digits or words",
    "name": "A wrong name of a person, place, team, work or day",
    "word": "Another wrong word or phrase",
    "context": "True as it stands, but misleading where it stands",
    "not_checkable": "The evidence does not say",
    "other": "Any other mistake, such as nonsense",
}
"""Where two fit, the earlier one is chosen."""


@dataclass(frozen=True, slots=True, order=True)
class Mistake:
    span: Span
    kind: str


@dataclass(frozen=True, slots=True)
class Marked:
    name: str
    text: str
    mistakes: tuple[Mistake, ...] = ()


def mistake(text: str, start: int, end: int, kind: str) -> Mistake:
    """From a file, so nothing is taken on trust."""
    known = kind.strip().lower().replace(" ", "_")
    if known not in KINDS:
        raise FruitError(f"{kind!r} is not a type of mistake ({', '.join(KINDS)})")
    if not (isinstance(start, int) and isinstance(end, int) and 0 <= start < end <= len(text)):
        raise FruitError(f"{start} to {end} is not a span of a text of {len(text):,} characters")
    return Mistake(Span(start, end), known)


def write_gold(path: Path, texts: Iterable[Marked]) -> None:
    write_records(path, map(_record, texts))


def read_gold(path: Path) -> list[Marked]:
    return list(read_records(path, _marked))


def _record(marked: Marked) -> Record:
    mistakes = [
        {"start": m.span.start, "end": m.span.end, "kind": m.kind, "text": m.span.of(marked.text)}
        for m in marked.mistakes
    ]
    return {"name": marked.name, "text": marked.text, "mistakes": mistakes}


def _marked(record: Record, _: int) -> Marked:
    text = str(record["text"])
    mistakes = (mistake(text, m["start"], m["end"], m["kind"]) for m in record["mistakes"])
    return Marked(str(record["name"]), text, tuple(mistakes))
