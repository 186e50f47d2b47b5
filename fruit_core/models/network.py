"""The aligner's network: DeBERTa with a pointer from each value into the evidence."""

from typing import Any

import torch
from torch import Tensor, nn

from fruit_core.models.deberta import Encoder
from fruit_core.models.encoding import Likeness
from fruit_core.question import Relation

_WIDTH = 256


class Pointer(nn.Module):
    """Scores each pair of a value and a candidate, against 0 for "not this passage"."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.marks = nn.Embedding(3, size)
        self.value = nn.Linear(2 * size, _WIDTH)
        self.candidate = nn.Linear(2 * size, _WIDTH)
        self.whole = nn.Linear(size, _WIDTH)
        self.likeness = nn.Embedding(len(Likeness), _WIDTH)
        self.product = nn.Linear(_WIDTH, _WIDTH)
        self.own = nn.Linear(_WIDTH, _WIDTH)
        self.other = nn.Linear(_WIDTH, _WIDTH)
        self.relation = nn.Linear(_WIDTH, len(Relation))
        nn.init.zeros_(self.marks.weight)
        nn.init.normal_(self.likeness.weight, std=0.5)
        nn.init.constant_(self.relation.bias, -3.0)
        # With equal projections, values in like surroundings score high from the first step.
        self.candidate.load_state_dict(self.value.state_dict())

    def forward(
        self, hidden: Tensor, values: Tensor, candidates: Tensor, likeness: Tensor
    ) -> Tensor:
        ours, theirs = self.value(values @ hidden), self.candidate(candidates @ hidden)
        product = ours[:, :, None] * theirs[:, None]
        whole = self.whole(hidden[:, :1, hidden.shape[-1] // 2 :])
        pair = (
            self.product(product)
            + (self.own(ours) + whole)[:, :, None]
            + self.other(theirs)[:, None]
            + self.likeness(likeness)
        )
        closeness = product.sum(-1, keepdim=True) / _WIDTH**0.5 / 2
        scores: Tensor = self.relation(nn.functional.gelu(pair)) + closeness
        return scores


class AlignerNetwork(nn.Module):
    def __init__(self, base: Any) -> None:
        super().__init__()
        self.embeddings = base.embeddings
        self.encoder = Encoder(base)
        self.pointer = Pointer(base.config.hidden_size)
        self.depth: int = base.config.num_hidden_layers

    @property
    def trained_layers(self) -> range:
        """The lowest third stays as it is, which spares a fifth of the training time."""
        return range(self.depth // 3, self.depth)

    def forward(
        self,
        ids: Tensor,
        marks: Tensor,
        values: Tensor,
        candidates: Tensor,
        likeness: Tensor,
        padding: Tensor | None = None,
    ) -> Tensor:
        """[batch, value, candidate, relation]"""
        first, middle = self.trained_layers.start, self.depth * 3 // 4
        hidden = self.embeddings.LayerNorm(self.embeddings.word_embeddings(ids))
        hidden = self.encoder(hidden, padding, range(first))
        hidden = hidden + self.pointer.marks(marks).to(hidden.dtype)
        # The top layers of an entailment model blur the words, so a lower one is read too.
        lower = self.encoder(hidden, padding, range(first, middle))
        top = self.encoder(lower, padding, range(middle, self.depth))
        scores: Tensor = self.pointer(
            torch.cat([lower, top], -1).float(), values, candidates, likeness
        )
        return scores
