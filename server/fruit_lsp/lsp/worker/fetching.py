"""What `fruit fetch` does, for a text that may not have been saved."""

from collections.abc import Callable, Iterator

from fruit_core.fetch import saving
from fruit_core.fetch.client import Options
from fruit_core.pages.parse import parse_page
from fruit_lsp.lsp.messages import Fetch, Outcome, Reply, Working
from fruit_lsp.lsp.worker.basis import cause


def fetch(request: Fetch, send: Callable[[Reply], None]) -> Outcome:
    paths, problems, notes = [], [], []
    try:
        for outcome in _outcomes(request, lambda message, share: send(Working(message, share))):
            if outcome.status == "failed":
                problems.append(f"{outcome.source}: {outcome.message}")
            elif outcome.status == "note":
                notes.append(f"{outcome.source}: {outcome.message}")
            elif outcome.path:
                paths.append(outcome.path)
    except Exception as error:
        problems.append(cause(error))
    return Outcome(tuple(paths), tuple(problems), tuple(notes))


def _outcomes(request: Fetch, progress: saving.Progress) -> Iterator[saving.Outcome]:
    options = Options(contact=request.contact, allowed_hosts=request.allowed_hosts)
    if request.url:
        yield saving.fetch_url(request.url, request.path, options, progress)
        return
    page = parse_page(request.text, str(request.path), syntax=request.syntax)
    if request.site:
        yield from saving.fetch_linked(page, request.site, options, progress)
    yield from saving.fetch_cited(page, options, progress)
