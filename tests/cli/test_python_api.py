import doctest
from pathlib import Path

import pytest

from fruit_core import FruitError, check_file, check_text

PAGE = "Pellam has 1,250 residents.\n"
NOTE = "Pellam has 1,480 residents.\n"


def test_the_documented_examples(models, monkeypatch):
    monkeypatch.setattr("fruit_core.api._shared_models", lambda _: models)
    docs = Path(__file__).parents[2] / "docs/python-api.md"
    text = docs.read_text().replace("\n```", "\n\n```")
    example = doctest.DocTestParser().get_doctest(text, {}, docs.name, str(docs), 0)
    outcome = doctest.DocTestRunner().run(example)
    assert (outcome.failed, outcome.attempted > 3) == (0, True)


def test_a_text_cannot_name_a_file(write, models):
    write({"census.txt": NOTE})
    checked = check_text(f"---\nevidence: census.txt\n---\n{PAGE}", {}, models=models)
    assert checked.findings == ()
    assert [notice.code for notice in checked.notices] == ["no_evidence"]


def test_a_file_is_checked_with_its_evidence(write, models):
    root = write({"a.wiki": PAGE, "a.evidence/census.txt": NOTE})
    assert check_file("a.wiki", models=models).fixed == NOTE
    assert (root / "a.wiki").read_text() == PAGE
    with pytest.raises(FruitError, match=r"gone\.csv"):
        check_file("a.wiki", evidence=["gone.csv"], models=models)
