"""Merges an adapter into its base and writes the result in int8. Runs as a process of its own.

    python -m fruit_core.models.convert NAME ADAPTER OUT

It prints `share<TAB>message` as it goes.
"""

import logging
import shutil
import sys
import warnings
from pathlib import Path

import numpy as np
import torch
import transformers
from peft.tuners.lora import LoraLayer
from torch import Tensor, nn

from fruit_core.errors import FruitError
from fruit_core.models import build
from fruit_core.models.adapter import WEIGHTS, Card, read_card


class _ByRow(nn.Module):
    """Scales each token to the same range before a matrix, and back after it.

    ONNX Runtime quantises a whole input with one scale, and a few of DeBERTa's tokens are so large
    that the others would round to zero.
    """

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.linear = linear

    def forward(self, hidden: Tensor) -> Tensor:
        scale = hidden.abs().amax(-1, keepdim=True) + 1e-6
        return nn.functional.linear(hidden / scale, self.linear.weight) * scale + self.linear.bias


def _merge(network: nn.Module, adapter: Path) -> None:
    build.load_weights(network, adapter / WEIGHTS)
    for name, module in list(network.named_modules()):
        if isinstance(module, LoraLayer):
            module.merge()
            network.set_submodule(name, module.get_base_layer())
    network.requires_grad_(False)


def _aligner(card: Card, base: Path, adapter: Path, out: Path) -> None:
    import onnx
    from onnxruntime.quantization import quantize_dynamic

    network = build.aligner_network(card, base, torch.float32)
    _merge(network, adapter)
    # Looked up in a mapped file, only the rows in use take memory.
    words = network.embeddings.word_embeddings.weight
    np.save(out / "words.npy", words.half().numpy())
    network.embeddings.word_embeddings = nn.Identity()
    for layer in network.encoder.layers:
        layer.output.dense = _ByRow(layer.output.dense)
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
    graph = onnx.load(exact)
    exact.unlink()
    quantize_dynamic(
        graph,
        out / "model.onnx",
        op_types_to_quantize=["MatMul"],
        nodes_to_exclude=[node.name for node in graph.graph.node if "/pointer/" in node.name],
        per_channel=True,
        reduce_range=True,  # Full-range weights overflow on x86 processors without VNNI.
        use_external_data_format=True,
    )


def _edit5(card: Card, base: Path, adapter: Path, out: Path) -> None:
    from ctranslate2.converters import TransformersConverter

    network = build.edit5_network(card, base, torch.float32)
    _merge(network, adapter)

    class Merged(TransformersConverter):  # type: ignore[misc]
        def load_model(self, *_: object, **__: object) -> nn.Module:
            return network

    Merged(str(base)).convert(str(out / "model"), quantization="int8")


def main(name: str, adapter: str, out: str) -> int:
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        card = read_card(Path(adapter))
        print(f"0.1\tDownloading {card.base}", flush=True)
        base = build.base_folder(card)
        print(f"0.6\tConverting {card.base}", flush=True)
        shutil.copyfile(base / "tokenizer.json", Path(out, "tokenizer.json"))
        {"aligner": _aligner, "edit5": _edit5}[name](card, base, Path(adapter), Path(out))
    except (FruitError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
