"""The two networks in torch, with LoRA layers. Training and conversion both start here."""

from pathlib import Path

import torch
from peft import LoraConfig, inject_adapter_in_model
from safetensors.torch import load_file
from torch import nn
from transformers import AutoModel, AutoModelForSeq2SeqLM

from fruit_core.errors import FruitError
from fruit_core.models.adapter import Card
from fruit_core.models.network import AlignerNetwork


def aligner_network(card: Card, base: Path, dtype: torch.dtype) -> AlignerNetwork:
    network = AlignerNetwork(
        AutoModel.from_pretrained(base, dtype=torch.float32, use_safetensors=True)
    )
    network.embeddings.requires_grad_(False).to(dtype)
    network.encoder.requires_grad_(False).to(dtype)
    layers = "|".join(map(str, network.trained_layers))
    _add_lora(network.encoder, card, rf"layers\.({layers})\..*(_proj|dense)")
    return network.eval()


def edit5_network(card: Card, base: Path, dtype: torch.dtype) -> nn.Module:
    network: nn.Module = AutoModelForSeq2SeqLM.from_pretrained(
        base, dtype=dtype, use_safetensors=True
    )
    first = len(network.get_submodule("encoder.block")._modules) // 3
    frozen = "|".join(map(str, range(first)))
    _add_lora(network, card, rf"(?!encoder\.block\.({frozen})\.).*\.(q|v|o|wo)")
    return network.eval()


def load_weights(network: nn.Module, path: Path) -> None:
    weights = load_file(path)
    if weights.keys() != trained_weights(network).keys():
        raise FruitError(f"{path} does not fit its base model")
    network.load_state_dict(weights, strict=False)


def trained_weights(network: nn.Module) -> dict[str, nn.Parameter]:
    return {name: weight for name, weight in network.named_parameters() if weight.requires_grad}


def _add_lora(network: nn.Module, card: Card, modules: str) -> None:
    config = LoraConfig(r=card.rank, lora_alpha=2 * card.rank, target_modules=modules)
    inject_adapter_in_model(config, network)
