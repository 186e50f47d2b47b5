"""spaCy's rule-based English, which needs no trained pipeline."""

import sys
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.language import Language


@cache
def english() -> "Language":
    """The shared blank pipeline. Call this before importing anything else from spaCy."""
    # spaCy imports torch when it can, which costs a second and 180 MB that checking never uses.
    hidden = "torch" not in sys.modules
    if hidden:
        sys.modules["torch"] = None  # type: ignore[assignment]
    try:
        from spacy.lang.en import English
    finally:
        if hidden:
            del sys.modules["torch"]
    return English()
