"""Variations on a message, for training."""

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


def remix(text: str, other: str, random: Random) -> str:
    """A new message out of two. Its feeling is anyone's guess, so only a teacher can label it."""
    words, others = text.split(), other.split() or [""]
    cut, kind = random.randint(0, len(words)), random.random()
    if kind < 0.4:
        words = words[:cut] + others[random.randrange(len(others)) :]
    elif kind < 0.6:
        words = max(words[:cut], words[cut:], key=len)
    else:
        words = [random.choice(others) if random.random() < 0.2 else word for word in words]
    return " ".join(words)
