import os
import shutil
import socket
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from filelock import FileLock
from safetensors.torch import load_file, save_file
from torch import nn

from fruit_core.errors import FruitError
from fruit_core.models.adapter import WEIGHTS, Card, digest, read_card
from fruit_core.training import learner, trainer
from fruit_core.training.learner import CHECKPOINT
from fruit_core.training.task import Task

POINTS = [n / 50 for n in range(100)]


@pytest.fixture
def line(tiny_t5):
    """The smallest task: to learn that y is 3x."""

    def loss(network, batch):
        return ((network(batch["ids"]) - 3 * batch["ids"]) ** 2).sum()

    return Task(
        Card(base=str(tiny_t5), revision=None, rank=0),
        examples=600,
        network=lambda *_: nn.Linear(1, 1),
        prepare=lambda x, _, rng: {"ids": np.array([x + rng.random()], np.float32)},
        loss=loss,
        rate=0.2,
        batch_tokens=4,
    )


def train(task, out, **options):
    lines = []
    trainer.train(task, POINTS, out, report=lines.append, **{"seed": 0} | options)
    return lines


def test_it_learns_reports_and_plots(line, tmp_path):
    lines = train(line, tmp_path)
    assert [each.split()[0] for each in lines] == ["256", "512", "600"]
    assert load_file(tmp_path / WEIGHTS)["weight"].item() == pytest.approx(3, abs=0.1)
    assert (tmp_path / "loss.png").read_bytes().startswith(b"\x89PNG")
    assert (tmp_path / WEIGHTS).stat().st_mode == (tmp_path / "loss.png").stat().st_mode


def test_the_seed_decides_the_result(line, tmp_path):
    for name, seed in (("a", 1), ("b", 1), ("c", 2)):
        train(replace(line, examples=20), tmp_path / name, seed=seed)
    assert digest(tmp_path / "a") == digest(tmp_path / "b") != digest(tmp_path / "c")


def test_a_list_is_gone_through_before_any_example_repeats(line, tmp_path):
    drawn = []
    noting = replace(line, prepare=lambda x, *rest: drawn.append(x) or line.prepare(x, *rest))
    for examples in (60, 200):
        train(replace(noting, examples=examples), tmp_path)
    assert sorted(drawn[:100]) == sorted(drawn[100:]) == POINTS and drawn[:100] != drawn[100:]


@pytest.mark.parametrize("renames", range(8))
def test_a_stop_before_any_write_loses_nothing(line, tmp_path, monkeypatch, renames):
    monkeypatch.setattr(trainer, "_SAVING_SHARE", float("inf"))
    monkeypatch.setattr(trainer, "_ROUND", 16)
    task, left, rename = replace(line, examples=32), iter(range(renames)), Path.replace
    train(task, tmp_path / "whole")

    def stopping(*arguments):
        if next(left, None) is None:
            raise KeyboardInterrupt
        return rename(*arguments)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", stopping)
        train(task, tmp_path / "cut")
    train(task, tmp_path / "cut")
    assert read_card(tmp_path / "cut") == read_card(tmp_path / "whole")
    assert digest(tmp_path / "cut") == digest(tmp_path / "whole")


def test_changes_too_small_for_bfloat16_add_up(line, tmp_path, monkeypatch):
    def network(card, base, dtype):
        layer = nn.Linear(1, 1, bias=False, dtype=dtype)
        nn.init.ones_(layer.weight)
        return layer

    def loss(network, batch):
        return -network(batch["ids"].bfloat16()).float().sum()

    monkeypatch.setattr(trainer, "fastest_type", lambda _: torch.bfloat16)
    train(replace(line, network=network, loss=loss, rate=1e-3), tmp_path)
    assert load_file(tmp_path / WEIGHTS)["weight"].item() > 1.04


def test_minutes_end_the_run(line, tmp_path):
    train(replace(line, examples=trainer.UNLIMITED, minutes=1e-9), tmp_path)
    assert read_card(tmp_path).examples == 8


def test_it_starts_from_an_adapter(line, tmp_path):
    train(line, tmp_path / "first")
    train(replace(line, examples=4, rate=1e-6), tmp_path / "second", start=tmp_path / "first")
    assert load_file(tmp_path / "second" / WEIGHTS)["weight"].item() == pytest.approx(3, abs=0.1)


def test_a_checkpoint_of_the_first_release_is_resumed(line, tmp_path):
    stored = {"seen": torch.tensor(600), "weight/weight": torch.tensor([[2.5]])}
    save_file(stored | {"weight/bias": torch.zeros(1)}, tmp_path / CHECKPOINT)
    train(line, tmp_path)
    assert load_file(tmp_path / WEIGHTS)["weight"].item() == 2.5


def test_a_checkpoint_that_cannot_be_used_is_named_and_kept(line, tmp_path, monkeypatch):
    train(replace(line, examples=4), tmp_path)
    with pytest.raises(FruitError, match="another model"):
        train(replace(line, card=replace(line.card, kind="t5")), tmp_path)
    monkeypatch.setattr(learner, "_VERSION", "0")
    with pytest.raises(FruitError, match="later release"):
        train(line, tmp_path)
    (tmp_path / CHECKPOINT).write_bytes(b"noise")
    with pytest.raises(FruitError, match="is damaged"):
        train(line, tmp_path)
    assert read_card(tmp_path).examples == 4


def test_runs_that_cannot_work_say_why(line, tmp_path):
    with FileLock(tmp_path / "training.lock"), pytest.raises(FruitError, match="another run"):
        train(line, tmp_path)
    with pytest.raises(FruitError, match="none of the examples"):
        train(replace(line, prepare=lambda *_: None), tmp_path)
    with pytest.raises(FruitError, match="no longer a number"):
        train(replace(line, rate=1e30), tmp_path)


def test_two_processes_learn_what_one_does(tiny_t5, towns, fruit, tmp_path):
    options = ["train", "edit5", "--data", towns, "--base", tiny_t5, "--examples", 15]
    options += ["--batch-tokens", 1, "--learning-rate", 0.01]
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    launcher = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node", 2]
    launcher += ["--master-addr", "127.0.0.1", "--master-port", port, "--no-python"]
    program = shutil.which("fruit", path=Path(sys.executable).parent)
    run = subprocess.run(
        list(map(str, [*launcher, program, *options, "--out", tmp_path / "two"])),
        env=os.environ | {"GLOO_SOCKET_IFNAME": socket.if_nameindex()[0][1]},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0 and run.stderr.count("15 of 15 examples") == 1, run.stderr
    assert fruit(*options, "--out", tmp_path / "one") == 0
    one, two = (load_file(tmp_path / name / WEIGHTS) for name in ("one", "two"))
    learnt = [name for name in one if "lora_B" in name]
    one, two = (torch.cat([each[n].float().flatten() for n in learnt]) for each in (one, two))
    assert (one - two).norm() < 0.05 * one.norm()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["edit5", "--base", "no such/../model"], "neither a folder nor a name"),
        (["edit5", "--only", "aligner"], "takes no MODEL"),
        (["word-factuality", "--mask-unsupported"], "is for t5"),
        (["edit5", "--start-from", "nowhere"], "does not hold an adapter"),
        (["word-factuality"], "vitaminc-real.jsonl.gz"),
    ],
)
def test_wrong_options_are_named(towns, fruit, tmp_path, capsys, options, message):
    assert fruit("train", *options, "--data", towns, "--out", tmp_path) == 2
    assert message in capsys.readouterr().err
