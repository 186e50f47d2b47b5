"""Scoring a checker as the 2021 shared task on evaluating accuracy did."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from fruit_core.metrics.annotation.mistakes import KINDS, Marked, Mistake
from fruit_core.span import Span


@dataclass(frozen=True, slots=True)
class Score:
    """A share of nothing is None."""

    mistakes: int
    marks: int
    recall: float | None
    precision: float | None
    token_recall: float | None
    token_precision: float | None
    recall_as_any_type: float | None
    """Not the shared task's: it also counts mistakes that were found but given another type."""


def tokens(text: str) -> list[Span]:
    """The shared task's texts have a space between any two tokens."""
    return [Span(*match.span()) for match in re.finditer(r"\S+", text)]


def score(gold: Sequence[Marked], marks: Mapping[str, Sequence[Mistake]]) -> dict[str, Score]:
    """For `all`, types do not matter. For a type, both sides are first cut down to it."""
    counts = {row: Counter[str]() for row in ("all", *KINDS)}
    for text in gold:
        given, words = marks.get(text.name, ()), tokens(text.text)
        found = _matched(text.mistakes, given)
        for row, count in counts.items():
            sides = [[m for m in side if row in ("all", m.kind)] for side in (text.mistakes, given)]
            wrong, marked = (
                {word for word in words if any(m.span.overlaps(word) for m in side)}
                for side in sides
            )
            count.update(
                mistakes=len(sides[0]),
                marks=len(sides[1]),
                matched=len(_matched(*sides)),
                found=sum(row in ("all", m.kind) for m in found),
                wrong=len(wrong),
                marked=len(marked),
                both=len(wrong & marked),
            )
    return {row: _score(count) for row, count in counts.items()}


def _matched(mistakes: Sequence[Mistake], marks: Sequence[Mistake]) -> list[Mistake]:
    """Each mistake uses up the first mark that overlaps it."""
    left, found = sorted(marks), []
    for mistake in sorted(mistakes):
        if mark := next((mark for mark in left if mark.span.overlaps(mistake.span)), None):
            left.remove(mark)
            found.append(mistake)
    return found


def _score(count: Counter[str]) -> Score:
    def share(part: str, whole: str) -> float | None:
        return round(count[part] / count[whole], 3) if count[whole] else None

    return Score(
        mistakes=count["mistakes"],
        marks=count["marks"],
        recall=share("matched", "mistakes"),
        precision=share("matched", "marks"),
        token_recall=share("both", "wrong"),
        token_precision=share("both", "marked"),
        recall_as_any_type=share("found", "mistakes"),
    )
