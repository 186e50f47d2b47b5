"""The paragraph EdiT5 and the judge of its sentences. Neither is converted until it is asked."""

import json
import math
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from fruit_core.models.adapter import SHIPPED, identity
from fruit_core.models.encoding import MAX_TOKENS
from fruit_core.models.outputs import Outputs
from fruit_core.models.runtimes import Aligner, EdiT5
from fruit_core.models.store import Progress, opened
from fruit_core.updates import Step, Update, read_target, write_input, write_target

_BEAMS = 4
_MOST_TOKENS = 128


@dataclass(frozen=True, slots=True)
class Draft:
    steps: tuple[Step, ...]
    fluency: float
    """The geometric mean of the probabilities of its tokens."""


@dataclass(frozen=True, slots=True)
class Drafts:
    need: float
    """The probability that the model changes anything at all."""
    best: tuple[Draft, ...]


@dataclass(frozen=True, slots=True)
class Judgement:
    follows: float
    contradicts: float


class _Writer(EdiT5):
    def write(self, source: str) -> list[tuple[str, float]]:
        """The beam's targets, each with the mean log probability of its tokens."""
        (result,) = self._translator.translate_batch(
            [self._tokens(source)],
            beam_size=_BEAMS,
            num_hypotheses=_BEAMS,
            max_decoding_length=_MOST_TOKENS,
            return_scores=True,
        )
        ids = [[self._tokenizer.token_to_id(t) or 0 for t in each] for each in result.hypotheses]
        targets = self._tokenizer.decode_batch(ids, skip_special_tokens=False)
        return list(zip(targets, result.scores, strict=True))


class _Judge(Aligner):
    def judge(self, premise: str, claim: str) -> NDArray[np.float32]:
        ids = self._tokenizer.encode(premise, claim).ids
        if len(ids) > MAX_TOKENS:
            return np.zeros(2, np.float32)
        words = self._words[ids].astype(np.float32)[None]
        chances: NDArray[np.float32] = self._session.run(None, {"words": words})[0]
        return chances


class Paragraphs:
    def __init__(self, adapter: Path, outputs: Outputs, progress: Progress) -> None:
        self._adapter, self._outputs, self._progress = adapter, outputs, progress
        self._digests = identity(adapter), identity(SHIPPED / "aligner")

    @cached_property
    def _writer(self) -> _Writer:
        return opened("paragraph", self._adapter, self._progress, _Writer)

    @cached_property
    def _judge(self) -> _Judge:
        return opened("entailment", SHIPPED / "aligner", self._progress, _Judge)

    def drafts(self, update: Update, least_need: float) -> Drafts:
        """None is written if the model would rather leave the text alone."""
        source, copy = write_input(update), write_target(range(len(update.source)))

        def need() -> NDArray[np.float32]:
            return np.array([1 - math.exp(self._writer.score(source, copy))], np.float32)

        def written() -> NDArray[np.float32]:
            """Outputs are arrays, so text is kept as its code points."""
            return np.array([*map(ord, json.dumps(self._writer.write(source)))], np.float32)

        chance = float(self._outputs.get(repr((self._digests[0], source, copy)), need)[0])
        if chance < least_need:
            return Drafts(chance, ())
        letters = self._outputs.get(repr((self._digests[0], source, _BEAMS)), written)
        best = (
            Draft(read_target(target, len(update.source), update.evidence), math.exp(score))
            for target, score in json.loads("".join(map(chr, letters.astype(int))))
        )
        return Drafts(chance, tuple(best))

    def judge(self, premise: str, claim: str) -> Judgement:
        key = repr(("entailment", self._digests[1], premise, claim))
        return Judgement(
            *self._outputs.get(key, lambda: self._judge.judge(premise, claim)).tolist()
        )
