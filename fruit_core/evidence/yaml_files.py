"""YAML. Scalars stay as they are written: 3.10 is no float, and NO is no boolean."""

import yaml

from fruit_core.evidence.passage import Source
from fruit_core.evidence.records import Node, read_records
from fruit_core.pages.safe_yaml import LOADER, reading_yaml


def read_yaml(path: str, text: str) -> Source:
    with reading_yaml(text):
        documents = [_node(document) for document in yaml.compose_all(text, LOADER)]
    return read_records(path, documents[0] if len(documents) == 1 else Node(documents, 1))


def _node(node: yaml.Node) -> Node:
    line = node.start_mark.line + 1
    if isinstance(node, yaml.SequenceNode):
        return Node([_node(item) for item in node.value], line)
    if not isinstance(node, yaml.MappingNode):
        block = getattr(node, "style", None) in ("|", ">")
        return Node("" if node.tag.endswith(":null") else node.value, line + block)
    own, merged = {}, {}
    for key, value in node.value:
        if key.tag.endswith(":merge"):
            bases = value.value if isinstance(value, yaml.SequenceNode) else [value]
            for base in map(_node, reversed(bases)):
                merged.update(base.value if isinstance(base.value, dict) else {})
        elif isinstance(key, yaml.ScalarNode):
            own[key.value] = _node(value)
    return Node(merged | own, line)
