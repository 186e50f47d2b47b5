"""The two networks in torch, with LoRA layers. Training and conversion both start here."""

import os
from pathlib import Path

import torch
from huggingface_hub import snapshot_download
from peft import LoraConfig, inject_adapter_in_model
from safetensors.torch import load_file
from torch import nn
from transformers import AutoModel, AutoModelForSeq2SeqLM

from fruit_core.errors import FruitError
from fruit_core.models.adapter import Card
from fruit_core.models.network import AlignerNetwork

_FILES = ["config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json", "*.model"]


def base_folder(card: Card) -> Path:
    """The base weights: in a folder that the user names, already downloaded, or from the hub."""
    named = Path(os.environ.get("FRUIT_BASE_MODELS", "."), card.base.rpartition("/")[2])
    if Path(card.base).is_absolute():
        return Path(card.base)
    if "FRUIT_BASE_MODELS" in os.environ:
        if not (named / "model.safetensors").is_file():
            raise FruitError(f"FRUIT_BASE_MODELS is set, but {named} holds no model.safetensors")
        return named
    try:
        return Path(snapshot_download(card.base, revision=card.revision, allow_patterns=_FILES))
    except Exception as error:  # The hub's client passes on whatever its HTTP library raises.
        raise FruitError(
            f"cannot download the model {card.base}, which the first check needs: connect to "
            f"huggingface.co once, or put it in a folder that FRUIT_BASE_MODELS names "
            f"({str(error).splitlines()[0]})"
        ) from error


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
