"""The pretrained models that judge texts, and what they are given to read."""

from collections.abc import Callable
from typing import Any

import torch
from transformers import AutoTokenizer
from transformers.utils import logging

from fruit_core.models.adapter import Card
from fruit_core.models.base import base_folder
from fruit_core.retrieve.terms import terms
from fruit_core.support import plain_evidence
from fruit_core.updates import Update

LIMIT = 512
_PREMISE_TOKENS = 400


def load(kind: Any, name: str, revision: str | None, **options: Any) -> tuple[Any, Any]:
    """The tokenizer and the model, on the accelerator if there is one."""
    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    folder = base_folder(Card(base=name, revision=revision, rank=0))
    model = kind.from_pretrained(folder, dtype=torch.float32, use_safetensors=True, **options)
    device = torch.accelerator.current_accelerator(check_available=True) or "cpu"
    return AutoTokenizer.from_pretrained(folder), model.to(device).eval().requires_grad_(False)


def premise(update: Update, claim: str, tokenize: Callable[[str], list[str]]) -> str:
    """As much of source and evidence as a model can read, chosen by overlap with the claim.

    The source's first sentence comes first, because it says who "she" or "the film" is.
    """
    texts, wanted = [*update.source, *plain_evidence(update)], terms(claim)
    chosen, room = [], _PREMISE_TOKENS
    for n in sorted(range(len(texts)), key=lambda n: (n > 0, -len(terms(texts[n]) & wanted))):
        if (size := len(tokenize(texts[n]))) <= room:
            chosen.append(n)
            room -= size
    return " ".join(texts[n].rstrip(".") + "." for n in sorted(chosen))
