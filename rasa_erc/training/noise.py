"""Careless typing, for training."""

import re
from random import Random

_UNKNOWN_SYMBOL = "𐀀"  # in no encoder's vocabulary, like a rare emoji


def retype(text: str, random: Random) -> str:
    """The same message with one habit of real chat. None of them changes the feeling."""
    place = random.randrange(len(text) + 1)
    habit = random.random()
    if habit < 0.35:
        return re.sub(r"(?<!\.)[.,'’](?!\.)", "", text.lower())
    if habit < 0.55:
        return re.sub(r"(?<=[가-힣]) (?=[가-힣])", lambda space: space[0] * (random.random() < 0.4), text)
    if habit < 0.75:
        text = text[:1].upper() + text[1:]
        return text + "." if text[-1:].isalnum() else text.removesuffix(".")
    if habit < 0.96:
        return text[:place] + text[place : place + 2][::-1] + text[place + 2 :] if len(text) > 20 else text
    return f"{text} {_UNKNOWN_SYMBOL}"
