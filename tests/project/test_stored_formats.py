"""Files as the first release wrote or documented them. These samples never change."""

import pytest

from fruit_core.errors import FruitError
from fruit_core.project.config import Rule
from fruit_core.project.workspace import Workspace

CONFIGURATION = """\
exclude = ["docs/archive"]
fail-on = "warning"

[[evidence]]
files = ["data/*.csv"]
pages = ["docs/**"]
complete = true

[levels]
unsupported = "hint"
newer = "off"
"""
BASELINE = """\
{"version": 1, "findings": [
  {"page": "a.md", "value": "1,250", "code": "contradicted", "digest": "f0720a696bfa02c7"}
]}
"""


@pytest.mark.parametrize("head", ["", "version = 1\n"])
def test_a_stored_configuration(write, head):
    config = Workspace().project(write({"fruit.toml": head + CONFIGURATION})).config
    assert config.evidence == (Rule(("data/*.csv",), ("docs/**",), True),)
    assert (config.exclude, config.fail_on) == (("docs/archive",), "warning")
    assert (config.levels["unsupported"], "newer" in config.levels) == ("hint", False)


def test_a_later_configuration_asks_for_an_update_whatever_its_keys(write):
    with pytest.raises(FruitError, match="not in version 1 of its format; update"):
        Workspace().project(write({"fruit.toml": "version = 2\nnovelty = true\n"}))


@pytest.mark.parametrize("name", ["fruit-baseline.json", ".fruit-dismissed.json"])
def test_a_stored_finding_is_still_recognised(write, run_check, name):
    """The digest must come out the same, or an update would bring back all that was set aside."""
    write(
        {"a.md": "Pellam has 1,250 residents.", "a.evidence/n.txt": "Pellam has 1,480 residents."}
    )
    assert run_check().status == 1
    write({name: BASELINE})
    assert run_check().status == 0
