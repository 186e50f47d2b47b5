"""Matching evidence to a page's edits. An edit that no evidence supports is undone."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from fruit_core.dataset.changes import Change, Changed, Draft
from fruit_core.dataset.dating import date_of
from fruit_core.dataset.edits import added_entities, held, kinds_of, replacements, support_of
from fruit_core.dataset.example import Example
from fruit_core.dataset.settings import Recipe
from fruit_core.evidence.passage import Evidence, Passage, Source
from fruit_core.pieces import piece_of
from fruit_core.retrieve.index import Hit, Index
from fruit_core.retrieve.rank import bears_on, retrieve
from fruit_core.retrieve.terms import terms
from fruit_core.support import Grounds, grounds, plain_evidence, unsupported_words
from fruit_core.updates import Step, Update, Written

_MAX_PIECE = 600
"""Characters. A longer passage would crowd the others out of a model's input."""
_MAX_CITED = 3
_ABSORBED = 0.6
"""The share of a deleted sentence's terms that a written one must hold to have replaced it."""


@dataclass(frozen=True, slots=True)
class _Pool:
    """The evidence for one text."""

    index: Index
    page: str
    draft: Draft

    def admits(self, passage: Passage) -> bool:
        """A text is no evidence for itself."""
        is_here = (passage.path, passage.headings) == (self.page, self.draft.headings)
        return not (is_here and passage.form == "prose")

    def near(self, sentence: Passage) -> list[Passage]:
        def admit(hit: Hit) -> bool:
            return self.admits(hit.passage)

        return [hit.passage for hit in retrieve(sentence, self.index, admit=admit)]


def examples_of(page: Changed, mentions: Sequence[Passage], recipe: Recipe) -> list[Example]:
    """Every example is marked `conflict` where that applies; the split says which are future."""
    groups = [[p for p in group if len(p.text) <= _MAX_PIECE] for group in (mentions, page.own)]
    index = Index([Evidence(Source(path="", passages=group), "partial") for group in groups])
    made = (
        _example(f"{page.name}#{n}", page, _Pool(index, page.name, draft), groups[0], recipe)
        for n, draft in enumerate(page.drafts if index.size else ())
    )
    return [example for example in made if example]


def _example(
    name: str, page: Changed, pool: _Pool, mentions: Sequence[Passage], recipe: Recipe
) -> Example | None:
    changes, rng = pool.draft.changes, Random(f"{recipe.seed} {name}")
    old = [change.old for change in changes if change.old]
    source = tuple(sentence.text for sentence in old)
    cited = _supported_edits(changes, source, pool, recipe)
    if not cited and not all(change.is_copy for change in changes):
        return None
    needed = _distinct(passage for passages in cited.values() for passage in passages)
    # The other pieces are chosen from the old text alone, as a user's retrieval would.
    near = [passage for sentence in old for passage in pool.near(sentence)]
    others = [*rng.sample(near, len(near)), *rng.sample(mentions, min(len(mentions), 50))]
    evidence = _distinct([*needed, *others])[: recipe.max_evidence]
    if not evidence:
        return None
    rng.shuffle(evidence)
    steps = _steps(changes, source, cited, evidence, keep_all=recipe.min_support == 0)
    update = Update(source=source, evidence=dict(enumerate(map(piece_of, evidence))), steps=steps)
    supported, unsupported = support_of(update)
    return Example(
        id=name,
        title=page.title,
        update=update,
        date=date_of(cited, source, page.date),
        conflict=any(
            value.text in supported
            for change in cited
            if change.old and change.new
            for value in replacements(change.old.text, change.new.text)
        ),
        kinds=kinds_of(update),
        supported={entity: [entity] for entity in supported},
        unsupported=tuple(unsupported),
    )


def _supported_edits(
    changes: Sequence[Change], source: Sequence[str], pool: _Pool, recipe: Recipe
) -> dict[Change, list[Passage]]:
    """The edits that evidence supports, each with the fewest passages that it needs."""
    cited: dict[Change, list[Passage]] = {}
    for change in changes:
        if change.new and change.new.text not in source:
            passages = _cover(change.new, source, pool, recipe.min_support)
            in_all = _distinct(p for group in (*cited.values(), passages) for p in group)
            if passages and len(in_all) <= recipe.max_evidence:
                cited[change] = passages
    return cited


def _cover(sentence: Passage, source: Sequence[str], pool: _Pool, share: float) -> list[Passage]:
    known = _source_grounds(tuple(source))
    if not (entities := added_entities(sentence.text, known)):
        return []
    gives = {p: _gives(p, sentence, source) for p in pool.near(sentence)}
    chosen: list[Passage] = []
    left = {entity.value.text for entity in entities}
    total = len(left)
    while gives and len(chosen) < _MAX_CITED:
        best = max(gives, key=lambda passage: len(gives[passage] & left))
        if not gives[best] & left:
            break
        chosen.append(best)
        left -= gives[best]
    if not chosen or total - len(left) < share * total:
        return []
    # Names and numbers alone are no support for a sentence that is mostly about something else.
    new_words = set(unsupported_words(sentence.text, known))
    lacking = new_words.intersection(*(unsupported_words(sentence.text, _of(p)) for p in chosen))
    return chosen if len(new_words) - len(lacking) >= share / 2 * len(new_words) else []


def _gives(passage: Passage, sentence: Passage, source: Sequence[str]) -> set[str]:
    """The sentence's added entities that the passage holds, if it is about the same thing."""
    if not bears_on(sentence, passage):
        return set()
    entities = added_entities(sentence.text, _source_grounds(tuple(source)))
    return {entity.value.text for entity in held(entities, sentence.text, _of(passage))}


def _steps(
    changes: Sequence[Change],
    source: Sequence[str],
    cited: dict[Change, list[Passage]],
    evidence: Sequence[Passage],
    *,
    keep_all: bool,
) -> tuple[Step, ...]:
    written = [terms(change.new.text) for change in cited if change.new]

    def steps() -> Iterator[Step]:
        number = -1
        for change in changes:
            old, new = change.old, change.new
            number += bool(old)
            if change.is_copy:
                yield number
            elif new and change in cited:
                cites = (n for n, passage in enumerate(evidence) if _gives(passage, new, source))
                yield Written(new.text, tuple(cites))
            elif keep_all:
                if new:
                    yield source.index(new.text) if new.text in source else Written(new.text)
            elif old and not any(_is_absorbed(old, wording) for wording in written):
                yield number

    return tuple(steps())


def _is_absorbed(sentence: Passage, wording: frozenset[str]) -> bool:
    own = terms(sentence.text)
    return len(own & wording) > _ABSORBED * len(own)


def _distinct(passages: Iterable[Passage]) -> list[Passage]:
    first: dict[str, Passage] = {}
    for passage in passages:
        first.setdefault(passage.text, passage)
    return list(first.values())


@lru_cache(maxsize=8)
def _source_grounds(source: tuple[str, ...]) -> Grounds:
    return grounds(source)


@lru_cache(maxsize=2048)
def _of(passage: Passage) -> Grounds:
    return grounds(plain_evidence(Update(source=(), evidence={0: piece_of(passage)})))
