"""What code can count about a pair of values, and a network learns only slowly.

A sentence about a table is held to the row that explains its other values, and a number to the
column that its neighbouring words name. The same value in another row or column is a coincidence.
"""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from fruit_core.question import Question
from fruit_core.retrieve.terms import terms
from fruit_core.statement import Statement
from fruit_core.values.names import is_place_and_region
from fruit_core.values.value import Value

CLUES = 16
_AFTER = re.compile(r"(?:[ -][^\W\d]+){0,3}")
_BEFORE = re.compile(r"(?:[^\W\d]+:? ){0,3}\W?$")


def clues(question: Question, same: NDArray[np.bool_]) -> NDArray[np.float32]:
    """[value, candidate, clue]. `same` says which pairs agree."""
    if not same.size:
        return np.zeros((*same.shape, CLUES), np.float32)
    labels = [
        terms(question.passages[c.passage].label_at(c.value.span)) for c in question.candidates
    ]
    found = [
        *_by_wording(question, labels),
        *_by_company(question, same),
        same @ np.array([[bool(a) and a == b for a in labels] for b in labels]),
        np.array([bool(label) for label in labels]),
    ]
    return np.stack([np.broadcast_to(clue, same.shape) for clue in found], -1, dtype=np.float32)


def _by_wording(question: Question, labels: Sequence[frozenset[str]]) -> list[NDArray[np.float64]]:
    sentence = question.sentence
    ours = [_around(value, sentence) for value in question.values]
    theirs = [
        label or frozenset.union(*_around(c.value, question.passages[c.passage]))
        for label, c in zip(labels, question.candidates, strict=True)
    ]

    def shared(words: Sequence[frozenset[str]]) -> NDArray[np.float64]:
        return np.array([[len(a & b) / max(len(b), 1) for b in theirs] for a in words])

    our_parts = _address_parts(question.values, sentence)
    their_parts = np.concatenate(
        [
            _address_parts([c.value for c in question.candidates if c.passage == n], passage)
            for n, passage in enumerate(question.passages)
        ]
    )
    return [
        shared([before for before, _ in ours]),
        shared([after for _, after in ours]),
        shared([terms(sentence.text)]),
        np.outer(our_parts, their_parts),
    ]


def _by_company(question: Question, same: NDArray[np.bool_]) -> list[NDArray[np.float64]]:
    """How well each candidate's passage explains the sentence's other values."""
    of = np.array([candidate.passage for candidate in question.candidates])
    holds = same @ np.eye(len(question.passages))[of] > 0
    # A value that many passages hold says little about which of them is meant.
    telling = holds / np.maximum(holds.sum(1, keepdims=True), 1)
    texts = np.array([value.text for value in question.values])
    others = texts[:, None] != texts
    places = np.arange(len(texts))
    anchored = np.log1p(others @ telling)
    near = (others / np.maximum(abs(places[:, None] - places), 1) ** 1.5) @ telling
    explained = others.astype(float) @ holds
    return [
        anchored[:, of],
        (anchored - anchored.max(1, keepdims=True))[:, of],
        near[:, of],
        (near - near.max(1, keepdims=True))[:, of],
        # Against the best of the passages that have the value itself.
        (near - (near * holds).max(1, keepdims=True))[:, of],
        (explained == 0)[:, of],
        (explained / np.maximum(others.sum(1, keepdims=True), 1))[:, of],
        others @ same,
        holds[:, of],
        ~holds.any(1, keepdims=True),
    ]


def _around(value: Value, statement: Statement) -> tuple[frozenset[str], frozenset[str]]:
    text, span = statement.text, value.span
    before = _BEFORE.search(text, max(0, span.start - 50), span.start)
    after = _AFTER.match(text, span.end)
    return terms(before[0] if before else ""), terms(after[0] if after else "")


def _address_parts(values: Sequence[Value], statement: Statement) -> NDArray[np.float64]:
    """1 for a town, -1 for the region after it."""
    parts = np.zeros(len(values))
    for n in range(len(values) - 1):
        if is_place_and_region(values[n], values[n + 1], statement.text):
            parts[n : n + 2] = 1, -1
    return parts
