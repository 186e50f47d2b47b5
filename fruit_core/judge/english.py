"""Whether a page is in the one language that the models and rules know."""

import re
from itertools import islice

from fruit_core.pages.page import Page

_COMMONEST = frozenset(
    "the of and to is was for with that by it as at from are be this has have were which or its "
    "not you can on had his her they their will but been who when if your we use".split()
)
_WORD = re.compile(r"\b[^\W\dA-Z_]+\b")
_ENOUGH_WORDS = 8
_SAMPLE = 300


def is_english(page: Page) -> bool:
    """Too little prose to tell counts as English."""
    prose = (sentence.text for sentence in page.sentences if sentence.form == "prose")
    words = list(islice((word for text in prose for word in _WORD.findall(text)), _SAMPLE))
    if sum(len(word) for word in words if not word.isascii()) > 0.6 * sum(map(len, words)) > 3:
        return False
    common = sum(word in _COMMONEST for word in words)
    return len(words) < _ENOUGH_WORDS or common >= 0.04 * len(words)
