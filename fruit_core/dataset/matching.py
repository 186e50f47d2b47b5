"""Matching evidence to a page's edits. An edit that no evidence supports is undone."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from fruit_core.dataset.backing import cover, gives
from fruit_core.dataset.changes import Change, Changed, Draft
from fruit_core.dataset.dating import date_of
from fruit_core.dataset.edits import kinds_of, replacements, support_of
from fruit_core.dataset.example import Example
from fruit_core.dataset.settings import Recipe
from fruit_core.evidence.passage import Evidence, Passage, Source
from fruit_core.pieces import piece_of
from fruit_core.retrieve.index import Hit, Index
from fruit_core.retrieve.rank import retrieve
from fruit_core.retrieve.terms import terms
from fruit_core.updates import Step, Update, Written

_MAX_PIECE = 600
"""Characters. A longer passage would crowd the others out of a model's input."""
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
    changes: Sequence[Change], source: tuple[str, ...], pool: _Pool, recipe: Recipe
) -> dict[Change, list[Passage]]:
    """The edits that evidence supports, each with the fewest passages that it needs."""
    cited: dict[Change, list[Passage]] = {}
    for change in changes:
        if change.new and change.new.text not in source:
            passages = cover(change.new, source, partial(pool.near, change.new), recipe.min_support)
            in_all = _distinct(p for group in (*cited.values(), passages) for p in group)
            if passages and len(in_all) <= recipe.max_evidence:
                cited[change] = passages
    return cited


def _steps(
    changes: Sequence[Change],
    source: tuple[str, ...],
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
                cites = (n for n, passage in enumerate(evidence) if gives(passage, new, source))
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
