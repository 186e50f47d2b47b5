"""What is measured, and what a measure says about it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from fruit_core.pages.sentences import split
from fruit_core.updates import Step, Update, Written

GROUPS = ("past", "future", "conflict")


@dataclass(frozen=True, slots=True, kw_only=True)
class Output:
    """An example, with the text that a system wrote for it."""

    update: Update
    source: str
    reference: str
    prediction: str
    cites: frozenset[int] | None = None
    """The evidence that the system cited; None if it gives no diff."""
    groups: tuple[str, ...] = ()
    """Those of `GROUPS` that the data set puts it in."""


class Ratio(NamedTuple):
    """One example's share of a figure, which is the sum of parts over the sum of wholes."""

    part: float
    whole: float = 1


Measure = Callable[[Output], dict[str, Ratio]]


def written_sentences(source: str, text: str) -> Iterator[str]:
    """The sentences of a text that its source lacks."""
    source, text = " ".join(source.split()), " ".join(text.split())
    return (span.of(text) for span in split(text) if span.of(text) not in source)


def cited(steps: Iterable[Step]) -> frozenset[int]:
    return frozenset(n for step in steps if isinstance(step, Written) for n in step.cites)
