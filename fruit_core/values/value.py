"""The kinds of value. Every span is in the text of the statement that holds the value."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from fruit_core.span import Span
from fruit_core.values.units import Unit

Bound = Literal["", "about", "over", "under", "at_least", "at_most", "from", "to"]
"""`from` and `to` are the two ends of a range."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Quantity:
    span: Span
    """With its bound, currency, scale and unit."""
    text: str
    digits: Span
    """The number alone, in digits or in words."""
    written: Decimal
    """The number as written, before its scale. Its exponent is its precision."""
    scale: int = 1
    scale_word: Span | None = None
    unit: Unit | None = None
    bound: Bound = ""
    bound_words: Span | None = None
    is_ordinal: bool = False

    @property
    def amount(self) -> Decimal:
        return self.written * self.scale


@dataclass(frozen=True, slots=True, kw_only=True)
class Date:
    """A date keeps its precision: the parts that the text lacks are None. "Next week" has none."""

    span: Span
    text: str
    year: int | None = None
    month: int | None = None
    day: int | None = None
    until: int | None = None
    """The last year of a season, decade or run of years."""
    bound: Bound = ""
    parts: tuple[tuple[str, Span], ...] = ()
    """Where `year`, `month`, `day` and `until` are written."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Version:
    """Dotted or colon-separated figures that are not one number: 1.70.0, 3.10, 1:48.16."""

    span: Span
    text: str
    parts: tuple[int, ...]
    is_earliest: bool = False
    """Given as the first of all later ones."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Name:
    span: Span
    text: str
    opens: bool = False
    """Its first word starts a sentence, so that word's capital proves nothing."""


Value = Quantity | Date | Version | Name
