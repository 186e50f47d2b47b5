"""The choices that shape a data set."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Recipe:
    """How examples are made."""

    all_sections: bool = False
    """Every section is a text to update, and the page's other new sentences are evidence too."""
    max_sentences: int = 20
    max_evidence: int = 10
    min_support: float = 1.0
    """The share of an edit's added entities that its evidence must hold."""
    seed: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Split:
    """How examples are shared out."""

    test: float = 0.1
    validation: float = 0.05
    """Shares of the pages."""
    unchanged: float = 0.2
    """The largest share of a part's examples that need no edit."""
    cutoff: str = ""
    """The last day of the past. By default, the last quarter of the time is the future."""
