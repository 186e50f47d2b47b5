"""Edits, with whether they can be applied unread."""

from dataclasses import dataclass

from fruit_core.span import Edit


@dataclass(frozen=True, slots=True)
class Rewrite:
    edits: tuple[Edit, ...]
    is_safe: bool = True
