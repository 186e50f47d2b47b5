"""Web pages."""

import re

from fruit_core.evidence.pages import as_passages, day_of
from fruit_core.evidence.passage import Source
from fruit_core.evidence.tables import rows_with_decimal_points
from fruit_core.pages import limits
from fruit_core.pages.assemble import assemble, first_heading, title_from_path
from fruit_core.pages.flow import Flow
from fruit_core.pages.html import Html
from fruit_core.pages.text import clean

# The day of publication comes first: a site touches the other whenever it changes its layout.
_DATES = (
    *("article:published_time", "datepublished", "citation_publication_date", "citation_date"),
    *("dc.date.issued", "dcterms.issued", "dc.date", "dcterms.date", "date", "pubdate"),
    *("article:modified_time", "datemodified"),
)
_LINKED_DATE = re.compile(r'"date(Published|Modified)"\s*:\s*"([^"]{4,40})"')
_SITE_NAME = re.compile(r" [|–—·-] [^|–—·-]*$")


class _Document(Html):
    """Also gathers what the page says about itself."""

    def __init__(self, source: str) -> None:
        super().__init__(source, Flow())
        self.about: dict[str, str] = {}

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        name = given.get("property") or given.get("itemprop") or given.get("name")
        if tag == "link" and given.get("rel") == "canonical":
            self.about.setdefault("canonical", given.get("href", ""))
        elif tag in ("meta", "time") and name:
            self.about.setdefault(name.lower(), given.get("content") or given.get("datetime", ""))
        super().handle_starttag(tag, attrs)

    def handle_data(self, data: str) -> None:
        if self.lasttag == "title":
            self.about.setdefault("title", _SITE_NAME.sub("", clean(data)[:1000]))
        super().handle_data(data)


def read_html(path: str, text: str) -> Source:
    document = _Document(text)
    document.read(0, len(text))
    document.finish()
    linked = {f"date{kind.lower()}": day for kind, day in _LINKED_DATE.findall(text)[::-1]}
    about = linked | document.about
    sections = [(0, document.flow)]
    heading, named = first_heading(sections), clean(about.get("og:title") or about.get("title", ""))
    # The first heading may be the site's name, and the title may be longer than the subject.
    title = heading if heading and (named.startswith(heading) or not named) else named
    title = title[: limits.CONTEXT_CHARACTERS] or title_from_path(path)
    date = next(filter(None, (day_of(about.get(key, "").replace("/", "-")) for key in _DATES)), "")
    url = clean(about.get("canonical") or about.get("og:url", ""))
    passages = as_passages(assemble(sections, title), text, path, date)
    return Source(
        path=path,
        passages=list(rows_with_decimal_points(passages)),
        title=title,
        url=url if url.startswith(("http://", "https://")) else "",
        date=date,
        is_wiki=about.get("generator", "").startswith("MediaWiki"),
    )
