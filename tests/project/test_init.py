import tomllib

from fruit_core.commands.main import main
from fruit_core.project.gather import pattern_errors
from fruit_core.project.workspace import Workspace

TABLE = "Town,Residents\nPellam,1480\n"


def test_init_ties_pages_to_data(write, git, capsys):
    pages = ["README.md", "LICENSE.md", "vendor/lib/README.md", "packages/[app]/README.md"]
    tables = ["prices.csv", "data/a.csv", "data/b.csv", "tests/t.csv", "out/x.csv"]
    others = ["tsconfig.json", "package.json", "packages/[app]/package.json", "data/good.json"]
    write(dict.fromkeys(pages, "Hi.") | dict.fromkeys(tables, TABLE))
    root = write(dict.fromkeys(others, '{"a": 1}') | {".gitignore": "out", "data/bad.json": "{"})
    assert main(["init"]) == 0
    assert "bad.json" in capsys.readouterr().err
    assert tomllib.loads((root / "fruit.toml").read_text()) == {
        "exclude": ["LICENSE.md", "vendor"],
        "evidence": [
            {"files": ["prices.csv", "data/*.csv", "data/good.json"], "complete": False},
            {
                "files": ["packages/?app]/package.json"],
                "pages": ["packages/?app]/**"],
                "complete": False,
            },
        ],
    }
    workspace = Workspace()
    assert pattern_errors(workspace.project(root), workspace) == []


def test_init_without_data_writes_a_valid_configuration_once(write, capsys):
    root = write({"README.md": "Hi."})
    assert main(["init"]) == 0
    assert Workspace().project(root).config.path == root / "fruit.toml"
    write({"fruit.toml": "# mine"})
    assert main(["init"]) == 2
    assert "already configures" in capsys.readouterr().err
    assert (root / "fruit.toml").read_text() == "# mine"
