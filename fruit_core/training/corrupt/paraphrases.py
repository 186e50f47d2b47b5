"""A beam of paraphrases from an instruction-tuned T5."""

import re

from transformers import AutoModelForSeq2SeqLM

from fruit_core.metrics.pretrained import load
from fruit_core.training.corrupt.claims import Beam

_PROMPT = "{}\nWrite a sentence with the same meaning in different words."
_BEAM = 10
_LONGEST_COPY = 5
"""In tokens. Left to itself, the model fills its beam with copies."""
_MAX_TOKENS = 64


def paraphraser(base: str, revision: str | None, limit: int | None) -> Beam:
    """It gives nothing after `limit` sentences, nor for one that it cannot spell."""
    tokenizer, model = load(AutoModelForSeq2SeqLM, base, revision)
    done = 0

    def beam(sentence: str) -> list[str]:
        nonlocal done
        tokens = tokenizer(sentence).input_ids
        if done == limit or len(tokens) > _MAX_TOKENS or tokenizer.unk_token_id in tokens:
            return []
        done += 1
        written = model.generate(
            **tokenizer(_PROMPT.format(sentence), return_tensors="pt").to(model.device),
            num_beams=_BEAM,
            num_return_sequences=_BEAM,
            encoder_no_repeat_ngram_size=_LONGEST_COPY + 1,
            max_new_tokens=len(tokens) + 12,
            early_stopping=True,
        )
        ended = [row for row in written if tokenizer.eos_token_id in row]
        return [_tidied(tokenizer.decode(row, skip_special_tokens=True)) for row in ended]

    return beam


def _tidied(text: str) -> str:
    """The model's habits of spacing and case would tell its sentences from the others."""
    text = re.sub(r" ([,.;:)])", r"\1", text.strip())
    return text[:1].upper() + text[1:]
