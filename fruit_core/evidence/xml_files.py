"""XML, read as keys and values."""

from collections import defaultdict

from lxml import etree

from fruit_core.evidence.packed import local_name, parse_xml
from fruit_core.evidence.passage import Source
from fruit_core.evidence.records import Node, read_records

_SCHEMA = "{http://www.w3.org/2001/XMLSchema-instance}"


def read_xml(path: str, data: bytes) -> Source:
    return read_records(path, _node(parse_xml(data.lstrip())))


def _node(element: etree._Element) -> Node:
    line = element.sourceline or 1
    members = {
        local_name(name): Node(str(value), line)
        for name, value in element.attrib.items()
        if not str(name).startswith(_SCHEMA)
    }
    # Elements between words are the markup of a text, not keys.
    if any(part and part.strip() for part in (element.text, *(child.tail for child in element))):
        text = Node("".join(element.itertext()), line)
        return Node({**members, "value": text}, line) if members else text
    children = defaultdict(list)
    for child in element:
        children[local_name(child.tag)].append(_node(child))
    for name, nodes in children.items():
        members[name] = nodes[0] if len(nodes) == 1 else Node(nodes, nodes[0].line)
    return Node(members or "", line)
