"""From a page's text to its sentences."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import PurePath

from fruit_core.errors import FruitError
from fruit_core.pages import limits
from fruit_core.pages.page import Page, Syntax

SYNTAXES: dict[str, Syntax] = {
    **dict.fromkeys((".md", ".markdown", ".mdx", ".mdown", ".mkd"), "markdown"),
    **dict.fromkeys((".wiki", ".wikitext", ".mediawiki", ".mw", ".wt"), "wikitext"),
}
_MARKS: dict[Syntax, str] = {"markdown": "\n[<>|&*_`\\", "wikitext": "\n[<{|&"}


def parse_page(source: str, path: str, *, syntax: Syntax | None = None) -> Page:
    """Parse a page. Its syntax follows from the path's suffix, and is otherwise Markdown."""
    limits.require(len(source), limits.PAGE_CHARACTERS, "characters in a page")
    if "\0" in source:
        line = source.count("\n", 0, source.index("\0")) + 1
        raise FruitError(f"line {line} holds a NUL character; save the file as UTF-8 text")
    # A lone CR ends a line too. The parsers see an LF in its place, which moves no offset.
    text = re.sub(r"\r(?!\n)", "\n", source)
    syntax = syntax or SYNTAXES.get(PurePath(path).suffix.lower(), "markdown")
    marks = sum(map(text.count, _MARKS[syntax]))
    limits.require(marks, limits.PAGE_MARKS, "lines and markup characters in a page")
    try:
        page = _parser(syntax)(text, path)
    except RecursionError:
        raise FruitError("markup is nested too deeply") from None
    except MemoryError:
        raise FruitError("there is not enough memory to read it") from None
    return replace(page, source=source)


def _parser(syntax: Syntax) -> Callable[[str, str], Page]:
    """Imported when first needed, since the server must start quickly."""
    if syntax == "wikitext":
        from fruit_core.pages.wikitext.sections import parse_wikitext

        return parse_wikitext
    from fruit_core.pages.markdown.sections import parse_markdown

    return parse_markdown
