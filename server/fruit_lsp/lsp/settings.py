"""The editor's settings, in the section `fruit`. What a team shares is in `fruit.toml`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import cattrs

from fruit_core.errors import FruitError
from fruit_core.findings import Code, Level


@dataclass(frozen=True, slots=True)
class FetchSettings:
    site: str = ""
    contact: str = ""
    allowedHosts: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Settings:
    enable: bool = True
    delay: float = 200
    """Milliseconds without typing before a model runs, so that half a number gets no mark."""
    levels: Mapping[Code, Literal[Level, "off"]] = field(default_factory=dict)
    fetch: FetchSettings = FetchSettings()
    model: str = ""
    """A folder from `fruit train`."""


def read_settings(section: Any) -> Settings:
    try:
        # Lua cannot tell an empty table from an empty list.
        given = {key: value for key, value in (section or {}).items() if value not in (None, [])}
        settings = cattrs.structure(given, Settings)
    except (cattrs.BaseValidationError, AttributeError) as error:
        faults = "; ".join(cattrs.transform_error(error, "fruit"))
        raise FruitError(f"The settings were not changed: {faults}") from error
    # The server may be started in a stranger's folder, where a relative path would lead.
    if settings.model and not Path(settings.model).is_absolute():
        raise FruitError("The settings were not changed: fruit.model must be an absolute path")
    return settings
