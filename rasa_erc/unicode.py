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
