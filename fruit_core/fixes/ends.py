"""Where more can be written after a sentence or cell."""

import re

from fruit_core.pages.page import Sentence
from fruit_core.span import Span

_CLOSERS = re.compile(r"(?:'{2,}|\]\]|\*+(?!\w)|_+(?!\w)|</(?!ref)\w+>)*")
_REFERENCES = re.compile(
    r"(?:<ref\b[^<>]*/>|<ref\b[^<>]*>.*?</ref>|\{\{sfn[^{}]*\}\}|\[\^[^\]\s]+\])*",
    re.IGNORECASE | re.DOTALL,
)


def end_of_markup(part: Span, sentence: Sentence, source: str) -> int:
    """Outside the links, templates and emphasis in which this part of the source ends."""
    markup = (mark.markup.shifted(sentence.base) for mark in sentence.marks)
    end = max([part.end, *(it.end for it in markup if it.start < part.end < it.end)])
    return _past(_CLOSERS, source, end)


def end_of(part: Span, sentence: Sentence, source: str) -> int:
    """After its references too."""
    return _past(_REFERENCES, source, end_of_markup(part, sentence, source))


def _past(pattern: re.Pattern[str], source: str, at: int) -> int:
    match = pattern.match(source, at)
    return match.end() if match else at
