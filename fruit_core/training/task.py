"""All that the trainer knows of a model."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, Generic, TypeVar

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from torch import Tensor, nn

from fruit_core.models.adapter import Card

E = TypeVar("E")
Item = dict[str, NDArray[Any]]
"""Arrays that are padded with zeros into a batch. `ids` is the input."""


@dataclass(frozen=True)
class Task(Generic[E]):
    card: Card
    examples: int
    network: Callable[[Card, Path, torch.dtype], nn.Module]
    prepare: Callable[[E, Tokenizer, Random], Item | None]
    loss: Callable[[nn.Module, dict[str, Tensor]], Tensor]
    """Summed over the batch."""
    rate: float = 5e-4
    rate_for_all_weights: float = 2e-5
    """An encoder's. T5's weights are larger, and take more."""
    batch_tokens: int = 800
    minutes: float = math.inf


def collate(items: Sequence[Item]) -> dict[str, Tensor]:
    def padded(arrays: list[NDArray[Any]]) -> Tensor:
        shape = np.max([array.shape for array in arrays], axis=0)
        pads = ([(0, n - m) for n, m in zip(shape, array.shape, strict=True)] for array in arrays)
        return torch.from_numpy(np.stack(list(map(np.pad, arrays, pads))))

    return {key: padded([item[key] for item in items]) for key in items[0]}
