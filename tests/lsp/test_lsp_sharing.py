"""An editor and the command line in one project, with one cache."""

import subprocess

from lsp_client import SERVER
from lsp_pages import FIXED, STALE


def test_an_editor_and_two_checks_that_fix_at_once(client, town):
    paths = [town(name=f"{name}.md") for name in "ab"]
    command = [SERVER, "--check", "--fix"]
    both = [subprocess.Popen(command, stderr=subprocess.PIPE, text=True) for _ in range(2)]
    page = client.open(paths[0], STALE + "\nIt is old.\n")
    page.until_marked("1,250")
    for process in both:
        said = process.communicate()[1]
        assert process.returncode == 0 or "it changed during the check" in said, said
    assert [path.read_text() for path in paths] == [FIXED, FIXED]
    page.set(FIXED)
    page.until_marked()
