"""YAML within limits, for front matter and for evidence."""

from collections.abc import Iterator
from contextlib import contextmanager

import yaml

from fruit_core.errors import FruitError
from fruit_core.pages import limits

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def load_yaml(text: str) -> object:
    with reading_yaml(text):
        return yaml.load(text, LOADER)


@contextmanager
def reading_yaml(text: str) -> Iterator[None]:
    """Refuse text that nests or repeats too much, and name the line of any error."""
    try:
        _require_limits(text)
        yield
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise FruitError(f"line {line} is not valid YAML: {error.problem}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise FruitError(f"not valid YAML: {str(error).splitlines()[0]}") from None


def _require_limits(text: str) -> None:
    """Events come without recursion and without expanding aliases, so they are safe to count."""
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    values = repeated = 0
    for event in yaml.parse(text, LOADER):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values))
            values += 1
            limits.require(len(opened), limits.NESTING, "levels of nesting")
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = values - before
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = size = 1 + len(event.value) // 100
            values += size
        elif isinstance(event, yaml.AliasEvent):
            if any(anchor == event.anchor for anchor, _ in opened):
                raise FruitError(f"the YAML alias *{event.anchor} refers to itself")
            values += sizes.get(event.anchor, 0)
            repeated += sizes.get(event.anchor, 0)
            limits.require(repeated, limits.ALIASED_VALUES, "values repeated by YAML aliases")
