"""A pull request must not be able to print a file from outside the project."""

import pytest

PAGE = "Pellam has 1,250 residents.\n"
SECRET = "Pellam has 98,765 residents.\n"

CASES = {
    "front matter": ({"a.md": f"---\nevidence: ../out/s.txt\n---\n{PAGE}"}, {}),
    "absolute": ({"a.md": f"---\nevidence: OUT/s.txt\n---\n{PAGE}"}, {}),
    "pattern": ({"a.md": f"---\nevidence: ../*/*.txt\n---\n{PAGE}"}, {}),
    "configuration": ({"fruit.toml": '[[evidence]]\nfiles = ["../out"]'}, {}),
    "link": ({"a.md": f"{PAGE}See [the data](../out/s.csv).\n"}, {}),
    "symlinked file": ({}, {"a.evidence/s.txt": "OUT/s.txt"}),
    "symlinked folder": ({}, {"a.evidence": "OUT"}),
    "symlinked match": ({"fruit.toml": '[[evidence]]\nfiles = ["*.txt"]'}, {"s.txt": "OUT/s.txt"}),
    "through a symlink": ({"fruit.toml": '[[evidence]]\nfiles = ["d/*.txt"]'}, {"d": "OUT"}),
    "symlinked manifest": ({}, {"Chart.yaml": "OUT/s.txt"}),
    "symlinked page": ({"b.evidence/n.txt": PAGE}, {"b.md": "OUT/s.txt"}),
    "symlinked configuration": ({}, {"fruit.toml": "OUT/s.txt"}),
    "symlinked baseline": ({}, {"fruit-baseline.json": "OUT/s.txt"}),
    "git's own files": ({}, {"a.evidence/s.txt": "../.git/config"}),
}


@pytest.mark.parametrize("case", CASES)
def test_a_path_that_leaves_the_project_is_refused(write, run_check, tmp_path, case):
    files, links = CASES[case]
    out = tmp_path / "out"
    write({"../out/s.txt": SECRET, "../out/s.csv": "Town,Residents\nPellam,98765\n"})
    root = write({".git/config": SECRET, "a.md": PAGE})
    write({name: text.replace("OUT", str(out)) for name, text in files.items()})
    for name, target in links.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).symlink_to(target.replace("OUT", str(out)))

    outcome = run_check("--fix", "--format", "html")
    assert outcome.status == 2
    assert "leads outside the project" in outcome.err
    shown = outcome.out + outcome.err + (root / "a.md").read_text()
    assert "98,765" not in shown
    assert "98765" not in shown
    assert (out / "s.txt").read_text() == SECRET


def test_a_named_folder_that_was_replaced_by_a_link_is_refused(write, run_check):
    root = write({"fruit.toml": "", "../out/s.md": SECRET})
    (root / "docs").symlink_to("../out")
    outcome = run_check("docs", "--format", "html")
    assert outcome.status == 2
    assert "98,765" not in outcome.out
