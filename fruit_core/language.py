"""spaCy's rule-based English, which needs no trained pipeline."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.language import Language


@contextmanager
def without_torch() -> Iterator[None]:
    """spaCy and CTranslate2 import torch when they can: a second and 180 MB that we never use."""
    hidden = "torch" not in sys.modules
    if hidden:
        sys.modules["torch"] = None  # type: ignore[assignment]
    try:
        yield
    finally:
        if hidden:
            del sys.modules["torch"]


@cache
def english() -> "Language":
    """The shared blank pipeline. Call this before importing anything else from spaCy."""
    with without_torch():
        from spacy.lang.en import English
    return English()
