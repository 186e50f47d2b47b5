"""The aligner's base as it was published: a judge of whether one text follows from another."""

from typing import Any

from torch import Tensor, nn

from fruit_core.models.deberta import Encoder


class EntailmentNetwork(nn.Module):
    def __init__(self, base: Any) -> None:
        super().__init__()
        self.norm, self.encoder = base.deberta.embeddings.LayerNorm, Encoder(base.deberta)
        self.pooler, self.classifier = base.pooler, base.classifier
        self.depth: int = base.config.num_hidden_layers
        self.labels = [base.config.label2id[name] for name in ("entailment", "contradiction")]

    def forward(self, words: Tensor) -> Tensor:
        """From the embeddings of a pair to the chances of entailment and of contradiction."""
        hidden = self.encoder(self.norm(words), None, range(self.depth))
        chances: Tensor = self.classifier(self.pooler(hidden)).softmax(-1)
        return chances[0, self.labels]
