"""The weights being trained, their optimiser, and the checkpoint that holds both."""

import json
import os
import shutil
from dataclasses import dataclass, field
from pathlib import Path

import torch
from accelerate.utils import reduce
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from fruit_core.errors import FruitError
from fruit_core.models import build
from fruit_core.models.adapter import WEIGHTS, Card

CHECKPOINT = "checkpoint.safetensors"
_VERSION = "1"


@dataclass(slots=True)
class History:
    seen: int = 0
    drawn: int = 0
    """Also those that could not be used."""
    seconds: float = 0.0
    losses: list[tuple[int, float]] = field(default_factory=list)
    """After each round: the examples seen, and the mean loss of one."""


class Learner:
    def __init__(self, network: nn.Module, card: Card, start: Path | None) -> None:
        self._weights = build.trained_weights(network)
        self._model = json.dumps([card.kind, card.base, card.revision, card.rank])
        first = build.read_weights(network, start) if start else self._weights
        # Small updates vanish in bfloat16, so the optimiser works on exact copies.
        self._exact = {
            name: nn.Parameter(first[name].detach().to(weight.device, torch.float32, copy=True))
            for name, weight in self._weights.items()
        }
        exact = list(self._exact.values())
        # In one block, the gradients go between processes in one message.
        sizes = [weight.numel() for weight in exact]
        self._gradient = exact[0].new_zeros(sum(sizes))
        for weight, part in zip(exact, torch.split(self._gradient, sizes), strict=True):
            weight.grad = part.view_as(weight)
        self._optimiser = torch.optim.AdamW(exact, betas=(0.9, 0.98), weight_decay=0.01, fused=True)

    def begin_step(self) -> None:
        for name, weight in self._weights.items():
            weight.data.copy_(self._exact[name])
            weight.grad = None

    def end_step(self, rate: float, *, is_shared: bool) -> None:
        """`is_shared` sums the gradients of all processes."""
        for name, weight in self._weights.items():
            if (exact := self._exact[name].grad) is not None:
                exact.zero_() if weight.grad is None else exact.copy_(weight.grad)
        if is_shared:
            self._gradient.copy_(reduce(self._gradient, "sum"))
        nn.utils.clip_grad_norm_(self._exact.values(), 1.0)
        self._optimiser.param_groups[0]["lr"] = rate
        self._optimiser.step()

    def save_weights(self, out: Path) -> None:
        _save(out / WEIGHTS, {name: weight.detach().half() for name, weight in self._exact.items()})

    def save_checkpoint(self, out: Path, history: History) -> None:
        state = {
            f"{key}/{name}": tensor.detach()
            for name, weight in self._exact.items()
            for key, tensor in {"weight": weight, **self._optimiser.state[weight]}.items()
        }
        notes = {
            "version": _VERSION,
            "model": self._model,
            "history": json.dumps([history.drawn, history.seconds, history.losses]),
        }
        _save(out / CHECKPOINT, state | {"seen": torch.tensor(history.seen)}, notes)

    def resume(self, out: Path) -> History:
        path = out / CHECKPOINT
        if not path.exists():
            return History()
        advice = "choose another --out, or delete the file to start again"
        try:
            with safe_open(path, "pt") as file:
                notes = file.metadata() or {}  # The first release wrote none.
            if notes.get("version", _VERSION) != _VERSION:
                raise FruitError(f"{path} is from a later release of fruit-lsp; {advice}")
            saved = load_file(path)
            shapes = {n.removeprefix("weight/"): t.shape for n, t in saved.items() if _is_weight(n)}
            fits = shapes == {name: weight.shape for name, weight in self._exact.items()}
            if not fits or notes.get("model", self._model) != self._model:
                raise FruitError(f"{path} is of another model, base or rank; {advice}")
            seen = int(saved.pop("seen"))
            drawn, seconds, losses = json.loads(notes.get("history", f"[{seen}, 0, []]"))
        except (SafetensorError, KeyError, ValueError) as error:
            raise FruitError(f"{path} is damaged ({error}); {advice}") from error
        for full_name, tensor in saved.items():
            key, _, name = full_name.partition("/")
            weight = self._exact[name]
            if key == "weight":
                weight.data.copy_(tensor)
            else:
                self._optimiser.state[weight][key] = tensor.to(weight.device, copy=True)
        return History(seen, drawn, seconds, losses)


def _is_weight(name: str) -> bool:
    return name.startswith("weight/")


def _save(path: Path, tensors: dict[str, Tensor], notes: dict[str, str] | None = None) -> None:
    # safetensors writes a file of a random name first. In here, a killed run's is cleared away.
    scratch = path.with_name(".fruit-unfinished")
    draft = scratch / path.name
    try:
        scratch.mkdir(exist_ok=True)
        save_file(tensors, draft, notes)
        draft.chmod(scratch.stat().st_mode & 0o666)  # It makes that file for its owner alone.
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    except SafetensorError as error:
        raise FruitError(f"{path}: could not be written: {error}") from error
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
