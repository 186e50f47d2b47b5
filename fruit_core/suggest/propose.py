"""The way to a suggestion: choose, write, verify."""

import logging
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from fruit_core.models.load import Models
from fruit_core.pages.page import Page
from fruit_core.retrieve.index import Index
from fruit_core.suggest.mentions import Bundle
from fruit_core.suggest.proposal import Proposal, readings
from fruit_core.suggest.said import Said, name_of
from fruit_core.suggest.shown import shown
from fruit_core.suggest.verify import fault, is_marked
from fruit_core.suggest.window import Windows
from fruit_core.updates import Update

MOST_DRAFTS = 24
"""For one page, the latest evidence first. A draft takes about a second."""

_log = logging.getLogger(__name__)


def propose(
    page: Page,
    bundles: Iterable[Bundle],
    index: Index,
    models: Models,
    *,
    between: Callable[[], None] = lambda: None,
) -> Iterator[Proposal]:
    """Proposals that can be taken one by one. `between` is called before each draft."""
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
        for ways in readings(models.paragraphs.draft(shown(asked)), window, bundle):
            for proposal in (it for it in ways if not (it.replaces and it.number in replaced)):
                why = fault(proposal, page, window.texts, said)
                if not why and proposal.text and is_marked(proposal, page, index, models):
                    why = "the checker would mark it"
                _log.debug("%.2f %r: %s", proposal.confidence, proposal.text, why or "offered")
                if not why:
                    said = Said([*said.texts, proposal.text])
                    replaced |= {proposal.number} if proposal.replaces else set()
                    yield proposal
                    break


def _has_news(bundle: Bundle, said: Said) -> bool:
    """Only a name or a figure can be verified, so only those count."""
    return not said.names(name_of(bundle.title)) or any(map(said.lacks, bundle.mentions))
