"""Texts that once broke a fuzz target."""

import pytest
import targets

from fruit_core.statement import Statement
from fruit_core.updates import Written, read_target
from fruit_core.values.find import find_values


@pytest.mark.parametrize(
    ("text", "amount"), [("5 MİLLİON", 5_000_000), ("2 thouſand", 2_000), ("ſıx", 6)]
)
def test_a_letter_that_only_case_folding_takes_for_ascii(text, amount):
    targets.values(f"{text} and 3, ſince circa 1990, or prıor to 1990")
    (value,) = find_values(Statement(text=f"about {text} here"))
    assert (value.amount, value.text) == (amount, f"about {text}")


def test_many_spaces_end_no_sentence():
    text = "It has" + " " * 20 + "(0) mills."
    targets.diffs(text)
    assert read_target(text, 1, {0}) == (Written(text),)
