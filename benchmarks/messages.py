"""The messages that the speed benchmarks read. None comes twice, so no cache can answer."""

import argparse
import re
from pathlib import Path
from random import Random

from rasa_erc.corpora.files import read_dialogues
from rasa_erc.corpora.public import read_corpus

RECIPES = Path(__file__).parents[1] / "recipes"
_HANGUL = re.compile("[가-힣]")


def is_korean(text: str) -> bool:
    return bool(_HANGUL.search(text))


def speed_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, help="a folder with the goemotions and kote corpora")
    parser.add_argument("--model", type=Path, metavar="DIR", help="a model folder (default: the bundled model)")
    return parser


def classifier_options(model: Path | None) -> dict[str, str]:
    return {"model": str(model.absolute())} if model else {}


def load_messages(data: Path | None) -> dict[str, list[str]]:
    """By language: people's own comments if the corpora are at hand, else the project's model-written chats."""
    if data is None:
        dialogues = [dialogue for path in sorted(RECIPES.glob("*/*.jsonl")) for dialogue in read_dialogues(path)]
    else:
        dialogues = read_corpus("goemotions", data / "goemotions", "test")
        dialogues += read_corpus("kote", data / "kote", "test")
    texts = list(dict.fromkeys(turn.text for dialogue in dialogues for turn in dialogue.turns))
    Random(0).shuffle(texts)
    return {"English": [text for text in texts if not is_korean(text)], "Korean": list(filter(is_korean, texts))}
