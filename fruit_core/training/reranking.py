"""The choice of the most faithful among a model's candidates."""

from collections.abc import Callable, Sequence

from fruit_core.dataset.claims import Claim
from fruit_core.retrieve.terms import terms
from fruit_core.support import (
    grounds_of,
    plain_evidence,
    unsupported_entity_tokens,
    unsupported_words,
)
from fruit_core.updates import Update, Written

_PASSAGES = 4


def most_faithful(
    candidates: Sequence[Update], chance_wrong: Callable[[Claim], float] | None = None
) -> Update:
    """The fewest unsupported names and numbers, then other words; or a model's fewest errors.

    A tie goes to the decoder's first.
    """
    if len(candidates) == 1:
        return candidates[0]
    known = grounds_of(candidates[0])
    passages = [*candidates[0].source, *plain_evidence(candidates[0])]

    def claim(text: str) -> Claim:
        closest = sorted(passages, key=lambda passage: -len(terms(passage) & terms(text)))
        return Claim(id="", evidence=tuple(closest[:_PASSAGES]), text=text)

    def faults(candidate: Update) -> list[float]:
        texts = [step.text for step in candidate.steps if isinstance(step, Written)]
        if chance_wrong:
            return [sum(chance_wrong(claim(text)) for text in texts)]
        finders = (unsupported_entity_tokens, unsupported_words)
        return [sum(len(find(text, known)) for text in texts) for find in finders]

    return min(candidates, key=faults)
