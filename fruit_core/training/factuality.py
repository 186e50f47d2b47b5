"""Goyal and Durrett's factuality models: is a sentence, or each word of it, true to its evidence?

Their word-level model judges the arcs of a dependency parse. Ours judges words, without a parser.
"""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from transformers import AutoModel

from fruit_core.dataset.claims import Claim
from fruit_core.errors import FruitError
from fruit_core.models import build
from fruit_core.models.adapter import Card, read_card
from fruit_core.span import Span
from fruit_core.training.loading import load_trained
from fruit_core.training.task import Item, Task, collate

SENTENCE, WORD = "sentence-factuality", "word-factuality"
WRONG_FROM = 0.5


@dataclass(frozen=True, slots=True)
class Judgement:
    chance: float
    """That the sentence holds an error. For the word-level model, that of its worst word."""
    words: tuple[float, ...] = ()
    """For each of the claim's words. The sentence-level model gives none."""


class _Network(nn.Module):
    def __init__(self, card: Card, base: Path, dtype: torch.dtype) -> None:
        super().__init__()
        encoder = build.pretrained(AutoModel, card, base, dtype)
        if getattr(encoder.config, "is_encoder_decoder", False):
            raise FruitError(f"{card.base} is not an encoder such as DeBERTa, BERT or ELECTRA")
        build.make_trainable(encoder, card, "all-linear")
        encoder.get_submodule("embeddings").requires_grad_(False)
        self.encoder = encoder.eval()
        self.head = nn.Linear(getattr(encoder.config, "hidden_size"), 1)  # noqa: B009

    def forward(self, batch: dict[str, Tensor]) -> Tensor:
        """[batch, part]: the log odds that each part is wrong."""
        hidden = self.encoder(
            input_ids=batch["ids"], attention_mask=batch["mask"], token_type_ids=batch["types"]
        ).last_hidden_state
        odds: Tensor = self.head(batch["parts"] @ hidden.float()).squeeze(-1)
        return odds


def factuality_task(card: Card, examples: int) -> Task[Claim]:
    return Task(card, examples, _Network, partial(_item, card), _loss)


class Judge:
    def __init__(self, folder: Path) -> None:
        self._card = read_card(folder)
        if self._card.kind not in (SENTENCE, WORD):
            raise FruitError(f"{folder} does not hold a factuality model")
        self._network, self._tokenizer = load_trained(folder, _Network)

    @torch.inference_mode()
    def __call__(self, claim: Claim) -> Judgement:
        device = next(self._network.parameters()).device
        batch = collate([_item(self._card, claim, self._tokenizer)])
        odds = self._network({key: tensor.to(device) for key, tensor in batch.items()})
        chances = (odds.sigmoid().cpu() * batch["parts"].any(-1))[0].tolist()
        return Judgement(max(chances, default=0), tuple(chances) if self._card.kind == WORD else ())


def _item(card: Card, claim: Claim, tokenizer: Tokenizer, _: Random | None = None) -> Item:
    """The parts to judge are averages of tokens: each word's, or the first token for the whole."""
    text = tokenizer.encode(claim.text, add_special_tokens=False)
    text.truncate(card.input_tokens * 3 // 4)
    evidence = tokenizer.encode(" ".join(claim.evidence), add_special_tokens=False)
    evidence.truncate(max(card.input_tokens - len(text) - 4, 1))
    first, pair = len(evidence), tokenizer.post_process(evidence, text)
    own = [n for n, special in enumerate(pair.special_tokens_mask) if not special][first:]
    parts = [([0], bool(claim.wrong))]
    if card.kind == WORD:
        spans = {n: Span(*at) for n, at in zip(own, text.offsets, strict=True)}
        parts = [([n for n in own if spans[n].overlaps(w)], wrong) for w, wrong in claim.words]
    weights = np.zeros((len(parts), len(pair)), np.float32)
    for row, (tokens, _wrong) in enumerate(parts):
        weights[row, tokens] = 1 / max(len(tokens), 1)
    return {
        "ids": np.array(pair.ids),
        "mask": np.array(pair.attention_mask),
        "types": np.array(pair.type_ids),
        "parts": weights,
        "wrong": np.array([wrong for _tokens, wrong in parts], np.float32),
    }


def _loss(network: nn.Module, batch: dict[str, Tensor]) -> Tensor:
    return nn.functional.binary_cross_entropy_with_logits(
        network(batch), batch["wrong"], weight=batch["parts"].any(-1).float(), reduction="sum"
    )
