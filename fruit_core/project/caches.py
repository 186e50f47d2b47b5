"""Where indexes and model outputs are kept between runs."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    """Outside the project, where a pull request cannot plant results."""
    return Path(os.environ.get("FRUIT_CACHE") or user_cache_path("fruit-lsp") / "checks")
