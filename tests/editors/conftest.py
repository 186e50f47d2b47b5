import os
import re
import shutil
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
DRAFT = """'''Pellam''' is a market town on the [[River Ash]].

== Population ==
Pellam has 1,250 residents. Pellam has 12 schools.

== Economy ==
The weekly market is held in the old square, beside the corn exchange.
"""
CENSUS = """---
title: County census
date: 2024-05-01
---

Pellam is a market town on the River Ash.
Pellam has 1,480 residents. Pellam has 12 schools.
"""


@pytest.fixture(scope="session")
def installed(models):
    """Finds a file or program that `.ci/editors` provides."""

    def installed(name):
        found = ROOT / name if "/" in name else shutil.which(name)
        if not (found and Path(found).exists()):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"no {name}; run .ci/editors")
        models.warm()  # So that no editor waits for a download.
        return str(found)

    return installed


@pytest.fixture
def draft(write):
    return write({"Pellam.wiki": DRAFT, "Pellam.evidence/census.md": CENSUS}) / "Pellam.wiki"


@pytest.fixture
def environment(tmp_path):
    """With `fruit-lsp` on the path, and none of the user's configuration."""
    own = {f"XDG_{kind}_HOME": str(tmp_path / kind) for kind in ("CONFIG", "DATA", "STATE")}
    return os.environ | own | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}


@pytest.fixture
def documented(tmp_path):
    """Installs the documentation's set-up in a language as an editor's configuration."""

    def documented(language, name):
        manual = (ROOT / "docs/editors.md").read_text()
        (path := tmp_path / "CONFIG" / name).parent.mkdir(parents=True)
        path.write_text(re.search(rf"```{language}\n(.*?)```", manual, re.DOTALL)[1])
        return path

    return documented
