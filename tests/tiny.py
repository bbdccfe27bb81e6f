"""A tiny untrained encoder and a recipe for it, so that training and export run offline in seconds."""

import json
from pathlib import Path

import torch
import yaml
from tokenizers import Tokenizer, models, pre_tokenizers, processors
from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

WORDS = {"joy": ["happy", "great", "좋아"], "sadness": ["sad", "awful", "슬퍼"], "neutral": ["table", "monday", "예약"]}
FILLERS = ["i", "am", "so", "it", "is", "today", "오늘", "ok"]


def write_encoder(folder: Path, width: int = 32, fillers=FILLERS) -> Path:
    words = [word for group in (*WORDS.values(), fillers) for word in group]
    pieces = ["<s>", "<pad>", "</s>", "<unk>", "▁", *(f"▁{word}" for word in words), *"abcdefghijklmnopqrstuvwxyzя"]
    tokenizer = Tokenizer(models.Unigram([(piece, -1.0) for piece in pieces], unk_id=3))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    tokenizer.post_processor = processors.TemplateProcessing("<s> $A </s>", special_tokens=[("<s>", 0), ("</s>", 2)])
    PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(folder)
    torch.manual_seed(0)
    config = BertConfig(
        vocab_size=len(pieces), hidden_size=width, intermediate_size=64, num_hidden_layers=2, num_attention_heads=2
    )
    BertModel(config).save_pretrained(folder)
    return folder


def dialogues(count: int = 120) -> list[dict]:
    """One word gives each first message away; the closing "ok" has the same label, which only context can tell."""
    made = []
    for number in range(count):
        label = list(WORDS)[number % 3]
        text = f"{FILLERS[number % 7]} {WORDS[label][number // 3 % 3]} {FILLERS[number % 5]}"
        turns = [
            {"speaker": "user", "text": text, "label": label},
            {"speaker": "bot", "text": "it is so"},
            {"speaker": "user", "text": "ok", "label": label},
        ]
        made.append({"id": str(number), "turns": turns})
    return made


def write_recipe(folder: Path, **changes) -> Path:
    (folder / "dialogues.jsonl").write_text("".join(json.dumps(item) + "\n" for item in dialogues()), encoding="utf-8")
    stage = {"name": "all", "mix": {"own": "all"}, "epochs": 6, "batch_turns": 18, "learning_rate": 0.01}
    recipe = {
        "name": "tiny",
        "labels": list(WORDS),
        "negative": ["sadness"],
        "neutral": "neutral",
        "encoder": {"name": str(write_encoder(folder / "encoder"))},
        "head_size": 16,
        "graph": {"hidden_size": 16, "past": 3, "dropout": 0},
        "sources": {"own": {"files": "dialogues.jsonl", "held_out": 0.15}},
        "stages": [stage],
    }
    path = folder / "recipe.yml"
    path.write_text(yaml.safe_dump(recipe | changes), encoding="utf-8")
    return path
