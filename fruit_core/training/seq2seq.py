"""T5 learning FRUIT's task from a data set."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

import numpy as np
from tokenizers import Tokenizer
from torch import Tensor, nn

from fruit_core.models import build
from fruit_core.models.adapter import Card
from fruit_core.span import Span
from fruit_core.support import grounds_of, unsupported_words
from fruit_core.training.task import Item, Task
from fruit_core.training.variants import VARIANTS, Variant
from fruit_core.updates import Update, Written, escaped, fitted

T5_RATE = 3e-4


def update_task(card: Card, examples: int, *, masked: bool) -> Task[Update]:
    prepare = partial(_item, card=card, masked=masked)
    return Task(
        card, examples, build.edit5_network, prepare, seq2seq_loss, rate_for_all_weights=T5_RATE
    )


def seq2seq_loss(network: nn.Module, batch: dict[str, Tensor]) -> Tensor:
    """Of `labels`, or of those that `counted` picks. The decoder still reads the others."""
    ids, labels = batch["ids"], batch["labels"]
    counted = batch.get("counted", labels != 0)
    started = nn.functional.pad(labels[:, :-1], (1, 0))
    logits = network(
        input_ids=ids, attention_mask=ids != 0, decoder_input_ids=started, use_cache=False
    ).logits
    return nn.functional.cross_entropy(logits[counted].float(), labels[counted], reduction="sum")


def token_count(tokenizer: Tokenizer, text: str) -> int:
    return len(tokenizer.encode(text, add_special_tokens=False))


def _item(
    update: Update, tokenizer: Tokenizer, rng: Random, *, card: Card, masked: bool
) -> Item | None:
    variant, count = VARIANTS[card.kind], partial(token_count, tokenizer)
    if max(count(" ".join(update.source)), count(variant.target(update))) > card.input_tokens:
        return None
    shown = _shuffled(fitted(update, card.input_tokens, count), rng)
    target = tokenizer.encode(variant.target(shown))
    invented = list(_invented(shown, variant)) if masked else []
    return {
        "ids": np.array(tokenizer.encode(variant.input(shown)).ids),
        "labels": np.array(target.ids),
        "counted": np.array([not any(map(Span(*at).overlaps, invented)) for at in target.offsets]),
    }


def _shuffled(update: Update, rng: Random) -> Update:
    """In the authors' files the evidence that matters comes first, which gives the answer away."""
    order = rng.sample(list(update.evidence), len(update.evidence))
    renumbered = dict(zip(order, update.evidence, strict=True))
    steps = tuple(
        s if isinstance(s, int) else Written(s.text, tuple(sorted(renumbered[n] for n in s.cites)))
        for s in update.steps
    )
    evidence = {new: update.evidence[old] for old, new in renumbered.items()}
    return replace(update, evidence=evidence, steps=steps)


def _invented(update: Update, variant: Variant) -> Iterator[Span]:
    """The words of the target that neither the source nor the evidence shown supports."""
    written = [(n, step) for n, step in enumerate(update.steps) if isinstance(step, Written)]
    if not written:
        return
    known = grounds_of(update)
    for n, step in written:
        text = escaped(step.text)
        end = len(variant.target(replace(update, steps=update.steps[: n + 1])))
        yield from (word.shifted(end - len(text)) for word in unsupported_words(text, known))
