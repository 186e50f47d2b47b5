import json

import pytest

from fruit_core.commands.main import main


@pytest.fixture
def fruit(write, capsys):
    """Runs `fruit` in a fresh folder, and gives its status, output and errors."""

    def fruit(*arguments):
        capsys.readouterr()
        return main(list(arguments)), *capsys.readouterr()

    return fruit


@pytest.fixture
def evaluated(fruit, write):
    """The JSON report on references and predictions that are given as records."""

    def evaluated(references, predictions, *options):
        files = {"references.jsonl": references, "predictions.jsonl": predictions}
        write({name: "\n".join(map(json.dumps, records)) for name, records in files.items()})
        status, out, err = fruit("eval", *files, "--format", "json", *options)
        assert status == 0, err
        return json.loads(out)

    return evaluated
