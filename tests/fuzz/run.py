"""Fuzz one target with atheris, which `pip install atheris` brings.

python tests/fuzz/run.py wikitext|markdown|values|diffs [-max_total_time=60] [CORPUS]

It goes on after a failure, prints the shortest text that failed at each place, and keeps no file.
"""

import sys
import traceback
from contextlib import suppress
from functools import partial
from pathlib import Path

import atheris

sys.path.append(str(Path(__file__).parents[1] / "pages"))
with atheris.instrument_imports(include=["fruit_core"]):
    import targets
    from test_offsets import COMMON, PIECES, assert_maps_to_source

    import fruit_core.pages.markdown.sections
    import fruit_core.pages.wikitext.sections  # noqa: F401
    from fruit_core.errors import FruitError


def offsets(path, text):
    with suppress(FruitError):
        assert_maps_to_source(text, path)


TARGETS = {
    "wikitext": (partial(offsets, "page.wiki"), COMMON + PIECES["page.wiki"]),
    "markdown": (partial(offsets, "page.md"), COMMON + PIECES["page.md"]),
    "values": (targets.values, targets.WORDS["values"] + [" "] * 12),
    "diffs": (targets.diffs, targets.WORDS["diffs"] + [" "] * 4),
}
target, words = TARGETS[sys.argv.pop(1)]
shortest = {}


def one_input(data):
    """A byte above 127 stands for a word, so that mutations make markup and numbers."""
    text = "".join(chr(byte) if byte < 128 else words[byte % len(words)] for byte in data)
    try:
        target(text)
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{Path(frame.filename).name}:{frame.lineno} {type(error).__name__}"
        if len(text) < shortest.get(place, sys.maxsize):
            shortest[place] = len(text)
            print(f"FAILED {place} {text[:200]!r}", flush=True)


atheris.Setup([*sys.argv[:1], "-max_len=64", "-len_control=10", *sys.argv[1:]], one_input)
atheris.Fuzz()
