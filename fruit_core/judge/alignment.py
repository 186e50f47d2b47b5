"""What the models make of one sentence: for each value, its counterparts in the evidence."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fruit_core.judge.timing import Timing, timing
from fruit_core.models.encoding import Likeness, likeness
from fruit_core.models.load import Models
from fruit_core.question import Candidate, Question, Relation
from fruit_core.retrieve.index import Hit
from fruit_core.retrieve.terms import terms
from fruit_core.values.compare import agree
from fruit_core.values.dates import read_date
from fruit_core.values.value import Date

_FAINT = 0.03


@dataclass(frozen=True, slots=True)
class Alignment:
    """A passage's best counterpart of one value."""

    hit: Hit
    candidate: Candidate
    agrees: bool
    same_fact: float
    same_series: float
    """The probability that it is the same quantity or office, then or at another time."""
    timing: Timing
    date: Date | None
    """The date that the passage states, else, for what it gives as current, that of its source."""


def align(question: Question, hits: Sequence[Hit], models: Models) -> list[list[Alignment]]:
    """For each value of the question, at most one agreeing and one differing value a passage."""
    if "aligner" in models.off:
        chances = _by_likeness(question, differing=True)
    elif _is_restated(question, hits):
        chances = _by_likeness(question, differing=False)
    else:
        chances = models.align(question)
    found: list[list[Alignment]] = []
    for value, row in zip(question.values, chances, strict=True):
        best: dict[tuple[int, bool], Alignment] = {}
        for j in np.flatnonzero(row.sum(-1) > _FAINT):
            candidate = question.candidates[j]
            agrees = agree(value, candidate.value)
            same = float(row[j, Relation.AGREES if agrees else Relation.DIFFERS])
            series = same + float(row[j, Relation.OTHER_TIME])
            rival = best.get((candidate.passage, agrees))
            if series > (rival.same_series if rival else _FAINT):
                hit = hits[candidate.passage]
                beside = [c.value for c in question.candidates if c.passage == candidate.passage]
                when = timing(candidate.value, hit.passage, beside)
                published = read_date(hit.passage.date or hit.evidence.source.date)
                date = when.date or (published if when.is_current else None)
                best[candidate.passage, agrees] = Alignment(
                    hit, candidate, agrees, same, series, when, date
                )
        found.append(list(best.values()))
    return found


def _is_restated(question: Question, hits: Sequence[Hit]) -> bool:
    """The only source at hand repeats the sentence, and has nothing later. No model is needed."""
    years = [c.value.year or 0 for c in question.candidates if isinstance(c.value, Date)]
    ours = [value.year or 0 for value in question.values if isinstance(value, Date)]
    if len({hit.evidence.source for hit in hits if not hit.is_own}) > 1 or (
        ours and max(years, default=0) > max(ours)
    ):
        return False
    sentence = question.sentence
    return any(
        terms(hit.passage.text) == terms(sentence.text)
        and len(sentence.text) > 60
        and all(
            any(c.passage == n and c.value.text == v.text for c in question.candidates)
            for v in question.values
        )
        and hit.passage.text.split()[:3] == sentence.text.split()[:3]
        and not hit.is_own
        for n, hit in enumerate(hits)
    )


def _by_likeness(question: Question, *, differing: bool) -> NDArray[np.float32]:
    """Equal values align. With `differing`, so does a value that nothing on the other side equals."""
    pairs = [[likeness(v, c.value) for c in question.candidates] for v in question.values]
    like = np.array(pairs, int).reshape(len(question.values), len(question.candidates))
    equal = (like == Likeness.SAME) | (like == Likeness.WITHIN_BOUND)
    chances = np.zeros((*like.shape, len(Relation)), np.float32)
    chances[..., Relation.AGREES] = equal
    if differing:
        spare = (like != Likeness.NONE) & ~equal.any(1, keepdims=True) & ~equal.any(0)
        chances[..., Relation.DIFFERS] = spare * (0.9 - 0.01 * like)
    return chances
