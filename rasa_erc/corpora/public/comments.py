"""Single comments with several fine labels each: GoEmotions (Demszky et al. 2020) and KOTE (Jeon et al. 2024)."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from rasa_erc.conversation import USER, Dialogue, Turn
from rasa_erc.corpora.public.layout import Split, expecting, find_file, numbered_label
from rasa_erc.corpora.sheets import delimited_rows

GOEMOTIONS_LABELS = (
    "admiration", "amusement", "anger", "annoyance", "approval", "caring", "confusion", "curiosity", "desire",
    "disappointment", "disapproval", "disgust", "embarrassment", "excitement", "fear", "gratitude", "grief", "joy",
    "love", "nervousness", "optimism", "pride", "realization", "relief", "remorse", "sadness", "surprise",
    "neutral",
)  # fmt: skip
KOTE_LABELS = (
    "불평/불만", "환영/호의", "감동/감탄", "지긋지긋", "고마움", "슬픔", "화남/분노", "존경", "기대감",
    "우쭐댐/무시함", "안타까움/실망", "비장함", "의심/불신", "뿌듯함", "편안/쾌적", "신기함/관심", "아껴주는",
    "부끄러움", "공포/무서움", "절망", "한심함", "역겨움/징그러움", "짜증", "어이없음", "없음", "패배/자기혐오",
    "귀찮음", "힘듦/지침", "즐거움/신남", "깨달음", "죄책감", "증오/혐오", "흐뭇함(귀여움/예쁨)", "당황/난처",
    "경악", "부담/안_내킴", "서러움", "재미없음", "불쌍함/연민", "놀람", "행복", "불안/걱정", "기쁨",
    "안심/신뢰",
)  # fmt: skip


def read_goemotions(folder: Path, split: Split, *, quoted: bool = True) -> Iterator[Dialogue]:
    """Ids count rows, so that a comment and its translation share one."""
    path = find_file(folder, "dev.tsv" if split == "validation" else f"{split}.tsv")
    for number, (where, cells) in enumerate(delimited_rows(path, "\t", quoted=quoted), start=1):
        with expecting(where, "a comment, a tab and label numbers from 0 to 27"):
            yield _comment(f"{split}-{number}", cells[0], cells[1], GOEMOTIONS_LABELS)


def read_kote(folder: Path, split: Split) -> Iterator[Dialogue]:
    """Ids are KOTE's own."""
    path = find_file(folder, "val.tsv" if split == "validation" else f"{split}.tsv")
    for where, cells in delimited_rows(path, "\t"):
        with expecting(where, "an id, a comment and label numbers from 0 to 43, with tabs between them"):
            name, text, numbers = cells
            yield _comment(name, text, numbers, KOTE_LABELS)


def _comment(name: str, text: str, numbers: str, labels: Sequence[str]) -> Dialogue:
    emotions = tuple(numbered_label(number, labels) for number in numbers.split(","))
    return Dialogue(id=name, turns=(Turn(speaker=USER, text=text, emotions=emotions),))
