"""What each model learns from an example: its input, and the loss of a batch."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from torch import Tensor, nn

from fruit_core.models import build
from fruit_core.models.adapter import Card
from fruit_core.models.diffs import COPY, diff_input, diff_target
from fruit_core.models.encoding import encode
from fruit_core.question import Relation
from fruit_core.retrieve.terms import terms
from fruit_core.training.example import UNKNOWN, Example
from fruit_core.values.compare import agree

Item = dict[str, NDArray[Any]]
"""Arrays that are padded with zeros into a batch. `ids` is the input."""

_TOLERATED = 0.3
"""The worth of an answer that is allowed but doubted."""


@dataclass(frozen=True, slots=True)
class Task:
    card: Card
    examples: int
    network: Callable[[Card, Path, torch.dtype], nn.Module]
    prepare: Callable[[Example, Tokenizer, Random], Item | None]
    loss: Callable[[nn.Module, dict[str, Tensor]], Tensor]
    """Summed over the batch."""


def collate(items: Sequence[Item]) -> dict[str, Tensor]:
    def padded(arrays: list[NDArray[Any]]) -> Tensor:
        shape = np.max([array.shape for array in arrays], axis=0)
        pads = ([(0, n - m) for n, m in zip(shape, array.shape, strict=True)] for array in arrays)
        return torch.from_numpy(np.stack(list(map(np.pad, arrays, pads))))

    return {key: padded([item[key] for item in items]) for key in items[0]}


def _aligner_item(example: Example, tokenizer: Tokenizer, _: Random) -> Item | None:
    encoded = encode(example.question, tokenizer)
    possible = encoded.possible
    groups = np.eye(len(example.question.passages), dtype=np.float32)[encoded.passages]
    right, needed = np.zeros(possible.shape, np.float32), np.zeros(possible.shape[:2], np.float32)
    for (i, j), label in example.labels.items():
        for relation in label.relations:
            tolerated = relation == Relation.OTHER_TIME and label.is_doubted
            right[i, j, relation] = possible[i, j, relation] * (_TOLERATED if tolerated else 1)
        needed[i, j] = label.required and right[i, j].any()
    required = needed @ groups > 0
    right *= (needed.astype(bool) | ~required[:, encoded.passages])[..., None]
    item: Item = {
        name: getattr(encoded, name)
        for name in ("ids", "marks", "values", "candidates", "likeness")
    }
    extra: Item = {"possible": possible, "groups": groups, "right": right, "required": required}
    return item | extra if possible.any() else None


def _aligner_loss(network: nn.Module, batch: dict[str, Tensor]) -> Tensor:
    """For each value and passage, the chance of any right answer, "not here" included."""
    ids, dtype = batch["ids"], next(network.parameters()).dtype
    padding = ((ids == 0) * -1e4)[:, None, None].to(dtype)
    scores = network(
        ids, batch["marks"], batch["values"], batch["candidates"], batch["likeness"], padding
    )
    odds = scores.clamp(max=40).exp() * batch["possible"]
    total = odds.sum(-1) @ batch["groups"] + 1
    right = (odds * batch["right"]).sum(-1) @ batch["groups"] + ~batch["required"]
    loss: Tensor = (total.log() - (right + 1e-20).log()).sum()
    return loss


def _edit5_item(example: Example, tokenizer: Tokenizer, rng: Random) -> Item | None:
    """EdiT5 is shown only the passage that the aligner picks, so it learns from a likely one."""
    question = example.question
    if example.errors and rng.random() < 0.8:
        _, j = rng.choice(example.errors)
        shown = question.candidates[j].passage
    else:
        suspects = {
            question.candidates[j].passage
            for (i, j) in example.labels
            if not any(
                agree(question.values[i], c.value)
                for c in question.candidates
                if c.passage == question.candidates[j].passage
            )
        }
        if not suspects:
            return None
        wanted = terms(question.sentence.text)
        shown = max(
            sorted(suspects),
            key=lambda n: len(wanted & terms(question.passages[n].text)) + 2 * rng.random(),
        )
    here = {
        pair: label
        for pair, label in example.labels.items()
        if question.candidates[pair[1]].passage == shown
    }
    edits = [
        pair
        for pair, label in here.items()
        if label.required and label.relations != {Relation.AGREES}
    ]
    if not edits and UNKNOWN in here.values():
        return None
    target = COPY
    if edits:
        i, j = rng.choice(edits)
        target = diff_target(question.values[i], question.candidates[j], [shown])
    return {
        "ids": np.array(tokenizer.encode(diff_input(question, [shown])).ids),
        "labels": np.array(tokenizer.encode(target).ids),
    }


def _edit5_loss(network: nn.Module, batch: dict[str, Tensor]) -> Tensor:
    ids, labels = batch["ids"], batch["labels"]
    started = nn.functional.pad(labels[:, :-1], (1, 0))
    logits = network(
        input_ids=ids, attention_mask=ids != 0, decoder_input_ids=started, use_cache=False
    ).logits
    return nn.functional.cross_entropy(
        logits[labels != 0].float(), labels[labels != 0], reduction="sum"
    )


TASKS = {
    "aligner": Task(
        Card(
            base="MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
            revision="6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
            rank=16,
        ),
        58_000,
        build.aligner_network,
        _aligner_item,
        _aligner_loss,
    ),
    "edit5": Task(
        Card(
            base="google/flan-t5-base", revision="7bcac572ce56db69c1ea7c8af255c5d7c9672fc2", rank=8
        ),
        18_000,
        build.edit5_network,
        _edit5_item,
        _edit5_loss,
    ),
}
