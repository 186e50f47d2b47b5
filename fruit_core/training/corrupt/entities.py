"""Entity-centric errors: a swapped name, number or pronoun, and a negation."""

import re
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from fruit_core.dataset.claims import Claim
from fruit_core.span import Edit, Span, apply_edits
from fruit_core.statement import Statement
from fruit_core.training.swaps import StandIns, another
from fruit_core.values.compare import agree, is_bound
from fruit_core.values.find import find_values
from fruit_core.values.value import Date, Name, Quantity, Value

DENIAL = re.compile(r"\b(?:not|never|no|cannot)\b|n['’]t\b")
_AUXILIARY = re.compile(
    r"\b(?:is|are|was|were|(?:has|have|had)(?= been| not| \w+ed\b)|can|could|will|would|should"
    r"|must|(?:do|does|did)(?= not))\b(?P<denial> not\b(?! only))?(?!['’])"
)
# "Her" is left alone: only a parser could choose between "his" and "him".
_PRONOUNS = {"he": "she", "she": "he", "his": "her", "him": "her"}
_PRONOUNS |= {"himself": "herself", "herself": "himself", "their": "his", "them": "him"}
_PRONOUN = re.compile(rf"\b(?:{'|'.join(_PRONOUNS)})\b", re.IGNORECASE)
_PART = re.compile(r"; | - ")
"""Headings and labels are parts of a piece, and their capitals make no names."""
_NO_NAMES = StandIns(())


def errors_in(claim: Claim, rng: Random) -> list[Claim]:
    """One false claim of each kind that the sentence allows."""
    values = find_values(Statement(text=claim.text))
    parts = (part for text in claim.evidence for part in _PART.split(text))
    others = [value for part in parts for value in find_values(Statement(text=part))]
    options = {
        "entity": _names(values, others),
        "number": _numbers(values, others, rng),
        "pronoun": _pronouns(claim.text),
        "negation": _negations(claim.text),
    }
    edits = {kind: list(found) for kind, found in options.items()}
    return [_edited(claim, kind, rng.choice(found)) for kind, found in edits.items() if found]


def _edited(claim: Claim, kind: str, edit: Edit) -> Claim:
    start = edit.span.start + len(edit.text) - len(edit.text.lstrip())
    return replace(
        claim,
        id=f"{claim.id}.{kind}",
        text=apply_edits(claim.text, [edit]),
        wrong=(Span(start, edit.span.start + len(edit.text)),),
        kind=kind,
    )


def _names(values: tuple[Value, ...], others: list[Value]) -> Iterator[Edit]:
    """A name from the evidence, so that looking the word up does not find the error."""

    def is_name(value: Value) -> bool:
        return isinstance(value, Name) and not (value.opens and " " not in value.text)

    strangers = [it for it in others if is_name(it) and not any(agree(it, own) for own in values)]
    for value in filter(is_name, values):
        for other in strangers:
            if (" " in other.text) == (" " in value.text):
                yield Edit(value.span, other.text)


def _numbers(values: tuple[Value, ...], others: list[Value], rng: Random) -> Iterator[Edit]:
    for value in values:
        # Another number in a bound may leave it true.
        if (
            isinstance(value, Name)
            or is_bound(value)
            or (isinstance(value, Date) and not value.parts)
        ):
            continue
        texts = [it.text for it in others if _shape(it) == _shape(value) and not agree(it, value)]
        text = rng.choice(texts) if texts else another(value, "", _NO_NAMES, rng)
        read_back = find_values(Statement(text=text))
        if text != value.text and not any(agree(value, new) for new in read_back):
            yield Edit(value.span, text)


def _shape(value: Value) -> object:
    if isinstance(value, Quantity):
        is_spelled, is_whole = value.text.islower(), value.written == int(value.written)
        size = value.amount.adjusted() // 2
        return value.unit, value.is_ordinal, value.bound, is_spelled, is_whole, size
    return sorted(part for part, _ in value.parts) if isinstance(value, Date) else type(value)


def _pronouns(text: str) -> Iterator[Edit]:
    for found in _PRONOUN.finditer(text):
        other = _PRONOUNS[found[0].lower()]
        yield Edit(Span(*found.span()), other.title() if found[0].istitle() else other)


def _negations(text: str) -> Iterator[Edit]:
    """Where a denial is taken out, the verb that it leaves is the wrong word."""
    for verb in _AUXILIARY.finditer(text):
        if verb["denial"]:
            yield Edit(Span(*verb.span()), verb[0].removesuffix(" not"))
        elif not DENIAL.search(text):
            yield Edit(Span(verb.end(), verb.end()), " not")
