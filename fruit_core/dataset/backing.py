"""Whether passages support a written sentence, judged by their wording."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from fruit_core.dataset.edits import Added, added_entities, held
from fruit_core.evidence.passage import Passage
from fruit_core.pieces import piece_of
from fruit_core.retrieve.rank import bears_on
from fruit_core.retrieve.terms import terms
from fruit_core.support import Grounds, grounds, plain_evidence, unsupported_words
from fruit_core.updates import Update
from fruit_core.values.value import Name, Value

_MAX_CITED = 3


def cover(
    sentence: Passage, source: tuple[str, ...], find: Callable[[], Iterable[Passage]], share: float
) -> list[Passage]:
    """The fewest passages that hold this share of the sentence's added entities, or none."""
    entities = {entity.value.text for entity in _added(sentence.text, source)}
    offers = {passage: gives(passage, sentence, source) for passage in find()} if entities else {}
    chosen: list[Passage] = []
    left = set(entities)
    while offers and len(chosen) < _MAX_CITED:
        best = max(offers, key=lambda passage: len(offers[passage] & left))
        if not offers[best] & left:
            break
        chosen.append(best)
        left -= offers[best]
    if not chosen or len(entities - left) < share * len(entities):
        return []
    # Names and numbers alone are no support for a sentence that is mostly about something else.
    new = set(unsupported_words(sentence.text, _source_grounds(source)))
    lacking = new.intersection(*(unsupported_words(sentence.text, _grounds(p)) for p in chosen))
    return chosen if len(new - lacking) >= share / 2 * len(new) else []


def gives(passage: Passage, sentence: Passage, source: tuple[str, ...]) -> set[str]:
    """The sentence's added entities that the passage holds, if it is about the same thing."""
    found = held(_added(sentence.text, source), sentence.text, _grounds(passage))
    values = [entity.value for entity in found]
    if not any(_is_telling(value, sentence) for value in values):
        return set()
    # Another page that links here and names the same thing is FRUIT's own test.
    is_mention = passage.path != sentence.path and any(isinstance(v, Name) for v in values)
    return {v.text for v in values} if is_mention or bears_on(sentence, passage) else set()


def _is_telling(value: Value, sentence: Passage) -> bool:
    """All of a page's evidence names its subject, and a sentence's first word may be any word."""
    if not isinstance(value, Name):
        return True
    is_linked = any(link.span.overlaps(value.span) for link in sentence.links)
    is_doubtful = value.opens and " " not in value.text and not is_linked
    return not is_doubtful and not terms(value.text) <= terms(sentence.subject)


@lru_cache(maxsize=64)
def _added(text: str, source: tuple[str, ...]) -> list[Added]:
    return added_entities(text, _source_grounds(source))


@lru_cache(maxsize=8)
def _source_grounds(source: tuple[str, ...]) -> Grounds:
    return grounds(source)


@lru_cache(maxsize=2048)
def _grounds(passage: Passage) -> Grounds:
    return grounds(plain_evidence(Update(source=(), evidence={0: piece_of(passage)})))
