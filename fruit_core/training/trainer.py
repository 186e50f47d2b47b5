"""The training loop: seeded, resumable, and the same for every model."""

import math
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import Protocol, TypeVar

import torch
from accelerate.utils import reduce
from filelock import FileLock, Timeout
from tokenizers import Tokenizer
from torch import nn

from fruit_core.errors import FruitError
from fruit_core.models.adapter import write_card
from fruit_core.models.base import base_folder
from fruit_core.training.learner import History, Learner
from fruit_core.training.loading import base_tokenizer, fastest_type, processes
from fruit_core.training.plot import plot_losses
from fruit_core.training.task import Item, Task, collate

E = TypeVar("E")
E_co = TypeVar("E_co", covariant=True)

UNLIMITED = sys.maxsize
_ROUND = 256
"""Examples that are drawn, sorted by length and learnt from between two checkpoints."""
_BATCHES_A_STEP = 2
_WARM_UP, _COOL_DOWN = 0.015, 0.4
_SAVING_SHARE = 0.03
"""The most time to spend on checkpoints. Those of a large model skip some rounds."""
_MOST_UNUSABLE = 5000


class Source(Protocol[E_co]):
    def draw(self, rng: Random) -> tuple[str, E_co]:
        """An example, after the name of where it comes from."""


def train(
    task: Task[E],
    source: Source[E] | Sequence[E],
    out: Path,
    *,
    seed: int,
    report: Callable[[str], None],
    start: Path | None = None,
) -> None:
    """Train until the task's examples or minutes are spent.

    It goes on from any checkpoint in `out`, else from the adapter in `start`, else from the base.
    Every process draws the same examples, and learns from its share of each step's batches.
    """
    state = processes()
    torch.manual_seed(seed % 2**64)
    base = base_folder(task.card)
    tokenizer = base_tokenizer(task.card, base)
    network = task.network(task.card, base, fastest_type(state.device)).to(state.device)
    with _alone_in(out) if state.is_main_process else nullcontext():
        learner = Learner(network, task.card, start)
        history, next_save = learner.resume(out), 0.0
        state.wait_for_everyone()
        if history.seen and state.is_main_process:
            # A kill may have come between the checkpoint and these.
            _publish(task, learner, history, out)
            report(f"{out} has learnt from {history.seen} examples already")
        while _done(task, history) < 1:
            rng, began = Random(f"{seed} {history.seen}"), time.monotonic()
            seen, drawn = history.seen, history.drawn
            items = _draw(task, source, tokenizer, history, seed, rng)
            batches = list(_batches(items, task.batch_tokens))
            rng.shuffle(batches)
            _learn(task, network, learner, batches, history, began)
            if not state.is_main_process:
                continue
            speed = (history.seen - seen) / (time.monotonic() - began)
            if (now := time.monotonic()) >= next_save or _done(task, history) >= 1:
                learner.save_checkpoint(out, history)
                _publish(task, learner, history, out)
                next_save = now + (time.monotonic() - now) / _SAVING_SHARE
            skipped = history.drawn - drawn - len(items) if isinstance(source, Sequence) else 0
            report(_progress(task, history, speed, skipped))


def _publish(task: Task[E], learner: Learner, history: History, out: Path) -> None:
    learner.save_weights(out)
    write_card(out, replace(task.card, examples=history.seen))
    plot_losses(history.losses, out)


def _learn(
    task: Task[E],
    network: nn.Module,
    learner: Learner,
    batches: list[list[Item]],
    history: History,
    began: float,
) -> None:
    state, total, seen, seconds = processes(), 0.0, history.seen, history.seconds
    size = max(_BATCHES_A_STEP, state.num_processes)
    for step in (batches[first : first + size] for first in range(0, len(batches), size)):
        learner.begin_step()
        own = 0.0
        for batch in step[state.process_index :: state.num_processes]:
            loss = task.loss(network, {k: v.to(state.device) for k, v in collate(batch).items()})
            loss.backward()  # type: ignore[no-untyped-call]
            own += loss.item()
        # The processes must agree on the time too, or they would not stop together.
        figures = torch.tensor([own, time.monotonic() - began], device=state.device)
        mean_loss, elapsed = reduce(figures, "mean").tolist()
        if not math.isfinite(total := total + mean_loss * state.num_processes):
            raise FruitError("the loss is no longer a number; try a lower --learning-rate")
        history.seen, history.seconds = history.seen + sum(map(len, step)), seconds + elapsed
        done = min(_done(task, history), 1)
        rate = task.rate * min(1, done / _WARM_UP, (1.01 - done) / _COOL_DOWN)
        learner.end_step(rate, is_shared=state.num_processes > 1)
        if done == 1:
            break
    history.losses.append((history.seen, total / (history.seen - seen)))


def _done(task: Task[E], history: History) -> float:
    return max(history.seen / task.examples, history.seconds / 60 / task.minutes)


def _progress(task: Task[E], history: History, speed: float, skipped: int) -> str:
    of = "" if task.examples == UNLIMITED else f" of {task.examples}"
    left = min((task.examples - history.seen) / speed, task.minutes * 60 - history.seconds)
    return (
        f"{history.seen}{of} examples, loss {history.losses[-1][1]:.3f}, {speed:.1f} a second"
        + (f", {skipped} too long to use" if skipped else "")
        + (f", {math.ceil(left / 60)} min left" if left > 0 else "")
    )


def _draw(
    task: Task[E],
    source: Source[E] | Sequence[E],
    tokenizer: Tokenizer,
    history: History,
    seed: int,
    rng: Random,
) -> list[Item]:
    """A list is gone through again and again, each time in a new order."""
    items: list[Item] = []
    unusable = 0
    while len(items) < min(_ROUND, task.examples - history.seen):
        if isinstance(source, Sequence):
            epoch, place = divmod(history.drawn, len(source))
            example = source[_order(len(source), f"{seed} {epoch}")[place]]
        else:
            example = source.draw(rng)[1]
        history.drawn += 1
        if item := task.prepare(example, tokenizer, rng):
            items.append(item)
            unusable = 0
        elif (unusable := unusable + 1) > _MOST_UNUSABLE:
            raise FruitError("none of the examples can be used; try a higher --input-tokens")
    return items


@lru_cache(maxsize=1)
def _order(count: int, seed: str) -> list[int]:
    return Random(seed).sample(range(count), count)


def _batches(items: list[Item], tokens: int) -> Iterator[list[Item]]:
    batch: list[Item] = []
    # Padded targets cost as much as padded inputs.
    for item in sorted(items, key=lambda it: (len(it["ids"]) // 12, len(it.get("labels", ())))):
        if batch and (len(batch) + 1) * len(item["ids"]) > tokens:
            yield batch
            batch = []
        batch.append(item)
    yield batch


@contextmanager
def _alone_in(out: Path) -> Iterator[None]:
    out.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(out / "training.lock", timeout=0):
            yield
    except Timeout as error:
        raise FruitError(f"another run is training in {out}") from error
