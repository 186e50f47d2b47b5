"""Merging annotators' spans by majority, and how far they agree."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from fruit_core.metrics.annotation.mistakes import KINDS, Marked, Mistake
from fruit_core.span import Span

ANNOTATORS = 3
_TOKEN = re.compile(r"\w+(?:[.,]\d+)*|\S")
_Votes = list[Mistake | None]
"""For each annotator, the mistake that covers a token."""


@dataclass(frozen=True, slots=True)
class Agreement:
    """Each kappa is Fleiss', and None where everyone always said the same one thing."""

    token_kappa: float | None
    """On whether a token is part of a mistake."""
    type_kappa: float | None
    """On the type of the merged mistakes. Missing one counts as a further type."""
    unanimous: int
    """Merged mistakes that everyone marked."""
    minority: int
    """Marked spans that touch no merged mistake."""


def merge(annotations: Sequence[Marked]) -> Marked:
    """A token is wrong if most annotators say so, and goes with the next if most join them."""
    mistakes = tuple(mistake for mistake, _ in _merged(annotations))
    return Marked(annotations[0].name, annotations[0].text, mistakes)


def agreement(texts: Sequence[Sequence[Marked]]) -> Agreement:
    tokens: list[Counter[object]] = []
    types: list[Counter[object]] = []
    minority = 0
    for annotations in texts:
        tokens += (Counter(map(bool, votes)) for _, votes in _tokens(annotations))
        merged = list(_merged(annotations))
        types += (Counter(vote and vote.kind for vote in votes) for _, votes in merged)
        minority += sum(
            not any(own.span.overlaps(mistake.span) for mistake, _ in merged)
            for marked in annotations
            for own in marked.mistakes
        )
    unanimous = sum(None not in votes for votes in types)
    return Agreement(fleiss_kappa(tokens), fleiss_kappa(types), unanimous, minority)


def fleiss_kappa(items: Sequence[Counter[object]]) -> float | None:
    """Each item counts the raters who chose each category."""
    overall = sum(items, Counter[object]())
    if len(overall) < 2:
        return None
    observed = sum(
        sum(n * (n - 1) for n in item.values()) / (item.total() * (item.total() - 1))
        for item in items
    ) / len(items)
    chance = sum((n / overall.total()) ** 2 for n in overall.values())
    return (observed - chance) / (1 - chance)


def _tokens(annotations: Sequence[Marked]) -> Iterator[tuple[Span, _Votes]]:
    for match in _TOKEN.finditer(annotations[0].text):
        token = Span(*match.span())
        covering = ((m for m in each.mistakes if m.span.overlaps(token)) for each in annotations)
        yield token, [min(mistakes, default=None) for mistakes in covering]


def _merged(annotations: Sequence[Marked]) -> Iterator[tuple[Mistake, _Votes]]:
    half = len(annotations) / 2
    runs: list[list[tuple[Span, _Votes]]] = []
    before: _Votes = [None] * len(annotations)
    for token, votes in _tokens(annotations):
        if sum(bool(a) and a == b for a, b in zip(before, votes, strict=True)) > half:
            runs[-1].append((token, votes))
        elif sum(map(bool, votes)) > half:
            runs.append([(token, votes)])
        before = votes
    for run in runs:
        by_annotator = zip(*(votes for _, votes in run), strict=True)
        votes = [next(filter(None, own), None) for own in by_annotator]
        kinds = Counter(vote.kind for vote in votes if vote)
        span = Span(run[0][0].start, run[-1][0].end)
        yield Mistake(span, max(KINDS, key=kinds.__getitem__)), votes
