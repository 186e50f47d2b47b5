"""A trained T5 writing updates, with the decoders of transformers."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import GenerationConfig

from fruit_core.models import build
from fruit_core.models.adapter import read_card
from fruit_core.training.loading import load_trained
from fruit_core.training.seq2seq import token_count
from fruit_core.training.task import collate
from fruit_core.training.variants import VARIANTS
from fruit_core.updates import Update, fitted


@dataclass(frozen=True, slots=True, kw_only=True)
class Decoding:
    """Greedy, unless a field says otherwise. Any of the five that may be None asks for sampling."""

    beams: int = 1
    top_k: int | None = None
    top_p: float | None = None
    typical: float | None = None
    epsilon: float | None = None
    temperature: float | None = None
    no_repeat: int = 0
    candidates: int = 1
    max_tokens: int = 512
    batch: int = 8
    seed: int = 0

    def config(self) -> GenerationConfig:
        given = {
            "top_k": self.top_k,
            "top_p": self.top_p,
            "typical_p": self.typical,
            "epsilon_cutoff": self.epsilon,
            "temperature": self.temperature,
        }
        options: dict[str, Any] = {key: it for key, it in given.items() if it is not None}
        if options:
            # Left alone, the library would also keep only the 50 likeliest tokens.
            options = {"do_sample": True, "top_k": 0, "num_beams": self.beams, **options}
        else:
            options = {"do_sample": False, "num_beams": max(self.beams, self.candidates)}
        return GenerationConfig(  # type: ignore[no-untyped-call]
            num_return_sequences=self.candidates,
            no_repeat_ngram_size=self.no_repeat,
            max_new_tokens=self.max_tokens,
            **options,
        )


def candidates(
    folder: Path, updates: Sequence[Update], decoding: Decoding
) -> Iterator[tuple[int, list[Update]]]:
    """The number of each update, shortest first, and what the model makes of it."""
    card = read_card(folder)
    network: Any
    network, tokenizer = load_trained(folder, build.edit5_network)
    variant, count = VARIANTS[card.kind], partial(token_count, tokenizer)
    shown = [_shown(update, card.input_tokens, count) for update in updates]
    inputs = [np.array(tokenizer.encode(variant.input(update)).ids) for update in shown]
    order = sorted(range(len(updates)), key=lambda n: len(inputs[n]))
    torch.manual_seed(decoding.seed % 2**64)
    for first in range(0, len(order), decoding.batch):
        batch = order[first : first + decoding.batch]
        ids = collate([{"ids": inputs[n]} for n in batch])["ids"].to(network.device)
        written = network.generate(ids, decoding.config(), attention_mask=ids != 0)
        outputs = written.reshape(len(batch), decoding.candidates, -1).tolist()
        for n, rows in zip(batch, outputs, strict=True):
            unseen = range(len(shown[n].source), len(updates[n].source))
            read = (variant.read(text, shown[n]) for text in tokenizer.decode_batch(rows))
            yield n, [replace(updates[n], steps=(*steps, *unseen)) for steps in read]


def _shown(update: Update, limit: int, count: Callable[[str], int]) -> Update:
    """Sentences that do not fit are kept from the model, and stay as they are."""
    fitting = sum(total <= limit for total in accumulate(map(count, update.source)))
    steps = tuple(s for s in update.steps if not isinstance(s, int) or s < fitting)
    return fitted(replace(update, source=update.source[:fitting], steps=steps), limit, count)
