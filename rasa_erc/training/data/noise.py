"""Variations on a message, for training."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass, replace
from random import Random

from rasa_erc.conversation import Turn

_UNKNOWN_SYMBOL = "𐀀"  # in no encoder's vocabulary, like a rare emoji
_SPACE_IN_KOREAN = re.compile(r"(?<=[가-힣]) (?=[가-힣])")


@dataclass(frozen=True, slots=True)
class VariedTurn(Turn):
    """A turn whose text has been varied. A teacher reads the original, so a student learns that both mean the same."""

    original: str = ""

    @classmethod
    def of(cls, turn: Turn, text: str) -> "VariedTurn":
        return replace(cls(*astuple(turn)), text=text, original=turn.text)


def originals(turns: Iterable[Turn]) -> tuple[Turn, ...]:
    return tuple(replace(turn, text=turn.original) if isinstance(turn, VariedTurn) else turn for turn in turns)


def retype(text: str, random: Random) -> str:
    """The same message with one habit of real chat. None of them changes the feeling."""
    place = random.randrange(len(text) + 1)
    if _SPACE_IN_KOREAN.search(text) and random.random() < 0.55:
        kept = random.choice((0, 0, 0.4))
        return _SPACE_IN_KOREAN.sub(lambda space: space[0] * (random.random() < kept), text)
    habit = random.random()
    if habit < 0.45:
        return re.sub(r"(?<!\.)[.,'’](?!\.)", "", text.lower())
    if habit < 0.75:
        text = text[:1].upper() + text[1:]
        return text + "." if text[-1:].isalnum() else text.removesuffix(".")
    if habit < 0.96:
        return text[:place] + text[place : place + 2][::-1] + text[place + 2 :] if len(text) > 20 else text
    return f"{text} {_UNKNOWN_SYMBOL}"


def bury(text: str, calm: Sequence[str], random: Random) -> str:
    """The message among calm ones, which must not drown its feeling."""
    sentences = random.choices(calm, k=random.choice((1, 2, 3, 5, 8, 14)))
    sentences.insert(random.randint(0, len(sentences)), text)
    return " ".join(sentence + "." * sentence[-1:].isalnum() for sentence in sentences)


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
