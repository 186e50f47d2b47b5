"""The paragraph EdiT5: converted and loaded only when it is first asked for a draft."""

import math
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from fruit_core.models.adapter import identity
from fruit_core.models.outputs import Outputs
from fruit_core.models.runtimes import EdiT5
from fruit_core.models.store import Progress, opened
from fruit_core.updates import Step, Update, read_target, write_input, write_target

_MOST_TOKENS = 128


@dataclass(frozen=True, slots=True)
class Draft:
    steps: tuple[Step, ...]
    need: float
    """The probability that the model changes anything at all."""
    fluency: float
    """The geometric mean of the probabilities of the tokens that it wrote."""


class _Writer(EdiT5):
    def write(self, source: str) -> tuple[str, float]:
        """The greedy target, and the mean log probability of its tokens."""
        (result,) = self._translator.translate_batch(
            [self._tokens(source)],
            beam_size=1,
            max_decoding_length=_MOST_TOKENS,
            return_scores=True,
        )
        ids = [self._tokenizer.token_to_id(token) for token in result.hypotheses[0]]
        return self._tokenizer.decode(ids, skip_special_tokens=False), result.scores[0]


class Paragraphs:
    def __init__(self, adapter: Path, outputs: Outputs, progress: Progress) -> None:
        self._adapter, self._outputs, self._progress = adapter, outputs, progress
        self._digest = identity(adapter)

    @cached_property
    def _writer(self) -> _Writer:
        return opened("paragraph", self._adapter, self._progress, _Writer)

    def draft(self, update: Update) -> Draft:
        source, copy = write_input(update), write_target(range(len(update.source)))

        def compute() -> NDArray[np.float32]:
            """Outputs are arrays, so the text is kept as its code points."""
            target, score = self._writer.write(source)
            need = 0.0 if target == copy else 1 - math.exp(self._writer.score(source, copy))
            return np.array([need, math.exp(score), *map(ord, target)], np.float32)

        need, fluency, *letters = self._outputs.get(repr((self._digest, source)), compute).tolist()
        target = "".join(chr(int(letter)) for letter in letters)
        return Draft(read_target(target, len(update.source), update.evidence), need, fluency)
