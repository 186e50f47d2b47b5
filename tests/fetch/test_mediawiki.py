"""Fetching from a real MediaWiki, which runs on loopback for these tests."""

import os
import secrets
import shutil
import socket
import subprocess
import time
from pathlib import Path
from xml.sax.saxutils import escape

import pytest

MEDIAWIKI = Path("/usr/share/mediawiki")
pytestmark = pytest.mark.skipif(
    not (shutil.which("php") and (MEDIAWIKI / "api.php").exists()),
    reason="MediaWiki is not installed; .ci/mediawiki installs it",
)

FERRIES = 55
"""More than one request takes."""
PAGES = {
    "Ash Vale": "'''Ash Vale''' has 9 piers.",
    "Ashvale": "#REDIRECT [[Ash Vale]]",
    "Oda Brenn": (
        "'''Oda Brenn''' is a pilot. She is mayor of [[ashvale#Port|the town]]. She sails."
    ),
    "Elm & Oak?": "Trains run to [[Ash_Vale]] and to [[New Quay]].",
    "Talk:Ash Vale": "I like [[Ash Vale]].",
    **{
        f"Ferry {n}": f"It calls at [[Ash Vale]] {n} times.\n\n" + "It is red. " * 90
        for n in range(FERRIES)
    },
}


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wiki")
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = free.getsockname()
    host = "{}:{}".format(*address)
    settings = folder / "LocalSettings.php"
    environment = os.environ | {"MW_CONFIG_FILE": str(settings)}

    def maintain(script, *arguments, **options):
        command = ["php", MEDIAWIKI / "maintenance" / script, *arguments]
        subprocess.run(command, check=True, env=environment, text=True, **options)

    maintain(
        "install.php",
        *("--dbtype", "sqlite", "--dbpath", folder / "db", "--confpath", folder),
        *("--server", f"http://{host}", "--scriptpath", "", "--pass", secrets.token_hex()),
        *("Test", "Admin"),
    )
    # A small limit makes the wiki cut the pages' text short too, and continue it.
    settings.write_text(
        settings.read_text() + "\n$wgAPIMaxResultSize = 30000;\n$wgPingback = false;\n"
    )
    pages = "".join(
        f"<page><title>{escape(title)}</title><revision><timestamp>2021-03-04T10:00:00Z</timestamp>"
        f"<contributor><username>Admin</username></contributor><text>{escape(text)}</text></revision></page>"
        for title, text in PAGES.items()
    )
    maintain("importDump.php", input=f"<mediawiki>{pages}</mediawiki>")
    maintain("runJobs.php")
    with (folder / "log").open("w") as log:
        server = subprocess.Popen(["php", "-S", host, "-t", MEDIAWIKI], env=environment, stderr=log)
    try:
        for _ in range(200):
            with socket.socket() as probe:
                if probe.connect_ex(address) == 0:
                    break
            time.sleep(0.05)
        yield f"http://{host}"
    finally:
        server.terminate()
        server.wait()


def test_redirects_continuation_and_resuming(wiki, write, fetch, saved):
    linked = write({"ashvale.wiki": "It has 9 piers."}) / "ashvale.evidence" / "linked"
    status, said = fetch("ashvale.wiki", "--wiki", f"{wiki}/api.php")
    sources = saved(linked)
    assert status == 0, said
    assert sources.keys() == {"Oda Brenn", "Elm & Oak?", *(f"Ferry {n}" for n in range(FERRIES))}
    oda = sources["Oda Brenn"]
    assert (oda.is_wiki, oda.date) == (True, "2021-03-04")
    assert oda.url.startswith(wiki) and oda.url.endswith("Oda_Brenn")
    assert [(p.subject, p.lead_in, p.text) for p in oda.passages] == [
        ("Oda Brenn", "Oda Brenn is a pilot.", "She is mayor of the town.")
    ]
    next(linked.glob("oda-*")).unlink()
    _, said = fetch("ashvale.wiki", "--wiki", f"{wiki}/api.php")
    assert f"1 saved in ashvale.evidence, {FERRIES + 1} kept" in said


def test_a_missing_page_still_has_its_links(wiki, write, fetch, saved):
    root = write({"New Quay.wiki": "It is new."})
    status, said = fetch("New Quay.wiki", "--wiki", f"{wiki}/index.php?title=Ash_Vale")
    assert (status, "the wiki has no page of this title" in said) == (0, True), said
    assert saved(root / "New Quay.evidence" / "linked").keys() == {"Elm & Oak?"}


def test_the_number_of_pages_is_limited(wiki, write, fetch, saved):
    root = write({"page.wiki": "'''Ash Vale''' is old."})
    _, said = fetch("page.wiki", "--wiki", f"{wiki}/api.php", "--max-pages", "3")
    assert "more than 3 pages link to it" in said
    assert len(saved(root / "page.evidence" / "linked")) == 3


@pytest.mark.parametrize("title", ["a<b", "Ash Vale|Oda Brenn"])
def test_an_invalid_title(title, wiki, write, fetch):
    write({"page.wiki": "It is old."})
    status, said = fetch("page.wiki", "--wiki", f"{wiki}/api.php", "--title", title)
    assert (status, "is not a valid title" in said) == (1, True)
