"""The words around a value that must agree with it: a or an, and the plural."""

import re

from fruit_core.fixes.rewrite import Rewrite
from fruit_core.span import Edit, Span, apply_edits
from fruit_core.values.names import is_plain_word
from fruit_core.values.value import Quantity, Value
from fruit_core.values.writing import article, plural, singular

_ARTICLE = re.compile(r"(?:(?<![\w.-])(an?)|^(An?)) $")
_NOUNS = re.compile(r"(?: [a-z]+(?:-[a-z]+)*){1,3}")
_IS_SUBJECT = re.compile(r"(?i)\bthere (?:\w+ ){1,3}$|(?:^|, |\b(?:and|but|while|only) )$")


def agreeing(rewrite: Rewrite, old: Value, new: Value, text: str) -> Rewrite:
    edits, is_safe = list(rewrite.edits), rewrite.is_safe
    after = apply_edits(text, edits)[old.span.start :]
    if found := _ARTICLE.search(text, 0, old.span.start):
        wanted, written = article(after.lstrip("$€£¥₹")), found[1] or found[2]
        if wanted != written.lower():
            edits.append(Edit(Span(found.start(), found.end() - 1), written[0] + wanted[1:]))
    if isinstance(old, Quantity) and isinstance(new, Quantity) and not old.is_ordinal:
        was_one, is_one = old.amount == 1, new.amount == 1
        if was_one != is_one and (nouns := _NOUNS.match(text, old.digits.end)):
            renumbered = _renumbered(nouns, to_one=is_one)
            edits += renumbered or []
            is_safe &= renumbered is not None and not _IS_SUBJECT.search(text, 0, old.span.start)
    return Rewrite(tuple(edits), is_safe)


def _renumbered(nouns: re.Match[str], *, to_one: bool) -> list[Edit] | None:
    """None if the counted noun cannot be told from the words after it."""
    words: list[Span] = []
    for word in re.finditer(r"\S+", nouns[0]):
        if is_plain_word(word[0]) or word[0].endswith(("ed", "ly")):
            break
        words.append(Span(*word.span()).shifted(nouns.start()))
    text = nouns.string
    if not words or words[0].of(text) in ("percent", "km", "kg", "cm", "mm", "m", "ft", "mi"):
        return []
    if to_one:
        singulars = [(span, singular(span.of(text))) for span in words]
        return [Edit(span, noun) for span, noun in singulars if noun][:1] or None
    noun = words[-1].of(text)
    if len(words) > 2 or (noun.endswith("ing") and len(words) > 1) or singular(noun):
        return None
    return [Edit(words[-1], plural(noun))]
