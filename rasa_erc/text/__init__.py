"""Text in any language: Unicode, emoji, and files as people save them."""

from rasa_erc.text.files import read_lines
from rasa_erc.text.unicode import plain

__all__ = ["plain", "read_lines"]
