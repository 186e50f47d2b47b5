"""The terms by which sentences and passages are matched."""

import re
from functools import lru_cache

from tantivy import Filter, TextAnalyzerBuilder, Tokenizer

from fruit_core.statement import Statement

_STEMMER = (
    TextAnalyzerBuilder(Tokenizer.simple())
    .filter(Filter.remove_long(40))
    .filter(Filter.lowercase())
    .filter(Filter.ascii_fold())
    .filter(Filter.stopword("english"))
    .filter(
        Filter.custom_stopword(
            "has have had were its he she his her from which who also been s about than".split()
        )
    )
    .filter(Filter.stemmer("english"))
    .build()
)
_GROUPING = re.compile(r"(?<=\d),(?=\d{3}\b)")
_POINT = re.compile(r"(?<=\d)\.(?=\d)")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_STEM_LENGTH = 6


@lru_cache(maxsize=8192)
def terms(text: str) -> frozenset[str]:
    """Stems, cut short so that "employs" meets "employees", and whole numbers."""
    stems = _STEMMER.analyze(_POINT.sub("p", _GROUPING.sub("", text)))
    return frozenset(stem if stem[0].isdigit() else stem[:_STEM_LENGTH] for stem in stems)


def latest_year(text: str) -> str:
    """Enough of a date to break ties by; empty if the text names no year."""
    return max(_YEAR.findall(text), default="")


def context_terms(statement: Statement) -> frozenset[str]:
    """What a statement is about without saying so."""
    around = (statement.subject, *statement.headings[-2:], statement.antecedent)
    return frozenset[str]().union(*map(terms, around))
