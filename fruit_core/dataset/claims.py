"""Sentences labelled word by word as true to their evidence or not, and their files."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from fruit_core.dataset.records import Record, nested, read_records, write_records
from fruit_core.span import Span

WORD = re.compile(r"\w+(?:[.,'’]\w+)*|[^\w\s]")


@dataclass(frozen=True, slots=True, kw_only=True)
class Claim:
    id: str
    evidence: tuple[str, ...]
    """Sentences and rows, as plain text."""
    text: str
    wrong: tuple[Span, ...] = ()
    """The parts of the text that the evidence does not support. A factual claim has none."""
    kind: str = "original"
    """Or `paraphrase`, `entity`, `number`, `pronoun`, `negation` or `generation`."""

    @property
    def words(self) -> list[tuple[Span, bool]]:
        """Each word or punctuation mark, and whether it is wrong."""
        spans = (Span(*word.span()) for word in WORD.finditer(self.text))
        return [(span, any(map(span.overlaps, self.wrong))) for span in spans]


def read_claims(path: Path) -> Iterator[Claim]:
    return read_records(path, _claim)


def write_claims(path: Path, claims: Iterable[Claim]) -> int:
    return write_records(path, map(_record, claims))


def _record(claim: Claim) -> Record:
    return {
        "id": claim.id,
        "evidence": claim.evidence,
        "text": claim.text,
        "kind": claim.kind,
        "wrong": [(span.start, span.end) for span in claim.wrong],
        "words": [span.of(claim.text) for span, _ in claim.words],
        "labels": [int(is_wrong) for _, is_wrong in claim.words],
    }


def _claim(record: Record, number: int) -> Claim:
    return Claim(
        id=str(record.get("id", number)),
        evidence=tuple(nested(record["evidence"])),
        text=record["text"],
        wrong=tuple(Span(int(start), int(end)) for start, end in nested(record["wrong"])),
        kind=record.get("kind", "original"),
    )
