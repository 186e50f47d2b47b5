import json
import os
import re
import select
import subprocess
import time
from pathlib import Path


def test_neovim(installed, draft, environment, documented, tmp_path):
    nvim, script = installed("build/editors/bin/nvim"), Path(__file__).with_name("drive_neovim.lua")
    documented("lua", "nvim/init.lua")
    before = draft.read_text().replace("Pellam has 1,", "Pellam <!-- 🍐ż -->has 1,")
    draft.write_text(before, newline="\r\n")
    subprocess.run(
        [nvim, "--headless", "-n", draft, "-S", script],
        env=environment | {"SEEN": str(tmp_path / "seen.json")},
        stdin=subprocess.DEVNULL,
        check=True,
    )
    seen = json.loads((tmp_path / "seen.json").read_text())
    assert seen["marked"] == ["1,250"]
    assert "values supported" in seen["status"]
    assert "Pellam has 1,480 residents." in seen["hover"]
    assert "1,480" in seen["actions"][0]
    assert draft.read_bytes() == before.replace("1,250", "1,480").replace("\n", "\r\n").encode()


def test_helix(installed, draft, environment, documented):
    helix = installed("build/editors/bin/hx")
    import pty
    import termios

    documented("toml", "helix/languages.toml")
    before = draft.read_text()
    keyboard, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (40, 120))
    editor = subprocess.Popen(
        [helix, f"{draft}:4:13"],
        env=environment | {"TERM": "xterm-256color"},
        stdin=terminal,
        stdout=terminal,
        stderr=terminal,
        start_new_session=True,
    )

    def press(keys, until):
        os.write(keyboard, keys.encode())
        shown, deadline = b"", time.monotonic() + 90
        # Only changed cells are drawn, so spaces may be missing.
        while until.encode() not in re.sub(rb"\x1b\[[0-9;:?]*[a-zA-Z]| ", b"", shown):
            assert time.monotonic() < deadline and editor.poll() is None, shown[-2000:]
            if select.select([keyboard], [], [], 1)[0]:
                shown += os.read(keyboard, 65536)

    try:
        press("", until="●")
        press(" k", until="census.md,line")
        press(" a", until="Dismiss")
        press("\r", until="[+]")
        press(":write\r", until="written")
    finally:
        editor.kill()
        editor.wait()
        os.close(keyboard)
        os.close(terminal)
    assert draft.read_text() == before.replace("1,250", "1,480")
