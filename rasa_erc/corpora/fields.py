"""What the names and values in a user's file mean, whatever the file's format."""

import difflib
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from rasa_erc.conversation import BOT, DISTRESS_LEVELS, USER, Distress, Turn
from rasa_erc.errors import InputError
from rasa_erc.text.unicode import plain

# Each field's own name, then the other names it goes by. Where a file has several, the earliest here wins.
_NAMES = {
    "dialogue": "dialogueid dialog dialogid conversation conversationid senderid 대화id 대화번호 대화",
    "speaker": "role 화자 발화자 user",
    "text": "utterance message sentence 발화 문장 메시지 텍스트 내용 대화내용",
    "label": "emotion labels 감정 라벨 레이블",
    "emotions": "",
    "distress": "",
    "scenario": "",
    "id": "",
    "turns": "",
}
_FIELDS = {
    name: (field, rank) for field, others in _NAMES.items() for rank, name in enumerate([field, *others.split()])
}

_KOREAN_LABELS = {
    "분노": "anger", "화남": "anger", "혐오": "disgust", "공포": "fear", "두려움": "fear", "기쁨": "joy", "행복": "joy",
    "중립": "neutral", "슬픔": "sadness", "놀람": "surprise", "놀라움": "surprise",
}  # fmt: skip


def tidy(value: str) -> str:
    """A name or id without the differences that nobody sees."""
    return " ".join(plain(value).split())


@lru_cache(maxsize=1024)
def label_name(value: str) -> str:
    """A label in lower case, and in English if it is the Korean name of one of the seven."""
    name = tidy(value).casefold()
    return _KOREAN_LABELS.get(name, name)


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", plain(name).casefold())


def is_field(name: str) -> bool:
    """Whether a column or key of this name is read."""
    return _key(name) in _FIELDS


def names_text(name: str) -> bool:
    """Whether a column of this name holds the messages."""
    return _FIELDS.get(_key(name), ("", 0))[0] == "text"


def find_fields(names: Sequence[str], *, where: str) -> dict[str, int]:
    """The position of each field among a table's columns or an object's keys. Other names are passed over."""
    try:
        return _find_fields(tuple(names))
    except InputError as error:
        raise InputError(f"{where}: {error}") from None


@lru_cache(maxsize=64)
def _find_fields(names: tuple[str, ...]) -> dict[str, int]:
    keys = [_key(name) for name in names]
    found: dict[str, int] = {}
    for (field, _), position in sorted((_FIELDS[key], position) for position, key in enumerate(keys) if key in _FIELDS):
        if found.setdefault(field, position) != position and keys[found[field]] == keys[position]:
            raise InputError(f"{names[position]!r} is there twice. Rename or remove one.")
    # Passing over "lable" would lose every label in silence.
    missing = [field for field in ("dialogue", "speaker", "label") if field not in found]
    for name, key in zip(names, keys, strict=True):
        for field in difflib.get_close_matches(key[:20], missing, n=1, cutoff=0.8):
            if abs(len(key) - len(field)) < 2:
                raise InputError(f"{name!r} looks like a misspelling of {field!r}. Correct it, or name it otherwise.")
    return found


def make_turn(values: Mapping[str, str], *, where: str) -> Turn:
    """A turn from its fields. With no `speaker` field it is the user's; `emotions` are separated by commas."""
    speaker = tidy(values.get("speaker", USER))
    if not speaker:
        raise InputError(f"{where}: the speaker is empty")
    return Turn(
        speaker=speaker.casefold() if speaker.casefold() in (USER, BOT) else speaker,
        text=values["text"],
        label=label_name(values.get("label", "")) or None,
        emotions=tuple(filter(None, map(label_name, values.get("emotions", "").split(",")))),
        distress=_distress(label_name(values.get("distress", "")), where),
    )


def _distress(name: str, where: str) -> Distress | None:
    level = next((level for level in DISTRESS_LEVELS if level == name), None)
    if name and level is None:
        raise InputError(f"{where}: distress must be one of {', '.join(DISTRESS_LEVELS)}")
    return level


def runs_as_formula(cell: str) -> bool:
    """Whether a spreadsheet would run this cell, unless it has an apostrophe in front."""
    return cell.lstrip().startswith(tuple("=+-@＝＋－＠")) or cell.startswith(("\t", "\r"))
