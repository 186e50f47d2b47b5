import os
from pathlib import Path

import pytest

from fruit_core.errors import FruitError
from fruit_core.project.workspace import Workspace

PAGE = "# Pellam\n\nPellam has 1,250 residents.\n"
NOTE = "Pellam has 1,480 residents.\n"
TABLE = "Town,Residents\nPellam,1480\n"


def gathered(name, workspace=None):
    workspace = workspace or Workspace()
    return workspace.evidence(workspace.page(Path(name).absolute()))


def roles(name, workspace=None):
    found = gathered(name, workspace)
    assert found.errors == ()
    return {
        os.path.relpath(each.source.path): "page" if each.is_page else each.role
        for each in found.evidence
    }


def pages(*paths, evidence=()):
    found, errors = Workspace(evidence=evidence).find_pages(paths or ["."])
    assert errors == []
    return sorted(os.path.relpath(path) for path in found)


def test_discovery_respects_gitignore_and_skips_evidence(write):
    names = "a.md b.WIKI c.txt out/x.md docs/d.md docs/x.tmp.md docs/keep.tmp.md docs/local.md"
    names += " a.evidence/x.md .hidden/x.md node_modules/p/x.md drafts/x.md"
    names += " drafts/inner/fruit.toml drafts/inner/y.md"
    write(dict.fromkeys(names.split(), ""))
    write(
        {
            ".git/info/exclude": "local.md\n",
            ".gitignore": "\ufeff/out/\r\n*.tmp.md\r\n!\r\nbad\\",
            "docs/.gitignore": "!keep.tmp.md\n",
            "fruit.toml": 'exclude = ["drafts"]',
        }
    )
    assert pages() == ["a.md", "b.WIKI", "docs/d.md", "docs/keep.tmp.md"]
    assert pages("docs") == ["docs/d.md", "docs/keep.tmp.md"]
    assert pages("out", "drafts/x.md") == ["drafts/x.md", "out/x.md"]
    assert pages("drafts") == ["drafts/inner/y.md", "drafts/x.md"]
    assert pages(evidence=[Path("docs")]) == ["a.md", "b.WIKI"]


def test_a_link_to_a_page_and_a_loop_of_folders_add_nothing(write):
    root = write({"README.md": PAGE, "docs/x.txt": ""})
    (root / "docs/index.md").symlink_to("../README.md")
    (root / "docs/up").symlink_to("..")
    assert pages() == ["README.md"]


@pytest.mark.parametrize(
    ("marker", "is_root"),
    [
        ({"fruit.toml": ""}, True),
        ({"pyproject.toml": "[tool.fruit]\n"}, True),
        ({".git": "gitdir: elsewhere"}, True),
        ({"pyproject.toml": '[project]\nname = "fruit"\n'}, False),
        ({"pyproject.toml": "{{ a template }}"}, False),
    ],
)
def test_root(write, marker, is_root):
    root = write({"docs/a.md": PAGE, **marker})
    assert Workspace().project(root / "docs/a.md").root == (root if is_root else root / "docs")


def test_each_kind_of_evidence_gets_its_role(write):
    write(
        {
            "fruit.toml": '[[evidence]]\nfiles = ["data/*.csv"]\n'
            '[[evidence]]\nfiles = ["full"]\npages = ["docs/**"]\ncomplete = true\n',
            "docs/a.md": "---\nevidence: [../named.txt]\n---\nSee [the table](../my%20t.csv#L2).\n",
            "docs/a.evidence/deep/own.txt": NOTE,
            "docs/a.evidence/linked/mention.txt": NOTE,
            "docs/a.evidence/.DS_Store": b"\0",
            "docs/a.evidence/~$book.xlsx": b"\0",
            "b.md": "Read [this](docs/a.md#top) first. Not this sentence.\n",
            "package.json": '{"version": "1.2.3"}',
            "full/logo.png": b"\0",
            **dict.fromkeys(["named.txt", "full/x.txt", "given.txt", "unused.txt"], NOTE),
            **dict.fromkeys(["data/t.csv", "data/deep/no.csv", "my t.csv"], TABLE),
        }
    )
    assert roles("docs/a.md", Workspace(evidence=[Path("given.txt")])) == {
        "given.txt": "complete",
        "docs/a.evidence/deep/own.txt": "complete",
        "named.txt": "complete",
        "full/x.txt": "complete",
        "data/t.csv": "partial",
        "docs/a.evidence/linked/mention.txt": "partial",
        "my t.csv": "partial",
        "package.json": "partial",
        "b.md": "page",
    }
    assert roles("b.md") == {"data/t.csv": "partial", "package.json": "partial"}
    assert [p.text for p in gathered("docs/a.md").evidence[-1].source.passages] == [
        "Read this first."
    ]


def test_a_source_that_the_page_cites_is_cited(write):
    write(
        {
            "a.wiki": "It has 5 mills.<ref>{{cite web |url=http://www.example.org/m/}}</ref>",
            "a.evidence/m.md": "---\nurl: https://example.org/m\n---\nIt has 6 mills.\n",
        }
    )
    assert roles("a.wiki") == {"a.evidence/m.md": "cited"}


@pytest.mark.parametrize(
    ("target", "other", "text"),
    [
        ("d/a b.md", "d/o.md", "See [it](a%20b.md)."),
        ("d/a b.md", "d/o.md", "See [it](<./a b.md>)."),
        ("d/a.md", "e/o.md", "See [it](/d/a)."),
        ("d/a.md", "e/o.md", "See [it](../d/a.html)."),
        ("d/a.md", "e/o.md", "See [it][r].\n\n[r]: ../d/a.md 'Title'"),
        ("d/index.md", "o.md", "See [it](d/)."),
        ("Old_Mill (town).wiki", "w/o.wiki", "See [[old Mill (town)#History|it]]."),
    ],
)
def test_ways_to_link_to_a_page(write, target, other, text):
    write({"fruit.toml": "", target: "Hello.", other: text, "none.md": f"`[x]({target})`"})
    assert roles(target) == {other: "page"}


def test_without_a_root_folders_do_not_see_each_other(write):
    write({"1/page.md": PAGE, "1/page.evidence/a.txt": NOTE, "1/sub/x.md": "[a](../page.md) b."})
    write({"2/page.md": "[a](../1/page.md) b.", "2/page.evidence/b.txt": NOTE})
    assert roles("1/page.md") == {"1/page.evidence/a.txt": "complete"}


def test_a_page_never_supports_itself_and_mutual_evidence_is_a_page(write):
    root = write({"fruit.toml": '[[evidence]]\nfiles = ["*.md"]', "a.md": PAGE, "b.md": NOTE})
    (root / "twin.md").symlink_to("a.md")
    assert roles("a.md") == {"b.md": "page"}


def test_unreadable_complete_evidence_leaves_the_rest_partial(write):
    write({"a.md": PAGE, "a.evidence/bad.json": "{", "a.evidence/good.txt": NOTE})
    found = gathered("a.md")
    assert [each.role for each in found.evidence] == ["partial"]
    assert ["bad.json" in error for error in found.errors] == [True]


def test_evidence_stands_until_its_files_change(write):
    root = write({"a.md": PAGE, "a.evidence/one.txt": NOTE})
    workspace = Workspace()
    first = gathered("a.md", workspace)
    assert not workspace.refresh()
    write({"a.evidence/two.txt": NOTE})
    assert workspace.refresh()
    assert gathered("a.md", workspace).evidence[0] == first.evidence[0]

    write({"a.evidence/one.txt": "Changed.", "t.csv": TABLE, "b.md": "To [it](a.md)."})
    write({"fruit.toml": '[[evidence]]\nfiles = ["t.csv"]'})
    (root / "a.evidence/two.txt").unlink()
    assert workspace.refresh()
    assert list(roles("a.md", workspace)) == ["a.evidence/one.txt", "t.csv", "b.md"]
    assert gathered("a.md", workspace).evidence[0].source.passages[0].text == "Changed."


def test_open_buffers_stand_in_for_files(write):
    root = write({"a.md": PAGE, "b.md": "No link yet."})
    workspace = Workspace()
    assert roles("a.md", workspace) == {}
    workspace.overlay(root / "b.md", "Now [a link](a.md).")
    workspace.overlay(root / "a.evidence/unsaved.txt", NOTE)
    assert roles("a.md", workspace) == {"a.evidence/unsaved.txt": "complete", "b.md": "page"}
    workspace.drop_overlay(root / "b.md")
    workspace.drop_overlay(root / "a.evidence/unsaved.txt")
    assert roles("a.md", workspace) == {}


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ("exlude = []", "unknown key 'exlude' (did you mean 'exclude'?)"),
        ('[[evidence]]\nfiles = ["a.md"]\nzzz = 1', "unknown key 'zzz' in evidence[0]"),
        ('[[evidence]]\nfiles = "a.md"', "evidence[0].files: 'a.md' is not of type 'array'"),
        ('[levels]\nnewer = "loud"', "levels.newer: 'loud' is not one of"),
        ("exclude = [", "not valid TOML"),
        ('[[evidence]]\nfiles = ["data/*.csv"]', "files 'data/*.csv' matches no file"),
        ('[[evidence]]\nfiles = ["a.md"]\npages = ["doc/**"]', "pages 'doc/**' matches no file"),
        ('exclude = ["old"]', "exclude 'old' matches no file"),
        ('exclude = ["[z-a]*"]', "exclude '[z-a]*' matches no file"),
    ],
)
def test_a_bad_configuration_names_its_fault(write, config, cause):
    write({"fruit.toml": config, "a.md": PAGE})
    try:
        (error,) = gathered("a.md").errors
    except FruitError as raised:
        error = str(raised)
    assert "fruit.toml" in error
    assert cause in error
