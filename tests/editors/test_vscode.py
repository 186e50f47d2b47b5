"""The packed extension in code-server. `drive_vscode.mjs` has what the user does and sees."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

# A browser can lose a key or a click while the workbench redraws.
pytestmark = pytest.mark.flaky(reruns=2)

HERE = Path(__file__).parent
SETTINGS = {
    "workbench.startupEditor": "none",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "workbench.welcomePage.walkthroughs.openOnInstall": False,
    "chat.disableAIFeatures": True,
    "editor.minimap.enabled": False,
    "editor.hover.above": False,
    "extensions.autoCheckUpdates": False,
    "telemetry.telemetryLevel": "off",  # Built-in extensions ignore --disable-telemetry.
    "files.autoSave": "off",
    "security.workspace.trust.startupPrompt": "never",
}


@pytest.fixture
def vscode(installed, draft, tmp_path):
    chromium, vsix = installed("chromium"), installed("dist/fruit-lsp.vsix")
    node = installed("build/editors/bin/node")
    installed("node_modules/playwright-core")
    data = tmp_path / "vscode"
    code = [node, installed("build/editors/share/code-server/out/node/entry.js")]
    code += ["--user-data-dir", data, "--extensions-dir", data / "extensions"]

    def vscode(scenario, environment, *options, **settings):
        (data / "User").mkdir(parents=True)
        (data / "User/settings.json").write_text(json.dumps(SETTINGS | settings))
        # It asks no marketplace about the extension, and no login shell for another PATH.
        environment = environment | {"EXTENSIONS_GALLERY": "{}", "VSCODE_CLI": "1"}
        subprocess.run([*code, "--install-extension", vsix], env=environment, check=True)
        local = ["--bind-addr", "127.0.0.1:0", "--auth", "none"]
        quiet = ["--disable-telemetry", "--disable-update-check"]
        with subprocess.Popen(
            [*code, *local, *quiet, *options],
            env=environment,
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,
        ) as server:
            try:
                address = next(line for line in server.stdout if "listening on http" in line)
                script = [node, HERE / "drive_vscode.mjs", scenario]
                subprocess.run([*script, chromium, address.split()[-1], draft], check=True)
            finally:
                # Its children outlive it.
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(server.pid, signal.SIGKILL)

    return vscode


def test_a_writer_fixes_a_draft(vscode, draft, environment):
    before = draft.read_text()
    settings = {"editor.codeActionsOnSave": {"source.fixAll.fruit": "explicit"}}
    vscode("writer", environment, "--disable-workspace-trust", **settings)
    assert draft.read_text() == before.replace("1,250", "1,480")
    assert (draft.parent / "Orrin.evidence/pasted.txt").read_text() == "Orrin has 640 residents."


def test_an_untrusted_workspace_runs_nothing_of_its_own_and_the_server_is_installed(
    vscode, draft, write, environment, tmp_path
):
    program = f"#!/bin/sh\ntouch {tmp_path}/ran\n"
    write({"parks.csv": "Town,Parks\nPellam,4\n"})
    root = write({".vscode/settings.json": json.dumps({"fruit.path": f"{draft.parent}/named"})})
    for name in ("named", ".venv/bin/fruit-lsp", "fruit-lsp"):
        (write({name: program}) / name).chmod(0o755)
    folders = [it for it in environment["PATH"].split(":") if not Path(it, "fruit-lsp").exists()]
    environment["PATH"] = ":".join([".", *folders])
    environment["PIP_CONSTRAINT"] = str(HERE.parents[1] / "constraints.txt")
    if not os.environ.get("FRUIT_FULL_INSTALL"):
        # pip finds the libraries in place, and installs only the wheel.
        (borrowed := tmp_path / "borrowed").mkdir()
        for path in Path(sysconfig.get_path("purelib")).iterdir():
            if "fruit" not in path.name:
                (borrowed / path.name).symlink_to(path)
        environment["PYTHONPATH"] = str(borrowed)
    vscode("newcomer", environment, **{"fruit.python": sys.executable})
    assert not (tmp_path / "ran").exists()
    assert list((tmp_path / "vscode").rglob("environment/lib/*/site-packages/fruit_lsp/main.py"))
    assert (root / "Pellam.evidence/parks.csv").read_text() == (root / "parks.csv").read_text()
