"""A cache that is damaged, full or old changes no result, and mends itself."""

import gc
import os
import shutil
from random import Random

import numpy as np
import pytest

from fruit_core.evidence.read import read_source
from fruit_core.models.outputs import Outputs
from fruit_core.retrieve import shelf


def towns(count):
    rows = "".join(f"Town{n},{n}\n" for n in range(count))
    return read_source("t.csv", f"Town,Mills\n{rows}".encode()).passages


def scribble(path, rng):
    data = bytearray(path.read_bytes())
    at = rng.randrange(len(data))
    data[at : at + 40] = bytes(byte ^ 0x55 for byte in data[at : at + 40])
    path.write_bytes(data)


@pytest.fixture(autouse=True)
def _keep_small_indexes(monkeypatch):
    monkeypatch.setattr(shelf, "_WORTH_KEEPING", 1)


def test_damage_inside_any_file_of_an_index(tmp_path):
    passages, rng = towns(50), Random(0)
    shelf.Shelf(passages, tmp_path / "whole")
    files = sorted((tmp_path / "whole").glob("*/[!.]*"), key=lambda file: file.suffix)
    assert len(files) > 5
    for number, file in enumerate(files):
        cache = shutil.copytree(tmp_path / "whole", tmp_path / str(number))
        scribble(cache / file.parent.name / file.name, rng)
        found = shelf.Shelf(passages, cache)
        assert [found.holding([str(n)], 5) for n in range(50)] == [[p] for p in passages]
        assert not list(cache.iterdir())


def test_unused_indexes_go_when_a_new_one_is_made(tmp_path):
    used, unused = towns(2), towns(3)
    shelf.Shelf(used, tmp_path)
    (kept,) = tmp_path.iterdir()
    shelf.Shelf(unused, tmp_path)
    for name in ("unfinished-killed", "not-ours"):
        (tmp_path / name).mkdir()
    before = set(tmp_path.iterdir())
    for path in before:
        os.utime(path, (0, 0))
    shelf.Shelf(used, tmp_path)
    shelf.Shelf(towns(4), tmp_path)
    assert before & set(tmp_path.iterdir()) == {kept, tmp_path / "not-ours"}


def outputs_of(folder):
    """Each of 100 outputs, and how many of them had to be computed."""
    outputs, computed = Outputs(folder), []
    found = [
        outputs.get(str(n), lambda n=n: computed.append(n) or np.full(30, n)) for n in range(100)
    ]
    assert [output.tolist() for output in found] == [[n] * 30 for n in range(100)]
    del outputs  # Closing the database moves its log into the file.
    gc.collect()
    return len(computed)


@pytest.mark.parametrize("seed", range(12))
def test_damage_inside_the_kept_outputs(tmp_path, seed):
    assert outputs_of(tmp_path) == 100
    rng = Random(seed)
    for _ in range(1 + seed):
        scribble(tmp_path / "outputs.sqlite", rng)
    for _ in range(2):  # Damage may show only in mid-run, which loses the outputs before it.
        outputs_of(tmp_path)
    assert outputs_of(tmp_path) == 0


def test_a_full_disk_only_stops_the_keeping(tmp_path, in_child):
    passages = towns(50)

    def use_both():
        assert shelf.Shelf(passages, tmp_path / "index").holding(["7"], 5) == [passages[7]]
        outputs_of(tmp_path)

    for room in (0, 600, 40_000):
        assert in_child(use_both, file_bytes=room) == (0, "")
    use_both()
