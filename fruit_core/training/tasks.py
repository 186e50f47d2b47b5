"""What the aligner and the sentence EdiT5 learn from an example: its input, and its loss."""

from random import Random

import numpy as np
from tokenizers import Tokenizer
from torch import Tensor, nn

from fruit_core.models import build
from fruit_core.models.adapter import Card
from fruit_core.models.diffs import COPY, diff_input, diff_target
from fruit_core.models.encoding import encode
from fruit_core.question import Relation
from fruit_core.retrieve.terms import terms
from fruit_core.training.answers import answers, answers_loss
from fruit_core.training.example import UNKNOWN, Example
from fruit_core.training.seq2seq import T5_RATE, seq2seq_loss
from fruit_core.training.task import Item, Task
from fruit_core.values.compare import agree

_ALIGNER_INPUTS = ("ids", "marks", "values", "candidates", "likeness")


def _aligner_item(example: Example, tokenizer: Tokenizer, _: Random) -> Item | None:
    encoded = encode(example.question, tokenizer)
    item: Item = {name: getattr(encoded, name) for name in _ALIGNER_INPUTS}
    return item | answers(example, encoded.possible) if encoded.possible.any() else None


def _aligner_loss(network: nn.Module, batch: dict[str, Tensor]) -> Tensor:
    padding = ((batch["ids"] == 0) * -1e4)[:, None, None].to(next(network.parameters()).dtype)
    return answers_loss(network(*(batch[name] for name in _ALIGNER_INPUTS), padding), batch)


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
        seq2seq_loss,
        rate_for_all_weights=T5_RATE,
    ),
}
