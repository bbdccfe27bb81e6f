"""Text in any language, without what copying and exporting add to it unseen."""

import re
import unicodedata

# Combining marks are not \w, and NFC sorts a run of them in quadratic time.
_BOUNDED_MARKS = re.compile(r"\w*\W{0,64}")


def compose(text: str) -> str:
    """NFC, in linear time. macOS hands over Hangul as separate letters."""
    if unicodedata.is_normalized("NFC", text):
        return text
    return "".join(unicodedata.normalize("NFC", piece) for piece in _BOUNDED_MARKS.findall(text))


def as_typed(text: str) -> str:
    """Composed, with ordinary spaces for no-break ones, and without NUL padding."""
    return compose(text).replace("\xa0", " ").replace("\0", "")


def _plain_forms() -> dict[int, str]:
    # NFKC would do most of this, but it also rewrites emoji (‼, ™) and turns ㅋ and ㅠ into conjoining jamo.
    keyboard_jamo = {unicodedata.normalize("NFKC", chr(code)): chr(code) for code in range(ord("ㄱ"), ord("ㅣ") + 1)}
    forms = {ord(conjoining): jamo for conjoining, jamo in keyboard_jamo.items()}
    for code in range(0xFF01, 0xFFE7):  # full-width Latin and signs, half-width Hangul
        plain = unicodedata.normalize("NFKC", chr(code))
        forms[code] = keyboard_jamo.get(plain, plain)
    forms.update(dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)], " "))  # control characters
    forms.update(dict.fromkeys([0x115F, 0x1160, 0x3164, 0xFFA0], " "))  # Hangul fillers, typed as blank messages
    return forms


_PLAIN_FORMS = _plain_forms()
# Not U+200D or U+FE0F: emoji are built with those.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_SURROGATE = re.compile("[\ud800-\udfff]")


def plain(text: str) -> str:
    """The text in its usual characters, always encodable as UTF-8. Emoji and spacing stay."""
    if not text.isascii():
        if _SURROGATE.search(text):  # joins the halves of an emoji, and drops a half that has no other
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        text = compose(_INVISIBLE.sub("", text))
    return text.translate(_PLAIN_FORMS)
