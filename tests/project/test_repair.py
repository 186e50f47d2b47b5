import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fruit_core.errors import FruitError
from fruit_core.findings import Fix
from fruit_core.project.repair import compatible, save
from fruit_core.project.workspace import Workspace
from fruit_core.span import Edit, Span, apply_edits


def fix_at(cuts, text):
    cuts = sorted(cuts)
    return Fix("", tuple(Edit(Span(*cuts[n : n + 2]), text) for n in range(0, len(cuts) - 1, 2)))


FIXES = st.builds(
    fix_at, st.lists(st.integers(0, 12), min_size=2, max_size=4), st.sampled_from("xy")
)


@settings(derandomize=True, max_examples=400)
@given(st.lists(FIXES, min_size=1, max_size=6))
def test_compatible_fixes_can_always_be_applied_together(fixes):
    chosen = compatible(fixes)
    edits = {edit for fix in chosen for edit in fix.edits}
    result = apply_edits("a" * 12, edits)
    assert chosen[0] == fixes[0]
    assert result.count("a") == 12 - sum(edit.span.end - edit.span.start for edit in edits)


def test_fixes_may_share_an_edit():
    first, second = fix_at([0, 1, 4, 5], "x"), fix_at([4, 5, 8, 9], "x")
    assert compatible([first, first, second, fix_at([2, 3, 8, 9], "y")]) == [first, second]


def test_a_file_that_changed_meanwhile_is_left_alone(write):
    root = write({"a.md": "It has 5."})
    page = Workspace().page(root / "a.md")
    write({"a.md": "It has 7."})
    with pytest.raises(FruitError, match="changed during the check"):
        save(page, "It has 6.")
    assert [(path.name, path.read_text()) for path in root.iterdir()] == [("a.md", "It has 7.")]


def test_a_read_only_file_is_left_alone(write):
    root = write({"a.md": "It has 5."})
    (root / "a.md").chmod(0o444)
    with pytest.raises(FruitError, match="read-only"):
        save(Workspace().page(root / "a.md"), "It has 6.")
    assert (root / "a.md").read_text() == "It has 5."
