"""A question with the answers that count as right."""

import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from fruit_core.question import Candidate, Question, Relation
from fruit_core.values.compare import comparable
from fruit_core.values.value import Value


@dataclass(frozen=True, slots=True)
class Label:
    """The relations that are right for one pair of values, and whether one must be found."""

    relations: frozenset[Relation] = frozenset()
    required: bool = False
    is_doubted: bool = False
    """Another time is allowed but unlikely. If that cost nothing, it would be a free answer."""


UNRELATED = Label()
UNKNOWN = Label(frozenset(Relation))
HARMLESS = Label(frozenset({Relation.AGREES, Relation.OTHER_TIME}), is_doubted=True)
"""Real text: not an error, though we cannot tell how else the two are related."""
SAME_COLUMN = Label(frozenset({Relation.OTHER_TIME}))
NOT_THIS = Label(frozenset({Relation.OTHER_TIME}), is_doubted=True)
"""Real text: not the same fact, though it may be the same quantity at another time."""
AGREES = Label(frozenset({Relation.AGREES}), required=True)
DIFFERS = Label(frozenset({Relation.DIFFERS}), required=True)
OTHER_TIME = Label(frozenset({Relation.OTHER_TIME}), required=True)
MOVED_ON = Label(frozenset({Relation.DIFFERS, Relation.OTHER_TIME}), required=True)


@dataclass(frozen=True, slots=True)
class Example:
    question: Question
    labels: Mapping[tuple[int, int], Label]
    """By value and candidate. In each passage, one required pair is enough."""

    @property
    def errors(self) -> list[tuple[int, int]]:
        """The pairs whose candidate should replace its value."""
        return [pair for pair, label in self.labels.items() if label in (DIFFERS, MOVED_ON)]


def labelled(question: Question, label: Callable[[Value, Candidate], Label]) -> Example:
    labels = {
        (i, j): label(value, candidate)
        for i, value in enumerate(question.values)
        for j, candidate in enumerate(question.candidates)
        if comparable(value, candidate.value)
    }
    return Example(question, labels)


def is_held_out(page: str) -> bool:
    """One page in twelve sets the thresholds, and is never trained on."""
    return zlib.crc32(page.encode()) % 12 == 0
