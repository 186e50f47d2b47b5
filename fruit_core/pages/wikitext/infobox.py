"""An infobox's fields, each with a readable label and the date that belongs to it."""

import re
from collections.abc import Container, Iterator

from mwparserfromhell.nodes import Template

from fruit_core.pages import limits
from fruit_core.pages.flow import Flow
from fruit_core.pages.text import Note, Text
from fruit_core.pages.wikitext.inline import text_of
from fruit_core.pages.wikitext.nodes import Code, arguments, name_of
from fruit_core.span import Span

INFOBOX = re.compile(r"infobox\b.*|.* infobox|(?:automatic )?taxobox|speciesbox|geobox")
_NAMES = ("common name", "name", "official name", "conventional long name")
_LAYOUT = re.compile(
    r"\b(?:image\w*|img|photo|picture|logo|flag|seal|coat|shield|symbol|signature|cover|map\w*"
    r"|pushpin|caption|alt|upright|\w*colou?r|\w*style|coord\w*|lat[dms]?|long[dms]|latns|longew"
    r"|latitude|longitude|footnotes?|notes?|refs?|references|website|url|homepage|embed|child"
    r"|module|link|magnitude|padding|align|border|audio|sound|file|display|unit pref)\d*\b"
    r"|^(?:size|width|long|[a-z]?\d*)$|^(?:gini|hdi) change$"
)
_FILE = re.compile(r"\.(?:svg|png|jpe?g|gif|tiff?|ogg|webm)$", re.IGNORECASE)
_FOOTNOTES = re.compile(r"(.+) (?:ref|footnote)s?")
_TERM = re.compile(r"(?:term ?(?:start|end)?|predecessor|successor|(?:vice)?president|deputy)(\d*)")
_COMPANION = re.compile(r"(.+?) (?:as of|year|date)")
# The key of a field that holds a label, and the keys of the value that it labels.
_PAIRS = [
    (re.compile(label), values)
    for label, values in (
        (r"(.*)title( ?\d*)", (r"\1name\2", r"\1\2")),
        (r"(.*)title( ?\d*)", (r"\1date\2",)),
        (r"(.*)event( ?\d*)", (r"\1date\2",)),
        (r"(.*)type( ?\d*)", (r"\1name\2",)),
        (r"(blank.*)name(.*)", (r"\1info\2",)),
        (r"(.*)label( ?\d*)", (r"\1data\2", r"\1\2")),
    )
]
# A date after one of these is when it happened, not the date of a figure.
_EVENTS = re.compile(r"birth|death|established|found|start|end|open|clos|release|launch|term")


def read_infobox(template: Template, span: Span, source: str, flow: Flow) -> None:
    codes: dict[str, Code] = {}
    labels: dict[str, str] = {}
    footnotes: dict[str, list[Note]] = {}
    for key, code in arguments(template, span).items():
        inner = [
            (node, where)
            for node, where in code
            if isinstance(node, Template) and INFOBOX.fullmatch(name_of(node))
        ]
        for node, where in inner:
            read_infobox(node, where, source, flow)
        words = " ".join(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|[-_]", " ", key).split())
        if cited := _FOOTNOTES.fullmatch(words.lower()):
            footnotes[cited[1]] = text_of(code, source).notes
        elif not inner and not _LAYOUT.search(words.lower()):
            codes[words.lower()] = code
            labels[words.lower()] = re.sub(r"(?<!km)(?<!\bm)(?<!\d) ?\d{1,2}$", "", words)
    texts = {key: text_of(code, source, ", ") for key, code in codes.items()}
    texts = {key: text for key, text in texts.items() if _says_something(str(text))}
    names = (str(text_of(codes[key], source, " | ")) for key in _NAMES if key in texts)
    flow.title = flow.title or next(names, "").partition(" | ")[0].strip(" …")

    for key, labelled in list(_pairs(texts)):
        if key in texts and labelled in texts:
            label = str(texts.pop(key)).rstrip(": ")
            # "- Total" divides the field above it, which the key still names.
            part = label.startswith(("-", "•"))
            labels[labelled] = f"{labelled.split()[0]} {label.lstrip('-• ')}" if part else label
    for key in texts:
        # Each office of a person has a predecessor and a term of its own.
        if (term := _TERM.fullmatch(key)) and (office := texts.get(f"office{term[1]}")):
            labels[key] += f" ({office})"
    dates = {
        found[1]: key
        for key in texts
        if (found := _COMPANION.fullmatch(key))
        and (key.endswith("as of") or not _EVENTS.search(key))
        and len(re.findall(r"\d{4}", str(texts[key]))) == 1
    }
    dated = {key: dates[stem] for key in texts if (stem := _stem(key, dates))}
    for key in (companions := set(dated.values())):
        texts[key].mark("as_of", 0, codes[key].span)
    for key, text in texts.items():
        if key not in companions:
            for note in footnotes.get(_stem(key, footnotes), ()):
                text.cite(note.markup, note.reference)
            cells = [(labels[key][: limits.CONTEXT_CHARACTERS], text)]
            if key in dated:
                cells.append(("as of", texts[dated[key]]))
            flow.record(cells, "field", ("Infobox",), text.starts[0])


def _says_something(value: str) -> bool:
    return any(map(str.isalnum, value)) and not _FILE.search(value)


def _pairs(texts: dict[str, Text]) -> Iterator[tuple[str, str]]:
    for key in texts:
        for label, values in _PAIRS:
            if found := label.fullmatch(key):
                keys = (" ".join(found.expand(value).split()) for value in values)
                yield from ((key, other) for other in keys if other in texts)


def _stem(key: str, known: Container[str]) -> str:
    """The longest beginning of a key that is known: `population` for `population total`."""
    if _COMPANION.fullmatch(key):
        return ""
    words = key.split()[:8]
    stems = (" ".join(words[:count]) for count in range(len(words), 0, -1))
    return next((stem for stem in stems if stem in known), "")
