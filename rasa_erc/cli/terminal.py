"""Tables for people: aligned for Hangul too, and coloured on a terminal."""

import re
from collections.abc import Iterable, Sequence

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

_COLOURS = {
    "anger": "red",
    "disgust": "green",
    "fear": "magenta",
    "joy": "yellow",
    "sadness": "blue",
    "surprise": "cyan",
    "elevated": "yellow",
    "high": "bold red",
}
_COLOURED = re.compile(rf"\b(?:{'|'.join(_COLOURS)})\b")
# Control characters and direction overrides: a message must not redraw the terminal, nor fake a line of its own.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


class Terminal(Console):
    """Standard output. Nothing that it prints is taken for markup."""

    def __init__(self) -> None:
        super().__init__(soft_wrap=True)

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Rich would exit with 1, which here means that a test failed

    def write_line(self, text: str, *, style: str = "") -> None:
        self.print(Text(_printable(text), style))

    def write_row(self, cells: Sequence[str], widths: Iterable[int], *, style: str = "") -> None:
        """Emotions and distress get their colours. The last cell is what someone wrote: never cut, nor coloured."""
        *leading, last = map(_printable, cells)
        row = Text("  ".join([*map(set_cell_size, leading, widths), ""]), style)
        for word in _COLOURED.finditer(row.plain):
            row.stylize(_COLOURS[word[0]], *word.span())
        self.print(row.append(last))

    def write_table(self, rows: Sequence[Sequence[str]], *, header: Sequence[str] = ()) -> None:
        """Every column as wide as its widest cell."""
        columns = zip(*(row[:-1] for row in (header, *rows) if row), strict=True)
        widths = [max(cell_len(_printable(cell)) for cell in column) for column in columns]
        if header:
            self.write_row(header, widths, style="bold")
        for row in rows:
            self.write_row(row, widths)


def _printable(text: str) -> str:
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)
