"""A factuality model's judgements: as a file holds them, and how well they match the labels."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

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
    wrong, sound = _apart([(bool(claim.wrong), it.chance) for claim, it in judged])
    wrong_words, sound_words = _apart(
        [
            (is_wrong, chance)
            for claim, judgement in judged
            for (_, is_wrong), chance in zip(claim.words, judgement.words, strict=False)
        ]
    )
    hits, labelled = _marked(wrong_words), len(wrong_words)
    marked = hits + _marked(sound_words)
    shares = {
        "balanced_accuracy": (_marked(wrong) / len(wrong) + 1 - _marked(sound) / len(sound)) / 2
        if wrong and sound
        else None,
        "roc_auc": _area(wrong, sound),
        "word_precision": hits / marked if marked else None,
        "word_recall": hits / labelled if labelled else None,
        "word_f1": 2 * hits / (marked + labelled) if labelled else None,
        "word_roc_auc": _area(wrong_words, sound_words),
    }
    percent = {key: None if it is None else round(100 * it, 1) for key, it in shares.items()}
    return {"claims": len(judged), "wrong": len(wrong), **percent}


def _apart(chances: Sequence[tuple[bool, float]]) -> tuple[list[float], list[float]]:
    return [c for wrong, c in chances if wrong], [c for wrong, c in chances if not wrong]


def _marked(chances: Sequence[float]) -> int:
    return sum(chance >= WRONG_FROM for chance in chances)


def _area(wrong: Sequence[float], sound: Sequence[float]) -> float | None:
    """Under the ROC curve: how often a wrong one outranks a sound one. A tie counts half."""
    if not (wrong and sound):
        return None
    ranked = sorted(sound)
    below = sum(bisect_left(ranked, chance) + bisect_right(ranked, chance) for chance in wrong)
    return below / (2 * len(wrong) * len(sound))
