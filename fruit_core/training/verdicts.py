"""A factuality model's judgements: as a file holds them, and how well they match the labels."""

from collections.abc import Sequence

import numpy as np

from fruit_core.dataset.claims import Claim
from fruit_core.dataset.records import Record
from fruit_core.training.factuality import WRONG_FROM, Judgement


def as_record(claim: Claim, judgement: Judgement) -> Record:
    words = zip(claim.words, judgement.words, strict=False)
    marked = [(word.start, word.end) for (word, _), chance in words if chance >= WRONG_FROM]
    record = {"id": claim.id, "text": claim.text, "chance": round(judgement.chance, 4)}
    return {**record, "wrong": marked} if judgement.words else record


def score(judged: Sequence[tuple[Claim, Judgement]]) -> dict[str, float | None]:
    """In per cent. A figure that these claims or this model cannot give is None."""
    wrong = np.array([judgement.chance for claim, judgement in judged if claim.wrong])
    sound = np.array([judgement.chance for claim, judgement in judged if not claim.wrong])
    balanced = area = None
    if len(wrong) and len(sound):
        balanced = ((wrong >= WRONG_FROM).mean() + (sound < WRONG_FROM).mean()) / 2
        sound.sort()
        below = np.searchsorted(sound, wrong, "left") + np.searchsorted(sound, wrong, "right")
        area = below.mean() / 2 / len(sound)
    words = [
        (is_wrong, chance >= WRONG_FROM)
        for claim, judgement in judged
        for (_, is_wrong), chance in zip(claim.words, judgement.words, strict=False)
    ]
    hits = words.count((True, True))
    labelled, marked = hits + words.count((True, False)), hits + words.count((False, True))
    shares = {
        "balanced_accuracy": balanced,
        "roc_auc": area,
        "word_precision": hits / marked if marked else None,
        "word_recall": hits / labelled if labelled else None,
        "word_f1": 2 * hits / (marked + labelled) if labelled else None,
    }
    percent = {key: None if it is None else round(100 * float(it), 1) for key, it in shares.items()}
    return {"claims": len(judged), "wrong": len(wrong), **percent}
