"""What an update does to its text: the entities that it adds, and its kinds of edit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from fruit_core.dataset.diff import align
from fruit_core.pages.sentences import split
from fruit_core.span import Span
from fruit_core.statement import Statement
from fruit_core.support import Grounds, grounds, grounds_of, unsupported_entity_tokens, words
from fruit_core.updates import Update
from fruit_core.values.compare import agree, comparable
from fruit_core.values.find import find_values
from fruit_core.values.value import Date, Name, Value

KINDS = ("addition", "rewrite", "number", "date", "deletion")
"""`number` and `date` are rewrites that change nothing else."""


@dataclass(frozen=True, slots=True)
class Added:
    """An entity that the source lacks, and those of its words that are new."""

    value: Value
    tokens: frozenset[Span]


def added_entities(text: str, source: Grounds) -> list[Added]:
    new = unsupported_entity_tokens(text, source)
    found = (
        Added(value, frozenset(filter(value.span.overlaps, new)))
        for value in find_values(Statement(text=text))
    )
    return [added for added in found if added.tokens]


def held(entities: Sequence[Added], text: str, evidence: Grounds) -> list[Added]:
    lacking = unsupported_entity_tokens(text, evidence)
    return [entity for entity in entities if entity.tokens.isdisjoint(lacking)]


def sentences_of(update: Update) -> list[tuple[str, int | None]]:
    """Each of the updated text, and its place in the source if it is copied.

    The text format runs a written sentence that cites nothing into the one before it.
    """
    found: list[tuple[str, int | None]] = []
    for step in update.steps:
        if isinstance(step, int):
            found.append((update.source[step], step))
        else:
            found += [(span.of(step.text), None) for span in split(step.text)]
    return found


def support_of(update: Update) -> tuple[list[str], list[str]]:
    """The added entities that the evidence holds, and the others."""
    source, known = grounds(update.source), grounds_of(update)
    supported: dict[str, bool] = {}
    for text in (text for text, copied in sentences_of(update) if copied is None):
        entities = added_entities(text, source)
        found = held(entities, text, known)
        supported |= {entity.value.text: entity in found for entity in entities}
    return [e for e in supported if supported[e]], [e for e in supported if not supported[e]]


def kinds_of(update: Update) -> tuple[str, ...]:
    new = [text for text, _ in sentences_of(update)]
    kinds = set()
    for i, j in align(update.source, new):
        if j is None:
            kinds |= set() if i in update.steps else {"deletion"}
        elif i is None:
            kinds |= set() if new[j] in update.source else {"addition"}
        elif update.source[i] != new[j]:
            kinds |= _rewrite_kinds(update.source[i], new[j])
    return tuple(kind for kind in KINDS if kind in kinds)


def replacements(old: str, new: str) -> Iterator[Value]:
    """The values of the new sentence that stand where the old one had another."""
    ours, theirs = find_values(Statement(text=old)), find_values(Statement(text=new))
    for before, after in _replaced(old, new):
        for value in (value for value in theirs if value.span.overlaps(after)):
            rivals = [it for it in ours if it.span.overlaps(before) and comparable(it, value)]
            if any(not any(agree(rival, kept) for kept in theirs) for rival in rivals):
                yield value


def _replaced(old: str, new: str) -> Iterator[tuple[Span, Span]]:
    a, b = words(old), words(new)
    matcher = SequenceMatcher(None, [w.of(old) for w in a], [w.of(new) for w in b], autojunk=False)
    for kind, i, i_end, j, j_end in matcher.get_opcodes():
        if kind == "replace":
            yield Span(a[i].start, a[i_end - 1].end), Span(b[j].start, b[j_end - 1].end)


def _rewrite_kinds(old: str, new: str) -> set[str]:
    (frame, ours), (other, theirs) = _without_figures(old), _without_figures(new)
    if frame != other or len(ours) != len(theirs):
        return {"rewrite"}
    changed = (b for a, b in zip(ours, theirs, strict=True) if a.text != b.text)
    return {"date" if isinstance(value, Date) else "number" for value in changed} or {"rewrite"}


def _without_figures(text: str) -> tuple[list[str], list[Value]]:
    figures: list[Value] = [v for v in find_values(Statement(text=text)) if not isinstance(v, Name)]
    rest = [w.of(text) for w in words(text) if not any(w.overlaps(f.span) for f in figures)]
    return rest, figures
