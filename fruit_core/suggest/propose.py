"""The way to a suggestion: choose, write, verify."""

import logging
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice, zip_longest

from fruit_core.models.load import Models
from fruit_core.pages.page import Page
from fruit_core.retrieve.index import Index
from fruit_core.suggest.mentions import Bundle
from fruit_core.suggest.proposal import Proposal, readings
from fruit_core.suggest.said import Said, name_of
from fruit_core.suggest.shown import shown
from fruit_core.suggest.verify import doubt, fault, without_guess
from fruit_core.suggest.window import Windows
from fruit_core.updates import Update

MOST_DRAFTS = 24
"""For one page, the latest evidence first. A draft takes a second or two."""
_LEAST_NEED = 0.85
_LEAST_FLUENCY = 0.83

_log = logging.getLogger(__name__)


def propose(
    page: Page,
    bundles: Iterable[Bundle],
    index: Index,
    models: Models,
    *,
    eager: bool = False,
    between: Callable[[], None] = lambda: None,
) -> Iterator[Proposal]:
    """Proposals that can be taken one by one. `between` is called before each draft.

    With `eager`, a sentence is added however unsure the model is, if it passes verification.
    """
    windows = Windows(page)
    if not windows.prose:
        return
    on_page = said = Said([page.title, *(sentence.text for sentence in page.sentences)])
    latest = sorted(bundles, key=lambda bundle: bundle.year, reverse=True)
    replaced: set[int] = set()
    for bundle in islice((it for it in latest if _has_news(it, on_page)), MOST_DRAFTS):
        between()
        window = windows.beside(bundle)
        asked = Update(source=window.texts, evidence=dict(enumerate(bundle.pieces)))
        drafts = models.paragraphs.drafts(shown(asked), 0 if eager else _LEAST_NEED)
        ways = [way for draft in drafts.best for way in readings(draft, window, bundle)]
        # Each draft's first reading comes before any draft's second.
        for way in filter(None, chain(*zip_longest(*ways))):
            proposal = without_guess(way, page, said)
            is_sure = drafts.need >= _LEAST_NEED and proposal.confidence >= _LEAST_FLUENCY
            if not (is_sure or (eager and not proposal.replaces)):
                continue
            if proposal.replaces and proposal.number in replaced:
                continue
            why = fault(proposal, page, window.texts, said)
            why = why or doubt(proposal, page, window.texts, index, models)
            _log.debug("%.2f %.2f %r: %s", drafts.need, proposal.confidence, proposal.text, why)
            if not why:
                said = Said([*said.texts, proposal.text])
                replaced |= {proposal.number} if proposal.replaces else set()
                yield replace(proposal, confidence=drafts.need * proposal.confidence)
                break


def _has_news(bundle: Bundle, said: Said) -> bool:
    """Only a name or a figure can be verified, so only those count."""
    return not said.names(name_of(bundle.title)) or any(map(said.lacks, bundle.mentions))
