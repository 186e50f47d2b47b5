"""What the formats that are not plain text share: limits on unpacking, XML, and errors."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from lxml import etree

from fruit_core.errors import FruitError
from fruit_core.pages import limits

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


@contextmanager
def reading(kind: str) -> Iterator[None]:
    """The libraries raise errors of any type on a damaged file."""
    try:
        yield
    except (FruitError, MemoryError):
        raise
    except Exception as error:
        cause = str(error)[:200] or type(error).__name__
        raise FruitError(f"not a readable {kind} file: {cause}") from error


def open_archive(data: bytes, tags: int = limits.ITEMS) -> zipfile.ZipFile:
    if data.startswith(_COMPOUND_FILE):
        raise FruitError("it has a password, or is in an older Office format; save it without")
    archive = zipfile.ZipFile(io.BytesIO(data))
    # zipfile stops at a member's stated size, so a file gains nothing by understating it.
    unpacked = sum(member.file_size for member in archive.infolist())
    limits.require(unpacked, limits.UNPACKED_BYTES, "bytes when unpacked")
    # A tag takes three bytes at least, so a small archive need not be unpacked twice.
    found = 0
    for name in archive.namelist() if unpacked > 3 * tags else ():
        with archive.open(name) as member:
            while name.endswith((".xml", ".rels")) and (chunk := member.read(1 << 22)):
                found += chunk.count(b"<")
                limits.require(found, tags, "tags")
    return archive


def parse_xml(data: bytes) -> etree._Element:
    """Entities that name a file or URL are never followed."""
    parser = etree.XMLParser(resolve_entities="internal", remove_comments=True, remove_pis=True)
    try:
        return etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        # libxml2's limits come with advice for programmers.
        cause = re.sub(r", (?:use|try|see) (?:XML_|xml)[^,]*", "", error.msg)
        raise FruitError(f"not valid XML: {cause}") from None


def local_name(name: object) -> str:
    return str(name).rpartition("}")[2]
