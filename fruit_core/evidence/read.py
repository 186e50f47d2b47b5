"""From the bytes of a file to its passages."""

from importlib import import_module
from pathlib import PurePath

from fruit_core.errors import FruitError
from fruit_core.evidence.passage import Source
from fruit_core.pages import limits
from fruit_core.pages.parse import SYNTAXES

# The module and function for each suffix. A module is imported when a file first needs it.
_TEXT = {
    **dict.fromkeys(SYNTAXES, "pages.read_page"),
    **dict.fromkeys((".txt", ".text"), "plain.read_plain"),
    **dict.fromkeys((".csv", ".tsv", ".tab"), "delimited.read_delimited"),
    **dict.fromkeys((".json", ".jsonl", ".ndjson"), "json_files.read_json"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "web.read_html"),
    **dict.fromkeys((".yaml", ".yml"), "yaml_files.read_yaml"),
    ".toml": "toml_files.read_toml",
}
_BINARY = {
    **dict.fromkeys((".xlsx", ".xlsm"), "sheets.read_xlsx"),
    ".ods": "sheets.read_ods",
    ".docx": "word.read_docx",
    ".pdf": "pdf.read_pdf",
    ".xml": "xml_files.read_xml",
}
# Counting these is quick, where a parser would first build an object for each.
_ITEM_MARKS = {
    **dict.fromkeys((".json", ".jsonl", ".ndjson", ".yaml", ".yml", ".toml"), b","),
    **dict.fromkeys((".html", ".htm", ".xhtml", ".xml"), b"<"),
}
SUFFIXES = frozenset(_TEXT | _BINARY)
BINARY_SUFFIXES = frozenset(_BINARY)


def read_source(path: str, data: bytes) -> Source:
    """Read a file by its suffix. A `FruitError` gives the cause, without the path."""
    suffix = PurePath(path).suffix.lower()
    if suffix not in SUFFIXES:
        raise FruitError(f"cannot read {suffix or 'a file without a suffix'} as evidence")
    limits.require(len(data), limits.FILE_BYTES, "bytes in a file")
    limits.require(data.count(b"\n") if suffix in _TEXT else 0, limits.LINES, "lines")
    if mark := _ITEM_MARKS.get(suffix):
        limits.require(data.count(mark), limits.ITEMS, "tags" if mark == b"<" else "values")
    module, function = (_TEXT | _BINARY)[suffix].split(".")
    read = getattr(import_module(f"fruit_core.evidence.{module}"), function)
    try:
        source: Source = read(path, data if suffix in _BINARY else _text(data))
    except RecursionError:
        raise FruitError(f"more than the limit of {limits.NESTING} levels of nesting") from None
    except MemoryError:
        raise FruitError("there is not enough memory to read it") from None
    return source


def _text(data: bytes) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise FruitError(f"line {line} is not UTF-8; save the file as UTF-8") from None
    if "\0" in text:
        raise FruitError("it holds a NUL character; save the file as UTF-8 text")
    return text
