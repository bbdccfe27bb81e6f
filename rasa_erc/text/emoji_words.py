"""Writes emoji, and their codes such as `:sob:`, as words. Encoders know few emoji, and those only faintly."""

import re
from collections.abc import Mapping
from typing import Any

import emoji

# What an emoji says in chat, where its Unicode name describes only the picture. The others go by their names.
_MEANINGS = {
    "happy": "😀😃😄😁😊☺😺😸😇🤗😌😋🤠😎",
    "smile": "🙂😉😏🙃",
    "laughing": "😂🤣😆😹🤭😜😝😛🤪",
    "nervous laugh": "😅",
    "touched": "🥹",
    "love": "😍🥰😘😗😙😚😻❤♥🧡💛💚💙💜🤍🤎🩷🩵💕💞💓💗💖💘💝❣🫶🫰",
    "hooray, so happy": "🥳🎉🎊🙌🤩",
    "good": "👍👌👏",
    "crying, sad": "😢😭😿🥲",
    "sad": "😞😔☹🙁😥😓🥺🥀",
    "heartbroken": "💔",
    "miserable": "😣😖😩😫🫠",
    "angry": "😠😡😤😾👿💢🖕",
    "furious": "🤬",
    "annoyed": "🙄😒😑🤦👎",
    "scared": "😨😰😱🙀🫣",
    "worried": "😟😧😦😬",
    "disgusting": "🤮🤢💩",
    "surprised": "😮😯😲😳🤯🫢🫨",
    "unsure": "🤔😕🫤🤨🧐🤷",
}
_MEANING_OF = {character: meaning for meaning, characters in _MEANINGS.items() for character in characters}
_MEANING_OF |= {"😮\u200d💨": "sigh", "❤\u200d🔥": "love"}
_VARIATIONS = re.compile("[\ufe0f\U0001f3fb-\U0001f3ff]|\u200d[♀♂]")  # of style, skin tone and gender
_MAY_HOLD_EMOJI = re.compile("[\u2139-\u2bff\U0001f000-\U0001faff]")

_CODE = re.compile(r":[a-z0-9_+-]{1,60}:(?::skin-tone-\d:)?", re.IGNORECASE)
_BY_CODE = {
    code.lower().replace("-", "_"): characters
    for characters, data in emoji.EMOJI_DATA.items()
    for code in (data["en"], *data.get("alias", ()))
} | {":simple_smile:": "🙂", ":face_palm:": "🤦"}  # Slack's own


def spell_out_emoji(text: str) -> str:
    """The text with each emoji as its meaning, in brackets. A run of one meaning is written once."""
    if ":" in text:
        text = _CODE.sub(_emoji_of_code, text)
    if not _MAY_HOLD_EMOJI.search(text):
        return text
    text = " ".join(emoji.replace_emoji(text, _meaning).split())
    return re.sub(r"(\([^()]{1,60}\))(?: \1)+", r"\1", text)


def _emoji_of_code(match: re.Match[str]) -> str:
    code = match[0].partition("::")[0].strip(":").lower().replace("-", "_")
    return _BY_CODE.get(f":{code}:", match[0])


def _meaning(characters: str, data: Mapping[str, Any]) -> str:
    name = str(data["en"]).strip(":").replace("_", " ")
    return f" ({_MEANING_OF.get(_VARIATIONS.sub('', characters), name)}) "
