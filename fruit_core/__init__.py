"""A spell checker for facts: compares pages with evidence."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fruit_core.api import Checked, check_file, check_text
    from fruit_core.errors import FruitError

__all__ = ["Checked", "FruitError", "check_file", "check_text"]


def __getattr__(name: str) -> object:
    # Every command imports this package, and most need little of it.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from fruit_core import api

    return getattr(api, name)
