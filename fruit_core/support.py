"""The words of a text that neither its source nor its evidence holds.

This is a test of wording, without a model: a name or number that the evidence gives about
something else counts as supported.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from fruit_core.pages.sentences import split
from fruit_core.retrieve.terms import terms
from fruit_core.span import Span
from fruit_core.statement import Statement
from fruit_core.updates import Update
from fruit_core.values.compare import agree, precision
from fruit_core.values.find import find_values
from fruit_core.values.names import is_plain_word
from fruit_core.values.spelling import other_forms
from fruit_core.values.value import Date, Name, Quantity, Value

_WORD = re.compile(
    r"\d+(?:(?:\.|,(?=\d{3}\b))\d+)*(?:(?:st|nd|rd|th|s)\b)?"
    r"|(?:[A-Z]\.)+[A-Z]\b|(?:[^\W\d_]|[\u0300-\u036f])+"
)
_FOLDED_AWAY = re.compile(r"[\u0300-\u036f,]|(?<=\D)\.")
_ROW_MARKUP = re.compile(r"\[(?:COL|ROW|HEADER|CAPTION)\]|\bTable-\d+-\d+|^INTRODUCTION\b")
_ADVERB_OR_PARTICIPLE = re.compile(r"[A-Z][a-z]{3,}(?:ly|ing|ed)")


@dataclass(frozen=True, slots=True)
class Grounds:
    """What a text may rest on. Make it once for all the texts that share it."""

    words: frozenset[str]
    stems: frozenset[str]
    figures: tuple[Value, ...]


def grounds(texts: Iterable[str]) -> Grounds:
    texts = list(texts)
    values = [value for text in texts for _, value in _values(text)]
    forms = [form for value in values for form in other_forms(value.text)]
    return Grounds(
        frozenset(folded(word.of(text)) for text in (*texts, *forms) for word in words(text)),
        frozenset[str]().union(*map(terms, texts)),
        tuple(value for value in values if not isinstance(value, Name)),
    )


def plain_evidence(update: Update) -> list[str]:
    """Each piece's title, section and text, without the marks and numbers of table rows."""
    parts = ((p.title.replace("_", " "), p.section, p.text) for p in update.evidence.values())
    cleaned = ((_ROW_MARKUP.sub(";", part) for part in piece) for piece in parts)
    return [re.sub(r"(?:[\s-]*;)+\s*", "; ", ";".join(piece)).strip("; ") for piece in cleaned]


def grounds_of(update: Update) -> Grounds:
    return grounds([*update.source, *plain_evidence(update)])


def words(text: str) -> list[Span]:
    """Runs of letters, initials and whole numbers."""
    return [Span(*match.span()) for match in _WORD.finditer(text)]


def folded(word: str) -> str:
    """Without case, accents, digit grouping and the stops of initials."""
    return _FOLDED_AWAY.sub("", unicodedata.normalize("NFKD", word.casefold()))


def entity_tokens(text: str) -> list[Span]:
    """The words of names, numbers, dates and versions, without small words, bounds and units."""
    return [token for token, _ in _entity_tokens(text)]


def unsupported_entity_tokens(text: str, known: Grounds) -> list[Span]:
    """A figure may be written another way: "8 August 1941" rests on "1941-08-08"."""
    return [
        token
        for token, value in _entity_tokens(text)
        if folded(token.of(text)) not in known.words
        and not any(_follows_from(value, figure) for figure in known.figures)
    ]


def unsupported_words(text: str, known: Grounds) -> list[Span]:
    """The unsupported entity tokens, and other content words whose stem the grounds lack."""
    entities = set(entity_tokens(text))
    others = [
        word
        for word in words(text)
        if word not in entities
        and folded(word.of(text)) not in known.words
        and not is_plain_word(word.of(text))
        and not terms(word.of(text)) <= known.stems
    ]
    return sorted([*unsupported_entity_tokens(text, known), *others])


def _values(text: str) -> Iterator[tuple[Span, Value]]:
    """Each value, with the sentence that its offsets count from."""
    # Wikitext's italics become quotation marks, which hold a title together.
    line = re.sub(r"\s", " ", text)
    line = re.sub(r"''(?<!\w'')(?=\w)", ' "', line)
    line = re.sub(r"(?<=[\w.!?)])''", '" ', line)
    for sentence in split(line):
        for value in find_values(Statement(text=sentence.of(line))):
            yield sentence, value


def _entity_tokens(text: str) -> Iterator[tuple[Span, Value]]:
    owners: list[Value | None] = [None] * len(text)
    for sentence, value in _values(text):
        spans = [value.digits, value.scale_word] if isinstance(value, Quantity) else [value.span]
        if not isinstance(value, Date) or value.parts:
            for span in (span.shifted(sentence.start) for span in spans if span):
                owners[span.start : span.end] = [value] * (span.end - span.start)
    for token in words(text):
        if (owner := owners[token.start]) and _is_telling(token.of(text), owner):
            yield token, owner


def _is_telling(word: str, value: Value) -> bool:
    if not isinstance(value, Name):
        return isinstance(value, Quantity) or not word[0].islower()
    if value.opens and _ADVERB_OR_PARTICIPLE.fullmatch(value.text):
        return False
    return word.isupper() or not (is_plain_word(word) or (word.islower() and len(word) <= 3))


def _follows_from(value: Value, known: Value) -> bool:
    """It may be rounder than what is known, but no finer. Bounds would agree with too much."""
    match value, known:
        case Quantity(), Quantity():
            is_finer = value.unit == known.unit and precision(value) < precision(known)
            is_alike = bool(value.unit) == bool(known.unit) or value.amount == known.amount
            is_same = agree(replace(value, bound=""), replace(known, bound=""))
            return is_same and is_alike and (value.amount == known.amount or not is_finer)
        case Date(), Date():
            parts = ("year", "month", "day", "until")
            return all(getattr(value, part) in (None, getattr(known, part)) for part in parts)
    return False
