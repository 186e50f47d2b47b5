"""The ways in which other programs install and start the check."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import zipfile
from pathlib import Path

import pytest
import yaml

from fruit_core.project.workspace import Workspace

REPOSITORY = Path(__file__).parents[2]
SCRIPTS = Path(sysconfig.get_path("scripts"))
TRUE = {
    "my town.md": "Pellam has 1,250 residents.\n",
    "my town.evidence/census.txt": "Pellam has 1,250 residents.\n",
}
MOVED_ON = {"my town.evidence/census.txt": "Pellam has 1,480 residents.\n"}


def documented(page, language):
    text = (REPOSITORY / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def run(*command, **variables):
    env = os.environ | {name: str(value) for name, value in variables.items()}
    return subprocess.run(command, env=env, capture_output=True, text=True)


@pytest.fixture
def stale_commit(write, git, models):
    """A repository in which only evidence has changed since the last commit."""
    models.warm()
    root = write(TRUE)
    git("add", "--all")
    git("commit", "--quiet", "--message", "Start")
    write(MOVED_ON)
    git("add", "--all")
    return root


def test_the_documented_configuration_is_valid(write):
    (example,) = documented("configuration.md", "toml")
    root = write({"fruit.toml": example})
    config = Workspace().project(root).config
    assert config.fail_on == tomllib.loads(example)["fail-on"]
    assert (config.levels["unsupported"], "newer" in config.levels) == ("hint", False)


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_actionlint_passes_the_documented_workflow(write, git):
    workflow = documented("ci.md", "yaml")[0]
    # Only for a local action does actionlint also check its metadata and inputs.
    write(
        {
            ".github/workflows/as-written.yml": workflow,
            ".github/workflows/local.yml": workflow.replace("OWNER/fruit-lsp@REV", "./fruit"),
            "fruit/action.yml": (REPOSITORY / "action.yml").read_text(),
        }
    )
    outcome = run("actionlint")
    assert (outcome.returncode, outcome.stdout) == (0, "")


def test_the_action_annotates_a_page_whose_evidence_changed(stale_commit, tmp_path):
    steps = yaml.safe_load((REPOSITORY / "action.yml").read_text())["runs"]["steps"]
    (script,) = [step["run"] for step in steps if step.get("name") == "Check the pages"]
    (tmp_path / "fruit-venv").mkdir()
    (tmp_path / "fruit-venv/bin").symlink_to(SCRIPTS)
    inputs = {"PATHS": "my town.md\n", "SINCE": "HEAD", "ARGS": "--fail-on\nwarning --no-cache"}
    outcome = run("bash", "-eo", "pipefail", "-c", script, RUNNER_TEMP=tmp_path, **inputs)
    assert outcome.returncode == 1, outcome.stderr
    assert outcome.stdout.startswith("::error title=fruit%3A contradicted,file=my town.md,line=1,")


def test_the_wheel_holds_all_that_the_packages_do(tmp_path):
    outcome = run(sys.executable, "-m", "build", "--wheel", "-n", "-o", tmp_path, REPOSITORY)
    assert outcome.returncode == 0, outcome.stderr
    (wheel,) = tmp_path.glob("*.whl")
    wanted = {
        path.relative_to(package.parent).as_posix()
        for package in (REPOSITORY / "fruit_core", REPOSITORY / "server/fruit_lsp")
        for path in package.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    assert any(name.startswith("fruit_core/models/adapters/") for name in wanted)
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == wanted


@pytest.mark.skipif(
    not os.environ.get("FRUIT_TEST_INSTALL"),
    reason="installs the package afresh; set FRUIT_TEST_INSTALL=1",
)
def test_pre_commit_installs_the_hook_and_stops_a_change_of_evidence(
    stale_commit, write, git, tmp_path
):
    """This is also the test of an installation from git, outside the checkout."""
    config = yaml.safe_load(documented("ci.md", "yaml")[-1])
    # A repository of today's files, committed or not.
    snapshot = tmp_path / "snapshot.git"
    git("init", "--quiet", "--bare", snapshot)
    there = ("-C", REPOSITORY, f"--git-dir={snapshot}", "--work-tree=.")
    git(*there, "add", "--all")
    git(*there, "commit", "--quiet", "--message", "Snapshot")
    config["repos"][0] |= {"repo": str(snapshot), "rev": git(*there, "rev-parse", "HEAD")}
    write({".pre-commit-config.yaml": yaml.safe_dump(config)})
    git("add", "--all")
    variables = {
        "PIP_CONSTRAINT": REPOSITORY / "constraints.txt",
        "PIP_COMPILE": "0",
        "PRE_COMMIT_HOME": tmp_path / "pre-commit",
    }
    try:
        stopped = run(SCRIPTS / "pre-commit", "run", **variables)
        assert stopped.returncode == 1, stopped.stdout
        assert "my town.md:1:12" in stopped.stdout, stopped.stdout
        write({"my town.md": "Pellam has 1,480 residents.\n"})
        git("add", "--all")
        passed = run(SCRIPTS / "pre-commit", "run", **variables)
        assert passed.returncode == 0, passed.stdout
    finally:
        shutil.rmtree(variables["PRE_COMMIT_HOME"], ignore_errors=True)
