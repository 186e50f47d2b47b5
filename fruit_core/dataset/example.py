"""One example of a data set, and the parts into which a data set is split."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from fruit_core.updates import Update

PARTS = ("train", "validation", "test-past", "test-future", "withheld")
"""`withheld` holds the future examples of the training and validation pages."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Example:
    id: str
    update: Update
    title: str = ""
    date: str = ""
    """The latest date that the update rests on, as `2021`, `2021-03` or `2021-03-14`."""
    future: bool = False
    """Whether that date is after the data set's cutoff."""
    conflict: bool = False
    """Whether it is a future example whose evidence replaces a value that the old text gave."""
    kinds: tuple[str, ...] = ()
    """The kinds of edit that it holds. One that needs no edit has none."""
    supported: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The added entities that the evidence holds too, each with its spellings."""
    unsupported: tuple[str, ...] | None = None
    """The other added entities. The authors' files do not list them."""
