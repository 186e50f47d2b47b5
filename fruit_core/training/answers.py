"""An example's right answers as arrays, and the loss of scores against them."""

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

from fruit_core.question import Relation
from fruit_core.training.example import Example
from fruit_core.training.task import Item

_TOLERATED = 0.3
"""The worth of an answer that is allowed but doubted."""


def answers(example: Example, possible: NDArray[np.bool_]) -> Item:
    """`possible` is by value, candidate and relation."""
    passages = [candidate.passage for candidate in example.question.candidates]
    groups = np.eye(len(example.question.passages), dtype=np.float32)[passages]
    right, needed = np.zeros(possible.shape, np.float32), np.zeros(possible.shape[:2], np.float32)
    for (i, j), label in example.labels.items():
        for relation in label.relations:
            tolerated = relation == Relation.OTHER_TIME and label.is_doubted
            right[i, j, relation] = possible[i, j, relation] * (_TOLERATED if tolerated else 1)
        needed[i, j] = label.required and right[i, j].any()
    required = needed @ groups > 0
    right *= (needed.astype(bool) | ~required[:, passages])[..., None]
    return {"possible": possible, "groups": groups, "right": right, "required": required}


def answers_loss(scores: Tensor, batch: dict[str, Tensor]) -> Tensor:
    """For each value and passage, the chance of any right answer, "not here" included."""
    odds = scores.clamp(max=40).exp() * batch["possible"]
    total = odds.sum(-1) @ batch["groups"] + 1
    right = (odds * batch["right"]).sum(-1) @ batch["groups"] + ~batch["required"]
    loss: Tensor = (total.log() - (right + 1e-20).log()).sum()
    return loss
