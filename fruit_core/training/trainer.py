"""The training loop: seeded, resumable, and the same for every model."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from fruit_core.models import build
from fruit_core.models.adapter import WEIGHTS, write_card
from fruit_core.models.base import base_folder
from fruit_core.models.encoding import open_tokenizer
from fruit_core.training.mixture import Mixture
from fruit_core.training.tasks import Item, Task, collate

_ROUND = 256
"""Examples that are drawn, sorted by length and learnt from between two checkpoints."""
_BATCH_TOKENS = 800
_BATCHES_A_STEP = 2
_RATE = 5e-4
_WARM_UP, _COOL_DOWN = 0.015, 0.4
_CHECKPOINT = "checkpoint.safetensors"


def train(
    task: Task, mixture: Mixture, out: Path, *, seed: int, report: Callable[[str], None]
) -> None:
    """Train until `task.examples` are seen, going on from any checkpoint in `out`."""
    torch.manual_seed(seed)
    base = base_folder(task.card)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    is_fast = device.type == "cuda" or torch.cpu._is_avx512_bf16_supported()
    network = task.network(task.card, base, torch.bfloat16 if is_fast else torch.float32).to(device)
    tokenizer = open_tokenizer(base / "tokenizer.json")
    weights = build.trained_weights(network)
    # Small updates vanish in bfloat16, so the optimiser works on exact copies.
    exact = {
        name: nn.Parameter(weight.detach().float().clone()) for name, weight in weights.items()
    }
    optimiser = torch.optim.AdamW(exact.values(), betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    out.mkdir(parents=True, exist_ok=True)
    seen = _resume(out / _CHECKPOINT, exact, optimiser)
    while seen < task.examples:
        rng, began, total = Random(f"{seed} {seen}"), time.monotonic(), 0.0
        items: list[Item] = []
        while len(items) < min(_ROUND, task.examples - seen):
            if item := task.prepare(mixture.draw(rng)[1], tokenizer, rng):
                items.append(item)
        batches = list(_batches(items))
        rng.shuffle(batches)
        for first in range(0, len(batches), _BATCHES_A_STEP):
            for name, weight in weights.items():
                weight.data.copy_(exact[name])
                weight.grad = None
            for batch in batches[first : first + _BATCHES_A_STEP]:
                loss = task.loss(network, {k: v.to(device) for k, v in collate(batch).items()})
                loss.backward()  # type: ignore[no-untyped-call]
                total, seen = total + loss.item(), seen + len(batch)
            for name, weight in weights.items():
                exact[name].grad = None if weight.grad is None else weight.grad.float()
            nn.utils.clip_grad_norm_(exact.values(), 1.0)
            done = seen / task.examples
            optimiser.param_groups[0]["lr"] = _RATE * min(
                1, done / _WARM_UP, (1.01 - done) / _COOL_DOWN
            )
            optimiser.step()
        _save(out / _CHECKPOINT, _state(exact, optimiser) | {"seen": torch.tensor(seen)})
        _save(out / WEIGHTS, {name: weight.detach().half() for name, weight in exact.items()})
        write_card(out, replace(task.card, examples=seen))
        speed = len(items) / (time.monotonic() - began)
        mean = total / len(items)
        report(f"{seen} of {task.examples} examples, loss {mean:.3f}, {speed:.1f} a second")


def _batches(items: list[Item]) -> Iterator[list[Item]]:
    batch: list[Item] = []
    for item in sorted(items, key=lambda item: len(item["ids"])):
        if batch and (len(batch) + 1) * len(item["ids"]) > _BATCH_TOKENS:
            yield batch
            batch = []
        batch.append(item)
    yield batch


def _state(exact: dict[str, nn.Parameter], optimiser: torch.optim.Optimizer) -> dict[str, Tensor]:
    return {
        f"{key}/{name}": tensor.detach()
        for name, weight in exact.items()
        for key, tensor in {"weight": weight, **optimiser.state[weight]}.items()
    }


def _resume(path: Path, exact: dict[str, nn.Parameter], optimiser: torch.optim.Optimizer) -> int:
    if not path.exists():
        return 0
    saved = load_file(path)
    seen = int(saved.pop("seen"))
    for full_name, tensor in saved.items():
        key, _, name = full_name.partition("/")
        if key == "weight":
            exact[name].data.copy_(tensor)
        else:
            optimiser.state[exact[name]][key] = tensor.to(exact[name].device, copy=True)
    return seen


def _save(path: Path, tensors: dict[str, Tensor]) -> None:
    unfinished = path.with_suffix(".unfinished")
    save_file(tensors, unfinished)
    unfinished.replace(path)
