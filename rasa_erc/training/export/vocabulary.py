"""Shrinks a multilingual vocabulary to Korean, English and emoji, and writes it for any `tokenizers` release."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import Any

from tokenizers import Tokenizer

from rasa_erc.errors import InputError

_KOREAN = re.compile("[가-힣\u1100-\u11ff\u3131-\u318e]")
_WORD_START = "▁"


def check_prunable(tokenizer: Tokenizer) -> None:
    if (kind := type(tokenizer.model).__name__) != "Unigram":
        raise InputError(f"`vocabulary` works on SentencePiece tokenizers; this one is {kind}.")


def prune(tokenizer: Tokenizer, seen: Iterable[int], size: int) -> tuple[Tokenizer, list[int]]:
    """A tokenizer of about `size` tokens, and their old ids.

    It keeps every token that is Korean, a symbol or one Latin letter, even past `size`; then the tokens seen in
    training, commonest first; then the likeliest other ASCII ones, which spell the words that training lacked.
    """
    check_prunable(tokenizer)
    data = json.loads(tokenizer.to_str())
    pieces = data["model"]["vocab"]
    # Special tokens come first, so that their ids, which the encoder and the template rely on, stay as they are.
    specials = range(max(data["model"]["unk_id"], *tokenizer.encode("").ids) + 1)
    needed = [*specials, *(index for index, (piece, _) in enumerate(pieces) if _is_needed(piece))]
    common = [index for index, _ in Counter(seen).most_common()]
    spare = [index for index, (piece, _) in enumerate(pieces) if piece.lstrip(_WORD_START).isascii()]
    kept = sorted(list(dict.fromkeys([*needed, *common, *spare]))[: max(size, len(needed))])
    data["model"]["vocab"] = [pieces[index] for index in kept]
    data["added_tokens"] = [token for token in data["added_tokens"] if token["id"] in specials]
    return Tokenizer.from_str(json.dumps(data)), kept


def _is_needed(piece: str) -> bool:
    text = piece.lstrip(_WORD_START)
    if _KOREAN.search(text):
        return True
    return len(text) <= 1 and all(letter < "ƀ" or unicodedata.category(letter)[0] in "SP" for letter in text)


def portable_json(tokenizer: Tokenizer) -> str:
    """The tokenizer in a spelling that tokenizers 0.15, to which `rasa[transformers]` holds its users, reads too."""

    def respell(part: dict[str, Any]) -> dict[str, Any]:
        if part.get("type") == "Metaspace":
            part["add_prefix_space"] = part["prepend_scheme"] != "never"
        if part.get("type") == "BPE":
            part["merges"] = [" ".join(pair) for pair in part["merges"]]
        return part

    return json.dumps(json.loads(tokenizer.to_str(), object_hook=respell), ensure_ascii=False, separators=(",", ":"))
