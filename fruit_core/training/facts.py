"""The kinds of subject and fact that invented examples are about."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@dataclass(frozen=True, slots=True)
class Fact:
    labels: tuple[str, ...]
    sort: str
    time: str
    sentences: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Kind:
    name: str
    nouns: tuple[str, ...]
    parts: tuple[str, ...]
    facts: tuple[Fact, ...]


@dataclass(frozen=True, slots=True)
class Claim:
    subject: str
    fact: Fact
    value: str
    year: int | None = None
    mood: str = "states"
    """Or a forecast, a denial or the like: a key of `frames.yaml`."""


@cache
def read_bank(name: str) -> dict[str, Any]:
    """One of the YAML files of model-written sentences beside this module."""
    return dict(yaml.safe_load(files(__package__).joinpath(f"{name}.yaml").read_text("utf-8")))


@cache
def kinds() -> tuple[Kind, ...]:
    bank = read_bank("facts")
    return tuple(
        Kind(
            kind["name"],
            tuple(kind["nouns"]),
            tuple(kind["parts"]),
            tuple(
                Fact(tuple(labels.split(", ")), sort, time, tuple(sentences))
                for labels, (sort, time, *sentences) in kind["facts"].items()
            ),
        )
        for kind in bank.values()
    )
