"""The networks in torch, with LoRA layers or without. Training and conversion both start here."""

from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.lora import LoraLayer
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import nn
from transformers import AutoModel, AutoModelForSeq2SeqLM

from fruit_core.errors import FruitError
from fruit_core.models.adapter import WEIGHTS, Card, digest, read_card
from fruit_core.models.network import AlignerNetwork


def aligner_network(card: Card, base: Path, dtype: torch.dtype) -> AlignerNetwork:
    network = AlignerNetwork(pretrained(AutoModel, card, base, torch.float32))
    network.embeddings.requires_grad_(False).to(dtype)
    network.encoder.requires_grad_(False).to(dtype)
    layers = "|".join(map(str, network.trained_layers))
    make_trainable(network.encoder, card, rf"layers\.({layers})\..*(_proj|dense)")
    return network.eval()


def edit5_network(card: Card, base: Path, dtype: torch.dtype) -> nn.Module:
    network = pretrained(AutoModelForSeq2SeqLM, card, base, dtype)
    if not hasattr(getattr(network, "encoder", None), "block"):
        raise FruitError(f"{card.base} is not a T5 model")
    first = len(network.get_submodule("encoder.block")._modules) // 3
    frozen = "|".join(map(str, range(first)))
    make_trainable(network, card, rf"(?!encoder\.block\.({frozen})\.).*\.(q|v|o|wo)")
    return network.eval()


def pretrained(auto: Any, card: Card, base: Path, dtype: torch.dtype) -> nn.Module:
    try:
        network: nn.Module = auto.from_pretrained(
            base, dtype=dtype, use_safetensors=True, trust_remote_code=False
        )
    except (OSError, ValueError, SafetensorError) as error:
        cause = str(error).partition("\n")[0]
        raise FruitError(f"cannot use {card.base} as the base: {cause}") from error
    return network


def read_weights(network: nn.Module, adapter: Path) -> dict[str, torch.Tensor]:
    path = adapter / WEIGHTS
    try:
        weights = load_file(path)
    except (OSError, SafetensorError) as error:
        raise FruitError(f"cannot read {path}: {error}") from error
    shapes = {name: weight.shape for name, weight in trained_weights(network).items()}
    if {name: weight.shape for name, weight in weights.items()} != shapes:
        raise FruitError(f"{path} does not fit its base model")
    if digest(adapter) != read_card(adapter).digest:
        raise FruitError(f"{path} is not the file that its card names; finish its training")
    return weights


def merge(network: nn.Module, adapter: Path) -> None:
    """Put an adapter's weights into the base's own layers, for inference."""
    network.load_state_dict(read_weights(network, adapter), strict=False)
    for name, module in list(network.named_modules()):
        if isinstance(module, LoraLayer):
            module.merge()
            network.set_submodule(name, module.get_base_layer())
    network.requires_grad_(False)


def trained_weights(network: nn.Module) -> dict[str, nn.Parameter]:
    return {name: weight for name, weight in network.named_parameters() if weight.requires_grad}


def make_trainable(network: nn.Module, card: Card, modules: str) -> None:
    """`modules` get the LoRA layers, unless the card asks for all weights."""
    if not card.rank:
        network.requires_grad_(True)
        return
    config = LoraConfig(r=card.rank, lora_alpha=2 * card.rank, target_modules=modules)
    inject_adapter_in_model(config, network)
