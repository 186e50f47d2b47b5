"""Merges an adapter into its base and writes the result in int8. Runs as a process of its own.

python -m fruit_core.models.convert NAME ADAPTER BASE OUT
"""

import logging
import shutil
import sys
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from torch import nn
from transformers import AutoModelForSequenceClassification

from fruit_core.errors import FruitError
from fruit_core.models import build
from fruit_core.models.adapter import Card, read_card
from fruit_core.models.entailment_network import EntailmentNetwork


def _aligner(card: Card, base: Path, adapter: Path, out: Path) -> None:
    network = build.aligner_network(card, base, torch.float32)
    build.merge(network, adapter)
    # Looked up in a mapped file, only the rows in use take memory.
    words = network.embeddings.word_embeddings.weight
    np.save(out / "words.npy", words.half().numpy())
    network.embeddings.word_embeddings = nn.Identity()
    inputs = {
        "words": (words[None, :9].clone(), {1: "tokens"}),
        "marks": (torch.zeros(1, 9, dtype=torch.long), {1: "tokens"}),
        "values": (torch.ones(1, 2, 9), {1: "values", 2: "tokens"}),
        "candidates": (torch.ones(1, 3, 9), {1: "candidates", 2: "tokens"}),
        "likeness": (torch.zeros(1, 2, 3, dtype=torch.long), {1: "values", 2: "candidates"}),
    }
    exact = out / "exact.onnx"
    torch.onnx.export(
        network,
        tuple(example for example, _ in inputs.values()),
        exact,
        input_names=list(inputs),
        dynamic_axes={name: axes for name, (_, axes) in inputs.items()},
        dynamo=False,
    )
    del network, words
    _quantise(exact, out)


def _entailment(card: Card, base: Path, _: Path, out: Path) -> None:
    """The aligner's base, without the adapter."""
    whole: Any = build.pretrained(AutoModelForSequenceClassification, card, base, torch.float32)
    words = whole.requires_grad_(False).get_input_embeddings().weight
    np.save(out / "words.npy", words.half().numpy())
    exact = out / "exact.onnx"
    torch.onnx.export(
        EntailmentNetwork(whole).eval(),
        (words[None, :9].clone(),),
        exact,
        input_names=["words"],
        dynamic_axes={"words": {1: "tokens"}},
        dynamo=False,
    )
    del whole, words
    _quantise(exact, out)


def _quantise(exact: Path, out: Path) -> None:
    import onnx
    from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer

    graph = onnx.load(exact)
    exact.unlink()
    # DeBERTa has a few very large activations. With one scale for a whole input, as in ONNX
    # Runtime's default int8, they drown the rest; with a scale for each block they do no harm.
    quantiser = MatMulNBitsQuantizer(
        graph,
        bits=8,
        block_size=128,
        is_symmetric=True,
        accuracy_level=4,
        nodes_to_exclude=[node.name for node in graph.graph.node if "/pointer/" in node.name],
    )
    quantiser.process()
    quantiser.model.save_model_to_file(str(out / "model.onnx"), use_external_data_format=True)


def _edit5(card: Card, base: Path, adapter: Path, out: Path) -> None:
    from ctranslate2.converters import TransformersConverter

    network = build.edit5_network(card, base, torch.float32)
    build.merge(network, adapter)

    class Merged(TransformersConverter):  # type: ignore[misc]
        def load_model(self, *_: object, **__: object) -> nn.Module:
            return network

    Merged(str(base)).convert(str(out / "model"), quantization="int8")


def main(name: str, adapter: str, base: str, out: str) -> int:
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        card = read_card(Path(adapter))
        shutil.copyfile(Path(base, "tokenizer.json"), Path(out, "tokenizer.json"))
        convert = {"aligner": _aligner, "entailment": _entailment}.get(name, _edit5)
        convert(card, Path(base), Path(adapter), Path(out))
    except (FruitError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
