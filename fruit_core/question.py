"""What the models are asked about one sentence, and what they can answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from fruit_core.statement import Statement
from fruit_core.values.find import find_values
from fruit_core.values.implied import implied_counts
from fruit_core.values.value import Name, Value


class Relation(IntEnum):
    """How a value in the evidence bears on a value in the page."""

    AGREES = 0
    DIFFERS = 1
    OTHER_TIME = 2
    """The same quantity or office, at another time."""


@dataclass(frozen=True, slots=True)
class Candidate:
    """A value in the evidence."""

    passage: int
    value: Value


@dataclass(frozen=True, slots=True)
class Question:
    sentence: Statement
    values: tuple[Value, ...]
    passages: tuple[Statement, ...]
    candidates: tuple[Candidate, ...]


def pose(sentence: Statement, passages: Sequence[Statement]) -> Question:
    """Each side shows the other where its names begin and end."""
    theirs = [v.text for p in passages for v in find_values(p) if isinstance(v, Name)]
    values = find_values(sentence, known=theirs)
    labels = {cell.label for passage in passages for cell in passage.cells}
    if labels and not sentence.cells:
        counts = implied_counts(sentence.text, values, labels)
        values = tuple(sorted((*values, *counts), key=lambda value: value.span))
    ours = [value.text for value in values if isinstance(value, Name)]
    candidates = (
        Candidate(number, value)
        for number, passage in enumerate(passages)
        for value in find_values(passage, known=() if passage.cells else ours)
    )
    return Question(sentence, values, tuple(passages), tuple(candidates))
