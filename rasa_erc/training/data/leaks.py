"""Finds held-out dialogues that training has seen."""

import re
from collections.abc import Mapping

from rasa_erc.conversation import Dialogue
from rasa_erc.text.unicode import plain
from rasa_erc.training.data.sources import Splits

EXAMPLES = 3


def find_leaks(sources: Mapping[str, Splits]) -> list[str]:
    """A sentence for each split with copies. They stay in it, so that scores compare with published ones."""
    seen = {wording(dialogue) for splits in sources.values() for dialogue in splits["train"]}
    leaks = []
    for name, splits in sources.items():
        for split, dialogues in splits.items():
            if split != "train" and (copies := [item.id for item in dialogues if wording(item) in seen]):
                leaks.append(
                    f"{name}: {len(copies):,} of {len(dialogues):,} {split} dialogues also occur in training, "
                    f"which flatters the scores. The first: {', '.join(copies[:EXAMPLES])}."
                )
    return leaks


def wording(dialogue: Dialogue) -> str:
    """What copies share, whatever their case, spacing and punctuation."""
    texts = (plain(turn.text).casefold() for turn in dialogue.turns)
    return "\n".join(re.sub(r"\W", "", text) or text for text in texts)
