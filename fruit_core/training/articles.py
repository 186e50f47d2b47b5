"""Examples from whole Wikipedia articles, each held against its own later version."""

import re
from collections.abc import Iterator
from pathlib import Path

from fruit_core.dataset.dumps import read_articles
from fruit_core.evidence.pages import passages_of
from fruit_core.evidence.passage import Evidence
from fruit_core.pages.parse import parse_page
from fruit_core.retrieve.index import Index
from fruit_core.retrieve.rank import bears_on, retrieve
from fruit_core.training.corpora import Record, closest
from fruit_core.training.real import Supported, passages_from
from fruit_core.values.find import find_values

_PLACE = re.compile(
    r"\{\{\s*(?:coord|Infobox (?:country|settlement|U\.S\. state|continent|body of water|sea|ocean"
    r"|islands?|river|mountain|economy|place|national military))|Category:[^\]]*(?:geography"
    r"|countries|cities|regions|seas|rivers|mountain|islands|populated places|Angola|communes"
    r"|council areas|civilizations)|\{\{\s*(?:disambig|geodis)|\|\s*population\w*\s*=",
    re.IGNORECASE,
)


def article_pairs(folder: Path) -> list[Record]:
    """Places, and titles of even length, are left out: they judge the checker."""
    first, middle, last = (
        read_articles(folder / f"enwiki-{year}.xml.bz2") for year in (2014, 2016, 2022)
    )
    pairs = (
        {"title": title, "old": old, "new": last.get(title) or middle.get(title) or old}
        for title, old in (middle | first).items()
    )
    return [
        pair
        for pair in pairs
        if len(pair["title"]) % 2 and not _PLACE.search(pair["old"] + pair["new"])
    ]


def articles(record: Record) -> Iterator[Supported]:
    old, new = (parse_page(record[key], f"{record['title']}.wiki") for key in ("old", "new"))
    source = passages_from(passages_of(new))
    for sentence in old.sentences:
        if len(sentence.text) < 400 and len(find_values(sentence)) > (sentence.form == "prose"):
            yield Supported(sentence, source, closest(sentence, source, 0.6), unsure=True)


def against_itself(record: Record) -> Iterator[Supported]:
    """An article's prose with its own infobox and tables, which it is taken not to contradict."""
    page = parse_page(record["new"], f"{record['title']}.wiki")
    source = passages_from(p for p in passages_of(page) if p.form != "prose")
    index = Index([Evidence(source, "partial")])
    for sentence in page.sentences:
        is_claim = sentence.form == "prose" and len(sentence.text) < 400 and find_values(sentence)
        if is_claim and any(bears_on(sentence, hit.passage) for hit in retrieve(sentence, index)):
            yield Supported(sentence, source, frozenset())
