"""DeBERTa-v3's layers, run for short inputs.

transformers projects all 512 relative positions in every layer of every call, which costs as much
as the text itself. Here they are projected once, from the base weights, and only those that the
input spans are used.
"""

from typing import Any

import torch
from torch import Tensor, nn
from transformers.models.deberta_v2.modeling_deberta_v2 import make_log_bucket_position

from fruit_core.models.encoding import MAX_TOKENS


class Encoder(nn.Module):
    positions: Tensor

    def __init__(self, base: Any) -> None:
        super().__init__()
        self.layers = base.encoder.layer
        self.heads: int = base.config.num_attention_heads
        buckets = base.config.position_buckets
        distances = torch.arange(MAX_TOKENS, -MAX_TOKENS, -1)
        rows = make_log_bucket_position(distances, buckets, base.config.max_position_embeddings)
        with torch.no_grad():
            table = base.encoder.get_rel_embedding()[rows.long() + buckets]
            mirrored = base.encoder.get_rel_embedding()[buckets - rows.long()]
            attentions = [layer.attention.self for layer in self.layers]
            pairs = [torch.stack([a.key_proj(table), a.query_proj(mirrored)]) for a in attentions]
        by_head = torch.unflatten(torch.stack(pairs), -1, (self.heads, -1)).permute(0, 1, 3, 4, 2)
        self.register_buffer("positions", by_head.contiguous(), persistent=False)

    def forward(self, hidden: Tensor, padding: Tensor | None, layers: range) -> Tensor:
        """`padding` is added to the attention scores: [batch, 1, 1, length]."""
        length = hidden.shape[1]
        for n in layers:
            layer, attention = self.layers[n], self.layers[n].attention
            query, key, value = (
                project(hidden).unflatten(-1, (self.heads, -1)).transpose(1, 2)
                for project in (
                    attention.self.query_proj,
                    attention.self.key_proj,
                    attention.self.value_proj,
                )
            )
            near = slice(MAX_TOKENS - length, MAX_TOKENS + length)
            scores = (
                query @ key.transpose(-1, -2)
                + _by_distance(query @ self.positions[n, 0][..., near])
                + _by_distance(key @ self.positions[n, 1][..., near]).transpose(-1, -2)
            ) * (3 * query.shape[-1]) ** -0.5
            if padding is not None:
                scores = scores + padding
            context = (scores.softmax(-1) @ value).transpose(1, 2).flatten(2)
            hidden = attention.output(context, hidden)
            hidden = layer.output(layer.intermediate(hidden), hidden)
        return hidden


def _by_distance(scores: Tensor) -> Tensor:
    """From [..., i, length - (i - j)] to [..., i, j], by reading the rows one step shorter."""
    length = scores.shape[-2]
    skewed = scores.flatten(-2)[..., length:].reshape(*scores.shape[:-1], 2 * length - 1)
    return skewed[..., :length]
