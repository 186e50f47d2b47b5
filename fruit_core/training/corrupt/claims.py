"""From a data set's examples to true and false claims."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random

from fruit_core.dataset.claims import Claim
from fruit_core.dataset.edits import sentences_of
from fruit_core.dataset.example import Example
from fruit_core.span import Span
from fruit_core.support import (
    folded,
    grounds,
    plain_evidence,
    unsupported_entity_tokens,
    unsupported_words,
    words,
)
from fruit_core.training.corrupt.entities import DENIAL, errors_in

Beam = Callable[[str], Sequence[str]]
"""A sentence's paraphrases, the best first. It may give none."""

_BOTTOM = 3
_MAX_WORDS = 60


def true_claims(example: Example) -> Iterator[Claim]:
    """The sentences of the updated text that its source and evidence support."""
    update = example.update
    evidence = (*update.source, *plain_evidence(update))
    known = grounds(evidence)
    for n, (text, copied) in enumerate(sentences_of(update)):
        size = len(words(text))
        is_supported = copied is not None or (
            not unsupported_entity_tokens(text, known)
            and len(unsupported_words(text, known)) <= size / 5
        )
        if is_supported and 3 <= size <= _MAX_WORDS:
            yield Claim(id=f"{example.id}.{n}", evidence=evidence, text=text)


def entity_centric(claims: Iterable[Claim], beam: Beam, seed: int) -> Iterator[Claim]:
    """Each true claim and its paraphrase, each with one error of a kind that it allows."""
    for claim in claims:
        for true in (claim, *_harmless(claim, beam(claim.text))):
            rng = Random(f"{seed} {true.id}")
            if errors := errors_in(true, rng):
                yield true
                yield rng.choice(errors)


def generation_centric(claims: Iterable[Claim], beam: Beam) -> Iterator[Claim]:
    """What the bottom of the beam adds to the claim and its evidence counts as unsupported."""
    for claim in claims:
        if not (paraphrases := beam(claim.text)):
            continue
        harmless = _harmless(claim, paraphrases)
        known = grounds([claim.text, *claim.evidence, *(each.text for each in harmless)])
        yield from (claim, *harmless)
        bottom = {_wording(text): text for text in paraphrases[1:][-_BOTTOM:]}
        for n, text in enumerate(bottom.values()):
            denials = [] if DENIAL.search(claim.text) else DENIAL.finditer(text)
            wrong = {*unsupported_words(text, known), *(Span(*it.span()) for it in denials)}
            if wrong:
                name, spans = f"{claim.id}.generation{n}", tuple(sorted(wrong))
                yield replace(claim, id=name, text=text, wrong=spans, kind="generation")


def _harmless(claim: Claim, paraphrases: Sequence[str]) -> list[Claim]:
    """The best paraphrase, unless it is a copy, or brings content or a denial of its own."""
    for text in paraphrases[:1]:
        if (
            _wording(text) not in ((), _wording(claim.text))
            and len(DENIAL.findall(text)) == len(DENIAL.findall(claim.text))
            and not unsupported_words(text, grounds([claim.text]))
        ):
            return [replace(claim, id=f"{claim.id}.paraphrase", text=text, kind="paraphrase")]
    return []


def _wording(text: str) -> tuple[str, ...]:
    return tuple(folded(word.of(text)) for word in words(text))
