"""What labelled turns give a model to learn from, and to be scored on."""

from collections.abc import Sequence

from rasa_erc.conversation import BOT, Dialogue, Turn
from rasa_erc.corpora.fields import label_name
from rasa_erc.corpora.ratings import RatedTurn
from rasa_erc.errors import InputError


def present(turn: Turn) -> tuple[str, ...]:
    """Every emotion that the turn is labelled with, its label first."""
    return tuple(dict.fromkeys((turn.label, *turn.emotions) if turn.label else turn.emotions))


def has_target(turn: Turn) -> bool:
    """Whether there is something to learn from a turn: a label, emotions or ratings."""
    return bool(turn.label or turn.emotions) or isinstance(turn, RatedTurn)


def labels_in(dialogues: Sequence[Dialogue]) -> set[str]:
    return {label for dialogue in dialogues for turn in dialogue.turns for label in present(turn)}


def check_labels(dialogues: Sequence[Dialogue], labels: Sequence[str], *, where: str, advice: str = "") -> None:
    for dialogue in dialogues:
        for number, turn in enumerate(dialogue.turns, 1):
            if strangers := [label for label in (*present(turn), *turn.accepted) if label not in labels]:
                if strangers[0] in map(label_name, labels):
                    advice = "Labels in files are read in lower case, and Korean names of the seven in English."
                raise InputError(
                    f"{where}, dialogue {dialogue.id}, turn {number}: "
                    f"the label {strangers[0]!r} is not one of {', '.join(labels)}. {advice}".rstrip()
                )


def is_scored(turn: Turn) -> bool:
    """Whether a turn's label counts in scores. A bot's own turns are easy, and would flatter every figure."""
    return turn.label is not None and turn.speaker != BOT
