"""Public corpora, read as their makers ship them. docs/files.md says which files each needs."""

from collections.abc import Callable, Iterable
from pathlib import Path

from rasa_erc.conversation import Dialogue
from rasa_erc.corpora.public import aihub, comments, dailydialog, friends, iemocap
from rasa_erc.corpora.public.layout import SPLITS, Split
from rasa_erc.errors import InputError

__all__ = ["CORPORA", "SPLITS", "Split", "read_corpus"]

CORPORA: dict[str, Callable[[Path, Split], Iterable[Dialogue]]] = {
    "meld": friends.read_meld,
    "emorynlp": friends.read_emorynlp,
    "dailydialog": dailydialog.read_dailydialog,
    "iemocap": iemocap.read_iemocap,
    "goemotions": comments.read_goemotions,
    "kote": comments.read_kote,
    "aihub-sentences": aihub.read_sentences,
    "aihub-dialogues": aihub.read_dialogues,
}


def read_corpus(name: str, folder: Path, split: Split) -> list[Dialogue]:
    """One split of a corpus whose files are in `folder`, at any depth."""
    if name not in CORPORA:
        raise InputError(f"No corpus is named {name!r}. Choose from: {', '.join(CORPORA)}")
    if split not in SPLITS:
        raise InputError(f"No split is named {split!r}. Choose from: {', '.join(SPLITS)}")
    if not Path(folder).is_dir():
        raise InputError(f"{folder}: no such folder. It should hold the files of {name}.")
    return list(CORPORA[name](Path(folder), split))
