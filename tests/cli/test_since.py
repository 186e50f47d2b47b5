from itertools import product

import pytest

PAGE = "# Pellam\n\nPellam has 1,250 residents.\n"
TRUE = {"town.md": PAGE, "town.evidence/census.txt": "Pellam has 1,250 residents.\n"}
MOVED_ON = {"town.evidence/census.txt": "Pellam has 1,480 residents.\n"}


@pytest.fixture
def commit(write, git):
    def commit(files):
        write(files)
        git("add", "--all")
        git("commit", "--quiet", "--message", "Change")

    return commit


@pytest.fixture
def since(run_check):
    def since(revision="HEAD"):
        outcome = run_check("--since", revision, "--format", "json")
        assert outcome.status == bool(outcome.marks), outcome.err
        return [path for path, _ in outcome.marks]

    return since


def test_one_cell_of_a_table_names_one_page_of_forty(write, commit, since):
    starts = ["Ash", "Bram", "Cold", "Fern", "Gor", "Hal", "Kirk", "Lang"]
    names = map("".join, product(starts, ["ford", "wick", "stead", "mouth", "holt"]))
    towns = {name: 1200 + 137 * number for number, name in enumerate(names)}
    pages = {f"docs/{t}.md": f"# {t}\n\n{t} has {n:,} residents.\n" for t, n in towns.items()}
    pages["docs/Ashford.md"] = "# Ashford\n\nAshford has 9,999 residents.\n"

    def table(**changes):
        rows = "".join(f"{town},{number}\n" for town, number in (towns | changes).items())
        return {"towns.csv": f"Town,Residents\n{rows}"}

    commit({**pages, **table(), "fruit.toml": '[[evidence]]\nfiles = ["towns.csv"]\n'})
    assert len(pages) == 40
    assert since() == []
    write(table(Fernwick=8421))
    assert since() == ["docs/Fernwick.md"]


def test_edited_and_untracked_pages_count_but_old_findings_do_not(write, commit, since):
    commit(TRUE | MOVED_ON)
    write({"town.md": PAGE.replace("\n\n", "\n\nIt is pretty.\n\n")})
    assert since() == []
    write({"town.md": PAGE.replace("1,250", "1,300")})
    write({"new/a.md": PAGE, "new/a.evidence/c.txt": "Pellam has 1,480 residents.\n"})
    assert since() == ["town.md", "new/a.md"]


def test_a_renamed_page_keeps_its_past(git, commit, since):
    commit(TRUE | MOVED_ON)
    git("mv", "town.md", "pellam.md")
    git("mv", "town.evidence", "pellam.evidence")
    assert since() == []


def test_a_branch_answers_only_for_its_own_changes(git, commit, since):
    commit(TRUE | MOVED_ON)
    git("branch", "topic")
    commit({"town.md": PAGE.replace("1,250", "1,480")})
    git("switch", "--quiet", "topic")
    assert since("main") == []


def test_evidence_behind_a_symbolic_link(write, commit, since):
    root = write({"town.md": PAGE, "town.evidence/.keep": ""})
    (root / "town.evidence/census.txt").symlink_to("../real.txt")
    commit({"real.txt": "Pellam has 1,250 residents.\n"})
    commit({"real.txt": "Pellam has 1,480 residents.\n"})
    assert since("HEAD~1") == ["town.md"]


def test_editing_one_page_marks_the_page_that_it_now_disagrees_with(write, commit, since):
    guide = "# Pellam\n\n[Pellam](town.md) has 1,250 residents.\n"
    commit({"town.md": PAGE, "guide.md": guide})
    write({"town.md": PAGE.replace("1,250", "1,480")})
    assert since() == ["guide.md", "town.md"]


def test_before_the_first_commit_everything_is_new(write, git, since):
    write(TRUE | MOVED_ON)
    git("add", "town.md")
    assert since() == ["town.md"]


def test_a_missing_revision_is_explained(write, git, commit, run_check, monkeypatch):
    commit(TRUE)
    commit(MOVED_ON)
    assert "no such commit" in run_check("--since=--output=x").err
    git("clone", "--quiet", "--depth=1", write({}).as_uri(), "../shallow")
    monkeypatch.chdir("../shallow")
    outcome = run_check("--since", "HEAD~1")
    assert outcome.status == 2
    assert "shallow" in outcome.err
    assert "fetch-depth: 0" in outcome.err
