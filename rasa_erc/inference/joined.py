"""EAD for finished dialogues, as published: each unit's text is joined and scored anew."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice

import numpy as np

from rasa_erc.association import AssociationSettings, Scores, associate, sigmoid, units
from rasa_erc.conversation import Turn
from rasa_erc.inference.encoder import TurnEncoder


def associate_joined(turns: Iterable[Turn], encoder: TurnEncoder, settings: AssociationSettings) -> Iterator[Scores]:
    """IER' of each turn.

    The paper's dialogues have six sentences. Longer ones are read in blocks of `settings.window` turns, as a sum over
    hundreds of sentences would drown each of them.
    """
    remaining = iter(turns)
    for first in count(step=settings.window):
        block = list(islice(remaining, settings.window))
        if not block:
            return
        members = [*((index,) for index in range(len(block))), *units([turn.speaker for turn in block])]
        scores = np.array([score_joined([block[index].text for index in unit], encoder) for unit in members])
        for index in range(len(block)):
            others = np.delete(scores, index, axis=0)
            yield associate(scores[index], others, scores[: len(block)], first, settings).mix(settings)


def score_joined(texts: Sequence[str], encoder: TurnEncoder) -> Scores:
    """IER of texts joined. What is too long for the encoder is scored in pieces, merged by length, and not cut."""
    pieces: list[list[str]] = []
    room = 0
    for text in texts:
        length = encoder(text).length
        if length > room:
            pieces.append([])
            room = encoder.text.settings.max_tokens
        pieces[-1].append(encoder.text.cut(text))
        room -= length
    encoded = [encoder(" ".join(piece)) for piece in pieces]
    logits = np.array([piece.logits for piece in encoded], dtype=np.float64)
    return sigmoid(np.average(logits, axis=0, weights=[piece.length for piece in encoded]))
